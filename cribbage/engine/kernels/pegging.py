"""How the play will go for a keep: the chance of each [pone's points, the dealer's]."""

from typing import Any

from cribbage.compiler import inlined, integer, kernel
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.hands import FIRST_KEEP, KEEPS
from cribbage.rules import DEALER, GOAL, PONE

PONE_OUT, DEALER_OUT = 11, 15
"""The last row and the last column are for pegging out. Short of that, anyone who pegs more than
the grid holds is counted in the one before."""
COLUMNS = DEALER_OUT + 1
CELLS = (PONE_OUT + 1) * COLUMNS
_MOST_PEGGED = 30
"""No one can peg more in one deal."""
PLIGHTS = 3
"""How they peg turns on whether their hand puts them out, leaves them 1 or 2 short, or neither."""


@inlined
def plight_of(score: int, shown: int) -> int:
    """Which of the `PLIGHTS` a player is in."""
    return min((max(GOAL - score - shown, 0) + 1) // 2, PLIGHTS - 1)


@kernel
def pegging_chances(
    model: Any,
    payoffs: Any,
    question: Any,
    seat: int,
    scores: Any,
    keep: int,
    shown: int,
    plight: int,
    cells: Any,
) -> None:
    """Write the chance of each cell, if my keep counts `shown` and they are in this plight."""
    theirs = 5 * min(GOAL - scores[1 - seat], 2 * net.NEAR) + plight
    net.describe_play(question.score, payoffs, seat, scores, shown, theirs)
    question.cards.size = 0
    net.add(question.cards, net.PEGGING_KEEP + KEEPS * seat + keep - FIRST_KEEP)
    net.add_copies(question.cards, net.PEGGING_RANK + 4 * 13 * seat, keep)

    pone_needs, dealer_needs = GOAL - scores[PONE], GOAL - scores[DEALER]
    for pone in range(PONE_OUT):
        for dealer in range(DEALER_OUT):
            # The dealer always pegs at least 1.
            cells[COLUMNS * pone + dealer] = pone < pone_needs and 0 < dealer < dealer_needs
        cells[COLUMNS * pone + DEALER_OUT] = pone < pone_needs and dealer_needs <= _MOST_PEGGED
    for dealer in range(DEALER_OUT):
        cells[COLUMNS * PONE_OUT + dealer] = dealer < dealer_needs and pone_needs <= _MOST_PEGGED
    cells[CELLS - 1] = 0
    head, end = integer(net.PEGGING_HEAD), integer(net.PONE_HEAD)
    net.predict(model, question, integer(net.FOR_PEGGING), head, end, cells)
