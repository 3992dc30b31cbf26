"""What the other player is likely to have kept. A kind is a keep's ranks, as a flush or not."""

from typing import Any

import numpy as np

from cribbage.compiler import LANES, inlined, integer, kernel, store
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.cards import SUITS_IN
from cribbage.engine.kernels.hands import (
    COPIES,
    FIRST,
    FIRST_KEEP,
    HANDS,
    KEEPS,
    NO_CARD,
    RANKS,
    SIZE,
    WITHOUT,
    joined,
)

_CAN_FLUSH = np.flatnonzero(RANKS[:, 3] != NO_CARD)
KEEP_OF = np.concatenate([np.arange(FIRST_KEEP, HANDS), _CAN_FLUSH]).astype(np.int16)
"""Each kind's hand. The flushes come last, from `KEEPS` on."""
KINDS = len(KEEP_OF)
KIND_LANES = LANES * (net.THROW_HEAD - net.KEEP_HEAD)
AS_FLUSH = np.zeros(HANDS, np.int16)
"""A keep's kind as a flush, or 0 if it has a pair."""
AS_FLUSH[_CAN_FLUSH] = np.arange(KEEPS, KINDS)


@kernel
def count_kinds(kinds: Any, seen: Any, played: int) -> None:
    """Write how many ways they can hold each kind, having `played` some of it."""
    for at in range(0, KIND_LANES, LANES):
        store(kinds, at, 0)
    held = 4 - SIZE[played]
    for hand in range(1, FIRST[held + 1]):
        rank = RANKS[hand, 0]
        fewer, copies = WITHOUT[hand, rank], COPIES[hand, rank]
        seen.ways[hand] = seen.ways[fewer] * max(seen.unseen[rank] + 1 - copies, 0) / copies
        seen.flushes[hand] = seen.flushes[fewer] & seen.suits[rank]
    for rest in range(FIRST[held], FIRST[held + 1]):
        keep, flushes = joined(rest, played) if played else rest, 0
        if AS_FLUSH[keep]:
            flushes = kinds[AS_FLUSH[keep]] = SUITS_IN[seen.flushes[rest]]
        kinds[keep - FIRST_KEEP] = seen.ways[rest] - flushes


@inlined
def keep_chances(
    model: Any, payoffs: Any, question: Any, seat: int, scores: Any, kinds: Any
) -> None:
    """Turn `kinds` from ways into chances, for a seat that threw at these scores."""
    net.describe_deal(question.score, payoffs, seat, scores)
    question.cards.size = 0
    head, end = integer(net.KEEP_HEAD), integer(net.THROW_HEAD)
    net.predict(model, question, integer(net.FOR_KEEP), head, end, kinds)
