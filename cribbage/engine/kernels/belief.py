"""The hands that the other player may hold, and how likely each is, from what a seat has seen."""

from typing import Annotated, Any

from cribbage.compiler import Record, boolean, exported, inlined, integer, kernel, record
from cribbage.data import Array
from cribbage.deck import JACK
from cribbage.engine.kernels.cards import SEEN, has_suit, see, see_my_six
from cribbage.engine.kernels.crib import TALLY, THROW_LANES
from cribbage.engine.kernels.hands import COPIES, COUNT, EMPTY, JACKS, KEEPS, unplayed
from cribbage.engine.kernels.keeps import (
    AS_FLUSH,
    KEEP_OF,
    KIND_LANES,
    KINDS,
    count_kinds,
    keep_chances,
)
from cribbage.engine.kernels.network import QUESTION, Model
from cribbage.engine.kernels.payoffs import Payoffs
from cribbage.engine.kernels.position import (
    Position,
    dealt,
    dealt_at,
    may_be_starter,
    replay,
    their_cards,
)

IGNORES_SCORE = 0.02
"""The chance that they are a good player who never looks at the board, and so keeps as at 0-0."""
ODD_KEEP = 0.005
"""The chance that they keep any four cards, so that no keep is ruled out."""
EVERY_HAND = 48 * KINDS * 2
"""The most holdings: for each starter and kind, with a point for the starter's suit and without."""
_SPARE = 2
"""Reading their cards discounts many hands, so it starts with this many times the number wanted."""

_HOLDING = record(weight="f8", kind="i2", shown="i1", starter="i1")
"""A keep of theirs, what it counts, and the starter."""
CARD_WORK = record(
    question=QUESTION,
    seen=SEEN,
    ways=("f8", KIND_LANES),
    minding=("f8", KIND_LANES),
    ignoring=("f8", KIND_LANES),
    throws=("f8", THROW_LANES),
    crib=("f8", TALLY),
    shares=("f8", (8, 4)),  # of each choice, by how many cards have been played
    size="i8",
    holdings=(_HOLDING, EVERY_HAND),
)
"""Working space for a question about a card. It holds the belief."""
CardWork = Annotated[Record, CARD_WORK]


@kernel
def _see_the_play(seen: Any, position: Any, starter: int) -> None:
    """Take the known cards out of the pack."""
    see_my_six(seen, position.keep, position.thrown)
    see(seen, starter)
    for place in range(position.count):
        if position.seats[place] != position.seat:
            see(seen, integer(position.cards[place]))
            seen.flushes[EMPTY] &= 1 << position.cards[place] % 4


