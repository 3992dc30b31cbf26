"""The browser's coach: whether it agrees with Python, and its speed on a slow processor.

To run it alone: python tests/benchmarks/browser.py [parity] [games] [speed] [first] [progress]

Readers' advice comes from a worker, which Chromium cannot slow, so here the same job is done on a
page's main thread. Each position is timed once, with any pause to compile or to collect garbage.
"""

import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from coaching import HARD_LEADS
from playwright.sync_api import sync_playwright
from report import Row, at_most, duration, report

sys.path.append(str(Path(__file__).resolve().parents[1]))

import history
from parity import ADVISE, TOLERANCE, compared
from played import check_game
from positions import position
from shadow import LEAN, NO_CHROMIUM, bare_page, find_chromium, mapped

from cribbage.widgets import Progress
from cribbage.widgets._exports import TABLES

POSITIONS, GAMES, SLOWED = 2000, 50, 4
TIMED_POSITIONS = 400
"""Twenty lie beyond the 95th percentile, and a slowed page takes half a minute over them all."""
STORED, DISTINCT = 1000, 20
"""How many games the progress page holds, and how many of them are played and graded."""
FIRSTS = {
    "a throw": {"dealt": "AD 7D 8C 9D JD KH", "dealer": False, "scores": (70, 70)},
    "a card": {"dealt": "A479", "dealer": True, "scores": (70, 70), "starter": "K", "played": "4"},
    "a hard lead": {"dealt": "A479", "dealer": False, "scores": (100, 100)},
}

TIMED = f"""async (asked) => {{
    const start = performance.now();
    await cribbage.withTables(() => ({ADVISE})(asked).why());
    return (performance.now() - start) / 1000;
}}"""


# Seconds from asking for the page until its grade is painted.
PAINTED = """window.painted = new Promise((resolve) => {
    const look = () => document.querySelector(".cb-figure")
        ? setTimeout(() => resolve(performance.now() / 1000))
        : requestAnimationFrame(look);
    look();
})"""


@contextmanager
def fresh_page(chromium, address, slowed=1):
    """A page in a process of its own, which has compiled and stored nothing."""
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(address)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        yield page


def parity(fresh):
    positions = [position(seed) for seed in range(POSITIONS)]
    with fresh() as page:
        faults, gaps = zip(*compared(partial(mapped, page), positions), strict=True)
    for asked, fault in zip(positions, faults, strict=True):
        if fault:
            print(asked, fault, file=sys.stderr)
    same, gap = faults.count({}), np.max(gaps)
    job = "Browser: Python's choices and reasons"
    yield Row(job, f"{same:,}", floor=f"{POSITIONS:,}", holds=same == POSITIONS)
    yield Row("Its widest gap in a figure", f"{gap:.1e}", "", f"{TOLERANCE}", gap <= TOLERANCE)


def games(fresh):
    decisions = []
    with TemporaryDirectory() as folder:
        for seed in range(GAMES):
            try:
                with fresh() as page:
                    decisions.append(check_game(page, Path(folder), seed))
            except AssertionError as fault:
                print(f"Game {seed}: {fault!r}", file=sys.stderr)
    job, same = "Browser: games with Python's review", len(decisions)
    yield Row(job, f"{same} ({sum(decisions):,} decisions)", floor=f"{GAMES}", holds=same == GAMES)


def speed(fresh):
    leads = [{"dealt": keep, "dealer": False, "scores": two} for keep, two in HARD_LEADS]
    with fresh(SLOWED) as page:
        mapped(page, "(name) => void table(name)", list(TABLES))
        times = mapped(page, TIMED, [*map(position, range(TIMED_POSITIONS)), *leads])
    usual, hard = times[:TIMED_POSITIONS], times[TIMED_POSITIONS:]
    yield Row(f"Browser, slowed {SLOWED} times: median answer", duration(np.median(usual)))
    yield at_most("Its 95th percentile", np.percentile(usual, 95), aim=0.1, floor=0.3)
    yield Row(f"Its slowest of the {TIMED_POSITIONS:,}", duration(max(usual)))
    yield Row("Its slowest of the hard leads", duration(max(hard)))


def first(fresh):
    """With the tables still to be read from disk and unpacked; the median of five pages."""

    def once(asked):
        with fresh(SLOWED) as page:
            return mapped(page, TIMED, [asked])[0]

    for name, asked in FIRSTS.items():
        times = [once(asked) for _ in range(5)]
        yield at_most(f"A slowed page's first answer: {name}", np.median(times), aim=0.5, floor=1.5)


def progress(fresh):
    """The page's widget, without the book's theme around it; the median of five visits."""
    with TemporaryDirectory() as folder, fresh() as page:
        file = Path(folder, "backup.json")
        # The hardest case: every game waits to be graded again.
        played, engine = history.games(DISTINCT), partial(mapped, page)
        text = history.backup(played, engine, STORED // DISTINCT, outdated=True)
        file.write_text(text, "utf-8")
        address = bare_page(Path(folder), Progress())
        page.goto(address)
        page.locator("input[type=file]").set_input_files(file)
        page.get_by_text(f"your choices in {STORED} games").wait_for(timeout=120_000)
        page.add_init_script(PAINTED)
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        times = []
        for _ in range(5):
            page.goto(address)
            times.append(page.evaluate("painted"))
    job = f"A slowed progress page, with {STORED:,} games"
    yield at_most(job, np.median(times), aim=1, floor=1)


PARTS = {part.__name__: part for part in (parity, games, speed, first, progress)}


def rows(parts=PARTS):
    program = find_chromium() or sys.exit(NO_CHROMIUM)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=LEAN)
        for name in parts:
            yield from PARTS[name](partial(fresh_page, chromium, bare_page(Path(folder))))


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"Name any of these parts, or none for all: {', '.join(PARTS)}.")
    report(rows(sys.argv[1:] or PARTS))
