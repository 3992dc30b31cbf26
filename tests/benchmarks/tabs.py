"""Two tabs race through whole games, with pauses, and no move may be lost. Then a large backup.

python tests/benchmarks/tabs.py [GAMES] [JOBS]
"""

import json
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import Parallel, delayed
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from shadow import LEAN, bare_page, find_chromium
from two_tabs import race

from cribbage.widgets import Play

MANY = 1200


def fill(page, folder):
    """Restore a backup of many games, and check that a backup of the store has them all."""
    game = (Path(__file__).parents[1] / "games" / "finished-v1.json").read_text("utf-8")
    ids = [str(n) for n in range(MANY)]
    entries = [{"kind": "result", "id": n, "seed": n, "time": 1, "won": True} for n in ids]
    entries += [{"kind": "game", "id": n, "game": game} for n in ids]
    path = folder / "backup.json"
    path.write_text(json.dumps({"format": "cribbage-backup", "version": 1, "entries": entries}))
    page.locator(".cb-safekeeping input").set_input_files(path)
    page.get_by_text(f"won of {MANY} games").wait_for()
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up").click()
    found = download.value.path().read_bytes()
    assert sum(entry.get("game") == game for entry in json.loads(found)["entries"]) == MANY
    print(f"{MANY:,} games were stored, and backed up in {len(found) / 1e6:.0f} MB.")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(whole=False), args=LEAN)


def races(address, seeds):
    tally = Counter()
    with chromium() as browser:
        for seed in seeds:
            with browser.new_context() as context:
                tally += race(context, address, seed)
            print(f"Seed {seed} lost nothing.", flush=True)
    return tally


def main(games=50, jobs=3):
    """A race is mostly pauses, so it takes more `jobs` than there are cores."""
    with TemporaryDirectory() as folder:
        address = bare_page(Path(folder), Play())
        shares = (delayed(races)(address, range(job, games, jobs)) for job in range(jobs))
        tally = sum(Parallel(jobs, prefer="threads")(shares), Counter())
        print("No move was lost:", ", ".join(f"{n:,} {name}" for name, n in tally.items()))
        with chromium() as browser:
            page = browser.new_page()
            page.goto(address)
            fill(page, Path(folder))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
