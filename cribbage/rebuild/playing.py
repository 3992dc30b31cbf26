"""Learn the policy: at each choice of a deal, play every card out, and see how each does."""

from random import random
from typing import Any

from cribbage.compiler import (
    LANES,
    integer,
    kernel,
    lanes,
    larger,
    record,
    row,
    store,
    where_positive,
)
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.hands import COPIES
from cribbage.engine.kernels.mixing import softmax
from cribbage.engine.kernels.network import summed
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
from cribbage.engine.kernels.policy import NO_WINNER, describe_card, estimate, policy, winner
from cribbage.rebuild.learning import RATE, drawn, nudge, nudge_score

LINE = record(
    luck=("f8", 8),  # behind each card, so that the cards that are compared meet the same
    results=("f8", (8, 4)),  # of each choice, by how many cards have been played
    shares=("f8", 4),
)
"""Working space."""
_STRAYS = 0.05
"""How often a line takes a random card, so that odd positions are learnt too."""
_LEAST_SWING = 0.03
"""A position counts for less as its swing falls below this, so that decided games add no noise."""
_BREADTH = 0.3
"""A card's estimate is worth getting right if it is within about this many swings of the best."""
_LUCK = 3
"""About how many swings the cards' results differ by, through luck alone."""


@kernel
def _played_out(model: Any, payoffs: Any, learner: Any, line: Any, play: Play) -> Play:
    """The end of the line that the policy plays."""
    while not is_over(play):
        legal = choices(model.piles, play)
        policy(model, payoffs, learner.question, play, legal, line.shares)
        place = drawn(line.shares, legal, line.luck[cards_played(play)])
        play = after(model.piles, play, action_at(play, legal, place))
    return play


@kernel
def _learn_ranks(model: Any, learner: Any, theirs: int) -> None:
    """Move the guess at which ranks they hold, just made, towards the hand that they do."""
    question, error = learner.question, learner.back
    store(error, 0, 0 * row(model.rows, 0))
    for rank in range(13):
        error[rank] = (COPIES[theirs, rank] > 0) - question.holds[rank]
    nudge(model.rows, learner.row_squares, question.hints, 0, row(error, 0), learner.pace * RATE)


@kernel
def _learn_cards(model: Any, payoffs: Any, learner: Any, line: Any, play: Play, legal: int) -> None:
    """Move the estimates of the legal cards towards their results."""
    question, shares, error = learner.question, line.shares, line.results[cards_played(play)]
    swing, mean = estimate(model, payoffs, question, play, legal, shares), 0.0
    for place in range(legal):
        error[place] = (error[place] - swing * shares[place]) / (_LUCK * (swing + _LEAST_SWING))
    softmax(shares, legal, _BREADTH)
    for place in range(legal):
        mean += shares[place] * error[place]

    score = summed(model.rows, question.score, net.FOR_CARD)
    gate = summed(model.rows, question.score, net.FOR_CARD + net.GATE)
    to_score = to_gate = 0 * score
    for place in range(legal):
        gradient = shares[place] * (error[place] - mean)
        if gradient != 0:
            describe_card(question, model.piles, play, action_at(play, legal, place))
            hidden = larger(score + summed(model.rows, question.cards, 0), 0)
            back = where_positive(hidden, gradient * gate)
            nudge(model.rows, learner.row_squares, question.cards, 0, back, learner.pace * RATE)
            to_score = to_score + back
            to_gate = to_gate + gradient * hidden
    nudge_score(model, learner, net.FOR_CARD, to_score, to_gate)
    _learn_ranks(model, learner, play.other.hand)


@kernel
def learn_play(
    model: Any, payoffs: Any, learner: Any, line: Any, play: Play, learning: Any
) -> Play:
    """Learn from the choices of the seats that are `learning`; return where the policy ends."""
    if is_over(play):
        return play
    seat, legal, played = SEAT[play.turn], choices(model.piles, play), cards_played(play)
    policy(model, payoffs, learner.question, play, legal, line.shares)
    chosen = drawn(line.shares, legal, line.luck[played])
    if legal < 2 or not learning[seat] or winner(model.piles, play) != NO_WINNER:
        later = after(model.piles, play, action_at(play, legal, chosen))
        return learn_play(model, payoffs, learner, line, later, learning)

    followed, found = integer(legal * random()) if random() < _STRAYS else chosen, play
    payoff, crib = payoffs.table[seat, WORTH], lanes(model.shows, 2 * LANES)
    for place in range(legal):
        later = after(model.piles, play, action_at(play, legal, place))
        if place == followed:
            end = learn_play(model, payoffs, learner, line, later, learning)
        else:
            end = _played_out(model, payoffs, learner, line, later)
        pone, dealer = sides(end)
        shown = pone.shown, dealer.shown
        line.results[played, place] = counted(payoff, pone.score, dealer.score, shown, crib)
        if place == chosen:
            found = end
    _learn_cards(model, payoffs, learner, line, play, legal)
    return found
