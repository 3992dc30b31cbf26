"""Advice against its own rollout, one position at a time, and how it moves with the score.

A player cannot feel 1.5 games in 100, so that is the limit, beyond three standard errors.
"""

import random

import numpy as np
import pytest
from pytest import approx

import cribbage as cb
from cribbage import engine
from cribbage.deck import ranks_of
from cribbage.referee import moves_in
from cribbage.rules import Stakes

UNFELT = 0.015
PRICES = engine.prices_of(Stakes())


def assert_it_holds(advice, choice, games=2000):
    said = advice.table.win[advice._row(choice)]
    won = advice.rollout([choice], games=games, seed=0, progress=False).win[0]
    assert said == approx(won, abs=UNFELT + 3 * np.sqrt(won * (1 - won) / games))


def best_chance(six, dealer, scores):
    view = cb.View(six, dealer=dealer, scores=scores)
    return engine.throw_values(view, PRICES, engine.WIN, engine.throws_of(view))[0].max()


def test_a_flush_that_may_count_out():
    advice = cb.advise("AH 2C 8H 9H TS JH", dealer=False, scores=(112, 114))
    assert_it_holds(advice, advice.best)


UNDERRATED = pytest.mark.xfail(strict=True, reason="It says 48%, and wins 51% of 10,000 games.")


@pytest.mark.parametrize("throw", [pytest.param("6C 7S", marks=UNDERRATED), "QC KD"])
def test_a_sure_hand_against_a_dealer_who_may_peg_out(throw):
    assert_it_holds(cb.advise("5H 5D 6C 7S QC KD", dealer=False, scores=(110, 116)), throw, 1000)


def test_a_poor_lead_keeps_its_small_chance():
    advice = cb.advise("AS 4S 5D KC (7H 8C)", dealer=False, scores=(113, 118), starter="9D")
    assert advice._row("5D") == 3 and advice.table.win[3] > UNFELT
    assert_it_holds(advice, "5D")


def test_one_odd_card_does_not_make_a_flush():
    known = {"dealer": True, "scores": (117, 113)}
    unsuited = cb.advise("T J Q K", starter="K", played="4 K A Q 8", **known)
    suited = cb.advise("TD JH QS KD", starter="KC", played="4H KD AC QS 8S", **known)
    assert unsuited.table.win[0] == approx(suited.table.win[0], abs=UNFELT)
    assert unsuited.table.win[0] > 0.95


@pytest.mark.slow
def test_a_rank_put_under_one_in_100_is_held_as_seldom_by_a_good_player_with_other_habits():
    held = []
    for seed in range(150):
        for state, _ in moves_in(cb.play_game(cb.players.Expert(), cb.players.Solved(), seed=seed)):
            view = state.view()
            if state.player == 0 and len(view.hand) in (2, 3):
                them = int(not view.dealer)
                theirs = ranks_of({*state.dealt[them]} - {*state.thrown[them], *view.played})
                chances = engine.their_ranks(view, PRICES)
                held += [rank in theirs for rank in range(13) if 0 < chances[rank] < 0.01]
    assert len(held) > 5000 and np.mean(held) < 0.01


@pytest.mark.parametrize(
    ("six", "mine", "theirs"), [("2D 3D 5D 6D 9H QC", 90, 100), ("AD 3C 3H 6C 6S QD", 97, 98)]
)
def test_one_hole_further_on_is_no_worse(six, mine, theirs):
    assert best_chance(six, False, (mine + 1, theirs)) >= best_chance(six, False, (mine, theirs))


def test_a_point_is_hardly_ever_a_handicap():
    rng, falls = random.Random(0), 0
    for _ in range(2000):
        six, dealer, mine = rng.sample(cb.DECK, 6), rng.random() < 0.5, rng.randint(60, 111)
        theirs = min(mine + rng.randint(-15, 15), 120)
        now, further = (best_chance(six, dealer, (mine + more, theirs)) for more in (0, 1))
        falls += further < now - 0.01
    assert falls <= 20


@pytest.mark.parametrize(
    ("scores", "dealer"), [((0, 0), True), ((108, 112), False), ((118, 118), False)]
)
def test_the_chance_after_the_best_throw_averages_to_the_board(scores, dealer):
    rng = random.Random(3)
    best = [best_chance(rng.sample(cb.DECK, 6), dealer, scores) for _ in range(1500)]
    error = 3 * np.std(best) / np.sqrt(len(best))
    assert np.mean(best) == approx(cb.win_probability(*scores, dealer=dealer), abs=UNFELT + error)


@pytest.mark.xfail(reason="In about one deal in sixty, its learnt parts are further out.")
def test_for_points_the_formula_ranks_throws_as_the_exact_sums_do():
    """A throw that is out by a quarter of a point is one that a review would call a mistake."""
    rng = random.Random(4)
    for dealer in (False, True) * 30:
        view = cb.View(rng.sample(cb.DECK, 6), dealer=dealer)
        exact = cb.advise(view.dealt, dealer=dealer)
        values, _ = engine.weigh_throws(view, engine.FOR_POINTS)
        thrown = [cb.DECK[card] for card in engine.throws_of(view)["thrown"][values.argmax()]]
        assert exact.table.expected[exact._row(thrown)] > exact.table.expected[0] - 0.25


def test_a_chance_is_shown_as_none_or_all_only_if_it_is_certain():
    advice = cb.advise("5 5 6 9 T K", dealer=False, scores=(40, 115))
    assert "&lt;0.1%" in advice._repr_html_() and "<0.001" in repr(advice)
    assert 0 < advice.table.win.max() < 0.0005
