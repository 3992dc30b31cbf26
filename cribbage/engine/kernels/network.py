"""The one network, which holds all that is learnt.

A question is put as features: rows of weights, each taken some amount. Their sum, where it is
positive, is the hidden layer. The score gives a gate too, which says how much each hidden unit
counts from here. Each of the network's heads turns the gated layer into chances.
"""

from itertools import accumulate
from typing import Annotated, Any

from cribbage.compiler import (
    LANES,
    Lanes,
    Record,
    exported,
    inlined,
    integer,
    kernel,
    lanes,
    larger,
    recast,
    record,
    row,
    smaller,
    store,
    total,
    zeros_like,
)
from cribbage.data import Array
from cribbage.engine.kernels.hands import COPIES, FIRST, FIRST_KEEP, KEEPS, NO_CARD, RANKS
from cribbage.engine.kernels.payoffs import prospect
from cribbage.engine.kernels.play import PILE, PILES
from cribbage.rules import GOAL

UNITS = 64
"""The size of the hidden layer."""
STEPS = 8
"""How many steps along the board, for each side, the network is told the worth of."""
FAR, NEAR = 31, 8
"""It is told each need up to `FAR`, and how two needs go together up to `NEAR`."""

# The rows that describe the score. There is a copy for each seat, in each use and in its gate.
_SLOPES, _NEED, _OTHER, _BOTH, _SHORT, THEIR_SHORT, TURN, TURN_NEEDS, SCORE_ROWS = accumulate((
    1,  # a bias
    2 * STEPS,  # the worth of each step, mine and theirs in turn
    FAR + 1,  # my need
    FAR + 1,  # theirs
    NEAR * NEAR,  # both
    (2 * NEAR + 1) * NEAR,  # what my hand leaves me short, and their need
    (2 * NEAR + 1) * 5,  # what is known of how short they are
    3 * 5 * 2,  # the cards that I have played, those that they hold, and whether they said go
    3 * NEAR * NEAR,  # the cards that I have played, and both needs
))  # fmt: skip
GATE = 2 * SCORE_ROWS
"""Where a use's rows for its gate start, after its own."""
_USES = range(0, 14 * GATE, 2 * GATE)
FOR_CARD, FOR_KEEP, FOR_THROW, FOR_PEGGING, FOR_PONE, FOR_DEALER, _AFTER_SCORES = _USES

# The rows that describe cards. A `moment` is a seat that has 4, 3 or 2 cards, and a rank is the
# card in question unless it is said to be another.
(
    PEGS, CARD, COUNT_MADE, REST, HELD, FOLLOW, REPLY, TRADE, IF_GO, THEIR_HAND, THEIR_RANK,
    THEIR_COUNT, LAST, HINT_THEIRS, HINT_MINE, HINT_LAST, HINT_NEED, HINT_OTHER, HINT_BOTH,
    PEGGING_KEEP, PEGGING_RANK, THROW_SEEN, THROW_STARTER, THROW_KEEP, THROW_RANK, THROW_FLUSH,
    PONE_GAINS, ROWS,
) = accumulate((
    _AFTER_SCORES,
    8 * 8,  # PEGS: the card's points, and what is then needed
    32 * 13,  # CARD: the count that it makes, and its rank
    6 * 5 * 32,  # COUNT_MADE: the moment, their number of cards, and that count
    2 * FIRST_KEEP,  # REST: the seat, and the rest of the hand
    6 * 13 * 13,  # HELD: the moment, the rank, and each rank still held
    3 * 32 * 13,  # FOLLOW: the cards played, the count, and each rank still held
    6 * 13 * 4 * 4,  # REPLY: the moment, each reply, and roughly what it and my answer can do
    6 * 10 * 10,  # TRADE: the moment, and the points of a reply and of my answer
    6 * 10,  # IF_GO: the moment, and what I can do if they say go
    2 * FIRST_KEEP,  # THEIR_HAND: the seat, and the cards that they have played
    6 * 13 * 13,  # THEIR_RANK: the moment, each rank that they have played, and the rank
    6 * 13 * 32,  # THEIR_COUNT: the moment, each rank that they have played, and the count
    6 * 13 * 13,  # LAST: the moment, the last rank played, and the rank
    2 * FIRST_KEEP,  # HINT_THEIRS: the seat, and the cards that they have played
    10 * int(FIRST[3]),  # HINT_MINE: the seat with their number of cards, and those I have played
    10 * 14,  # HINT_LAST: likewise, and the last rank played
    10 * (FAR + 1),  # HINT_NEED: likewise, and my need
    10 * (FAR + 1),  # HINT_OTHER: likewise, and theirs
    2 * NEAR * NEAR,  # HINT_BOTH: the seat, and both needs
    2 * KEEPS,  # PEGGING_KEEP: the seat, and its keep
    2 * 13 * 4,  # PEGGING_RANK: the seat, and each copy of each rank in its keep
    2 * 13,  # THROW_SEEN: their seat, and each card that I was dealt
    2 * 13,  # THROW_STARTER: their seat, and the starter
    2 * KEEPS,  # THROW_KEEP: their seat, and their keep
    2 * 13 * 4,  # THROW_RANK: their seat, and each copy of each rank in their keep
    2 * 2,  # THROW_FLUSH: their seat, and whether their keep is a flush
    LANES,  # PONE_GAINS: what pone gains in a deal
))  # fmt: skip

