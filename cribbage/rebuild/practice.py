"""Whole deals, from which the model learns its policy, how each keep pegs, and the board.

The keeps and throws are drawn from the model's own chances, so no throw has to be valued.
"""

from random import random
from typing import Any

from cribbage.compiler import LANES, integer, kernel, record
from cribbage.deck import JACK
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.cards import (
    SEEN,
    UNKNOWN,
    all_of_suit,
    hand_of,
    has_nobs,
    new_pack,
    suit_points,
)
from cribbage.engine.kernels.crib import throw_chances
from cribbage.engine.kernels.hands import (
    COPIES,
    COUNT,
    EMPTY,
    FIRST_THROW,
    KEEPS,
    NO_CARD,
    THROWS,
)
from cribbage.engine.kernels.keeps import KEEP_OF, KIND_LANES, KINDS, count_kinds, keep_chances
from cribbage.engine.kernels.pegging import (
    CELLS,
    COLUMNS,
    DEALER_OUT,
    PONE_OUT,
    pegging_chances,
    plight_of,
)
from cribbage.engine.kernels.play import Play, is_over, opening, sides
from cribbage.rebuild.board import learn_gains
from cribbage.rebuild.learning import drawn, learn_outcome
from cribbage.rebuild.playing import LINE, learn_play
from cribbage.rules import DEALER, GOAL, PONE, SKUNK_LINE

WORK = record(
    shows=("f8", (3, LANES)),  # a tally of each hand and the crib, before fourth street
    # The rest is working space.
    seen=SEEN,
    ways=("f8", KIND_LANES),
    sums=("f8", (3, KIND_LANES)),  # running totals over the kinds: for each seat, and `_ANY_FOUR`
    cards=("i4", (3, 4)),  # each seat's keep, and the `_CRIB`
    chances=("f8", CELLS),
    line=LINE,
)
_ANY_FOUR = _CRIB = 2
_WILD = 0.3
"""How often one seat keeps any four cards, so that every keep is learnt about."""


@kernel
def _draw_kind(sums: Any) -> int:
    luck, low, high = random() * sums[KINDS - 1], 0, KINDS - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if sums[middle] > luck else (middle + 1, high)
    return low


@kernel
def _draw_cards(hand: int, suit: int, taken: int, cards: Any) -> int:
    """Write a hand as `cards`, in any suits if `UNKNOWN`; return `taken` with their bits too."""
    place = 0
    for rank in range(13):
        enough = place + COPIES[hand, rank]
        while place < enough:
            card = cards[place] = 4 * rank + (int(4 * random()) if suit == UNKNOWN else suit)
            place += not taken >> card & 1
            taken |= 1 << card
    return taken


@kernel
def _draw_six(
    model: Any, payoffs: Any, question: Any, work: Any, scores: Any, seat: int, wild: int
) -> int:
    """Deal a seat a keep and a throw, with no regard to the other seat; return them as bits."""
    kind, keep = _draw_kind(work.sums[_ANY_FOUR if seat == wild else seat]), work.cards[seat]
    hand, flush = integer(KEEP_OF[kind]), kind >= KEEPS
    while True:
        taken = _draw_cards(hand, int(4 * random()) if flush else UNKNOWN, integer(0), keep)
        if all_of_suit(keep, keep[0] % 4) == flush:
            break
    none, chances = integer(NO_CARD), work.chances
    throw_chances(model, payoffs, question, seat, scores, work.seen.mine, none, kind, chances)
    thrown = FIRST_THROW + drawn(chances, THROWS, random())
    return _draw_cards(thrown, integer(UNKNOWN), taken, work.cards[_CRIB, 2 * seat :])


@kernel
def _first_turn(pone: Any, dealer: Any, starter: int, scores: Any) -> Play:
    """The play before the lead, from two keeps and the scores before any heels."""
    keeps, cut = (hand_of(pone), hand_of(dealer)), starter // 4
    pone_shows = COUNT[keeps[PONE], cut] + suit_points(pone, starter)
    dealer_shows = COUNT[keeps[DEALER], cut] + suit_points(dealer, starter)
    led_at = scores[PONE], scores[DEALER] + 2 * (cut == JACK)
    return opening(keeps, led_at, (pone_shows, dealer_shows), cut)


