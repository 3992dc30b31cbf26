"""From a seat's View to the worth of its cards: what they may hold, and then the search."""

from collections.abc import Container
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pandas as pd

from cribbage.data import Array, load
from cribbage.deck import CardError, ranks_of
from cribbage.referee import View, check_play
from cribbage.rules import RANK_KEYS, Floats, Pegging
from cribbage.solver._belief import Belief, keep_counts, their_keeps
from cribbage.solver._hands import NEVER, POINTS, SIZE, Hand, number

if TYPE_CHECKING:
    from cribbage.solver.compiled import Chooser

SLIP = 0.05
"""In reading the opponent's hand, the share of their keeps and cards taken to be random."""
_LEAST, _FEW = 0.06, 64.0
_UNASKED, _NOTHING = np.full(13, -np.inf), np.zeros(SIZE[4], np.int8)


class Stakes(NamedTuple):
    """What a search plays for: by default, points."""

    utility: Floats = POINTS[None]
    needs: tuple[int, int] = (NEVER, NEVER)
    line: int = NEVER


FOR_POINTS = Stakes()


class Opponent(NamedTuple):
    """How they choose a card, and how often they are taken to have made a random `slip`.

    If they may hold more than `most` hands, the unlikely ones are sampled, for speed.
    """

    chooser: "Chooser"
    slip: float = SLIP
    most: float = np.inf


@cache
def usual() -> Opponent:
    """The compact opponent, who ignores the score."""
    from cribbage.solver.compiled import Chooser, compact  # noqa: PLC0415 (loads numba)

    return Opponent(Chooser(compact(), load("opponent")["policy"]))


@cache
def _network() -> Array:
    return load("endgame")["network"].astype(np.float32)


@cache
def finisher(fewest: int = 2) -> Opponent:
    """The opponent on fourth street, who pegs to win while holding `fewest` cards or more."""
    chooser = usual().chooser._replace(network=_network(), fewest=fewest, least=_LEAST)
    return Opponent(chooser, SLIP / 2)


@cache
def solution() -> Opponent:
    """The whole solution, which takes seconds to load."""
    from cribbage.solver.whole import shipped  # noqa: PLC0415 (loads numba)

    tree, policy = shipped()
    return Opponent(usual().chooser._replace(graph=tree, policy=policy))


def weigh(
    opponent: Opponent,
    play: Pegging,
    hand: Hand,
    belief: Belief | int,
    stakes: Stakes = FOR_POINTS,
    ranks: Container[int] = range(13),
    write: bool = False,
) -> tuple[float, list[float]]:
    """The weight of the keeps that fit the play so far; and the utility x that of these ranks.

    A `belief` that is a number is so many keeps, which are in the search already.
    """
    from cribbage.solver import compiled  # noqa: PLC0415 (loads numba)

    me, count = play.turn, belief if isinstance(belief, int) else compiled.enter(*belief)
    compiled.UTILITY[: len(stakes.utility)] = stakes.utility
    pile = opponent.chooser.graph.pile_of(play.pile) if len(hand) == 1 else 0
    asked = compiled.Asked(
        stakes.needs, stakes.line, opponent.slip, opponent.most, write, count,
        me, number(hand), play.held, play.points, pile, play.floors[1 - me],
    )  # fmt: skip
    moves = np.array(play.line, np.int64).reshape(-1, 2)
    values = _UNASKED.copy()
    for rank in hand:
        values[rank] = 0 if rank in ranks else -np.inf
    weight = compiled.search(compiled.SEARCH, opponent.chooser, asked, moves, values)
    return weight, values.tolist()


@cache
def usual_prior(seat: int) -> Floats:
    """How often a seat that ignores the score is taken to keep each four ranks."""
    prior: Floats = (1 - SLIP) * load("keeps")["priors"][seat] + SLIP / SIZE[4]
    return prior


def belief_of(view: View, prior: Floats) -> Belief:
    """The keeps that the opponent may have, given the ranks that a seat has seen."""
    seen, them = ranks_of(filter(None, (*view.dealt, view.starter))), 1 - view.dealer
    return their_keeps(prior, seen, [rank for seat, rank in view._play.line if seat == them])


def search(
    view: View,
    stakes: Stakes = FOR_POINTS,
    opponent: Opponent | None = None,
    belief: Belief | int | None = None,
    ranks: Container[int] = range(13),
) -> list[float]:
    """The expected utility of each card in `view.legal`, with best play after it."""
    belief = belief or belief_of(view, usual_prior(1 - view.dealer))
    hand = ranks_of(view.hand)
    weight, values = weigh(opponent or usual(), view._play, hand, belief, stakes, ranks)
    if not weight:
        raise CardError("No hand of theirs fits these cards and goes. Check the order of play.")
    return [values[card._rank] / weight for card in view.legal]


def glance(
    view: View, stakes: Stakes, opponent: Opponent, prior: Floats, ranks: Container[int]
) -> list[float]:
    """`search` in a hurry: over a small sample of their hands, counted without flush or nobs."""
    from cribbage.solver.compiled import SEARCH, believe  # noqa: PLC0415 (loads numba)

    seen = sum([RANK_KEYS[card._rank] for card in (*view.dealt, view.starter) if card])
    played = np.array([rank for seat, rank in view._play.line if seat != view.dealer], np.int64)
    cut = stakes is not FOR_POINTS and view.starter
    count = believe(SEARCH, prior, keep_counts((cut._rank,)) if cut else _NOTHING, seen, played)
    return search(view, stakes, Opponent(opponent.chooser, opponent.slip, _FEW), count, ranks)


def mix(
    opponent: Opponent,
    play: Pegging,
    hand: Hand,
    needs: tuple[int, int] = (NEVER, NEVER),
    shown: int = 0,
) -> dict[int, float]:
    """How often each rank that fits is played, lowest first, by the seat whose turn it is."""
    from cribbage.solver import compiled  # noqa: PLC0415 (loads numba)

    if len(legal := play.fits(hand)) == 1:
        return {legal[0]: 1.0}
    moves = np.array([*play.line, (play.turn, legal[0])], np.int64)
    compiled.look_up(opponent.chooser, moves, number(hand), *needs, shown)
    return dict(zip(legal, compiled.MIND["chances"].tolist(), strict=False))


def card_values(view: View) -> "pd.Series[float]":
    """Each legal card's points from here on, less the opponent's, best first; found by search.

    The opponent plays on much as the solution does. Their hand is weighed by all that the seat
    knows: its own six cards, the starter, and the opponent's cards and goes so far.
    """
    check_play(view)
    values = pd.Series(search(view), pd.Index(list(view.legal), name="card"), name="value")
    return values.sort_values(ascending=False, kind="stable")


def chances(view: View) -> "pd.Series[float]":
    """How often the solution plays each legal card here; a look-up."""
    check_play(view)
    ranks, by_rank = ranks_of(view.legal), mix(solution(), view._play, ranks_of(view.hand))
    shares = [by_rank[rank] / ranks.count(rank) for rank in ranks]
    return pd.Series(shares, pd.Index(list(view.legal), name="card"), name="chance")
