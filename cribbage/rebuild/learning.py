"""Move the network's weights towards what happened."""

from random import seed
from typing import Any

from cribbage.compiler import (
    LANES,
    Lanes,
    inlined,
    kernel,
    lanes,
    recast,
    record,
    root,
    row,
    store,
    total,
    where_positive,
    zeros_like,
)
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.network import QUESTION, UNITS, hidden_layer, summed

_WIDEST = net.PONE_HEAD - net.PEGGING_HEAD
LEARNER = record(
    pace="f8",  # falls from 1 to 0, so that the weights settle
    row_squares=("f4", net.ROWS),  # AdaGrad: steps shrink as squared gradients add up
    head_squares=("f4", (net.BLOCKS, LANES)),
    # The rest is working space.
    question=QUESTION,
    errors=("f4", (_WIDEST, LANES)),
    steps=("f4", (_WIDEST, LANES)),
    back=("f4", UNITS),
)
RATE, SHARED_RATE = 0.06, 0.03
"""AdaGrad's first step: for a row about cards, and for weights that every question moves."""
_CAUTION = 0.1
"""Added to a row's squares, so that its first few gradients do not move it far."""


@kernel
def start_luck(number: int) -> None:
    """Seed the kernels' own generator, for this thread."""
    seed(number)


@inlined
def drawn(shares: Any, count: int, luck: float) -> int:
    """The choice that some luck, from 0 to 1, picks."""
    for choice in range(count - 1):
        luck -= shares[choice]
        if luck < 0:
            return choice
    return max(count - 1, 0)


@inlined
def nudge(rows: Any, squares: Any, features: Any, use: int, gradient: Lanes, rate: float) -> None:
    """Move each feature's row along a gradient."""
    size = total(gradient * gradient) / UNITS
    for at in range(features.size):
        feature, amount = use + features.rows[at], features.amounts[at]
        squares[feature] += amount * amount * size
        step = rate * amount / (squares[feature] + _CAUTION) ** 0.5
        store(rows, UNITS * feature, row(rows, UNITS * feature) + step * gradient)


@inlined
def nudge_score(model: Any, learner: Any, use: int, to_hidden: Lanes, to_gate: Lanes) -> None:
    """Move the rows that describe the score."""
    score, rate = learner.question.score, learner.pace * SHARED_RATE
    nudge(model.rows, learner.row_squares, score, use, to_hidden, rate)
    nudge(model.rows, learner.row_squares, score, use + net.GATE, to_gate, rate)


@kernel
def learn_layer(model: Any, learner: Any, use: int, back: Lanes) -> None:
    """Move the gated layer, for the learner's question, along a gradient."""
    question = learner.question
    hidden = hidden_layer(model, question, use)
    to_hidden = where_positive(hidden, back * summed(model.rows, question.score, use + net.GATE))
    nudge_score(model, learner, use, to_hidden, back * hidden)
    nudge(model.rows, learner.row_squares, question.cards, 0, to_hidden, learner.pace * RATE)


@kernel
def learn_outcome(
    model: Any, learner: Any, use: int, head: int, end: int, chances: Any, outcome: int
) -> None:
    """Make an outcome likelier, just after a head has given its `chances` for the question."""
    active, rate = learner.question.active, learner.pace * SHARED_RATE
    chances[outcome] -= 1
    for block in range(end - head):
        error = 0 - recast(lanes(chances, LANES * block))
        squares = lanes(learner.head_squares, LANES * (head + block)) + error * error
        store(learner.head_squares, LANES * (head + block), squares)
        store(learner.errors, LANES * block, error)
        store(learner.steps, LANES * block, error * rate / root(squares + 1))
    store(learner.back, 0, 0 * row(model.rows, 0))
    for place in range(active.size):
        unit, amount, back = active.rows[place], active.amounts[place], zeros_like(model.heads)
        for block in range(end - head):
            at = ((head + block) * (UNITS + 1) + unit) * LANES
            weights = lanes(model.heads, at)
            back = back + weights * lanes(learner.errors, LANES * block)
            store(model.heads, at, weights + amount * lanes(learner.steps, LANES * block))
        if unit < UNITS:
            learner.back[unit] = total(back)
    learn_layer(model, learner, use, row(learner.back, 0))