@kernel
def _learn_pegging(
    model: Any, payoffs: Any, learner: Any, cells: Any, start: Play, end: Play, seat: int
) -> None:
    """Learn how a seat's keep pegged."""
    before, (pone, dealer) = sides(start), sides(end)
    scores = before[PONE].score, before[DEALER].score
    row = PONE_OUT if pone.score >= GOAL else min(pone.score - scores[PONE], PONE_OUT - 1)
    column = min(dealer.score - scores[DEALER], DEALER_OUT - 1)
    cell = COLUMNS * row + (DEALER_OUT if dealer.score >= GOAL else column)
    me, plight = before[seat], plight_of(before[1 - seat].score, before[1 - seat].shown)
    pegging_chances(
        model, payoffs, learner.question, seat, scores, me.hand, me.shown, plight, cells
    )
    learn_outcome(model, learner, net.FOR_PEGGING, net.PEGGING_HEAD, net.PONE_HEAD, cells, cell)


@kernel
def _learn_show(
    model: Any, payoffs: Any, learner: Any, work: Any, scores: Any, end: Play, starter: int
) -> None:
    """Count the crib, and learn how far the deal took each seat."""
    (pone, dealer), cards = sides(end), work.cards[_CRIB]
    crib = COUNT[hand_of(cards), starter // 4] + has_nobs(cards, starter)
    crib += 5 * all_of_suit(cards, starter % 4)
    pegged, shown = (pone.score, dealer.score), (pone.shown, dealer.shown + crib)
    learn_gains(model, payoffs, learner, scores, pegged, shown, work.chances)
    for place, points in enumerate((pone.shown, dealer.shown, crib)):
        work.shows[place, points] += max(scores) < SKUNK_LINE


@kernel
def _play_deal(model: Any, payoffs: Any, learner: Any, work: Any, scores: Any, plain: bool) -> None:
    """Learn from one deal. The board is learnt only at `plain` stakes."""
    wild = int(2 * random()) if random() < _WILD else UNKNOWN
    while True:
        pone = _draw_six(model, payoffs, learner.question, work, scores, integer(PONE), wild)
        dealer = _draw_six(model, payoffs, learner.question, work, scores, integer(DEALER), wild)
        starter = int(52 * random())
        if not (pone & dealer or (pone | dealer) >> starter & 1):
            break
    for card in range(8):
        work.line.luck[card] = random()

    # A seat learns only from an opponent who kept in earnest.
    learning = wild != DEALER, wild != PONE
    start = _first_turn(work.cards[PONE], work.cards[DEALER], starter, scores)
    end = learn_play(model, payoffs, learner, work.line, start, learning)
    for seat in range(2):
        if learning[seat] and not is_over(start):
            _learn_pegging(model, payoffs, learner, work.chances, start, end, seat)
    if plain and wild == UNKNOWN:
        _learn_show(model, payoffs, learner, work, scores, end, starter)


@kernel
def practise(
    model: Any, payoffs: Any, learner: Any, work: Any, scores: Any, stakes: Any, deals: int
) -> None:
    """Learn from so many deals at each of these scores, for the `payoffs` that `stakes` picks."""
    new_pack(work.seen)
    count_kinds(work.ways, work.seen, integer(EMPTY))
    for at in range(len(scores)):
        pair, these = (scores[at, PONE], scores[at, DEALER]), payoffs[stakes[at]]
        for source in range(3):
            sums = work.sums[source]
            for kind in range(KIND_LANES):
                sums[kind] = work.ways[kind]
            if source != _ANY_FOUR:
                keep_chances(model, these, learner.question, source, pair, sums)
            for kind in range(1, KINDS):
                sums[kind] += sums[kind - 1]
        for _ in range(deals):
            _play_deal(model, these, learner, work, pair, stakes[at] == 0)
