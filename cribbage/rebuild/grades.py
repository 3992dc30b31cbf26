"""Fit the report card's grade: the ready-made players meet Expert, and are graded on some games."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import curve_fit
from tqdm.auto import tqdm

from cribbage.coach import LADDER, log_odds, win_rate_at
from cribbage.counting import split
from cribbage.data import Array, Arrays
from cribbage.deck import Cards, in_order, ranks_of
from cribbage.engine import ADVICE_HANDS, WORTH, prices_of, search_cards, weigh_throws
from cribbage.players import Expert, Greedy, Hoyle, Random, Solved
from cribbage.referee import Game, Player, View, moves_in, name_of, play_game
from cribbage.rules import Floats, Stakes


@dataclass(frozen=True)
class Blend:
    """Throws as one player and pegs as another, but for a share of each that it makes at random."""

    thrower: Player
    pegger: Player
    wild_throws: float = 0
    wild_cards: float = 0

    def discard(self, view: View) -> Any:
        is_wild = view.rng.random() < self.wild_throws
        return (Random() if is_wild else self.thrower).discard(view)

    def play(self, view: View) -> Any:
        is_wild = view.rng.random() < self.wild_cards
        return (Random() if is_wild else self.pegger).play(view)


PLAYERS: dict[str, Player] = dict(zip(LADDER, (Solved(), Greedy(), Hoyle(), Random()), strict=True))
BLENDS = (
    Blend(Solved(), Hoyle()),
    Blend(Hoyle(), Solved()),
    Blend(Greedy(), Random()),
    Blend(Expert(), Greedy()),
    Blend(Solved(), Solved(), wild_throws=0.25),
    Blend(Solved(), Solved(), wild_cards=0.5),
    Blend(Expert(), Expert(hands=0), wild_throws=0.05, wild_cards=0.1),
    Blend(Hoyle(), Greedy(), wild_throws=0.2, wild_cards=0.2),
)
"""Players who go wrong in different ways, to show how far those of one cost differ in results."""
RUNG_TRIAL, BLEND_TRIAL = (4000, 200), (1200, 60)
"""How many games a player has with Expert, and how many of them are graded."""
_FIRST_SEED = 5_000_000
"""Above the seeds of the trials."""


def meetings(player: Player, rival: Player, numbers: Iterable[int]) -> Iterator[tuple[Game, int]]:
    """Games in duplicate pairs, each with the player's number in it."""
    for number in numbers:
        pair, me = divmod(number, 2)
        first, second = (rival, player) if me else (player, rival)
        yield play_game(first, second, seed=_FIRST_SEED + pair), me


def _choice_costs(view: View, choice: Cards) -> tuple[float, float]:
    """A review's `cost` and `at_stake`, without the other columns that take most of its time."""
    prices = prices_of(Stakes())
    if view.thrown:
        ranks = sorted({*ranks_of(view.legal)})
        found = search_cards(view, prices, ADVICE_HANDS, measures=1)
        places = [ranks.index(rank) for rank in ranks_of(view.legal)]
        values, shares = found["values"][WORTH, places], found["shares"][places]
        chosen = view.legal.index(choice[0])
    else:
        values, shares = weigh_throws(view, prices)
        throws = [{*split(in_order(view.hand), number)[1]} for number in range(len(values))]
        chosen = throws.index({*choice})
    costs = values.max() - values
    return 0.0 if shares[chosen] else costs[chosen], costs.mean()


def costs(game: Game, me: int) -> Floats:
    """What a player's choices in a game cost, and what was at stake in them."""
    moves = [(state.view(), choice) for state, choice in moves_in(game) if state.player == me]
    real = [(view, choice) for view, choice in moves if len({*ranks_of(view.legal)}) > 1]
    totals: Floats = np.sum([_choice_costs(*move) for move in real], axis=0)
    return totals


def fitted_curve(won: Array, graded: Floats) -> Floats:
    """The slope and the power that best fit the players' win rates, by weighted least squares."""

    def win_rate(share: Floats, slope: float, power: float) -> Any:
        return win_rate_at(log_odds(share, slope, power))

    cost, at_stake = graded.sum(axis=1).T
    curve: Floats = curve_fit(win_rate, cost / at_stake, won.mean(axis=1), sigma=won.std(axis=1))[0]
    return curve


def trial(player: Player) -> tuple[Array, Floats]:
    """Whether a player won each game with Expert, and the `costs` of the first games."""
    won, graded = [], list[Floats]()
    for game, me in meetings(player, Expert(), tqdm(range(_GAMES), name_of(player))):
        won.append(game.winner == me)
        if len(graded) < _GRADED:
            graded.append(costs(game, me))
    return np.array(won), np.array(graded)


def rebuild() -> Arrays:
    won, graded = map(np.array, zip(*map(trial, PLAYERS.values()), strict=True))
    return {"won": won, "graded": graded, "curve": fitted_curve(won, graded)}