# Each head's outputs, in blocks of `LANES`: what is kept, what is thrown, what each seat pegs, and
# what pone and the dealer gain in a whole deal. The last two serve only to make the board.
KEEP_HEAD, THROW_HEAD, PEGGING_HEAD, PONE_HEAD, DEALER_HEAD, BLOCKS = accumulate(
    (0, 80, 3, 6, 1, 2)
)

MODEL = record(
    rows=("f4", (ROWS, UNITS)),
    heads=("f4", (BLOCKS, UNITS + 1, LANES)),  # for each hidden unit, and then for a bias
    shows=("f8", (3, LANES)),  # how often pone's hand, the dealer's and the crib count each score
    piles=(PILE, PILES),
)
Model = Annotated[Record, MODEL]
GRAIN = 1 / 128
"""Weights are shipped as whole numbers of this, which is far less than their own noise."""

FEATURES = record(rows=("i8", UNITS + 2), amounts=("f4", UNITS + 2), size="i8")
QUESTION = record(
    score=FEATURES,
    cards=FEATURES,
    hints=FEATURES,  # of which ranks they hold; these rows add up to logits, with no hidden layer
    holds=("f4", UNITS),  # by rank, the chance that they do
    hidden=("f4", UNITS),
    active=FEATURES,  # the hidden units that are not 0, and a bias
)
"""Working space."""

_MOST_LOGIT = 30.0
"""Keeps every weight of a head's within single precision."""
_HAND_FADE, _PEG_FADE = 0.85, 0.65
"""Roughly the chance of two points more in a hand, and of one more in the play."""


@exported
def load_model(
    model: Model,
    rows: Annotated[Array, "i2", UNITS],
    heads: Annotated[Array, "i2", UNITS + 1, LANES],
    shows: Annotated[Array, "f8", LANES],
    room: Annotated[Array, "i1"],
    points: Annotated[Array, "i1", 13],
    following: Annotated[Array, "u2", 13],
) -> None:
    """Fill a blank model from the shipped weights, and from the graph's table of piles."""
    for lane in range(LANES):
        for show in range(3):
            model.shows[show, lane] = shows[show, lane]
    for feature in range(ROWS):
        for unit in range(UNITS):
            model.rows[feature, unit] = GRAIN * rows[feature, unit]
    for block in range(BLOCKS):
        for unit in range(UNITS + 1):
            for lane in range(LANES):
                model.heads[block, unit, lane] = GRAIN * heads[block, unit, lane]
    for pile in range(PILES):
        model.piles[pile].room = room[pile]
        for rank in range(13):
            model.piles[pile].points[rank] = points[pile, rank]
            model.piles[pile].next[rank] = following[pile, rank]


@inlined
def exponential(x: Any) -> Any:
    """Nearly e to the x, for x above -256, by plain multiplying, which is the same everywhere."""
    power = 1 + x * (1 / 256)
    for _ in range(8):
        power = power * power
    return power


@inlined
def add(features: Any, feature: int, amount: float = 1.0) -> None:
    """Add a feature, by the number of its row."""
    features.rows[features.size] = feature
    features.amounts[features.size] = amount
    features.size += 1


@inlined
def add_copies(features: Any, start: int, hand: int) -> None:
    """Add a feature for each copy of each rank in a hand."""
    for place in range(4):
        rank = RANKS[hand, place]
        for copy in range(COPIES[hand, rank] if rank != NO_CARD else 0):
            add(features, start + 4 * rank + copy)


@inlined
def summed(rows: Any, features: Any, use: int) -> Lanes:
    """The features' rows added up. For the score, `use` says which copy of them; otherwise 0."""
    found = 0 * row(rows, 0)
    for at in range(features.size):
        found = found + features.amounts[at] * row(rows, UNITS * (use + features.rows[at]))
    return found


