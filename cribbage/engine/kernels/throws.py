"""What a throw is worth: this deal summed in counting order, and then the board."""

from typing import Annotated, Any

import numpy as np

from cribbage.compiler import (
    LANES,
    Record,
    exported,
    integer,
    kernel,
    lanes,
    record,
    store,
    total,
    zeros_like,
)
from cribbage.data import Array
from cribbage.deck import JACK
from cribbage.engine.kernels.cards import (
    SEEN,
    SUITS_IN,
    UNKNOWN,
    all_of_suit,
    hand_of,
    has_nobs,
    has_suit,
    see_my_six,
    suit_points,
)
from cribbage.engine.kernels.crib import TALLY, THROW_LANES, count_crib, throw_chances, with_bonus
from cribbage.engine.kernels.hands import COPIES, COUNT, EMPTY, JACKS, KEEPS
from cribbage.engine.kernels.keeps import KEEP_OF, KIND_LANES, KINDS, count_kinds, keep_chances
from cribbage.engine.kernels.network import QUESTION, Model, describe_deal
from cribbage.engine.kernels.payoffs import SPAN, Payoffs
from cribbage.engine.kernels.pegging import (
    CELLS,
    COLUMNS,
    DEALER_OUT,
    PLIGHTS,
    PONE_OUT,
    pegging_chances,
    plight_of,
)
from cribbage.rules import DEALER, GOAL, PONE, SCORES

_STARTERS = 46
_PONE_GAINS, _DEALER_GAINS = PONE_OUT + SCORES, 3 * LANES
"""Room for pone's pegging and hand, and for the dealer's pegging, hand and crib."""
_TALLIED = (LANES + COUNT[KEEP_OF] + 4 * (np.arange(KINDS) >= KEEPS)[:, None]).astype(np.uint8)
"""By [kind, the starter's rank]: where its count goes in a tally."""

THROW = record(keep=("i4", 4), thrown=("i4", 2), pegs=("i4", 4))
"""The cards that count in the hand, in the crib and in the play. A reason mixes two throws'."""
_CHOICE = record(
    keep="i8",
    pegs="i8",
    thrown="i8",
    extra=("i8", 4),  # by the starter's suit: what it adds to my hand,
    alike=("i8", 4),  # and a bit for each suit that adds the same
    nobs="i8",  # a bit for each suit of starter with which my throw holds nobs,
    suited="i8",  # and for one that both its cards follow
)
"""A `THROW` as hands of ranks, and what its suits do."""
THROW_WORK = record(
    question=QUESTION,
    seen=SEEN,
    kinds=("f8", KIND_LANES),
    throws=("f8", THROW_LANES),
    hands=("f8", (13, TALLY)),  # theirs, by the starter's rank
    crib=("f8", TALLY),
    choices=(_CHOICE, 15),
    share=("f8", PLIGHTS),  # this and the next two are from `_fold_their_hand`
    pone_out=("f8", (PLIGHTS, _PONE_GAINS)),
    ahead=("f8", (PLIGHTS, _PONE_GAINS, _DEALER_GAINS)),
    pegging=("f8", (15, SCORES, PLIGHTS, CELLS)),  # by throw, my hand's count and their plight
    known=("u1", (15, SCORES)),  # a bit for each plight: whether that is filled
)


@kernel
def _take_up(choice: Any, throw: Any) -> None:
    choice.keep = hand_of(throw.keep)
    choice.pegs = hand_of(throw.pegs)
    choice.thrown = hand_of(throw.thrown)
    choice.nobs = choice.suited = 0
    # A suit's number is also its ace's, and any starter of the suit does the same.
    for suit in range(4):
        choice.extra[suit] = suit_points(throw.keep, suit)
        choice.nobs |= has_nobs(throw.thrown, suit) << suit
        choice.suited |= all_of_suit(throw.thrown, suit) << suit
    for suit in range(4):
        choice.alike[suit] = 0
        for other in range(4):
            choice.alike[suit] |= (choice.extra[other] == choice.extra[suit]) << other


