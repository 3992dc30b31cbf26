"""Hands of up to four ranks, by number, and what each counts. Smaller hands come first."""

import numpy as np

from cribbage.compiler import inlined, integer
from cribbage.deck import JACK, VALUES
from cribbage.rules import GO, copies, patterns, points

NO_CARD = GO
VALUE = np.array([*VALUES, 99])
"""What each rank adds to the count. `NO_CARD` never fits."""

_BY_SIZE = [patterns(size) for size in (1, 2, 3, 4)]
_HANDS = [(), *(tuple(hand) for hands in _BY_SIZE for hand in hands.tolist())]
_NUMBERS = {hand: number for number, hand in enumerate(_HANDS)}

EMPTY = 0
FIRST = np.cumsum([0, 1, *map(len, _BY_SIZE)])
"""The hands of k cards are numbered from `FIRST[k]` up to `FIRST[k + 1]`."""
FIRST_THROW, FIRST_KEEP, HANDS = (int(FIRST[size]) for size in (2, 4, 5))
THROWS, KEEPS = len(_BY_SIZE[1]), len(_BY_SIZE[3])

SIZE = np.array([len(hand) for hand in _HANDS], np.int8)
COPIES = np.vstack([np.zeros(13), *map(copies, _BY_SIZE)]).astype(np.int8)
"""By [hand, rank]: how many it holds."""
JACKS = COPIES[:, JACK].copy()
_COUNTS = [points(hands.shape[1] + 1)[tuple(hands.T)] for hands in _BY_SIZE]
COUNT = np.vstack([np.zeros(13), *_COUNTS]).astype(np.int8)
"""By [hand, the starter's rank]: its fifteens, pairs and runs."""

RANKS = np.full((HANDS, 4), NO_CARD, np.int8)
"""A hand's different ranks, lowest first."""
WITHOUT, WITH = np.zeros((HANDS, 13), np.int16), np.zeros((FIRST_KEEP, 13), np.int16)
"""By [hand, rank]: the hand with a card fewer, and with a card more."""
for _hand, _number in _NUMBERS.items():
    for _place, _rank in enumerate(dict.fromkeys(_hand)):
        _at = _hand.index(_rank)
        _rest = _NUMBERS[_hand[:_at] + _hand[_at + 1 :]]
        RANKS[_number, _place] = _rank
        WITHOUT[_number, _rank] = _rest
        WITH[_rest, _rank] = _number


@inlined
def joined(hand: int, more: int) -> int:
    """Two hands as one."""
    for place in range(4):
        rank = RANKS[more, place]
        for _ in range(COPIES[more, rank] if rank != NO_CARD else 0):
            hand = integer(WITH[hand, rank])
    return hand


@inlined
def unplayed(keep: int, played: int) -> int:
    """What is left of a keep."""
    for rank in range(13):
        for _ in range(COPIES[played, rank]):
            keep = integer(WITHOUT[keep, rank])
    return keep
