"""The search for one card again, score by score, so that a reason can say where its worth lies."""

from typing import Annotated, Any, NamedTuple

from cribbage.compiler import boolean, exported, integer, kernel, record
from cribbage.data import Array
from cribbage.engine.kernels.belief import CardWork, believe
from cribbage.engine.kernels.hands import VALUE
from cribbage.engine.kernels.network import Model
from cribbage.engine.kernels.payoffs import Payoffs
from cribbage.engine.kernels.play import (
    ALONE,
    SEAT,
    Play,
    Side,
    action_at,
    after,
    cards_played,
    choices,
    is_over,
    sides,
)
from cribbage.engine.kernels.policy import policy
from cribbage.engine.kernels.position import Position
from cribbage.engine.kernels.search import stopped, take_up
from cribbage.rules import GO, GOAL

NOW, REPLY, BACK, GOES, LATER = range(5)
"""The parts: my card; their reply and my next, in the same count; goes and later 31s; the rest."""
SCORING = record(
    chance="f8",
    worth="f8",  # what it adds to my measure of the game, were the play to stop there
    line="f8",  # the cards up to it in base 32, first lowest: a rank + 1, and 16 more if theirs
    points="i1",  # below 0 if they are theirs
    part="i1",
    go="i1",  # whether it is the point for a go
    out="i1",  # whether it takes that player out
    home="i1",  # whether it makes that player's hand enough to
)


class _Story(NamedTuple):
    """A line from my card on: whose `seat` tells it, in what `measure`, and how far it has got."""

    seat: int
    measure: int
    chance: float
    line: int
    cards: int
    my_cards: int
    same_count: bool


@kernel
def _note(
    payoffs: Any,
    work: Any,
    scorings: Any,
    size: int,
    story: _Story,
    before: Play,
    now: Play,
    part: int,
    go: bool,
) -> int:
    """List whatever was scored between two moments, if there is room; return the new size."""
    for seat in range(2):
        was, side = sides(before)[seat], sides(now)[seat]
        if side.score == was.score or was.score >= GOAL:
            continue
        if size < len(scorings):
            worth = stopped(payoffs, work, story.seat, story.measure, now)
            scoring = scorings[size]
            scoring.worth = worth - stopped(payoffs, work, story.seat, story.measure, before)
            scoring.chance, scoring.line = story.chance, story.line
            scoring.points = (side.score - was.score) * (1 if seat == story.seat else -1)
            scoring.part, scoring.go = part, go
            scoring.out = side.score >= GOAL
            scoring.home = was.score + was.shown < GOAL <= side.score + side.shown
        size += 1
    return size


@kernel
def _tell(
    model: Any,
    payoffs: Any,
    work: Any,
    scorings: Any,
    size: int,
    story: _Story,
    play: Play,
    action: int,
) -> int:
    """List the scorings of an action and of all that may follow it; return the list's new size."""
    seat, measure, chance, line, cards, my_cards, same_count = story
    pile, mine, pegged = model.piles[play.pile], SEAT[play.turn] == seat, play
    if action != GO:
        part = GOES if VALUE[action] == pile.room else LATER
        if not cards:
            part = NOW
        elif same_count and (my_cards if mine else cards) == 1:
            part = BACK if mine else REPLY
        line += (action + (1 if mine else 17)) << 5 * cards
        cards += 1
        my_cards += mine
        hand, played, score, shown = play.mover
        mover = Side(hand, played, score + pile.points[action], shown)
        pegged = Play(mover, play.other, play.turn, play.pile, play.last, play.starter)
        story = _Story(seat, measure, chance, line, cards, my_cards, same_count)
        size = _note(
            payoffs, work, scorings, size, story, play, pegged, integer(part), boolean(False)
        )
    play = after(model.piles, play, action)
    size = _note(payoffs, work, scorings, size, story, pegged, play, integer(GOES), boolean(True))
    if is_over(play):
        return size

    legal, shares = choices(model.piles, play), work.shares[cards_played(play)]
    policy(model, payoffs, work.question, play, legal, shares)
    same_count = same_count and play.pile != 0
    for place in range(max(legal, 1)):
        if shares[place]:
            story = _Story(seat, measure, chance * shares[place], line, cards, my_cards, same_count)
            size = _tell(
                model, payoffs, work, scorings, size, story, play, action_at(play, legal, place)
            )
    return size


@exported
def list_scorings(
    model: Model,
    payoffs: Payoffs,
    work: CardWork,
    position: Position,
    hands: int,
    measure: int,
    rank: int,
    scorings: Annotated[Array, SCORING],
) -> int:
    """List each time that anyone may score from this rank on, and return how many there are.

    Their chances times their worths add up to the `search`'s value less its standing one. If there
    are more than `scorings` holds, the rest are left out.
    """
    believe(model, payoffs, work, position, hands)
    size, zero, seat = integer(0), integer(0), integer(position.seat)
    for at in range(work.size):
        play = take_up(model, payoffs, work, position, at)
        story = _Story(
            seat, measure, work.holdings[at].weight, zero, zero, zero, not ALONE[play.turn]
        )
        size = _tell(model, payoffs, work, scorings, size, story, play, rank)
    return int(size)
