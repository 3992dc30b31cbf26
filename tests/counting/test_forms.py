"""Five-card, three players and partners, against the slow scorer and against real deals."""

import random
from collections import Counter
from itertools import combinations
from math import comb

import numpy as np
import pytest
import slow
import slow_forms
from pytest import approx
from slow_forms import KEPT

import cribbage as cb
from cribbage import data
from cribbage.counting import hand_scores, shipped_policy
from cribbage.rebuild.discards import policy_of
from cribbage.rules import form_of, patterns, ways

DEAL = "2C 5D 6H 8S 9C"
each_game = pytest.mark.parametrize("game", KEPT)


@pytest.mark.parametrize(
    ("game", "crib"),
    [("five-card", False)]
    + [
        pytest.param(*case, marks=pytest.mark.slow)
        for case in [("five-card", True), ("three-player", False), ("partners", True)]
    ],
)
def test_every_rank_pattern_scores_as_the_slow_scorer_does(game, crib):
    card = {str(card): card for card in cb.DECK}.get
    for hand, cut in slow_forms.every_pattern(4 if crib else KEPT[game]):
        counted = cb.score([*map(card, hand)], card(cut), crib=crib, game=game)
        assert counted.total == slow.show(hand, cut, crib), hand


def test_three_cards_are_counted_aloud():
    assert str(cb.score("4H 6H JH", "5H", game="five-card")) == (
        "fifteen two, fifteen four, a run of three is seven, a flush of four is eleven, "
        "and nobs is twelve"
    )
    for hand, cut in list(slow_forms.every_pattern(3))[::17]:
        counted = cb.score(hand, cut, game="five-card")
        assert sum(combo.points for combo in counted.combos) == counted.total
    assert cb.score("246", "8", game="five-card").total == 0


def test_the_census_of_three_cards_counts_every_hand():
    hands, counts = np.array(list(combinations(range(52), 3))), np.zeros(64, int)
    for cut in range(52):
        scores = hand_scores(hands[(hands != cut).all(axis=1)], np.array([cut]))
        counts += np.bincount(scores.ravel(), minlength=64)
    assert cb.score_counts(game="five-card").tolist() == counts[:30].tolist()
    assert cb.score_counts(game="five-card", crib=True).equals(cb.score_counts(crib=True))
    assert cb.score_counts(game="partners").equals(cb.score_counts())


@each_game
def test_a_keep_is_valued_as_the_slow_scorer_does(game):
    for deal in slow_forms.deals(100):
        keep, seen = deal[: KEPT[game]], deal[KEPT[game] :]
        times = Counter(slow.show(keep, cut) for cut in slow.DECK if cut not in deal)
        found = cb.hand_value(keep, seen=seen, game=game).probabilities
        assert list(found) == approx([times[points] / 47 for points in range(30)])


@pytest.mark.slow
@each_game
def test_throws_are_valued_as_the_slow_scorer_does(game):
    for deal in slow_forms.deals(4):
        for dealer in (True, False):
            plain = slow_forms.throws(deal, game, dealer)
            table = cb.discards(deal, dealer=dealer, game=game)
            assert len(table) == len(plain) and table.expected.round(9).is_monotonic_decreasing
            for row in table.itertuples():
                found = row.points, row.hand, row.crib, row.expected
                assert found == approx(plain[frozenset(map(str, row.throw))], abs=1e-9)
                assert sorted(row.keep + row.throw) == sorted(cb.cards(deal))


@each_game
@pytest.mark.parametrize("opponent", ["random", "skilled"])
def test_the_quick_means_are_those_of_the_whole_distributions(game, opponent):
    for number, deal in enumerate(slow_forms.deals(2)):
        seat = {"dealer": number % 2 == 0, "opponent": opponent, "game": game}
        for row in cb.discards(deal, **seat).itertuples():
            assert row.crib == approx(cb.crib_value(row.throw, seen=row.keep, **seat).mean)
            assert row.std == approx(cb.hand_value(row.keep, seen=row.throw, game=game).std)


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("dealer", [True, False])
def test_the_shipped_policies_are_still_best_responses(game, dealer):
    deals = cb.all_deals(dealer=dealer, opponent="skilled", game=game)
    policy = shipped_policy(dealer=dealer, form=form_of(game))
    assert (policy.sum(axis=1) == ways(patterns(5))).all()
    # With three or four players, the last turn left half of its near ties as they were.
    assert abs(policy_of(deals) - policy).sum() / 2 / comb(52, 5) < 0.01

    rounds = cb.discard_rounds(game=game)
    last = rounds.xs("dealer" if dealer else "pone", level="seat").iloc[-1]
    means = [deals.mean(figures, deals.best) for figures in (deals.hand, deals.crib)]
    assert means == approx([last.hand, last.crib], abs=2e-3) and rounds.gain.iloc[-1] < 1e-5
    counts = deals.score_counts()
    assert counts.sum() == comb(52, 5) * 47
    assert np.average(counts.index, weights=counts) == approx(means[0])


