"""The play: what a card scores, who scores the go, and whose turn it is."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cribbage.deck import VALUES, Card, bunch, ranks_of
from cribbage.rules.combos import Combo
from cribbage.rules.rank_patterns import FIFTEEN
from cribbage.rules.show import is_run

MAX_COUNT = 31
PONE, DEALER = 0, 1
"""The seats. As a number, `dealer=True` is the dealer's seat."""
GO = 13
"""The one action in the play that is not a rank."""

Calls = tuple[tuple[str, int, int], ...]
"""What scores at one moment: each kind, how many of the last cards make it, and its points."""
_NO_CALLS: Calls = ()


@lru_cache(maxsize=2**16)
def rank_scores(ranks: tuple[int, ...]) -> Calls:
    """Whatever the last rank scores, without the go."""
    found = []
    count = sum([VALUES[rank] for rank in ranks])
    if count in (FIFTEEN, MAX_COUNT):
        found.append(("fifteen" if count == FIFTEEN else "thirty-one", len(ranks), 2))
    # The solver's graph does not tell three alike from four, so it may ask about a fifth.
    alike = 1
    while alike < min(len(ranks), 4) and ranks[-alike - 1] == ranks[-1]:
        alike += 1
    if alike > 1:
        return (*found, ("pair", alike, alike * (alike - 1)))
    # Most piles end in two cards too far apart to be in one run.
    longest = len(ranks) if len(ranks) > 2 and abs(ranks[-1] - ranks[-2]) < len(ranks) else 0
    for length in range(longest, 2, -1):
        if is_run(ranks[-length:]):
            return (*found, ("run", length, length))
    return tuple(found)


def peg_points(ranks: tuple[int, ...]) -> int:
    """What the last rank scores, without the go."""
    total = 0
    for _, _, points in rank_scores(ranks):
        total += points
    return total


def peg_combos(pile: Sequence[Card]) -> list[Combo]:
    """The combinations that the last card makes, unchecked."""
    found = rank_scores(ranks_of(pile))
    return [Combo(kind, bunch(pile[-size:]), points) for kind, size, points in found]


class Pegging(NamedTuple):
    """All that both seats can see of the play. The seat whose `turn` it is plays, or says go.

    `line` is each card's (seat, rank), and `pile` the ranks since a count of 0. By seat, `points`
    are pegged, `held` cards are left, and goes show that those count more than `floors`.
    `last` played the last card, and `calls` are what the last action scored for that seat.
    """

    turn: int = PONE
    line: tuple[tuple[int, int], ...] = ()
    pile: tuple[int, ...] = ()
    room: int = MAX_COUNT
    held: tuple[int, int] = (4, 4)
    floors: tuple[int, int] = (0, 0)
    last: int = DEALER
    calls: Calls = ()
    points: tuple[int, int] = (0, 0)

    @property
    def alone(self) -> bool:
        """Whether the other seat has no cards or, since this one follows its own, has said go."""
        return not self.held[1 - self.turn] or (self.last == self.turn and self.room < MAX_COUNT)

    def fits(self, ranks: Iterable[int]) -> list[int]:
        """The different ranks, out of these, that can be played now; lowest first."""
        return sorted({rank for rank in ranks if VALUES[rank] <= self.room})

    def pegs(self, rank: int) -> int:
        """What a rank would score now, without the go."""
        return peg_points((*self.pile, rank))

    def after(self, action: int) -> "Pegging":
        """The play after a rank, or `GO`; unchecked."""
        seat, line, pile, room, held, floors, last, _, points = self
        other, alone, calls = 1 - seat, self.alone, _NO_CALLS
        if action == GO:
            floor = max(floors[seat], room)
            floors = (floors[0], floor) if seat else (floor, floors[1])
        else:
            held = (held[0], held[1] - 1) if seat else (held[0] - 1, held[1])
            pile, room, last = (*pile, action), room - VALUES[action], seat
            line, calls = (*line, (seat, action)), rank_scores(pile)
        turn = seat if alone else other
        if not room or (alone and (action == GO or not held[seat])):
            calls += (("go" if any(held) else "last card", 1, 1),) * (room > 0)
            turn, pile, room = 1 - last if held[1 - last] else last, (), MAX_COUNT
        for _, _, scored in calls:
            points = (points[0], points[1] + scored) if last else (points[0] + scored, points[1])
        # The usual constructor would add 2% to the time of a game.
        return tuple.__new__(Pegging, (turn, line, pile, room, held, floors, last, calls, points))
