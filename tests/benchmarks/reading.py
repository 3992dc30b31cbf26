"""Time the readers on the most awkward text that their limits allow, and fuzz them at length.

PYTHONPATH=tests python tests/benchmarks/reading.py [HOW MANY SEEDS]

Or score a folder of deals, whose `meanings.json` gives each file's meaning as `meanings.py` says.

PYTHONPATH=tests python tests/benchmarks/reading.py FOLDER
"""

import json
import sys
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from time import process_time

from fuzzing import fuzz
from meanings import RIGHT, VERDICTS, judged

import cribbage as cb
from cribbage.deck import MAX_TEXT
from cribbage.referee import MAX_SIZE, read_typed
from cribbage.referee.typed_text import MAX_LINES, MAX_WRITING
from cribbage.rules import read_score

SLOWEST = 2.0
"""Seconds that any reading may take."""
REPEATED = [
    "-", " ", "(", "*", "1", "a", "? ", "7 ", "a, ", "me ", "me 7, ", "*a ", "go ", "2 for ",
    "15 2 ", "a pair ", "hand: ", "cut 5, ", "Bob 1 ", "Bob's crib, ", "(2) ", "#", "ﷺ", "1.",
    "a 2 ", "A A 2 ", "2, a, ", "he paired ", "I made 15 ", "hand ", "if 5 ", "and ", "twos ",
]  # fmt: skip
DEAL = "dealer: me\nhand: 5 5 6 7 Q K\nthrow: Q K\ncut: 2\n"
LINE_READERS = cb.cards, cb.peg, read_score, lambda x: cb.View("A A 2 2", dealer=True, played=x)


def filled(unit, size):
    return unit * (size // len(unit))


def cases():
    for unit in REPEATED:
        line = filled(unit, MAX_TEXT - 20)
        yield from (partial(reader, f"A 2 {line}") for reader in LINE_READERS)
        for start in "Game 1 ", "score: ", "play: 8 ":
            yield partial(read_typed, f"{DEAL}{start}{line}")
        yield partial(read_typed, filled(f"Game 1 {line}\n", MAX_WRITING) + DEAL)
        yield partial(read_typed, DEAL + f"{unit}\n" * (MAX_LINES - 10))
        yield partial(read_typed, "I dealt 5 5 6 7 Q K, threw Q K and cut a 2.\n" + f"{line}\n" * 3)
        yield partial(read_typed, filled(f"{unit}\n", MAX_SIZE))
        yield partial(read_typed, filled(f"#{line}\n", MAX_SIZE))
    names = map("".join, product("bcdfgh", repeat=5))
    yield partial(read_typed, DEAL + "".join(f"{next(names)} deals\n" for _ in range(1400)))
    yield partial(read_typed, f"{DEAL}Then came " + "2 a 3, 4 2 3, he paired 4\n" * 110)
    deals = (
        f"score: {n // 2}-{(n + 1) // 2}\n{DEAL[11:]}play: 8 7\ncrib: 29\n" for n in range(240)
    )
    yield partial(read_typed, "dealer: me\n" + "".join(deals))


def seconds(case):
    start = process_time()
    with suppress(cb.CardError, cb.GameError):
        case()
    return process_time() - start, f"{case.args[0][:12]!r}…{case.args[0][-70:-50]!r}"


def score(folder):
    totals = dict.fromkeys(VERDICTS, 0)
    for name, meant in json.loads((folder / "meanings.json").read_text("utf-8")).items():
        verdict, why = judged((folder / name).read_bytes(), meant)
        totals[verdict] += 1
        if verdict != RIGHT:
            print(f"{name}, {verdict}: {why}")
    print(", ".join(f"{total} {verdict}" for verdict, total in totals.items()))


def stress(seeds):
    times = sorted(map(seconds, cases()), reverse=True)
    for taken, text in times[:5]:
        print(f"{taken:.2f} s for {text}", flush=True)
    print(f"{len(list(fuzz(range(seeds))))} of {seeds} mangled games still opened; none crashed.")
    return times[0][0] > SLOWEST


if __name__ == "__main__":
    argument = sys.argv[1] if sys.argv[1:] else "5000"
    sys.exit(stress(int(argument)) if argument.isdigit() else score(Path(argument)))
