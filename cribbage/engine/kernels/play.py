"""The play as the kernels see it. It knows no rules: they are tabulated from `rules.Pegging`."""

from typing import Any, NamedTuple

import numpy as np

from cribbage.compiler import inlined, integer, record
from cribbage.data import Array
from cribbage.engine.kernels.hands import EMPTY, NO_CARD, RANKS, SIZE, VALUE, WITH, WITHOUT
from cribbage.rules import DEALER, GO, GOAL, PONE, Pegging

PILES = 45_679
"""How many piles the graph of the play tells apart. Pile 0 is the empty one."""
PILE = record(room="i1", points=("i1", 14), next=("u2", 14))
"""What a pile leaves below 31; and for each rank that fits, its points and the next pile."""

_CARD, _THIRTY_ONE, _GO = range(3)


def _turns() -> tuple[list[Pegging], Array]:
    """An example of each state of the turn; and by [state, event], what the rules then do.

    That is: the next state, any point for the go, who played last, and whether the count is over.
    """
    ace, plays, numbers, steps = 0, [Pegging()], dict[object, int](), []
    for play in plays:
        for action, room in (ace, 20), (ace, 1), (GO, 1):
            new = play._replace(room=room if play.pile else 31)
            new = new.after(action) if play.held[play.turn] else new
            state = new.turn, new.held, bool(new.pile) and 1 + new.last
            if numbers.setdefault(state, len(plays)) == len(plays):
                plays.append(new)
            go = sum(points for kind, _, points in new.calls if kind in ("go", "last card"))
            steps.append((numbers[state], go, new.last, not new.pile))
    return plays, np.array(steps, np.int16).reshape(-1, 3, 4)


_EXAMPLES, _STEPS = _turns()
SEAT = np.array([play.turn for play in _EXAMPLES], np.int64)
"""By the state of the turn: who is to move."""
ALONE = np.array([play.alone for play in _EXAMPLES], np.int64)
"""By the state of the turn: whether the other seat is out of this count."""


class Side(NamedTuple):
    """A player: the `hand` still held, the hand `played`, their `score`, and their show."""

    hand: int
    played: int
    score: int
    shown: int


class Play(NamedTuple):
    """Both sides of the play. The `mover` is in `SEAT[turn]`, and must play a card or say go.

    `last` is the last rank played, and `starter` is a rank too.
    """

    mover: Side
    other: Side
    turn: int
    pile: int
    last: int
    starter: int


@inlined
def opening(keeps: Any, scores: Any, shown: Any, starter: int) -> Play:
    """The play before pone's lead. Each pair is by seat."""
    zero = integer(EMPTY)
    pone = Side(keeps[PONE], zero, scores[PONE], shown[PONE])
    dealer = Side(keeps[DEALER], zero, scores[DEALER], shown[DEALER])
    return Play(pone, dealer, zero, zero, integer(NO_CARD), starter)


@inlined
def sides(play: Play) -> tuple[Side, Side]:
    """Pone and the dealer."""
    return (play.other, play.mover) if SEAT[play.turn] else (play.mover, play.other)


@inlined
def is_over(play: Play) -> bool:
    """Whether someone has pegged out, or all the cards are played."""
    return play.mover.score >= GOAL or play.other.score >= GOAL or play.mover.hand == EMPTY


@inlined
def cards_played(play: Play) -> int:
    """How many cards both sides have played."""
    return int(SIZE[play.mover.played] + SIZE[play.other.played])


@inlined
def choices(piles: Any, play: Play) -> int:
    """How many of the mover's different ranks fit. They are the lowest."""
    found = 0
    for place in range(4):
        found += VALUE[RANKS[play.mover.hand, place]] <= piles[play.pile].room
    return found


@inlined
def action_at(play: Play, legal: int, place: int) -> int:
    """One of the mover's `legal` ranks, by its place among them; or, if there are none, `GO`."""
    return int(integer(RANKS[play.mover.hand, place] if legal else GO))


@inlined
def after(piles: Any, play: Play, action: int) -> Play:
    """The play after a rank or `GO`, with any points pegged."""
    seat, pile, last, event = SEAT[play.turn], play.pile, play.last, _GO
    hand, played, score, shown = play.mover
    if action != GO:
        hand = integer(WITHOUT[hand, action])
        played = integer(WITH[played, action])
        score += piles[pile].points[action]
        event = _THIRTY_ONE if VALUE[action] == piles[pile].room else _CARD
        pile = integer(piles[pile].next[action])
        last = action

    turn, go = integer(_STEPS[play.turn, event, 0]), integer(_STEPS[play.turn, event, 1])
    my_go = go if _STEPS[play.turn, event, 2] == seat else 0
    if _STEPS[play.turn, event, 3]:
        pile = integer(0)
    mover, other = Side(hand, played, score + my_go, shown), play.other
    other = Side(other.hand, other.played, other.score + go - my_go, other.shown)
    if SEAT[turn] != seat:
        mover, other = other, mover
    return Play(mover, other, turn, pile, last, play.starter)
