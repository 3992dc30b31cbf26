import random
from collections import Counter, defaultdict
from itertools import combinations_with_replacement
from math import comb, prod

import numpy as np
import pytest
import slow
from pytest import approx
from scipy.optimize import linprog
from scipy.sparse import dok_array, hstack

import cribbage as cb
from cribbage import data
from cribbage.rebuild import keeps, outcomes, pegging
from cribbage.solver import FOLLOW, PeggingGame, policy_size, removal, shipped, train
from cribbage.solver.exploit import tabulate
from cribbage.solver.policy import unpack
from cribbage.solver.regret import RESPOND
from cribbage.solver.solving import _prior

pytestmark = pytest.mark.slow


def advance(hands, pile, turn):
    """After a card by the other seat: (who chooses next, on what pile, the go for that seat)."""
    count = sum(map(slow.value, pile))
    for seat in (turn, 1 - turn):
        if any(count + slow.value(rank) <= 31 for rank in hands[seat]):
            return seat, pile, 0
    return (turn if hands[turn] else 1 - turn), "", int(count < 31)


def lines(hands, pile="", turn=0, history=()):
    """Every line of play: its (seat, history, rank, legal ranks), and the dealer's net."""
    if not any(hands):
        yield (), 0
        return
    legal = sorted({r for r in hands[turn] if sum(map(slow.value, pile + r)) <= 31})
    for rank in legal:
        rest = [hand.replace(rank, "", seat == turn) for seat, hand in enumerate(hands)]
        seat, after, go = advance(rest, pile + rank, 1 - turn)
        points = (slow.peg(pile + rank) + go) * (1 if turn else -1)
        for moves, net in lines(rest, after, seat, (*history, (turn, rank))):
            yield ((turn, history, rank, legal), *moves), points + net


def deals(priors):
    weights = {
        (a, b): wa
        * wb
        * prod(comb(4 - a.count(r), b.count(r)) / comb(4, b.count(r)) for r in set(b))
        for a, wa in priors[0].items()
        for b, wb in priors[1].items()
    }
    return {hands: w / sum(weights.values()) for hands, w in weights.items() if w}


def linear_program(priors):
    """The game's value, from its sequence form."""
    sequences = [{None: 0}, {None: 0}]
    choices = [defaultdict(set), defaultdict(set)]
    payoffs = Counter()
    for hands, chance in deals(priors).items():
        for moves, net in lines(hands):
            last = [0, 0]
            for seat, history, rank, _ in moves:
                new = sequences[seat].setdefault((hands[seat], history, rank), len(sequences[seat]))
                choices[seat][hands[seat], history, last[seat]].add(new)
                last[seat] = new
            payoffs[tuple(last)] += chance * net
    flows = [dok_array((len(c) + 1, len(s))) for c, s in zip(choices, sequences, strict=True)]
    for flow, known in zip(flows, choices, strict=True):
        flow[0, 0] = 1
        for row, ((*_, parent), children) in enumerate(known.items(), 1):
            flow[row, parent], flow[row, list(children)] = -1, 1
    payoff = dok_array(tuple(map(len, sequences)))
    for cell, worth in payoffs.items():
        payoff[cell] = worth
    duals, plans = flows[0].shape[0], flows[1].shape[1]
    return -linprog(
        -np.eye(1, duals + plans)[0],
        hstack([flows[0].T, -payoff]),
        np.zeros(payoff.shape[0]),
        hstack([dok_array((flows[1].shape[0], duals)), flows[1]]),
        np.eye(1, flows[1].shape[0])[0],
        [(None, None)] * duals + [(0, None)] * plans,
    ).fun


def small_priors(ranks, seed, size=10):
    rng, hands = random.Random(seed), list(map("".join, combinations_with_replacement(ranks, 4)))
    return [{hand: rng.uniform(1, 3) for hand in rng.sample(hands, size)} for _ in range(2)]


@pytest.mark.parametrize(("ranks", "seed"), [("A567T", 1), ("234JK", 2), ("789T", 3)])
def test_a_cut_down_game_agrees_with_a_linear_program(ranks, seed):
    priors = small_priors(ranks, seed)
    solved = cb.solver.solve(*priors, iterations=200, progress=False)
    assert solved.low - 1e-5 <= linear_program(priors) <= solved.high + 1e-5
    assert solved.high - solved.low < 0.002
    uniform = sum(
        chance * net / prod(len(legal) for *_, legal in moves)
        for hands, chance in deals(priors).items()
        for moves, net in lines(hands)
    )
    assert solved.uniform == approx(uniform, abs=1e-5)


