"""Cards with their suits, and what one seat has seen of the pack. A card is 4 x rank + suit."""

from typing import Any

import numpy as np

from cribbage.compiler import inlined, integer, kernel, record
from cribbage.deck import JACK
from cribbage.engine.kernels.hands import EMPTY, HANDS, WITH

UNKNOWN = -1
SEEN = record(
    mine=("i8", 13),  # how many cards of each rank I was dealt
    unseen=("i8", 13),
    suits=("i8", 13),  # a bit for each suit in which a rank is unseen
    # By the hand that they may still hold, once `count_kinds` has filled them:
    ways=("f8", HANDS),  # how many ways it can be drawn,
    flushes=("i8", HANDS),  # and a bit for each suit that it and their cards so far can all have
)
_ALL_SUITS = 0b1111
SUITS_IN = np.array([suits.bit_count() for suits in range(_ALL_SUITS + 1)])
"""How many suits some bits stand for."""


@kernel
def new_pack(seen: Any) -> None:
    """Start with no card seen."""
    seen.ways[EMPTY], seen.flushes[EMPTY] = 1, _ALL_SUITS
    for rank in range(13):
        seen.mine[rank], seen.unseen[rank], seen.suits[rank] = 0, 4, _ALL_SUITS


@inlined
def has_suit(suits: int, suit: int) -> int:
    """1 if a suit's bit is set, and otherwise 0."""
    return suits >> suit & 1


@inlined
def see(seen: Any, card: int) -> None:
    """Take a card out of the pack."""
    seen.unseen[card // 4] -= 1
    seen.suits[card // 4] &= ~(1 << card % 4)


@kernel
def see_my_six(seen: Any, keep: Any, thrown: Any) -> None:
    """Start with only my own cards seen. The throw may be `UNKNOWN`."""
    new_pack(seen)
    for place in range(6):
        card = integer(keep[place] if place < 4 else thrown[place - 4])
        if card != UNKNOWN:
            see(seen, card)
            seen.mine[card // 4] += 1


@inlined
def hand_of(cards: Any) -> int:
    """Some cards as a hand of ranks."""
    hand: int = integer(EMPTY)
    for place in range(len(cards)):
        hand = integer(WITH[hand, cards[place] // 4])
    return hand


@inlined
def all_of_suit(cards: Any, suit: int) -> bool:
    """Whether every one of some cards has this suit."""
    alike = True
    for place in range(len(cards)):
        alike &= cards[place] % 4 == suit
    return alike


@inlined
def has_nobs(cards: Any, starter: int) -> bool:
    """Whether some cards hold the jack of the starter's suit."""
    found = False
    for place in range(len(cards)):
        found |= cards[place] == 4 * JACK + starter % 4
    return found


@inlined
def suit_points(keep: Any, starter: int) -> int:
    """What a flush and nobs add to a hand."""
    suit = integer(keep[0] % 4)
    flush = 4 + (suit == starter % 4) if all_of_suit(keep, suit) else 0
    return int(flush + has_nobs(keep, starter))
