"""Ask the kernels about a seat's View in the play."""

from typing import Any

import numpy as np

from cribbage.data import Array
from cribbage.deck import CardError
from cribbage.engine.kernels import belief, scorings
from cribbage.engine.kernels.cards import UNKNOWN
from cribbage.engine.kernels.position import POSITION
from cribbage.engine.kernels.search import FOUND, search
from cribbage.engine.model import model, payoffs_at, scratch
from cribbage.engine.stakes import FOR_POINTS, Prices
from cribbage.referee import View, kept
from cribbage.rules import Floats

ADVICE_HANDS = 600
"""Advice searches so many of their hands. Such a sample is out by about 0.15 wins in 100."""


def scores_by_seat(view: View) -> tuple[int, int]:
    """Pone's score and the dealer's."""
    mine, theirs = view.scores
    return (theirs, mine) if view.dealer else (mine, theirs)


def _position(view: View, prices: Prices) -> Any:
    """A View as a `POSITION`. Before the throw, any four of the six serve as the keep."""
    pone, dealer = scores_by_seat(view)
    pegged, line = view._play.points, view._play.line
    scores = (0, 0) if prices == FOR_POINTS else (pone - pegged[0], dealer - pegged[1])
    six = [card._place for card in (*kept(view), *view.thrown)] + [UNKNOWN] * (6 - len(view.dealt))
    starter, unplayed = view.starter._place if view.starter else UNKNOWN, [0] * (8 - len(line))
    cards, seats = [card._place for card in view.played], [seat for seat, _ in line]
    fields = view.dealer, *scores, *six, starter, len(line)
    return np.array([*fields, *cards, *unplayed, *seats, *unplayed], np.int32).view(POSITION)[0]


def _asking(view: View, prices: Prices) -> tuple[Any, Any, Any, Any]:
    """The arguments that each kernel starts with."""
    return model(), payoffs_at(prices), scratch(belief.CARD_WORK), _position(view, prices)


def search_cards(view: View, prices: Prices, hands: int, measures: int) -> Any:
    """What `kernels.search.search` finds, as a `FOUND`."""
    found = scratch(FOUND)
    search(*_asking(view, prices), hands, measures, found)
    if found["impossible"]:
        raise CardError("No hand of theirs fits these cards and goes. Check the order of play.")
    return found


def scorings_after(view: View, prices: Prices, measure: int, rank: int) -> Array:
    """Each time that anyone may score from a rank on, in the advice's search, as a `SCORING`."""
    asking, found, size = _asking(view, prices), np.empty(0), 16 * ADVICE_HANDS
    while size > len(found):
        found = np.empty(size, scorings.SCORING)
        size = scorings.list_scorings(*asking, ADVICE_HANDS, measure, rank, found)
    return found[:size]


def their_ranks(view: View, prices: Prices) -> Floats:
    """For each rank, the chance that they still hold one or, before the throw, keep one."""
    chances = np.empty(13)
    belief.their_ranks(*_asking(view, prices), chances)
    return chances
