import random
from collections import Counter

import numpy as np
import pytest
from pytest import approx

import cribbage as cb
from cribbage import engine
from cribbage.coach import advice_for
from cribbage.players import Expert
from cribbage.rules import Stakes


@pytest.fixture(scope="module")
def views():
    """Every choice in some games, against a careless player and against itself."""
    seen = []

    class Watched(Expert):
        def discard(self, view):
            seen.append(view)
            return super().discard(view)

        def play(self, view):
            seen.append(view)
            return super().play(view)

    for seed in range(12):
        cb.play_game(Watched(), cb.players.Random() if seed % 4 else Watched(), seed=seed)
    return seen


def move(player, view):
    return player.play(view) if view.thrown else player.discard(view)


def test_it_always_takes_a_card_that_wins_on_the_spot(views):
    tried = 0
    for view in views:
        scored = {c: cb.peg((*view.pile, c)).total for c in view.legal} if view.thrown else {}
        if any(scored.values()):
            for theirs in (0, 120):
                known = {"thrown": view.thrown, "starter": view.starter, "played": view.played}
                late = cb.View(view.dealt, dealer=view.dealer, scores=(119, theirs), **known)
                assert scored[advice_for(late, Stakes()).best[0]] >= 2
                assert min(scored[Expert(hands=hands).play(late)] for hands in (0, 10)) >= 2
                tried += 1
    assert tried > 50


@pytest.mark.slow
def test_the_size_of_its_sample_is_its_only_shortcut(views):
    """With the advice's own sample it makes the advice's choices, and fewer hands cost more."""
    losses = {hands: [] for hands in (0, engine.EXPERT_HANDS, engine.ADVICE_HANDS)}
    for view in views:
        advice = advice_for(view, Stakes())
        for hands, lost in losses.items():
            row = advice.table.loc[advice._row(move(Expert(hands=hands), view))]
            lost.append(advice.table.win[0] - row.win)
        assert row.get("mix") or lost[-1] < 1e-3
    policy, usual, whole = (np.mean(lost) for lost in losses.values())
    assert whole < usual < policy


def test_it_mixes_as_the_advice_says():
    rng, mixed = random.Random(1), 0
    for _ in range(120):
        view = cb.View(rng.sample(cb.DECK, 6), dealer=False, scores=(120, 120), rng=rng)
        table = advice_for(view, Stakes()).table
        if "mix" in table:
            mixed += 1
            made = Counter(frozenset(Expert().discard(view)) for _ in range(200))
            shares = [made[frozenset(throw)] / 200 for throw in table.throw]
            assert shares == approx(list(table.mix), abs=0.12)
            assert table.win[table.mix > 0].min() > table.win[0] - 0.01
    assert mixed >= 5


def test_it_draws_its_mix_from_the_view():
    games = [cb.play_game(Expert(), Expert(), seed=7, scores=(119, 119)) for _ in range(2)]
    assert games[0].events == games[1].events


def test_it_can_search_every_hand():
    view = cb.View("4 6 6 K", dealer=False, starter="2", played="6 Q")
    assert Expert(board=False, hands=None).play(view).rank == 6


@pytest.mark.parametrize("hands", [-1, 2.5, "all", True], ids=repr)
def test_what_its_sample_cannot_be(hands):
    with pytest.raises(ValueError, match="hands must be a whole number"):
        Expert(hands=hands)


def test_a_lost_game_is_played_to_escape_the_skunk():
    """At 86 to 118 the game is gone, and pone counts first: five sure points cross the line."""
    rng = random.Random(2)
    for _ in range(100):
        view = cb.View(rng.sample(cb.DECK, 6), dealer=False, scores=(86, 118), rng=rng)
        table = advice_for(view, Stakes()).table.set_index("throw")
        assert table.skunked[[Expert().discard(view)]].item() < table.skunked.min() + 0.02