@pytest.mark.parametrize("me", [0, 1])
def test_the_best_response_to_hoyle_agrees_with_a_plain_search(me):
    priors, hoyle = small_priors("A456T", 4), cb.players.Hoyle()

    def followed(hands, moves):
        for seat, history, rank, legal in moves:
            if seat == me and len(legal) > 1:
                suits = {s: list("CDHS" if s == me else "SHDC") for s in (0, 1)}
                seen = Counter()
                played = []
                for s, r in history:
                    played.append(r + suits[s][seen[s, r]])
                    seen[s, r] += 1
                keep = [r + "CDHS"[hands[me][:i].count(r)] for i, r in enumerate(hands[me])]
                view = cb.View(keep, dealer=bool(me), played=played)
                if str(hoyle.play(view))[0] != rank:
                    return False
        return True

    def best(ends, depth):
        """The opponent picks the least for me, knowing only its hand and the history."""
        total, groups = 0, defaultdict(lambda: defaultdict(list))
        for own, worth in ends:
            if depth == len(own):
                total += worth
            else:
                groups[own[depth][0]][own[depth][1]].append((own, worth))
        return total + sum(min(best(e, depth + 1) for e in g.values()) for g in groups.values())

    ends = [
        ([((hands[1 - me], m[1]), m[2]) for m in moves if m[0] != me], chance * net * (2 * me - 1))
        for hands, chance in deals(priors).items()
        for moves, net in lines(hands)
        if followed(hands, moves)
    ]
    weights = np.array([_prior(prior) for prior in priors])
    play = PeggingGame(weights)
    policy = tabulate(hoyle, play.tree, me, np.flatnonzero(weights[me]), progress=False)
    assert -play.walk(1 - me, RESPOND, policy) == approx(best(ends, 0), abs=1e-5)


def test_a_policy_survives_rounding_and_packing():
    priors = np.array([_prior(prior) for prior in small_priors("A567T", 5, size=30)])
    play = PeggingGame(priors)
    policy, packed = pegging.complete(play, train(play, 100, progress=False)[0])
    low, high = play.bracket(policy)
    assert high - low < 0.02
    tree, unpacked = play.tree, unpack(play.tree, packed)
    assert (unpacked == policy).all()
    joint = outcomes.outcomes(tree, unpacked, priors)
    chance = priors[1] * (priors[0] @ removal())
    net = (joint[1] * np.subtract.outer(range(32), range(32))).sum(axis=(1, 2))
    assert np.average(net, weights=chance) == approx(play.walk(1, FOLLOW, policy), abs=1e-5)


@pytest.mark.parametrize(
    ("prior", "message"),
    [
        ({}, "at least one keep"),
        ({"A23": 1}, "needs 4 cards"),
        ({"A234": -1}, "0 or more"),
        ({"5555": 1}, "No hand"),
    ],
)
def test_bad_priors(prior, message):
    with pytest.raises(ValueError, match=message):
        cb.solver.solve(prior, {"A555": 1})


def test_the_shipped_policy_has_the_certificate_that_it_claims():
    tree, policy = shipped()
    play, claimed = PeggingGame(pegging.skilled_priors(), tree), cb.solver.certificate()
    assert play.bracket(policy.astype(np.float32)) == approx((claimed.low, claimed.high), abs=1e-4)
    assert claimed.high - claimed.low < 0.02
    assert (data.DATA / "pegging.npz").stat().st_size < 10_000_000


def test_uniform_play_on_uniform_hands():
    tree, _ = shipped()
    play = PeggingGame(np.array([_prior(None)] * 2), tree)
    assert play.walk(1, FOLLOW, np.zeros(policy_size(tree), np.float32)) == approx(1.0314, abs=5e-5)


def test_the_tables_of_keeps_and_leads_are_fresh():
    stored, priors = data.load("keeps"), pegging.skilled_priors()
    assert stored["priors"] == approx(priors)
    for name, fresh in keeps.openings(priors).items():
        # A last digit may round either way in half precision.
        np.testing.assert_allclose(stored[name], fresh, rtol=1e-3, atol=1e-5, err_msg=name)
    together, value = priors[0][:, None] * removal() * priors[1], cb.solver.certificate().value
    table = cb.solver.keeps()
    assert np.average(table.dealer, weights=together.sum(axis=0)) == approx(value, abs=1e-4)
    assert np.average(table.pone, weights=together.sum(axis=1)) == approx(-value, abs=1e-4)
    assert cb.solver.leads("A479").value[0] == approx(table.pone["A479"], abs=0.03)


def test_replies_add_up_to_the_lead():
    leads, replies = cb.solver.leads("5-5-10-K"), cb.solver.replies("5-5-10-K", "5")
    assert leads.lead.iloc[-1].rank == 5
    assert replies.chance @ replies.value == approx(leads.value.iloc[-1])
    with pytest.raises(cb.CardError, match="must be one card of"):
        cb.solver.replies("5-5-10-K", "4")


def test_the_table_of_outcomes_is_fresh():
    stored, joint = data.load("keeps"), outcomes.outcomes(*shipped(), pegging.skilled_priors())
    whole = np.array([joint.sum(axis=3), joint.sum(axis=2)])
    assert np.abs(stored["pegged"] - whole).max() < 1e-6
