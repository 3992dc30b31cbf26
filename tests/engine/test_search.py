"""The search against one written from the rules, which has only the network in common with it."""

import random
import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest
import slow
from pytest import approx

import cribbage as cb
from cribbage import data, engine
from cribbage.deck import ranks_of
from cribbage.engine import cards, model
from cribbage.engine.kernels import belief, hands, keeps, network, position, search
from cribbage.events import NewGame
from cribbage.referee import State, kept
from cribbage.rules import GO, Pegging, Stakes

PRICES = engine.prices_of(Stakes(2, 1.5))
KINDS = {
    (tuple(np.repeat(range(13), hands.COPIES[hand]).tolist()), kind >= hands.KEEPS): kind
    for kind, hand in enumerate(keeps.KEEP_OF)
}


def seen_by(keep, seat, scores, starter, played):
    """A View with no more than that seat can see."""
    mine = scores[seat], scores[1 - seat]
    return cb.View(keep, dealer=bool(seat), scores=mine, starter=starter, played=played)


def policy(view):
    """How often each rank is played."""
    found = engine.search_cards(view, PRICES, hands=0, measures=1)
    return dict(zip(found["ranks"][: found["legal"]].tolist(), found["shares"], strict=False))


def chance_of_card(view, rank):
    """How likely a person is to play one card of a rank."""
    *tables, asked = cards._asking(view, PRICES)
    return position.chance_of_card(*tables, search._my_turn(*tables, asked), rank)


def likings(seat, scores):
    """How much the network favours each kind of keep, for each way that it can be held."""
    kinds = np.ones(keeps.KIND_LANES)
    question = model.blank(network.QUESTION)
    keeps.keep_chances(model.model(), model.payoffs_at(PRICES), question, seat, scores, kinds)
    return kinds


def likelihood(view, theirs, start):
    """How likely they were to play these four cards as they have, from these scores."""
    chance, play, them = 1.0, Pegging(), int(not view.dealer)
    for number, (seat, rank) in enumerate([*view._play.line, (1 - them, view.legal[0]._rank)]):
        held = ranks_of(card for card in theirs if card not in view.played[:number])
        while play.turn != seat or not play.fits([rank]):
            chance *= not (play.turn == them and play.fits(held))
            play = play.after(GO)
        if seat == them and chance:
            scores = tuple(np.add(start, play.points))
            their_view = seen_by(theirs, them, scores, view.starter, view.played[:number])
            chance *= chance_of_card(their_view, rank)
        play = play.after(rank)
    return chance


def their_hands(view, start):
    """Every four cards that they may have kept, each with its weight."""
    shown = [card for card in view.played if card not in view.dealt]
    unseen = set(cb.DECK) - {*view.dealt, *shown, view.starter}
    fours = [sorted([*shown, *rest]) for rest in combinations(unseen, 4 - len(shown))]
    kinds = [KINDS[ranks_of(four), len({card.suit for card in four}) == 1] for four in fours]
    dealt_at = start[0], start[1] - 2 * (view.starter.rank == 11)
    weights = np.full(len(fours), belief.ODD_KEEP / len(fours))
    for share, thrown_at in (1 - belief.IGNORES_SCORE, dealt_at), (belief.IGNORES_SCORE, (0, 0)):
        liking = likings(int(not view.dealer), thrown_at)[kinds]
        weights += (1 - belief.ODD_KEEP) * share * liking / liking.sum()
    weights *= [likelihood(view, four, start) for four in fours]
    return [(weight / weights.sum(), four) for weight, four in zip(weights, fours, strict=True)]


def between_deals(me, pone, dealer):
    """My chances of a win, a skunk and being skunked, once a deal has left these scores."""
    mine, theirs = (min(score, 121) for score in ((dealer, pone) if me else (pone, dealer)))
    return np.array([
        cb.win_probability(mine, theirs, dealer=not me),
        cb.skunk_probability(mine, theirs, dealer=not me),
        cb.skunk_probability(theirs, mine, dealer=bool(me)),
    ])  # fmt: skip


def ending(view, fours, start, play, played):
    """Those chances if both seats follow the policy from here, and the crib is an average one."""
    me, (pone, dealer) = int(view.dealer), np.add(start, play.points).tolist()
    if max(pone, dealer) >= 121:
        return between_deals(me, pone, dealer)
    if not any(play.held):
        pone += cb.score(fours[0], view.starter).total
        if pone >= 121:
            return between_deals(me, pone, dealer)
        dealer += cb.score(fours[1], view.starter).total
        cribs = enumerate(data.load("model")["shows"][2])
        return sum(chance * between_deals(me, pone, dealer + n) for n, chance in cribs if chance)
    held = {card._rank: card for card in fours[play.turn] if card not in played}
    if not play.fits(held):
        return ending(view, fours, start, play.after(GO), played)
    mix = policy(seen_by(fours[play.turn], play.turn, (pone, dealer), view.starter, played))
    return sum(
        chance * ending(view, fours, start, play.after(rank), [*played, held[rank]])
        for rank, chance in mix.items()
        if chance
    )


def late_choice(seed):
    """A choice after careless play, with at most one of their cards hidden and no throw known."""
    rng = random.Random(seed)
    while True:
        scores = rng.choice([(rng.randint(104, 118), rng.randint(104, 118)), (85, 112), (40, 60)])
        # From two suits, so that flushes and nobs are common.
        drawn = rng.sample([card for card in cb.DECK if card.suit in "HS"], 13)
        deal = cb.Cards(drawn[:6]), cb.Cards(drawn[6:12]), drawn[12]
        state = State(NewGame(("a", "b"), scores, seed), [deal])
        while state.number == 1 and not state.over:
            view = state.view()
            if view._play.held[not view.dealer] <= 1 and len(set(ranks_of(view.legal))) > 1:
                known = {"scores": view.scores, "starter": view.starter, "played": view.played}
                return cb.View(kept(view), dealer=view.dealer, **known)
            state.push(rng.choice(state.moves()))