@inlined
def _lucky_ways(work: Any, position: Any, kind: int, played: int, starter: int) -> float:
    """How many ways to hold a kind gain by the starter's suit: as a flush of five, or by nobs."""
    keep, suit, seen = integer(KEEP_OF[kind]), starter % 4, work.seen
    if kind < KEEPS and (starter // 4 == JACK or not JACKS[keep]):
        return 0.0
    fives = has_suit(seen.flushes[unplayed(keep, played)], suit) if AS_FLUSH[keep] else 0
    if kind >= KEEPS:
        return fives
    nobs: float = work.ways[kind] + (work.ways[AS_FLUSH[keep]] if AS_FLUSH[keep] else 0)
    for place in range(position.count):
        if position.seats[place] != position.seat and position.cards[place] == 4 * JACK + suit:
            return nobs - fives
    hidden = (JACKS[keep] - JACKS[played]) * has_suit(seen.suits[JACK], suit)
    return float(nobs * hidden / max(seen.unseen[JACK], 1) - fives)


@kernel
def _list_holdings(model: Any, payoffs: Any, work: Any, position: Any, starter: int) -> None:
    """Add each keep that they may have with this starter, weighted by how often it is kept."""
    played, them = their_cards(position), 1 - integer(position.seat)
    _see_the_play(work.seen, position, starter)
    count_kinds(work.ways, work.seen, played)
    all_ways = 0.0
    for kind in range(KIND_LANES):
        work.minding[kind] = work.ignoring[kind] = work.ways[kind]
        all_ways += work.ways[kind]
    keep_chances(model, payoffs, work.question, them, dealt_at(position), work.minding)
    keep_chances(model, payoffs, work.question, them, (integer(0), integer(0)), work.ignoring)

    for kind in range(KINDS):
        if work.ways[kind] <= 0:
            continue
        keep, flush = KEEP_OF[kind], kind >= KEEPS
        shown, extra = COUNT[keep, starter // 4] + 4 * flush, 1 + JACKS[keep] * flush
        lucky = _lucky_ways(work, position, kind, played, starter) / work.ways[kind]
        chosen = (1 - IGNORES_SCORE) * work.minding[kind] + IGNORES_SCORE * work.ignoring[kind]
        weight = (1 - ODD_KEEP) * chosen + ODD_KEEP * work.ways[kind] / all_ways
        for share, points in (1 - lucky, shown), (lucky, shown + extra):
            if share > 0:
                holding = work.holdings[work.size]
                holding.weight = share * weight
                holding.kind, holding.shown, holding.starter = kind, points, starter
                work.size += 1


@kernel
def _thin(work: Any, most: int) -> None:
    """Leave no more than so many holdings, with weights that add up to 1.

    The heavy ones stay. Of the light ones, an evenly spaced sample takes on the weight of all.
    """
    mass, possible = 0.0, 0
    for at in range(work.size):
        mass += work.holdings[at].weight
        possible += work.holdings[at].weight > 0
    least = 1 / most if possible > most else 0.0
    kept, kept_mass, owed = 0, 0.0, least / 2
    for at in range(work.size):
        weight = work.holdings[at].weight / mass
        if weight < least:
            owed += weight
            if owed < least:
                continue
            owed -= least
            weight = least
        if weight > 0:
            work.holdings[kept] = work.holdings[at]
            work.holdings[kept].weight = weight
            kept += 1
            kept_mass += weight
    work.size = kept
    for at in range(kept):
        work.holdings[at].weight /= kept_mass


@kernel
def replay_holding(model: Any, payoffs: Any, work: Any, position: Any, at: int, read: bool) -> Any:
    """`replay` the deal with one of the holdings."""
    holding = work.holdings[at]
    keep, shown, starter = KEEP_OF[holding.kind], holding.shown, holding.starter
    play = dealt(position, integer(keep), integer(shown), integer(starter))
    return replay(model, payoffs, work, position, play, read)


@kernel
def believe(model: Any, payoffs: Any, work: Any, position: Any, most: int) -> None:
    """Leave in `work` up to `most` holdings that fit the play, with weights that add up to 1.

    A holding weighs as much as a person is likely to have kept it, and then to have played the
    cards and said the goes that they have. None is left only if no hand at all could have.
    """
    work.size = 0
    for starter in range(52):
        if may_be_starter(position, starter):
            _list_holdings(model, payoffs, work, position, starter)
    if position.count:
        # Goes come first. They cost little to check, and may leave too few for a sample to find.
        for at in range(work.size):
            _, fits = replay_holding(model, payoffs, work, position, at, boolean(False))
            work.holdings[at].weight *= fits
        _thin(work, _SPARE * most)
        for at in range(work.size):
            _, likelihood = replay_holding(model, payoffs, work, position, at, boolean(True))
            work.holdings[at].weight *= likelihood
    _thin(work, most)


@exported
def their_ranks(
    model: Model,
    payoffs: Payoffs,
    work: CardWork,
    position: Position,
    chances: Annotated[Array, "f8"],
) -> None:
    """Write, for each rank, the chance that they still hold one."""
    believe(model, payoffs, work, position, integer(EVERY_HAND))
    played = their_cards(position)
    for rank in range(13):
        chances[rank] = 0
        for at in range(work.size):
            if COPIES[KEEP_OF[work.holdings[at].kind], rank] > COPIES[played, rank]:
                chances[rank] += work.holdings[at].weight
