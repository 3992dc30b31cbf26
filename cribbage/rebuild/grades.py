"""Fit the report card's grade: players of many kinds meet Expert, and are graded on some games."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from scipy import stats
from scipy.optimize import curve_fit
from tqdm.auto import tqdm

from cribbage.coach import LADDER, log_odds
from cribbage.counting import split
from cribbage.data import Array, Arrays
from cribbage.deck import Cards, in_order, ranks_of
from cribbage.engine import ADVICE_HANDS, WORTH, prices_of, search_cards, weigh_throws
from cribbage.players import Expert, Greedy, Hoyle, Random, Solved
from cribbage.rebuild.blends import Blend
from cribbage.referee import Game, Player, View, moves_in, name_of, play_game
from cribbage.rules import Floats, Stakes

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
    Blend(Hoyle(), Hoyle(), wild_throws=0.6, wild_cards=0.3),
)
"""Players who go wrong in different ways, to show how far those of one cost differ in results."""
RUNG_TRIAL, BLEND_TRIAL = (4000, 200), (1200, 60)
"""How many games a player has with Expert, and how many of them are graded."""
_FIRST_SEED = 5_000_000
"""Above the seeds of the trials."""

Trial = tuple[Array, Floats]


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


def trial(player: Player, games: int, graded: int) -> Trial:
    """Whether a player won each of some games with Expert, and the `costs` of the first so many."""
    won, totals = [], list[Floats]()
    for game, me in meetings(player, Expert(), tqdm(range(games), name_of(player))):
        won.append(game.winner == me)
        if len(totals) < graded:
            totals.append(costs(game, me))
    return np.array(won), np.array(totals)


def fit(trials: Sequence[Trial]) -> Arrays:
    """The `curve`, by least squares, and the `doubt`: its 95% prediction interval, in log odds.

    The players' misses include the luck of their trials, so the doubt errs on the wide side.
    """
    rates = np.array([won.mean() for won, _ in trials])
    cost, at_stake = np.array([graded.sum(axis=0) for _, graded in trials]).T
    shares, odds = cost / at_stake, np.log((1 - rates) / rates)
    curve = curve_fit(log_odds, shares, odds)[0]
    misses, freedom = odds - log_odds(shares, *curve), len(trials) - len(curve)
    # A new player stands from the true curve as these do, and the fitted one has its own error.
    variance = (misses**2).sum() / freedom * (1 + len(curve) / len(trials))
    return {"curve": curve, "doubt": stats.t.ppf(0.975, freedom) * np.sqrt(variance)}


def trials_in(table: Arrays) -> list[Trial]:
    """The trials that a table holds: the ladder's, and then the blends'."""
    rungs = zip(table["won"], table["graded"], strict=True)
    return [*rungs, *zip(table["blends_won"], table["blends_graded"], strict=True)]


def rebuild() -> Arrays:
    rungs = [trial(player, *RUNG_TRIAL) for player in PLAYERS.values()]
    blends = [trial(player, *BLEND_TRIAL) for player in BLENDS]
    columns = *zip(*rungs, strict=True), *zip(*blends, strict=True)
    names = "won", "graded", "blends_won", "blends_graded"
    return dict(zip(names, map(np.array, columns), strict=True)) | fit(rungs + blends)