@kernel
def _most_shown(choices: Any, count: int, rank: int) -> int:
    """The highest that my hand can count with a rank of starter, after any of so many choices."""
    most = 0
    for place in range(count):
        for suit in range(4):
            most = max(most, COUNT[choices[place].keep, rank] + choices[place].extra[suit])
    return min(most, SCORES - 1)


@kernel
def _count_their_hand(work: Any) -> None:
    """From the chance of each kind of keep, tally their hand with each rank of starter."""
    for at in range(0, 13 * TALLY, LANES):
        store(work.hands, at, 0)
    lucky = 0.0
    for kind in range(KINDS):
        keep, flush, chance = KEEP_OF[kind], kind >= KEEPS, work.kinds[kind]
        if not chance:
            continue
        lucky += chance * (JACKS[keep] + flush) / 4
        for starter in range(13):
            left = work.seen.unseen[starter] - COPIES[keep, starter]
            work.hands[starter, _TALLIED[kind, starter]] += chance * left
    for starter in range(13):
        hand = work.hands[starter]
        if work.seen.unseen[starter]:
            store(hand, LANES, lanes(hand, LANES) / total(lanes(hand, LANES)))
        if starter != JACK:
            with_bonus(hand, integer(1), lucky)


@kernel
def _fold_their_hand(
    work: Any, payoff: Any, seat: int, scores: Any, starter: int, most: int
) -> None:
    """Sum the payoff over their hand, for each plight of theirs, whose chance is its `share`.

    By what pone gains otherwise, `pone_out` is the chance that pone counts out. `ahead` is the
    rest of the payoff, by what the dealer gains otherwise too. My hand counts at `most` so much.
    """
    to_pone, to_dealer = (0, most) if seat == DEALER else (most, 0)
    gains, width = PONE_OUT + to_pone, DEALER_OUT + to_dealer + LANES
    hand = work.hands[starter]
    # As their count rises they pass through the plights, from the last to the first.
    high = 0
    for plight in range(PLIGHTS - 1, -1, -1):
        low, work.share[plight] = high, 0
        while high < SCORES and plight_of(scores[1 - seat], high) == plight:
            work.share[plight] += hand[LANES + high]
            high += 1
        for gain in range(gains if work.share[plight] else 0):
            pone = scores[PONE] + gain
            # From this count of theirs on, pone is out.
            out = GOAL - pone if seat == DEALER else SCORES * (pone < GOAL)
            out = min(max(out, low), high)
            work.pone_out[plight, gain] = 0
            for shown in range(out, high):
                work.pone_out[plight, gain] += hand[LANES + shown]
            start, step = SPAN * pone + scores[DEALER], SPAN if seat == DEALER else 1
            for at in range(0, width, LANES):
                ahead = zeros_like(payoff)
                for shown in range(low, out):
                    ahead = ahead + hand[LANES + shown] * lanes(payoff, start + step * shown + at)
                store(work.ahead[plight, gain], at, ahead)


@kernel
def _finish(
    work: Any, payoff: Any, seat: int, scores: Any, shown: int, plight: int, cells: Any
) -> float:
    """The payoff over every way that the play and the crib may go, times their plight's chance."""
    to_pone, to_dealer = (0, shown) if seat == DEALER else (shown, 0)
    share, columns = work.share[plight], min(GOAL - scores[DEALER], DEALER_OUT)
    ended, by_crib = 0.0, zeros_like(payoff)
    for dealer in range(columns):
        ended += share * cells[COLUMNS * PONE_OUT + dealer] * payoff[GOAL, scores[DEALER] + dealer]
    for pone in range(min(GOAL - scores[PONE], PONE_OUT)):
        ended += share * cells[COLUMNS * pone + DEALER_OUT] * payoff[scores[PONE] + pone, GOAL]
        counts_out, ahead = (
            work.pone_out[plight, pone + to_pone],
            work.ahead[plight, pone + to_pone],
        )
        for dealer in range(1, columns if counts_out else 0):
            chance = cells[COLUMNS * pone + dealer]
            ended += counts_out * chance * payoff[GOAL, scores[DEALER] + dealer]
        for dealer in range(1, columns):
            by_crib = by_crib + cells[COLUMNS * pone + dealer] * lanes(ahead, to_dealer + dealer)
    return float(ended + total(by_crib * lanes(work.crib, LANES)))


