"""Learn how far a deal takes each seat from each score, and work the board back from home by it."""

from typing import Any

from cribbage.compiler import LANES, kernel, store
from cribbage.engine.kernels import network as net
from cribbage.rebuild.learning import learn_outcome
from cribbage.rules import DEALER, GOAL, PONE

_DEALER_FIRST = LANES - 1
"""In place of what pone gains: the dealer goes out before pone's hand is counted."""
MOST_GAINED = 2 * LANES
"""More than the dealer gains, but for a deal in millions."""


@kernel
def _pone_gains(model: Any, payoffs: Any, question: Any, scores: Any, chances: Any) -> None:
    """Write the chance of each total for pone in a deal from these scores, or `_DEALER_FIRST`."""
    net.describe_deal(question.score, payoffs, PONE, scores)
    question.cards.size = 0
    store(chances, 0, 1)
    chances[_DEALER_FIRST] = GOAL - scores[DEALER] <= LANES
    net.predict(model, question, net.FOR_PONE, net.PONE_HEAD, net.DEALER_HEAD, chances)


@kernel
def _dealer_gains(
    model: Any, payoffs: Any, question: Any, scores: Any, pone: int, chances: Any
) -> None:
    """Write the chance of each total for the dealer, if pone gains so much and is not out."""
    net.describe_deal(question.score, payoffs, DEALER, scores)
    question.cards.size = 0
    net.add(question.cards, net.PONE_GAINS + pone)
    for gain in range(MOST_GAINED):
        chances[gain] = gain > 0
    net.predict(model, question, net.FOR_DEALER, net.DEALER_HEAD, net.BLOCKS, chances)


@kernel
def learn_gains(
    model: Any, payoffs: Any, learner: Any, scores: Any, pegged: Any, shown: Any, chances: Any
) -> None:
    """Learn from a deal's first `scores`, those once it was `pegged`, and each seat's show."""
    pone = _DEALER_FIRST
    if pegged[DEALER] < GOAL:
        pone = min(pegged[PONE] + shown[PONE] - scores[PONE], _DEALER_FIRST - 1)
    _pone_gains(model, payoffs, learner.question, scores, chances)
    learn_outcome(model, learner, net.FOR_PONE, net.PONE_HEAD, net.DEALER_HEAD, chances, pone)
    if pone != _DEALER_FIRST and scores[PONE] + pone < GOAL:
        dealer = min(pegged[DEALER] + shown[DEALER] - scores[DEALER], MOST_GAINED - 1)
        _dealer_gains(model, payoffs, learner.question, scores, pone, chances)
        learn_outcome(model, learner, net.FOR_DEALER, net.DEALER_HEAD, net.BLOCKS, chances, dealer)


@kernel
def solve_board(model: Any, payoffs: Any, question: Any, chances: Any, board: Any) -> None:
    """Write the dealer's chance at each [dealer's score, pone's]. `chances` is working space."""
    for_pone, for_dealer = chances[PONE], chances[DEALER]
    # The dealer always pegs at least 1, so a deal only ever leads to a higher total.
    for both in range(2 * GOAL - 2, -1, -1):
        for dealer in range(max(both - GOAL + 1, 0), min(both + 1, GOAL)):
            pone = both - dealer
            _pone_gains(model, payoffs, question, (pone, dealer), for_pone)
            wins = for_pone[_DEALER_FIRST]
            for gain in range(min(GOAL - pone, _DEALER_FIRST)):
                _dealer_gains(model, payoffs, question, (pone, dealer), gain, for_dealer)
                for more in range(1, MOST_GAINED):
                    later = 1 - board[pone + gain, dealer + more] if dealer + more < GOAL else 1.0
                    wins += for_pone[gain] * for_dealer[more] * later
            # A point is never a handicap, so the two scores that are a hole further on bound this.
            least = board[dealer, pone + 1] if pone + 1 < GOAL else 0.0
            most = board[dealer + 1, pone] if dealer + 1 < GOAL else 1.0
            board[dealer, pone] = min(max(wins, least), most)
