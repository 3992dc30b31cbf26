"""The figure that backs a reason, and how each part of a gap is put in points."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from cribbage.coach.parts import CARD_PARTS, Scores
from cribbage.coach.wording import say
from cribbage.deck import DECK, FACES, VALUES, Cards
from cribbage.referee import View
from cribbage.rules import Floats, show_points

FINE = 0.02
"""Two chances that are closer than this need a decimal."""
_TENS = [rank for rank in range(13) if VALUES[rank] == 10]


class Side(NamedTuple):
    """A choice: its row in the table, its `cards` and those `left`, and a `name` for each.

    A card also has the `scores` that may follow it.
    """

    row: Any
    cards: Cards
    left: Cards
    name: str
    keep: str
    scores: Any = None


class Fact(NamedTuple):
    """A phrase that favours one choice if its figure, `x`, is above the other's.

    A figure for the board also has the `part` of the gap that it mostly comes from.
    """

    phrase: str
    x: float
    y: float
    form: str = ".1f"
    blanks: Mapping[str, object] = {}
    part: str = ""

    def _figures(self) -> list[str]:
        return [format(abs(round(n, 9)), self.form) for n in (self.x, self.y, self.x - self.y)]

    @property
    def shows(self) -> bool:
        """Whether it favours that choice by enough to be seen."""
        x, y, gap = self._figures()
        return self.x > self.y and x != y and bool(gap.strip("0.%"))

    def words(self, a: Side, b: Side) -> str:
        """The fact, said of these two choices."""
        x, y, gap = self._figures()
        return say(self.phrase, **names(a, b), **self.blanks, x=x, y=y, gap=gap)


def chances(phrase: str, x: float, y: float, **blanks: object) -> Fact:
    """A fact that compares two chances."""
    return Fact(phrase, x, y, ".0%" if x - y >= FINE else ".1%", blanks)


def names(a: Side, b: Side) -> dict[str, str]:
    """The blanks that every phrase may use."""
    verb = "play" if a.scores else "throw"
    return {"a": a.name, "b": b.name, "keep_a": a.keep, "verb": verb}


def cut_counts(side: Side) -> list[int]:
    """For each rank of starter, the least that a keep will count: 0, if it holds all four."""
    pack = [card for card in DECK if card not in side.left]
    cuts = [[card for card in pack if card._rank == rank] for rank in range(13)]
    return [min((show_points([*side.left, card]) for card in cards), default=0) for cards in cuts]


def _listed(ranks: list[int]) -> str:
    """Some ranks, as in "4, 6 or ten-card"."""
    tens = set(_TENS) <= set(ranks)
    faces = [FACES[rank] for rank in ranks if not (tens and rank in _TENS)]
    *some, last = faces + [say("ten-card")] * tens
    return say("list", some=", ".join(some), last=last) if some else last


def _best_cuts(view: View, side: Side) -> dict[str, object]:
    counts, dealt = cut_counts(side), [card._rank for card in view.dealt]
    possible = [rank for rank in range(13) if dealt.count(rank) < 4]
    most = max(counts[rank] for rank in possible)
    return {"cuts": _listed([rank for rank in possible if counts[rank] == most]), "most": most}


def _by_reply(scores: Scores, part: str, column: str) -> Floats:
    """For each rank that they may reply with, what it adds to the mean of a part."""
    reply = scores.line // 32 % 32 - 17
    rows = (scores.part == CARD_PARTS.index(part)) & (reply >= 0)
    weights = scores.chance * getattr(scores, column)
    return np.bincount(reply[rows], weights[rows], 13).astype(float)


def card_clues(view: View, part: str, a: Side, b: Side, column: str) -> dict[str, object]:
    """The count that `a` makes, and the replies on which it gains at least half its most on `b`."""
    gains = (_by_reply(a.scores, part, column) - _by_reply(b.scores, part, column)).round(9)
    most = [rank for rank in range(13) if gains[rank] > max(gains.max() / 2, 0)]
    replies = _listed(most) if most else say("no card")
    return {"replies": replies, "count": view.count + a.cards[0].value}


def phrase_for(view: View, part: str) -> str:
    """A part's name among the phrases, where a crib is someone's."""
    if part != "crib":
        return part
    return "your-crib" if view.dealer else "their-crib"


def points_fact(view: View, part: str, gap: float, a: Side, b: Side) -> Fact:
    """That a part favours `a` by so many points."""
    if part == "hand":
        return Fact(part, gap, 0, blanks=_best_cuts(view, a))
    if part == "now":
        return Fact("now" if round(gap) == a.row["points"] else "now-more", gap, 0, ".0f")
    clues = card_clues(view, part, a, b, "points") if part in CARD_PARTS else {}
    return Fact(phrase_for(view, part), gap, 0, blanks=clues)