def dealt_crib(game, mine, dealer, size):
    """The mean crib when the others are really dealt cards, and throw by the shipped policies."""
    form, rng = form_of(game), np.random.default_rng(0)
    others, known = list(form.seats), [cb.DECK.index(card) for card in mine]
    others.remove(dealer)
    pack = rng.permuted(np.tile(np.delete(np.arange(52), known), (size, 1)), axis=1)
    crib, keys = [np.tile(known[: form.thrown], (size, 1))], patterns(5) @ 13 ** np.arange(5)[::-1]
    for at, seat in enumerate(others):
        hands = np.sort(pack[:, 5 * at : 5 * at + 5], axis=1)
        rows = np.searchsorted(keys, hands // 4 @ 13 ** np.arange(5)[::-1])
        times = shipped_policy(dealer=seat, form=form)[rows].cumsum(axis=1)
        choice = (times > rng.integers(times[:, -1])[:, None]).argmax(axis=1)
        # The policy knows no suits, so among cards of one rank any may go.
        hands = np.take_along_axis(hands, (hands // 4 + rng.random(hands.shape)).argsort(), 1)
        crib.append(np.take_along_axis(hands, form.throws[choice], axis=1))
    four = np.column_stack([*crib, pack[:, -2]])[:, :4]
    return hand_scores(four, np.arange(52), crib=True)[np.arange(size), pack[:, -1]].mean()


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("dealer", [True, False])
def test_the_skilled_crib_is_what_real_deals_give(game, dealer):
    # The simulation's standard error is under 0.008.
    for mine in (cb.cards("5H 9D TS 3C 3D"), cb.cards("KS QD 7C 7H 8D")):
        size = form_of(game).thrown
        seat = {"dealer": dealer, "opponent": "skilled", "game": game}
        model = cb.crib_value(mine[:size], seen=mine[size:], **seat).mean
        assert model == approx(dealt_crib(game, mine, dealer, 200_000), abs=0.05)


def test_a_partner_feeds_your_crib_and_starves_theirs():
    three, four = (
        [cb.crib_table(dealer=d, opponent="skilled", game=game).crib.mean() for d in (True, False)]
        for game in ("three-player", "partners")
    )
    assert three[0] < three[1] and four[0] < four[1]
    assert cb.crib_table(game="partners").crib.mean() == approx(4.734819)
    assert cb.crib_table(game="five-card").equals(cb.crib_table())


def test_the_policies_are_small():
    assert (data.DATA / "forms.npz").stat().st_size < 200_000


@each_game
def test_a_ranking_says_what_it_leaves_out(game):
    for dealer in (True, False):
        text = repr(cb.discards(DEAL, dealer=dealer, game=game))
        assert "leaves out the pegging and the score" in text
        assert ("counts half" in text) == (game == "three-player" and not dealer)
        assert ("your side's" in text) == (game == "partners")


@pytest.mark.parametrize("ask", [cb.discards, cb.advise])
def test_five_cards_with_no_game_are_told_the_choices(ask):
    with pytest.raises(cb.CardError, match='game="five-card", "three-player" or "partners"'):
        ask("2 5 6 8 9", dealer=True)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: cb.discards(f"{DEAL} KD", dealer=True, game="partners"), "needs 5 cards"),
        (lambda: cb.discards(DEAL, dealer=True, game="seven-card"), "no game 'seven-card'. Choose"),
        (lambda: cb.score("5C 5D 5H", "JS"), '"five-card"'),
        (lambda: cb.hand_value("5C 5D 5H"), '"five-card"'),
        (lambda: cb.score("5C 5D 5H", "JS", game="five-card", crib=True), "crib needs 4"),
        (lambda: cb.score(cb.DECK[:4], cb.DECK[9], game="five-card"), "hand needs 3"),
        (lambda: cb.score("5C 5D 5H JS", game=None), "no game None"),
        (lambda: cb.crib_value("5C 5D", game="partners"), "needs 1 card"),
    ],
)
def test_what_does_not_fit_the_game_is_refused(ask, message):
    with pytest.raises(ValueError, match=message):
        ask()


def test_a_game_may_be_spelt_as_players_say_it():
    spellings = ["Five card", "5-card cribbage", "3 players", "three-handed", "doubles", "6card"]
    names = [form_of(text).name for text in spellings]
    assert names == ["five-card"] * 2 + ["three-player"] * 2 + ["partners", "six-card"]
    deal = random.Random(0).sample(cb.DECK, 6)
    assert cb.discards(deal, dealer=True, game="Six card").equals(cb.discards(deal, dealer=True))
