"""Play the long trials."""

from collections.abc import Iterable

import numpy as np
from tqdm.auto import tqdm

from cribbage.arena import play_pairs
from cribbage.counting import six_cards, split
from cribbage.data import Arrays, load
from cribbage.deck import Cards
from cribbage.events import NewDeal, NewGame, Scored
from cribbage.players import Expert, Greedy, Hoyle, Solved
from cribbage.rebuild.blends import Blend
from cribbage.referee import STAGES, Player, State, View, play_game
from cribbage.rules import DEALER, Ints
from cribbage.solver import quick_values
from cribbage.trials import _FIRST_SEED, _RUNGS

_GAMES, _FIRST_DEALS = 20_000, 200_000
TOURNAMENT = Expert(skunk=2, skunked=1)


class _SkilledCrib(Hoyle):
    """Throws for the hand and a skilled opponent's crib, with no thought of the pegging."""

    def discard(self, view: View) -> Cards:
        six = six_cards(view.hand)
        expected, _, keeps = quick_values(six, view.dealer)
        pegging = load("keeps")["values"][int(view.dealer), keeps]
        return split(six, int((expected - pegging).round(9).argmax()))[1]


def rungs() -> dict[str, Player]:
    """The ladder's players."""
    blends = Blend(Greedy(), Hoyle()), _SkilledCrib(), Blend(_SkilledCrib(), Solved())
    players: list[Player] = [*blends, Solved(), Expert(board=False), Expert()]
    return dict(zip(_RUNGS, players, strict=True))


def _pairs(a: Player, b: Player, numbers: Iterable[int]) -> Ints:
    """a's lead at the end of each game, by [pair, whether b dealt first]."""
    seeds = (_FIRST_SEED + number for number in numbers)
    _, _, mine, theirs, _ = play_pairs(play_game, (a, b), seeds).transpose(2, 0, 1)
    leads: Ints = mine - theirs
    return leads


def _deals(numbers: Iterable[int]) -> Ints:
    """A row of `trials.self_play` for each deal of Expert against itself."""
    expert, rows = Expert(), list[list[int]]()
    for number in numbers:
        game, scores = play_game(expert, expert, seed=2 * _FIRST_SEED + number), [0, 0]
        final = game.scores
        for event in game.events:
            if isinstance(event, NewDeal):
                d = event.dealer
                row = [event.number, scores[d], scores[1 - d], final[d], final[1 - d]]
                rows.append(row + [0] * 8)
            elif isinstance(event, Scored):
                rows[-1][5 + 4 * (event.player != d) + STAGES.index(event.stage)] += event.points
                scores[event.player] += event.points
    return np.array(rows)


def _gains(numbers: Iterable[int]) -> Ints:
    """By [seat, deal]: all that is scored in a game's first deal, if both follow the policy."""
    expert, gains = Expert(hands=0), []
    for number in numbers:
        state = State(NewGame(("pone", "dealer"), (0, 0), 3 * _FIRST_SEED + number), dealer=DEALER)
        while state.number == 1:
            view = state.view()
            state.push(expert.play(view) if view.thrown else expert.discard(view))
        gains.append(state.scores)
    return np.array(gains).T


def rebuild() -> Arrays:
    """`ladder`, by rung, `greedy` and `skunk` are from `_pairs`; `deals` has a column a deal."""
    pairs = range(_GAMES // 2)
    found = {
        "ladder": np.array([_pairs(a, Hoyle(), tqdm(pairs, name)) for name, a in rungs().items()]),
        "greedy": _pairs(Expert(), Greedy(), tqdm(pairs[: _GAMES // 8], "Greedy")),
        "skunk": _pairs(TOURNAMENT, Expert(), tqdm(pairs[: _GAMES // 4], "Skunks")),
        "deals": _deals(tqdm(range(_GAMES), "Self-play")).T,
        "gains": _gains(tqdm(range(_FIRST_DEALS), "First deals")),
    }
    return {name: array.astype(np.int8) for name, array in found.items()}
