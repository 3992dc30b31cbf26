"""Split what a choice is worth into a player's parts: in points or, given scores, in games."""

from typing import Any, NamedTuple

import numpy as np

from cribbage import engine
from cribbage.counting import six_cards, split
from cribbage.data import Array
from cribbage.engine import WIN, WORTH, prices_of
from cribbage.referee import View
from cribbage.rules import GOAL, Floats, Stakes

CARD_PARTS, THROW_PARTS = ("now", "reply", "back", "go", "later"), ("hand", "crib", "pegging")
_SWAPS = {"keep": [0, 1, 1, 1, 0, 0], "thrown": [0, 0, 1, 1, 1, 0], "pegs": [0, 0, 0, 1, 1, 1]}
"""Whose hand, crib and pegging make each step from one throw to another, and back."""
RACE = 0.1
"""The share of all that is at stake which, if it turns on getting out, makes the play a race."""


class Scores(NamedTuple):
    """A row for each time that anyone scores in any line, with that line's `chance`.

    `points` are below 0 if they are theirs, and `worth` is what they add to my chance of winning,
    were the play to stop there. They may take someone `out`, or `home` once that hand is counted.
    `line` is the play up to them in base 32, lowest digit first: a rank + 1, and 16 more if theirs.
    """

    chance: Floats
    part: Array
    points: Array
    worth: Floats
    out: Array
    home: Array
    line: Array


def largest(parts: dict[str, float]) -> str:
    """The part that gains most. Of those that only a rounding error parts, it is the first."""
    return max(parts, key=lambda part: round(parts[part], 9))


def card_scores(view: View, rank: int, stakes: Stakes | None, measure: int = WIN) -> Scores:
    """All that may be scored from a rank on, by the search behind the advice."""
    found = engine.scorings_after(view, prices_of(stakes), measure if stakes else WORTH, rank)
    part, points, line = (found[name].astype(np.int64) for name in ("part", "points", "line"))
    out, home = (found[name] > 0 for name in ("out", "home"))
    return Scores(found["chance"], part, points, found["worth"], out, home, line)


def by_part(best: Scores, other: Scores, column: str, mine: bool | None = None) -> dict[str, float]:
    """The gap between two cards in a column, by part: from all scores, or from one player's."""
    both = Scores(*map(np.concatenate, zip(best, other, strict=True)))
    weights = np.concatenate([best.chance, -other.chance]) * getattr(both, column)
    if mine is not None:
        weights *= (both.points > 0) == mine
    gaps = np.bincount(both.part, weights, len(CARD_PARTS)).astype(float)
    return dict(zip(CARD_PARTS, gaps.tolist(), strict=True))


def card_parts(best: Scores, other: Scores, board: bool) -> dict[str, float]:
    """The gap between two cards, by part: in points or, on the `board`, in games."""
    points = by_part(best, other, "points")
    if not board:
        return points
    # Goes and later points count at an even rate or, in a race, not at all. The rest of their
    # worth is the score's doing.
    both = Scores(*map(np.concatenate, zip(best, other, strict=True)))
    stake, worth = both.chance * abs(both.worth), by_part(best, other, "worth")
    calm = stake @ (both.out | both.home) < RACE * stake.sum()
    rate = float(stake.sum() / (both.chance @ abs(both.points))) if calm else 0.0
    parts = worth | {part: rate * points[part] for part in ("go", "later")}
    return parts | {"score": sum(worth.values()) - sum(parts.values())}


def no_show(view: View) -> bool:
    """Whether the game must end in the play: the dealer needs 1, and always pegs at least that."""
    return view.scores[not view.dealer] == GOAL - 1 and not view._play.points[1]


def throw_parts(
    view: View, best: Any, other: Any, stakes: Stakes | None, measure: int = WIN
) -> dict[str, float]:
    """The gap between two rows of a table of throws, by part: in games or, with no stakes, points.

    For games, the hand, the crib and the pegging are swapped from one throw's to the other's in
    turn. The order matters a little, so it is done from both ends.
    """
    if not stakes:
        signs = 1, 1 if view.dealer else -1, 1
        return {p: sign * (best[p] - other[p]) for p, sign in zip(THROW_PARTS, signs, strict=True)}
    six = six_cards(view.hand)
    choices = [split(six, choice)[1] for choice in range(15)]
    two = engine.throws_of(view)[[choices.index(row["throw"]) for row in (other, best)]]
    swapped = np.empty(6, two.dtype)
    for field, sources in _SWAPS.items():
        swapped[field] = two[field][sources]
    win, _ = engine.throw_values(view, prices_of(stakes), measure, swapped)
    steps = np.diff(win, append=win[0])
    hand, crib, pegging = ((steps[:3] - steps[3:]) / 2).tolist()
    # A hand that will never be counted matters only for how it pegs.
    parts = (0.0, crib, hand + pegging) if no_show(view) else (hand, crib, pegging)
    return dict(zip(THROW_PARTS, parts, strict=True))
