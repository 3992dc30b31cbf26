"""What the other player is likely to have thrown, and so what the crib will count."""

from typing import Any

import numpy as np

from cribbage.compiler import LANES, inlined, integer, kernel, lanes, store, total
from cribbage.deck import JACK
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.cards import UNKNOWN
from cribbage.engine.kernels.hands import (
    COPIES,
    COUNT,
    EMPTY,
    FIRST_KEEP,
    FIRST_THROW,
    JACKS,
    KEEPS,
    THROWS,
    WITH,
)
from cribbage.engine.kernels.keeps import KEEP_OF
from cribbage.engine.kernels.network import add
from cribbage.rules import patterns

THROW_LANES = LANES * (net.PEGGING_HEAD - net.THROW_HEAD)
TALLY = 2 * LANES
"""A tally is a block of zeros and then the chance of each score, so that it can be read shifted."""
_FOLLOWS_SUIT = 10 / 45 * 9 / 44
"""About how often their throw makes the crib a flush, when mine and the starter are of one suit."""
_ONE, _OTHER = patterns(2).T
_FOURS = WITH[WITH[FIRST_THROW:][:THROWS, _ONE], _OTHER]
_CRIBS = COUNT[_FOURS].transpose(0, 2, 1).astype(np.uint8, order="C")
"""By [my throw, the starter's rank, their throw]: the crib's fifteens, pairs and runs."""
_WITH_JACKS = np.flatnonzero(JACKS[FIRST_THROW:][:THROWS])


@kernel
def throw_chances(
    model: Any,
    payoffs: Any,
    question: Any,
    seat: int,
    scores: Any,
    mine: Any,
    starter: int,
    kind: int,
    throws: Any,
) -> None:
    """Write how likely a seat is to have made each throw, with a keep of this kind or `UNKNOWN`.

    `mine` is how many of each rank the other seat was dealt, and `starter` is a rank.
    """
    net.describe_deal(question.score, payoffs, seat, scores)
    features, keep = question.cards, integer(EMPTY if kind == UNKNOWN else KEEP_OF[kind])
    features.size = 0
    if kind == UNKNOWN:
        add(features, net.THROW_STARTER + 13 * seat + starter)
        for rank in range(13):
            if mine[rank]:
                add(features, net.THROW_SEEN + 13 * seat + rank, float(mine[rank]))
    else:
        add(features, net.THROW_KEEP + KEEPS * seat + keep - FIRST_KEEP)
        add(features, net.THROW_FLUSH + 2 * seat + (kind >= KEEPS))
        net.add_copies(features, net.THROW_RANK + 4 * 13 * seat, keep)

    store(throws, THROW_LANES - LANES, 0)
    throw = 0
    for low in range(13):
        lows = max(4 - mine[low] - COPIES[keep, low] - (low == starter), 0)
        for high in range(low, 13):
            highs = max(4 - mine[high] - COPIES[keep, high] - (high == starter), 0)
            throws[throw] = lows * highs if low < high else lows * (lows - 1) / 2
            throw += 1
    head, end = integer(net.THROW_HEAD), integer(net.PEGGING_HEAD)
    net.predict(model, question, integer(net.FOR_THROW), head, end, throws)


@inlined
def with_bonus(tally: Any, points: int, chance: float) -> None:
    """Add some points to a tally, with this chance."""
    without = lanes(tally, LANES)
    store(tally, LANES, without + chance * (lanes(tally, LANES - points) - without))


@kernel
def count_crib(
    crib: Any, throws: Any, thrown: int, starter: int, nobs: float, suited: float
) -> None:
    """Tally the crib, from the chances of their `throws`, my `thrown` hand and the starter's rank.

    `nobs` is the chance that mine hold nobs, and `suited` that both are of the starter's suit.
    """
    store(crib, 0, 0)
    store(crib, LANES, 0)
    jacks = 0.0
    for throw in range(THROWS):
        crib[LANES + _CRIBS[thrown - FIRST_THROW, starter, throw]] += throws[throw]
    for with_jack in _WITH_JACKS:
        jacks += throws[with_jack] * JACKS[FIRST_THROW + with_jack]
    with_bonus(crib, integer(1), jacks / 4 if starter != JACK else 0.0)
    with_bonus(crib, integer(1), nobs)
    with_bonus(crib, integer(5), _FOLLOWS_SUIT * suited)
    store(crib, LANES, lanes(crib, LANES) / total(lanes(crib, LANES)))