@kernel
def _after_cut(
    model: Any,
    payoffs: Any,
    work: Any,
    payoff: Any,
    seat: int,
    scores: Any,
    place: int,
    rank: int,
) -> float:
    """A throw's payoff, summed over the unseen starters of one rank."""
    choice, suits, found = work.choices[place], work.seen.suits[rank], 0.0
    # Starters that give the hand the same count share the work.
    for suit in range(4):
        if not has_suit(suits, suit):
            continue
        group = suits & choice.alike[suit]
        starters, nobs = SUITS_IN[group], SUITS_IN[group & choice.nobs]
        suited, suits = SUITS_IN[group & choice.suited], suits - group
        count_crib(work.crib, work.throws, choice.thrown, rank, nobs / starters, suited / starters)
        shown = COUNT[choice.keep, rank] + choice.extra[suit]
        for plight in range(PLIGHTS):
            if not work.share[plight]:
                continue
            cells = work.pegging[place, shown, plight]
            if not work.known[place, shown] >> plight & 1:
                pegging_chances(
                    model, payoffs, work.question, seat, scores, choice.pegs, shown, plight, cells
                )
                work.known[place, shown] |= 1 << plight
            found += starters * _finish(work, payoff, seat, scores, shown, plight, cells)
    return found


@exported
def value_throws(
    model: Model,
    payoffs: Payoffs,
    work: Annotated[Record, THROW_WORK],
    seat: int,
    scores: tuple[int, int],
    measure: int,
    throws: Annotated[Array, THROW],
    values: Annotated[Array, "f8"],
) -> float:
    """Write in `values` a measure of the game after each of up to 15 throws; return the swing.

    The `scores` are by seat, and both seats follow the policy. The starter, the hands, the crib,
    the order of counting and the board are summed. What they keep and throw, and how the play
    goes, are learnt.
    """
    them, payoff, question = 1 - seat, payoffs.table[seat, measure], work.question
    see_my_six(work.seen, throws[0].keep, throws[0].thrown)
    count_kinds(work.kinds, work.seen, integer(EMPTY))
    keep_chances(model, payoffs, question, them, scores, work.kinds)
    _count_their_hand(work)
    for choice in range(len(throws)):
        _take_up(work.choices[choice], throws[choice])
        values[choice] = 0

    for heels in range(0, 4, 2):
        led_at = scores[PONE], scores[DEALER] + heels
        for choice in range(len(throws)):
            for shown in range(SCORES):
                work.known[choice, shown] = 0
        for rank in range(13):
            starters = work.seen.unseen[rank]
            if (rank == JACK) != (heels > 0) or not starters:
                continue
            if led_at[DEALER] >= GOAL:
                for choice in range(len(throws)):
                    values[choice] += starters / _STARTERS * payoff[led_at[PONE], GOAL]
                continue
            throw_chances(
                model,
                payoffs,
                question,
                them,
                scores,
                work.seen.mine,
                rank,
                integer(UNKNOWN),
                work.throws,
            )
            most = _most_shown(work.choices, len(throws), rank)
            _fold_their_hand(work, payoff, seat, led_at, rank, most)
            for choice in range(len(throws)):
                found = _after_cut(model, payoffs, work, payoff, seat, led_at, choice, rank)
                values[choice] += found / _STARTERS
    return describe_deal(question.score, payoffs, seat, scores)