@inlined
def both_needs(mine: int, theirs: int) -> int:
    """Two scores as one number, which tells their needs apart up to `NEAR`."""
    return (min(GOAL - mine, NEAR) - 1) * NEAR + min(GOAL - theirs, NEAR) - 1


@kernel
def describe_score(
    features: Any, payoffs: Any, seat: int, scores: Any, shown: int, stride: int
) -> float:
    """Describe the scores as a seat sees them, if its hand counts `shown`; and return the swing.

    The slopes are what each side's next steps of `stride` points are worth, each faded by how
    unlikely it is to be reached. The swing is the largest. The network is given them as shares of
    that, so it needs no telling whether the prize is a win or a skunk.
    """
    mine, theirs = max(scores[seat], 0), max(scores[1 - seat], 0)
    start, fade = SCORE_ROWS * seat, _PEG_FADE if stride == 1 else _HAND_FADE
    features.size = 0
    best = worst = prospect(payoffs, seat, mine, theirs, shown)
    swing, weight = 0.0, 1.0
    for step in range(STEPS):
        points = stride * (step + 1)
        better = prospect(payoffs, seat, mine + points, theirs, shown)
        worse = prospect(payoffs, seat, mine, theirs + points, shown)
        add(features, start + _SLOPES + 2 * step, weight * (better - best))
        add(features, start + _SLOPES + 2 * step + 1, weight * (worst - worse))
        swing = max(swing, weight * abs(better - best), weight * abs(worst - worse))
        best, worst = better, worse
        weight *= fade
    for slope in range(2 * STEPS):
        features.amounts[slope] *= 1 / swing

    need, other = GOAL - mine, GOAL - theirs
    short = min(max(need - shown, 0), 2 * NEAR)
    add(features, start)
    add(features, start + _NEED + min(need, FAR))
    add(features, start + _OTHER + min(other, FAR))
    add(features, start + _BOTH + both_needs(mine, theirs))
    add(features, start + _SHORT + short * NEAR + min(other, NEAR) - 1)
    return swing


@inlined
def describe_deal(features: Any, payoffs: Any, seat: int, scores: Any) -> float:
    """`describe_score` before the throw, when a whole hand's points are in question."""
    return describe_score(features, payoffs, seat, scores, integer(0), integer(2))


@inlined
def describe_play(
    features: Any, payoffs: Any, seat: int, scores: Any, shown: int, theirs: int
) -> float:
    """`describe_score` in the play, with a row of `THEIR_SHORT` for what is known of theirs."""
    swing = describe_score(features, payoffs, seat, scores, shown, integer(1))
    add(features, SCORE_ROWS * seat + THEIR_SHORT + theirs)
    return swing


@inlined
def hidden_layer(model: Any, question: Any, use: int) -> Lanes:
    """The hidden layer, before its gate."""
    cards = summed(model.rows, question.cards, integer(0))
    return larger(summed(model.rows, question.score, use) + cards, 0)


@inlined
def odds(logits: Any) -> Any:
    """Lanes of logits, as odds."""
    return exponential(smaller(larger(logits, -_MOST_LOGIT), _MOST_LOGIT))


@kernel
def predict(model: Any, question: Any, use: int, head: int, end: int, chances: Any) -> None:
    """Turn `chances` from how many ways each outcome can happen into how likely a head finds it."""
    gate, active = summed(model.rows, question.score, use + GATE), question.active
    store(question.hidden, 0, hidden_layer(model, question, use) * gate)
    size = 0
    for unit in range(UNITS):
        active.rows[size], active.amounts[size] = unit, question.hidden[unit]
        size += question.hidden[unit] != 0
    active.size = size
    add(active, UNITS)

    mass = zeros_like(chances)
    for block in range(end - head):
        start, logits = (head + block) * (UNITS + 1), zeros_like(model.heads)
        for at in range(active.size):
            output = lanes(model.heads, LANES * (start + active.rows[at]))
            logits = logits + active.amounts[at] * output
        liking = odds(logits)
        if head == KEEP_HEAD:
            # Its odds are those of keeping four cards, once they have been dealt.
            liking = liking / (1 + liking)
        weights = lanes(chances, LANES * block) * recast(liking)
        store(chances, LANES * block, weights)
        mass = mass + weights
    scale = 1 / total(mass)
    for block in range(end - head):
        store(chances, LANES * block, lanes(chances, LANES * block) * scale)
