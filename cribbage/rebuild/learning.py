"""Move the network's weights towards what happened."""

from random import random
from typing import Any

from cribbage.compiler import (
    LANES,
    Lanes,
    inlined,
    integer,
    kernel,
    lanes,
    larger,
    recast,
    record,
    root,
    store,
    total,
    where_positive,
    zeros_like,
)
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.mixing import DOUBT, softmax
from cribbage.engine.kernels.network import QUESTION, summed
from cribbage.engine.kernels.payoffs import WORTH, counted
from cribbage.engine.kernels.play import (
    SEAT,
    Play,
    action_at,
    after,
    cards_played,
    choices,
    is_over,
    sides,
)
from cribbage.engine.kernels.policy import NO_WINNER, card_logits, describe_card, policy, winner

LEARNER = record(
    pace="f8",  # falls from 1 to 0, so that the weights settle
    settled="u1",  # 1 once the policy is fixed
    row_squares=("f8", net.ROWS),  # AdaGrad: steps shrink as squared gradients add up
    head_squares=("f4", (net.BLOCKS, LANES)),
    # The rest is working space.
    question=QUESTION,
    luck=("f8", 8),  # behind each card of a line
    shares=("f8", 4),
    card_errors=("f8", 4),
    errors=("f4", (net.THROW_HEAD, LANES)),
    steps=("f4", (net.THROW_HEAD, LANES)),
    back=("f4", LANES),
)
_RATE, _SHARED_RATE = 0.06, 0.03
"""AdaGrad's first step: for a row about cards, and for weights that every question moves."""
_CAUTION = 0.1
"""Added to a row's squares, so that its first few gradients do not move it far."""
_SLIP = 0.05
"""How often a line takes a random card, so that odd positions are learnt too."""
_LEAST_SWING = 0.02
"""A position counts for less as its swing falls below this, so that decided games add no noise."""
_BREADTH = 3
"""A card's estimate is worth getting right if it is within about this many logits of the best."""
_NEGLIGIBLE = 1e-4
"""A gradient that is not worth the time to apply."""


@inlined
def _nudge(model: Any, learner: Any, features: Any, use: int, gradient: Lanes, rate: float) -> None:
    """Move each feature's row along a gradient."""
    size = total(gradient * gradient) / LANES
    for at in range(features.size):
        row, amount = use + features.rows[at], features.amounts[at]
        learner.row_squares[row] += amount * amount * size
        step = learner.pace * rate * amount / (learner.row_squares[row] + _CAUTION) ** 0.5
        store(model.rows, LANES * row, lanes(model.rows, LANES * row) + step * gradient)


@kernel
def learn_outcome(
    model: Any, learner: Any, use: int, head: int, end: int, chances: Any, outcome: int
) -> None:
    """Make an outcome likelier, just after a head has given its `chances` for the question."""
    question = learner.question
    chances[outcome] -= 1
    for block in range(end - head):
        error = 0 - recast(lanes(chances, LANES * block))
        squares = lanes(learner.head_squares, LANES * (head + block)) + error * error
        store(learner.head_squares, LANES * (head + block), squares)
        store(learner.errors, LANES * block, error)
        store(
            learner.steps, LANES * block, error * (learner.pace * _SHARED_RATE) / root(squares + 1)
        )
    for unit in range(LANES + 1):
        active, back = question.cards.hidden[unit] if unit < LANES else 1, zeros_like(model.heads)
        for block in range(end - head if active else 0):
            at = ((head + block) * (LANES + 1) + unit) * LANES
            weights = lanes(model.heads, at)
            back = back + weights * lanes(learner.errors, LANES * block)
            store(model.heads, at, weights + active * lanes(learner.steps, LANES * block))
        if unit < LANES:
            learner.back[unit] = total(back)
    hidden = larger(summed(model, question.score, use) + summed(model, question.cards, 0), 0)
    to_gate = lanes(learner.back, 0) * hidden
    gate = summed(model, question.score, use + net.GATE)
    to_hidden = where_positive(hidden, lanes(learner.back, 0) * gate)
    _nudge(model, learner, question.score, use + net.GATE, to_gate, _SHARED_RATE)
    _nudge(model, learner, question.score, use, to_hidden, _SHARED_RATE)
    _nudge(model, learner, question.cards, 0, to_hidden, _RATE)


