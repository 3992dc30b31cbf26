"""Whether the coach's reasons hold, over seeded decisions at scores all over the board.

python tests/benchmarks/reasons.py [--share 0.2] [--cold-reader QUESTIONS KEY] [--seed N]

`--share` checks only so much of the sample. Given two files, it also writes 50 questions for a
cold reader, and their answers.
"""

import argparse
import random
import sys
from itertools import islice
from pathlib import Path

import pandas as pd

sys.path.append(str(Path(__file__).resolve().parents[1]))

from decisions import TOURNAMENT, check, decisions, wins_given_up

from cribbage.coach import LEVEL_GAMES
from cribbage.coach.reasons import explain, sides

CHANGED, OTHERS, TOURNAMENTS, QUESTIONS = 200, 1000, 200, 50


def sample(most_changed, most_others):
    """The first decisions that the score changes, and the first others."""
    changed, others = [], []
    for advice, other in decisions():
        usual = advice.table.expected.argmax() == advice._row(other)
        if usual or len(others) < most_others:
            row = check(advice, other)
            (changed if row["changed"] else others).append(row)
        if len(changed) >= most_changed and len(others) >= most_others:
            break
    return pd.DataFrame(changed[:most_changed]), pd.DataFrame(others[:most_others])


def main(share):
    changed, others = sample(round(share * CHANGED), round(share * OTHERS))
    rows, clear = pd.concat([changed, others]), others[others["clear"]]
    explained = changed["board"] & (changed["faults"] == "")
    print(f"The score changes {len(changed)}: {explained.sum()} explain the board, truly,", end=" ")
    print(f"and {changed['level'].sum()} are called level, safe, lost or mixed")
    print(f"Of {len(others)} others, {len(clear)} have a real gap:", end=" ")
    print(f"{(clear['idea'] != '').sum()} name an idea, {clear['board'].sum()} of the board")
    faulty = rows[(rows["faults"] != "") | ~rows["adds up"]]
    print(f"Untrue of the cards or the parts, or with parts that do not add up: {len(faulty)}")
    for row in pd.concat([faulty, changed[~explained]]).itertuples():
        print(f"  {row.faults or 'no board'}: {row.reason}")
    size = round(share * TOURNAMENTS)
    lost = max(map(wins_given_up, range(size)))
    print(f"Facing a skunk in {size} positions at {TOURNAMENT}, the most given up is {lost:.4%}")
    return not faulty.empty or lost >= LEVEL_GAMES


def question(advice, other, rng):
    """A position and a reason, with nothing in it to name either choice."""
    view, choices, rows = advice.view, [advice.best, other], advice.table.to_dict("records")
    both = sides(view, [rows[0], rows[advice._row(other)]], advice._stakes)
    a, b = (
        side._replace(name=f"[{name}]", keep=f"[what {name} leaves]")
        for side, name in zip(both, "XY", strict=True)
    )
    rng.shuffle(choices)
    known = {
        "Seat": "dealer" if view.dealer else "pone",
        "Score, yours first": "{}-{}".format(*view.scores) if advice._stakes else "",
        "Stakes": advice._stakes if "worth" in advice.table else "",
        "Your cards": view.hand,
        "Starter": view.starter,
        "Played so far": view.played and f"{view.played} (count {view.count})",
    }
    verb = "throw" if len(other) == 2 else "play"
    lines = [f"{name}: {value}" for name, value in known.items() if value]
    lines += [f"Choice {name}: {verb} {cards}" for name, cards in zip("AB", choices, strict=True)]
    lines.append(f"Reason: {explain(view, a, b, advice._stakes).text}")
    return "\n".join(lines), "AB"[choices.index(advice.best)]


def cold_reader(questions, key, first):
    """Write the next reasons that favour a choice, however narrowly, and their answers."""
    told = (each for each in decisions(first) if each[0]._why(each[1]).fact)
    rng = random.Random(0)
    asked = list(enumerate((question(*each, rng) for each in islice(told, QUESTIONS)), 1))
    top = (
        "# Which choice does the reason favour?\n\nEach item is a cribbage position, two choices, "
        "and a coach's reason for [X] over [Y]. Say which choice is [X]: A or B."
    )
    Path(questions).write_text("\n\n".join([top, *(f"## {n}\n{q}" for n, (q, _) in asked)]) + "\n")
    Path(key).write_text("".join(f"{n} {answer}\n" for n, (_, answer) in asked))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1)
    parser.add_argument("--cold-reader", nargs=2, metavar=("QUESTIONS", "KEY"))
    parser.add_argument("--seed", type=int, default=100_000, help="of the first question")
    args = parser.parse_args()
    if args.cold_reader:
        cold_reader(*args.cold_reader, args.seed)
    sys.exit(main(args.share))
