"""The play alone, from which the model learns its policy and how each keep pegs.

The keeps are drawn from the model's own chances, so no throw has to be valued and no hand is met
twice.
"""

from random import random
from typing import Any

from cribbage.compiler import integer, kernel, record
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.cards import SEEN, UNKNOWN, all_of_suit, new_pack
from cribbage.engine.kernels.hands import COPIES, EMPTY, KEEPS
from cribbage.engine.kernels.keeps import KEEP_OF, KIND_LANES, KINDS, count_kinds, keep_chances
from cribbage.engine.kernels.pegging import (
    CELLS,
    COLUMNS,
    DEALER_OUT,
    PONE_OUT,
    pegging_chances,
    plight_of,
)
from cribbage.engine.kernels.play import Play, is_over, sides
from cribbage.rebuild.learning import learn_outcome, learn_play, new_luck, played_out
from cribbage.rebuild.self_play import first_turn
from cribbage.rules import DEALER, GOAL, PONE

WORK = record(
    seen=SEEN,
    ways=("f8", KIND_LANES),
    sums=("f8", (3, KIND_LANES)),  # running totals over the kinds: for each seat, and `_ANY_FOUR`
    keeps=("i4", (2, 4)),
    cells=("f8", CELLS),
)
_ANY_FOUR = 2
_WILD = 0.3
"""How often one seat keeps any four cards, so that every keep is learnt about."""


@kernel
def _draw_kind(sums: Any) -> int:
    luck, low, high = random() * sums[KINDS - 1], 0, KINDS - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if sums[middle] > luck else (middle + 1, high)
    return low


@kernel
def _draw_keep(sums: Any, keep: Any) -> int:
    """Write four cards of a random kind in `keep`, and return them as bits."""
    kind = _draw_kind(sums)
    hand, flush = KEEP_OF[kind], kind >= KEEPS
    while True:
        place, taken, suit = 0, 0, int(4 * random())
        for rank in range(13):
            enough = place + COPIES[hand, rank]
            while place < enough:
                card = keep[place] = 4 * rank + (suit if flush else int(4 * random()))
                place += not taken >> card & 1
                taken |= 1 << card
        if all_of_suit(keep, keep[0] % 4) == flush:
            return taken


@kernel
def _learn_pegging(
    model: Any, payoffs: Any, learner: Any, cells: Any, play: Play, learning: Any
) -> None:
    """Peg a deal by the policy, and learn how it went for each seat that is `learning`."""
    before, ends = sides(play), sides(played_out(model, payoffs, learner, play))
    scores = before[PONE].score, before[DEALER].score
    pone, dealer = ends[PONE].score, ends[DEALER].score
    row = PONE_OUT if pone >= GOAL else min(pone - scores[PONE], PONE_OUT - 1)
    column = DEALER_OUT if dealer >= GOAL else min(dealer - scores[DEALER], DEALER_OUT - 1)
    for seat in range(2):
        if learning[seat]:
            me, them = before[seat], before[1 - seat]
            plight, cell = plight_of(them.score, them.shown), COLUMNS * row + column
            pegging_chances(
                model, payoffs, learner.question, seat, scores, me.hand, me.shown, plight, cells
            )
            learn_outcome(
                model, learner, net.FOR_PEGGING, net.PEGGING_HEAD, net.PONE_HEAD, cells, cell
            )


@kernel
def _sit(model: Any, payoffs: Any, learner: Any, work: Any, scores: Any, plays: int) -> None:
    """Learn from so many plays at one score."""
    for source in range(3):
        sums = work.sums[source]
        for kind in range(KIND_LANES):
            sums[kind] = work.ways[kind]
        if source != _ANY_FOUR:
            keep_chances(model, payoffs, learner.question, source, scores, sums)
        for kind in range(1, KINDS):
            sums[kind] += sums[kind - 1]

    while plays:
        wild = int(2 * random()) if random() < _WILD else UNKNOWN
        pone = _draw_keep(work.sums[_ANY_FOUR if wild == PONE else PONE], work.keeps[PONE])
        dealer = _draw_keep(work.sums[_ANY_FOUR if wild == DEALER else DEALER], work.keeps[DEALER])
        starter = int(52 * random())
        if pone & dealer or (pone | dealer) >> starter & 1:
            continue
        plays -= 1
        play = first_turn(work.keeps[PONE], work.keeps[DEALER], starter, scores)
        if is_over(play):
            continue
        # A seat learns only from an opponent who kept in earnest.
        learning = wild != DEALER, wild != PONE
        new_luck(learner)
        _learn_pegging(model, payoffs, learner, work.cells, play, learning)
        if not learner.settled:
            learn_play(model, payoffs, learner, play, learning)


@kernel
def practise(
    model: Any, payoffs: Any, learner: Any, work: Any, scores: Any, stakes: Any, plays: int
) -> None:
    """Learn from so many plays at each of these scores, for the `payoffs` that `stakes` picks."""
    new_pack(work.seen)
    count_kinds(work.ways, work.seen, integer(EMPTY))
    for at in range(len(scores)):
        pair = scores[at, PONE], scores[at, DEALER]
        _sit(model, payoffs[stakes[at]], learner, work, pair, plays)
