"""Learn what is kept and thrown at each score, by valuing the throws of one deal after another."""

from itertools import accumulate
from random import random
from typing import Any

from cribbage.compiler import LANES, inlined, integer, kernel, record, store, total
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.cards import UNKNOWN, all_of_suit, hand_of, see_my_six
from cribbage.engine.kernels.crib import THROW_LANES, throw_chances
from cribbage.engine.kernels.hands import COUNT, FIRST_KEEP, FIRST_THROW, KEEPS
from cribbage.engine.kernels.keeps import AS_FLUSH, KEEP_OF, KINDS
from cribbage.engine.kernels.mixing import mix
from cribbage.engine.kernels.network import UNITS, add, summed
from cribbage.engine.kernels.payoffs import WORTH
from cribbage.engine.kernels.throws import THROW, THROW_WORK, value_throws
from cribbage.engine.throws import PLACES
from cribbage.rebuild.learning import RATE, drawn, learn_layer, learn_outcome, nudge
from cribbage.rules import DEALER, PONE

_COUNT, _RANK, _FLUSH, _KEEP, _TRAITS = accumulate((0, LANES, 4 * 13, 2, KEEPS))
_EACH_COUNT, _OWN = 0.25, 4.0
"""How much a keep takes of each count's row, which many share, and of its own rarer one."""
WORK = record(
    # The keep head is learnt as the sum of these rows, so that a rare keep borrows from its like.
    traits=("f4", (_TRAITS, UNITS)),
    squares=("f4", _TRAITS),
    # The rest is working space.
    kind=net.FEATURES,
    weights=("f4", UNITS),
    throwing=THROW_WORK,
    throws=(THROW, 15),
    values=("f8", 15),
    shares=("f8", 15),
    chances=("f8", THROW_LANES),
)


@inlined
def _kind(throw: Any) -> int:
    keep = hand_of(throw.keep)
    return int(AS_FLUSH[keep] if all_of_suit(throw.keep, throw.keep[0] % 4) else keep - FIRST_KEEP)


@kernel
def _describe_kind(features: Any, kind: int) -> None:
    """A kind's traits: its count with each starter, its ranks, a flush, and the keep itself."""
    keep, flush = integer(KEEP_OF[kind]), kind >= KEEPS
    features.size = 0
    for starter in range(13):
        add(features, _COUNT + COUNT[keep, starter] + 4 * flush, _EACH_COUNT)
    net.add_copies(features, _RANK, keep)
    add(features, _FLUSH + flush)
    add(features, _KEEP + keep - FIRST_KEEP, _OWN)


@kernel
def fill_keep_head(model: Any, work: Any) -> None:
    """Add up each kind's traits."""
    for kind in range(KINDS):
        _describe_kind(work.kind, kind)
        store(work.weights, 0, summed(work.traits, work.kind, 0))
        for unit in range(UNITS):
            model.heads[net.KEEP_HEAD + kind // LANES, unit, kind % LANES] = work.weights[unit]


@kernel
def _learn_keeps(model: Any, payoffs: Any, learner: Any, work: Any, seat: int, scores: Any) -> None:
    """Learn from each of the fifteen keeps that were dealt, by its share of the choice."""
    question = learner.question
    net.describe_deal(question.score, payoffs, seat, scores)
    question.cards.size = 0
    gate = summed(model.rows, question.score, net.FOR_KEEP + net.GATE)
    layer = net.hidden_layer(model, question, net.FOR_KEEP) * gate
    back = 0 * layer
    for choice in range(15):
        _describe_kind(work.kind, _kind(work.throws[choice]))
        weights = summed(work.traits, work.kind, 0)
        against = net.exponential(min(max(-total(layer * weights), -30), 30))
        error = work.shares[choice] - 1 / (1 + against)
        back = back + error * weights
        nudge(work.traits, work.squares, work.kind, 0, error * layer, learner.pace * RATE)
    learn_layer(model, learner, net.FOR_KEEP, back)


@kernel
def _learn_seat(
    model: Any, payoffs: Any, learner: Any, work: Any, seat: int, scores: Any, cards: Any
) -> None:
    """Learn from a seat's choice. The `cards` are pone's six, the dealer's and the starter."""
    for choice in range(15):
        throw = work.throws[choice]
        for place in range(4):
            throw.keep[place] = throw.pegs[place] = cards[6 * seat + PLACES[choice, place]]
        for place in range(2):
            throw.thrown[place] = cards[6 * seat + PLACES[choice, 4 + place]]
    swing = value_throws(
        model, payoffs, work.throwing, seat, scores, WORTH, work.throws, work.values
    )
    mix(work.values, swing, work.shares)
    _learn_keeps(model, payoffs, learner, work, seat, scores)

    # The other seat may ask about the throw with the keep in view, or without.
    throw, other = work.throws[drawn(work.shares, 15, random())], cards[6 * (1 - seat) :]
    seen, cut, chances = work.throwing.seen, integer(cards[12] // 4), work.chances
    see_my_six(seen, other, other[4:])
    for kind in _kind(throw), integer(UNKNOWN):
        throw_chances(model, payoffs, learner.question, seat, scores, seen.mine, cut, kind, chances)
        made = hand_of(throw.thrown) - FIRST_THROW
        learn_outcome(
            model, learner, net.FOR_THROW, net.THROW_HEAD, net.PEGGING_HEAD, chances, made
        )


@kernel
def learn_throws(
    model: Any, payoffs: Any, learner: Any, work: Any, scores: Any, stakes: Any, deals: Any
) -> None:
    """Learn from a deal at each of these scores, for the `payoffs` that `stakes` picks."""
    for at in range(len(deals)):
        pair = scores[at, PONE], scores[at, DEALER]
        for seat in range(2):
            _learn_seat(model, payoffs[stakes[at]], learner, work, seat, pair, deals[at])
