"""A play as articles and forums write it, with calls among the cards: `10 5 (15-2) J 4 (29-1)`."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import NamedTuple, TypeVar

from cribbage.deck import (
    FACES,
    VALUES,
    CardError,
    Faces,
    Typed,
    folded,
    numbers_in,
    parse,
    pattern,
    pieces,
    scan,
    tidy,
    typed,
    word_in,
)
from cribbage.rules.play import GO, MAX_COUNT, Pegging, rank_scores

_ACE: Typed = 0, None
_ALIKE = {"quads": 4, "trips": 3, "pair": 2}
_NUMBERED = "count and points", "count or points", "count", "card or call"

State = TypeVar("State", bound=Hashable)


class Call(NamedTuple):
    """What is said in a play. Its `kind` is "go", "player", or a "claim" about the last card.

    A claim gives each (count, points) that it `means`, and any combination that the card `makes`,
    with its number of cards if that is said. If it has `cards`, it may be those and no call at all.
    """

    text: str
    kind: str = "claim"
    means: tuple[tuple[int | None, int | None], ...] = ((None, None),)
    makes: tuple[str, int | None] | None = None
    cards: Faces = ()

    def takes_a_go(self, pile: tuple[int, ...]) -> bool:
        """Whether a claim includes the point for a go. It must fit the pile."""
        count, scored = sum(VALUES[rank] for rank in pile), rank_scores(pile)
        parts = [points for _, _, points in scored]
        made = [(kind, cards) for kind, size, _ in scored for cards in (size, None)]
        # Points are called for the whole card, or for one thing at a time.
        with_a_go = [1, sum(parts) + 1] if count < MAX_COUNT else []
        for said, points in self.means:
            possible = points in (None, sum(parts), *parts, *with_a_go)
            if said in (None, count) and possible and self.makes in (None, *made):
                return points in with_a_go
        before = " ".join(FACES[rank] for rank in pile) or "the start of the play"
        raise CardError(
            f"{self.text} does not fit {before}, which counts {count} and pegs {sum(parts)}. "
            "Check for a card that is left out or mistyped."
        )


Step = Typed | Call


def _figures(numbers: list[int]) -> Faces:
    """The cards that these figures would be. An ace is never typed as 1."""
    return tuple((number - 1, None) for number in numbers if number > 1)


def _points_after(text: str, numbers: list[int]) -> list[Call]:
    """The 2 of `31 2` may be the points or the next card. In brackets it is the points."""
    cards = () if text.endswith((")", "]")) else _figures(numbers)
    return [Call(text, means=((None, points),), cards=cards) for points in numbers]


def _combination(text: str) -> list[Call]:
    name = next(name for name in (*_ALIKE, "run") if word_in(name, text))
    numbers = numbers_in(text)
    # The first number of "three of a kind", "run of three" and "3-card run" is a size.
    has_size = " of " in text.lower() or "card" in text.lower()
    size = numbers.pop(0) if has_size else None
    makes = ("run", size) if name == "run" else ("pair", _ALIKE[name])
    return [Call(text, makes=makes), *_points_after(text, numbers)]


def calls_in(kind: str, text: str) -> list[Call]:
    """What one of the grammar's phrases says."""
    if kind in ("go", "player"):
        return [Call(text, kind)]
    if kind == "ace or article":
        return [Call(text, cards=(_ACE,))]
    if kind == "combination":
        return _combination(text)
    first, *rest = numbers = numbers_in(text)
    either = (first, None), (None, first)
    if kind == "points":
        return [Call(text, means=((None, first),))]
    if kind == "count":
        count = pattern("<count>").match(folded(text))
        return [
            Call(text[: count.end()] if count else text, means=either),
            *_points_after(text, rest),
        ]
    cards = _figures(numbers) if kind == "card or call" else ()
    return [Call(text, means=((first, rest[0]),) if rest else either, cards=cards)]


def read_play(played: object) -> list[Step]:
    """The cards and the calls in a play, in order. Marks such as `!` and `last` are dropped."""
    steps: list[Step] = []
    for piece in pieces(played):
        if not isinstance(piece, str):
            steps += typed(piece)
            continue
        for kind, text in scan("play", tidy(piece)):
            # With no card before them, figures are cards, as they are in a printed list.
            if kind == "other" or (kind in _NUMBERED and not cards_in(steps)):
                steps += parse(text)
            elif kind != "mark":
                steps += calls_in(kind, text)
    return steps


def cards_in(steps: Iterable[Step]) -> Faces:
    """A play's cards, without its calls."""
    return tuple(step for step in steps if not isinstance(step, Call))


def outcomes(
    found: list[State], steps: Iterable[Step], following: Callable[[State, Step], list[State]]
) -> list[State]:
    """Every state that the steps may lead to from those `found`; never none.

    `following` gives the states after one step, or raises a `CardError` if there is none. A call
    that may be cards is tried both ways.
    """

    def after(states: list[State], way: Iterable[Step]) -> list[State]:
        for step in way:
            states = _any_of([partial(following, state, step) for state in states])
        return states

    for step in steps:
        ways: list[Iterable[Step]] = [[step]]
        if isinstance(step, Call) and step.cards:
            ways.insert(0, step.cards)
        found = _any_of([partial(after, found, way) for way in ways])
    return found


def _any_of(attempts: list[Callable[[], list[State]]]) -> list[State]:
    """All that these attempts find. If none finds anything, the first says why."""
    found, problems = [], []
    for attempt in attempts:
        try:
            found += attempt()
        except CardError as problem:
            problems.append(problem)
    if not found:
        raise problems[0]
    return list(dict.fromkeys(found))


def card_or_call(steps: Iterable[Step]) -> CardError:
    """The question to ask when the cards do not settle what a figure is."""
    texts = dict.fromkeys(
        f'"{step.text}"' for step in steps if isinstance(step, Call) and step.cards
    )
    return CardError(
        f"Is there a card in {' or '.join(list(texts)[:3])}, or only a call? Put a call in "
        "brackets, and any card after it: (31-2) 2."
    )


def write_play(play: Pegging, actions: Iterable[int]) -> str:
    """The ranks that follow `play`, each with its count and points if it scores.

    `actions` may include `GO`, as `Pegging.line` does. A rank that does not fit implies goes.

    >>> write_play(Pegging(), [9, 4, 10, 3, 8, 5])
    '10 5 (15-2) J 4 (29-1) 9 6 (15-2)'
    """
    rows: list[list[int]] = []
    for action in actions:
        step = None
        while step != action:
            step = GO if action == GO or VALUES[action] > play.room else action
            if step != GO:
                rows.append([step, MAX_COUNT - play.room + VALUES[step], 0])
            play = play.after(step)
            if rows:
                rows[-1][2] += sum(points for _, _, points in play.calls)
    return " ".join(FACES[rank] + f" ({n}-{points})" * bool(points) for rank, n, points in rows)
