"""What a seat knows when it has to choose a card, and the play that led there."""

from typing import Annotated, Any

from cribbage.compiler import Record, inlined, integer, kernel, record
from cribbage.deck import JACK
from cribbage.engine.kernels.cards import UNKNOWN, hand_of, suit_points
from cribbage.engine.kernels.hands import COPIES, COUNT, EMPTY, RANKS, VALUE, WITH
from cribbage.engine.kernels.play import SEAT, Play, after, choices, opening
from cribbage.engine.kernels.policy import policy
from cribbage.rules import DEALER, GO, PONE

ODD_CARD = 0.05
"""The share of a person's cards that are taken to be anything legal.

With much less, the belief rules out hands with which only this policy would have played otherwise.
With much more, it reads too little into the cards of one who does play as the policy does.
"""

POSITION = record(
    seat="i4",
    scores=("i4", 2),  # by seat, after any heels and before the lead
    keep=("i4", 4),
    thrown=("i4", 2),  # this and the starter may be `UNKNOWN`
    starter="i4",
    count="i4",  # how many cards have been played
    cards=("i4", 8),
    seats=("i4", 8),  # who played each
)
Position = Annotated[Record, POSITION]


@inlined
def led_at(position: Any) -> tuple[int, int]:
    """The scores before the lead."""
    return integer(position.scores[PONE]), integer(position.scores[DEALER])


@inlined
def dealt_at(position: Any) -> tuple[int, int]:
    """The scores before any heels."""
    pone, dealer = led_at(position)
    return pone, dealer - 2 * (position.starter // 4 == JACK)


@kernel
def their_cards(position: Any) -> int:
    """The hand that they have played."""
    played: int = integer(EMPTY)
    for place in range(position.count):
        if position.seats[place] != position.seat:
            played = integer(WITH[played, position.cards[place] // 4])
    return played


@kernel
def may_be_starter(position: Any, card: int) -> bool:
    """Whether a card is the starter or, if that is not known, could be."""
    if position.starter != UNKNOWN:
        return bool(card == position.starter)
    seen = card == position.thrown[0] or card == position.thrown[1]
    for place in range(4):
        seen |= card == position.keep[place]
    for place in range(position.count):
        seen |= card == position.cards[place]
    return not seen


@kernel
def dealt(position: Any, keep: int, shown: int, starter: int) -> Play:
    """The play before the lead, if they have a keep that counts `shown`."""
    mine = hand_of(position.keep)
    count = integer(COUNT[mine, starter // 4] + suit_points(position.keep, starter))
    keeps = (keep, mine) if position.seat == DEALER else (mine, keep)
    counts = (shown, count) if position.seat == DEALER else (count, shown)
    return opening(keeps, led_at(position), counts, starter // 4)


@kernel
def chance_of_card(model: Any, payoffs: Any, work: Any, play: Play, rank: int) -> float:
    """How likely a person is to choose one card that fits. Each of a pair has half the chance."""
    legal, shares, chance = choices(model.piles, play), work.shares[0], 0.0
    policy(model, payoffs, work.question, play, legal, shares)
    for place in range(legal):
        if RANKS[play.mover.hand, place] == rank:
            chance = shares[place]
    return float(((1 - ODD_CARD) * chance + ODD_CARD / legal) / COPIES[play.mover.hand, rank])


@kernel
def replay(
    model: Any, payoffs: Any, work: Any, position: Any, play: Play, read: bool
) -> tuple[Play, float]:
    """Play a deal up to my turn, and say how likely their hand was to be played so.

    That is 0 if it could have played when they said go. Otherwise it is 1 unless asked to `read`
    their cards too.
    """
    likelihood = 1.0
    for place in range(position.count + 1):
        past = place < position.count
        seat = position.seats[place] if past else position.seat
        # Goes are not listed. They come until a card fits, and it is its player's turn.
        while True:
            rank = integer(position.cards[place] // 4 if past else RANKS[play.mover.hand, 0])
            if SEAT[play.turn] == seat and VALUE[rank] <= model.piles[play.pile].room:
                break
            likelihood *= choices(model.piles, play) == 0
            play = after(model.piles, play, integer(GO))
        if not past:
            break
        if read and likelihood and seat != position.seat:
            likelihood *= chance_of_card(model, payoffs, work, play, rank)
        play = after(model.piles, play, rank)
    return play, likelihood
