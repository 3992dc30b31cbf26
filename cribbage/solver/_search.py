"""From a seat's View to the worth of its cards: what they may hold, and then the search."""

from collections.abc import Container
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pandas as pd

from cribbage.data import Array, load
from cribbage.deck import CardError, ranks_of
from cribbage.referee import View, check_play
from cribbage.rules import Floats, Pegging
from cribbage.solver._belief import Belief, their_keeps
from cribbage.solver._hands import NEVER, POINTS, SIZE, Hand, number

if TYPE_CHECKING:
    from cribbage.solver.compiled import Chooser

SLIP = 0.05
"""In reading the opponent's hand, the share of their keeps and cards taken to be random."""
_LEAST = 0.06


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
    belief: Belief,
    stakes: Stakes = FOR_POINTS,
    ranks: Container[int] = range(13),
    write: bool = False,
) -> tuple[float, list[float]]:
    """The weight of the keeps that fit the play so far; and the utility x that of these ranks."""
    from cribbage.solver import compiled  # noqa: PLC0415 (loads numba)

    me, count = play.turn, len(belief.keeps)
    for column, given in zip(compiled.BELIEF, belief, strict=True):
        column[:count] = given
    compiled.UTILITY[: len(stakes.utility)] = stakes.utility
    pile = opponent.chooser.graph.pile_of(play.pile) if len(hand) == 1 else 0
    asked = compiled.Asked(
        stakes.needs, stakes.line, opponent.slip, opponent.most, write, count,
        me, number(hand), play.held, play.points, pile, play.floors[1 - me],
    )  # fmt: skip
    moves = np.array(play.line, np.int64).reshape(-1, 2)
    values = np.array([0 if rank in hand and rank in ranks else -np.inf for rank in range(13)])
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
    belief: Belief | None = None,
    ranks: Container[int] = range(13),
) -> list[float]:
    """The expected utility of each card in `view.legal`, with best play after it."""
    belief = belief or belief_of(view, usual_prior(1 - view.dealer))
    hand = ranks_of(view.hand)
    weight, values = weigh(opponent or usual(), view._play, hand, belief, stakes, ranks)
    if not weight:
        raise CardError("No hand of theirs fits these cards and goes. Check the order of play.")
    return [values[card._rank] / weight for card in view.legal]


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
