"""Whole deals between two copies of the model, which learns their throws and how far they get.

Choosing a throw costs as much as playing a dozen deals. So hands are dealt and thrown a table at a
time, at many scores, and any pone at a table may meet any dealer there who shares no card.
"""

from random import random, seed
from typing import Any

from cribbage.compiler import LANES, inlined, integer, kernel, record
from cribbage.deck import JACK
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.cards import (
    UNKNOWN,
    all_of_suit,
    hand_of,
    has_nobs,
    new_pack,
    see_my_six,
    suit_points,
)
from cribbage.engine.kernels.crib import throw_chances
from cribbage.engine.kernels.hands import COUNT, EMPTY, FIRST_KEEP, FIRST_THROW, joined
from cribbage.engine.kernels.keeps import AS_FLUSH, KIND_LANES, count_kinds, keep_chances
from cribbage.engine.kernels.mixing import mix
from cribbage.engine.kernels.payoffs import WORTH
from cribbage.engine.kernels.play import Play, opening, sides
from cribbage.engine.kernels.throws import THROW, THROW_WORK, value_throws
from cribbage.engine.throws import PLACES
from cribbage.rebuild.board import learn_gains
from cribbage.rebuild.learning import drawn, learn_outcome, new_luck, played_out
from cribbage.rules import DEALER, PONE, SKUNK_LINE

HANDS_A_SEAT = 8
TABLE = record(
    scores=("i8", 2),
    stakes="i8",  # which payoffs it plays for; the board is learnt from the first
    sixes=("i8", (2, HANDS_A_SEAT, 6)),
    choices=("i8", (2, HANDS_A_SEAT)),
)
DEAL_WORK = record(
    throwing=THROW_WORK,
    throws=(THROW, 15),
    values=("f8", 15),
    shares=("f8", 15),
    chances=("f8", KIND_LANES),
    shows=("f8", (3, LANES)),  # a tally of each hand and the crib, before fourth street
)


@kernel
def start_luck(number: int) -> None:
    """Seed the kernels' own generator."""
    seed(number)


@inlined
def _arrange(throw: Any, six: Any, choice: int) -> None:
    for place in range(4):
        throw.keep[place] = throw.pegs[place] = six[PLACES[choice, place]]
    for place in range(2):
        throw.thrown[place] = six[PLACES[choice, 4 + place]]


@inlined
def _kind(throw: Any) -> int:
    keep = hand_of(throw.keep)
    return int(AS_FLUSH[keep] if all_of_suit(throw.keep, throw.keep[0] % 4) else keep - FIRST_KEEP)


@kernel
def seat_table(model: Any, payoffs: Any, learner: Any, work: Any, table: Any) -> None:
    """Choose a throw from each of a table's hands, and learn what is kept at its score."""
    scores, throwing = (table.scores[PONE], table.scores[DEALER]), work.throwing
    for seat in range(2):
        for hand in range(HANDS_A_SEAT):
            for choice in range(15):
                _arrange(work.throws[choice], table.sixes[seat, hand], choice)
            swing = value_throws(
                model, payoffs, throwing, seat, scores, WORTH, work.throws, work.values
            )
            mix(work.values, swing, work.shares)
            choice = table.choices[seat, hand] = drawn(work.shares, 15, random())

            new_pack(throwing.seen)
            count_kinds(work.chances, throwing.seen, integer(EMPTY))
            keep_chances(model, payoffs, learner.question, seat, scores, work.chances)
            kind = _kind(work.throws[choice])
            learn_outcome(
                model, learner, net.FOR_KEEP, net.KEEP_HEAD, net.THROW_HEAD, work.chances, kind
            )


@kernel
def _learn_throw(
    model: Any, payoffs: Any, learner: Any, work: Any, scores: Any, seat: int, cut: int
) -> None:
    """Learn a seat's throw as the other may ask about it: with the keep in view, or without."""
    throw, other, seen = work.throws[seat], work.throws[1 - seat], work.throwing.seen
    see_my_six(seen, other.keep, other.thrown)
    kind = _kind(throw) if random() < 1 / 2 else UNKNOWN
    throw_chances(
        model, payoffs, learner.question, seat, scores, seen.mine, cut, kind, work.chances
    )
    made = hand_of(throw.thrown) - FIRST_THROW
    learn_outcome(
        model, learner, net.FOR_THROW, net.THROW_HEAD, net.PEGGING_HEAD, work.chances, made
    )


@kernel
def first_turn(pone: Any, dealer: Any, starter: int, scores: Any) -> Play:
    """The play before the lead, from two keeps and the scores before any heels."""
    keeps, cut = (hand_of(pone), hand_of(dealer)), starter // 4
    pone_shows = COUNT[keeps[PONE], cut] + suit_points(pone, starter)
    dealer_shows = COUNT[keeps[DEALER], cut] + suit_points(dealer, starter)
    led_at = scores[PONE], scores[DEALER] + 2 * (cut == JACK)
    return opening(keeps, led_at, (pone_shows, dealer_shows), cut)


@inlined
def _crib_points(pone: Any, dealer: Any, starter: int) -> int:
    points = COUNT[joined(hand_of(pone), hand_of(dealer)), starter // 4]
    flush = all_of_suit(pone, starter % 4) and all_of_suit(dealer, starter % 4)
    return int(points + 5 * flush + (has_nobs(pone, starter) or has_nobs(dealer, starter)))


@kernel
def _play_deal(
    model: Any, payoffs: Any, learner: Any, work: Any, table: Any, hands: Any, starter: int
) -> None:
    """Learn a deal's throws, and how far it takes each seat."""
    scores = table.scores[PONE], table.scores[DEALER]
    for seat in range(2):
        hand = hands[seat]
        _arrange(work.throws[seat], table.sixes[seat, hand], table.choices[seat, hand])
    for seat in range(2):
        _learn_throw(model, payoffs, learner, work, scores, seat, starter // 4)
    if table.stakes:
        return

    play = first_turn(work.throws[PONE].keep, work.throws[DEALER].keep, starter, scores)
    new_luck(learner)
    pone, dealer = sides(played_out(model, payoffs, learner, play))
    crib = _crib_points(work.throws[PONE].thrown, work.throws[DEALER].thrown, starter)
    pegged, shown = (pone.score, dealer.score), (pone.shown, dealer.shown + crib)
    learn_gains(model, payoffs, learner, scores, pegged, shown, work.chances)
    for place, points in enumerate((pone.shown, dealer.shown, crib)):
        work.shows[place, points] += max(scores) < SKUNK_LINE


@kernel
def play_deals(model: Any, payoffs: Any, learner: Any, work: Any, tables: Any, count: int) -> None:
    """Play so many deals, each between two hands of one table that have no card in common."""
    while count:
        table = tables[int(len(tables) * random())]
        hands = int(HANDS_A_SEAT * random()), int(HANDS_A_SEAT * random())
        starter = int(52 * random())
        taken, clash = 1 << starter, False
        for seat in range(2):
            for place in range(6):
                card = 1 << table.sixes[seat, hands[seat], place]
                clash |= (taken & card) > 0
                taken |= card
        if not clash:
            _play_deal(model, payoffs[table.stakes], learner, work, table, hands, starter)
            count -= 1