@pytest.mark.parametrize("seed", range(12))
def test_the_search_agrees_with_one_from_the_rules(seed):
    view = late_choice(seed)
    scores = view.scores[::-1] if view.dealer else view.scores
    start = tuple(np.subtract(scores, view._play.points).tolist())
    believed = [each for each in their_hands(view, start) if each[0]]
    found = engine.search_cards(view, PRICES, belief.EVERY_HAND, engine.MEASURES)
    for place, card in enumerate(sorted(view.legal)):
        after = view._play.after(card._rank), [*view.played, card]
        plain = 0
        for weight, theirs in believed:
            fours = (theirs, view.dealt) if view.dealer else (view.dealt, theirs)
            plain += weight * ending(view, fours, start, *after)
        assert found["values"][engine.WIN :, place] == approx(plain, abs=1e-9)


@pytest.mark.parametrize("hand", ["4S 4H 9D KC", "4S 4H 4D KC", "4S 4H 4D 4C", "2S 4H 9D KC"])
def test_the_chances_of_a_hands_cards_add_up_to_one(hand):
    """A card from a pair must not have the whole rank's chance, or a lead would suggest a pair."""
    view = cb.View(hand, dealer=False, scores=(50, 50), starter="7C")
    assert sum(chance_of_card(view, card._rank) for card in view.hand) == approx(1)


def test_the_policy_cannot_see_their_hand_or_my_throw():
    view = {"dealer": True, "scores": (112, 115), "starter": "9C", "played": "4H"}
    alone = engine.search_cards(cb.View("3S 6D 7D JC", **view), PRICES, 0, 1)
    thrown = engine.search_cards(cb.View("3S 6D 7D JC (5S 5D)", **view), PRICES, 0, 1)
    assert alone["shares"].tolist() == thrown["shares"].tolist()
    assert alone["shares"].sum() == approx(1)


@pytest.mark.parametrize(("played", "enough"), [("", 256), ("4S KD", 64), ("4S 2H 5D AH", 16)])
def test_the_policy_chooses_unless_the_sample_is_large_enough_to_do_better(played, enough):
    view = cb.View(
        "4S 5D 6C KH (9S QD)", dealer=False, scores=(60, 62), starter="2D", played=played
    )
    alone, few, searched = (
        engine.search_cards(view, PRICES, n, 1) for n in (0, enough - 1, enough)
    )
    legal = searched["legal"]
    assert few["shares"][:legal].tolist() == alone["shares"][:legal].tolist()
    assert not few["values"].any() and searched["values"][engine.WORTH, :legal].all()
    assert searched["shares"][:legal].argmax() == searched["values"][engine.WORTH, :legal].argmax()


@pytest.mark.parametrize("scores", [(20, 24), (116, 115)])
def test_a_thinned_belief_is_within_a_players_notice_of_the_whole(scores):
    rng, gaps = random.Random(0), []
    for _ in range(20):
        *six, starter = rng.sample(cb.DECK, 7)
        view = cb.View(six, dealer=False, scores=scores, thrown=six[:2], starter=starter)
        thin, whole = (
            engine.search_cards(view, PRICES, size, engine.MEASURES)["values"][engine.WIN, 0]
            for size in (engine.ADVICE_HANDS, belief.EVERY_HAND)
        )
        gaps.append(thin - whole)
    assert 0 < np.sqrt(np.mean(np.square(gaps))) < 0.01


def test_the_scorings_add_up_to_the_value():
    view = cb.View("4S 5D 6C KH (9S QD)", dealer=False, scores=(111, 113), starter="JD")
    found = engine.search_cards(view, PRICES, engine.ADVICE_HANDS, engine.MEASURES)
    for place, rank in enumerate(found["ranks"].tolist()):
        scorings = engine.scorings_after(view, PRICES, engine.WIN, rank)
        gain = found["values"][engine.WIN, place] - found["standing"][engine.WIN]
        assert scorings["chance"] @ scorings["worth"] == approx(gain, abs=1e-9)


@pytest.mark.parametrize(("starter", "chance"), [("8H", 0), ("8S", 1)])
def test_their_nobs_is_known_once_their_cards_are_down(starter, chance):
    known = {"scores": (117, 116), "starter": starter, "played": "JH KC 4S AD 2C"}
    assert cb.advise("9C TD QS KC", dealer=True, **known).table.win[0] == chance


def test_the_kernels_count_every_keep_as_the_rules_do():
    rng = random.Random(0)
    for _ in range(300):
        *four, starter = rng.sample([card for card in cb.DECK if card.suit in "CD"], 5)
        asked = model.blank(position.POSITION)
        asked["keep"] = [card._place for card in four]
        play = position.dealt(asked, hands.FIRST_KEEP, 0, starter._place)
        assert play.mover.shown == slow.show(list(map(str, four)), str(starter))


@pytest.mark.slow
def test_advice_needs_no_solution():
    script = (
        "import cribbage as cb; print(cb.advise('A479', dealer=True, played='4').best);"
        "assert not cb.solver.shipped.cache_info().currsize"
    )
    best = cb.advise("A479", dealer=True, played="4").best
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == str(best)