@inlined
def drawn(shares: Any, count: int, luck: float) -> int:
    """The choice that some luck, from 0 to 1, picks."""
    for choice in range(count - 1):
        luck -= shares[choice]
        if luck < 0:
            return choice
    return max(count - 1, 0)


@kernel
def new_luck(learner: Any) -> None:
    """Draw the luck behind each card of a deal."""
    for card in range(8):
        learner.luck[card] = random()


@kernel
def played_out(model: Any, payoffs: Any, learner: Any, play: Play) -> Play:
    """The end of the line that the policy plays with the learner's `luck`."""
    while not is_over(play):
        legal = choices(model.piles, play)
        policy(model, payoffs, learner.question, play, legal, learner.shares)
        luck = learner.luck[cards_played(play)]
        play = after(model.piles, play, action_at(play, legal, drawn(learner.shares, legal, luck)))
    return play


@kernel
def _learn_card(model: Any, payoffs: Any, learner: Any, play: Play, legal: int) -> None:
    """Play out each legal card with the same luck, and move the logits towards how they did."""
    question, shares, error = learner.question, learner.shares, learner.card_errors
    payoff, crib = payoffs.table[SEAT[play.turn], WORTH], lanes(model.shows, 2 * LANES)
    for place in range(legal):
        tried = after(model.piles, play, action_at(play, legal, place))
        pone, dealer = sides(played_out(model, payoffs, learner, tried))
        error[place] = counted(payoff, pone.score, dealer.score, (pone.shown, dealer.shown), crib)

    swing, mean = card_logits(model, payoffs, question, play, legal, shares), 0.0
    for place in range(legal):
        error[place] = (error[place] - DOUBT * swing * shares[place]) / (swing + _LEAST_SWING)
        shares[place] /= _BREADTH
    softmax(shares, legal, 0.0)
    for place in range(legal):
        mean += shares[place] * error[place]

    score, gate = (
        summed(model, question.score, net.FOR_CARD),
        summed(model, question.score, net.FOR_CARD + net.GATE),
    )
    to_score, to_gate = zeros_like(model.rows), zeros_like(model.rows)
    for place in range(legal):
        gradient = shares[place] * (error[place] - mean)
        if abs(gradient) > _NEGLIGIBLE:
            describe_card(question.cards, model.piles, play, action_at(play, legal, place))
            hidden = larger(score + summed(model, question.cards, 0), 0)
            back = where_positive(hidden, gradient * gate)
            _nudge(model, learner, question.cards, 0, back, _RATE)
            to_score = to_score + back
            to_gate = to_gate + gradient * hidden
    _nudge(model, learner, question.score, net.FOR_CARD, to_score, _SHARED_RATE)
    _nudge(model, learner, question.score, net.FOR_CARD + net.GATE, to_gate, _SHARED_RATE)


@kernel
def learn_play(model: Any, payoffs: Any, learner: Any, play: Play, learning: Any) -> None:
    """Follow one line, and learn from each real choice of the seats that are `learning`."""
    while not is_over(play):
        legal = choices(model.piles, play)
        if legal > 1 and learning[SEAT[play.turn]] and winner(model.piles, play) == NO_WINNER:
            _learn_card(model, payoffs, learner, play, legal)
        policy(model, payoffs, learner.question, play, legal, learner.shares)
        place = drawn(learner.shares, legal, random())
        if random() < _SLIP:
            place = integer(legal * random())
        play = after(model.piles, play, action_at(play, legal, place))
