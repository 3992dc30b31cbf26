"""A play as articles and forums write it, with calls among the cards: `10 5 (15-2) J 4 (29-1)`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from cribbage.deck import (
    FACES,
    VALUES,
    CardError,
    CardsLike,
    Ranks,
    Typed,
    as_cards,
    check_unmixed,
    pieces,
    ranks_of,
    tidy,
    typed,
)
from cribbage.rules.combos import Pegged, Score
from cribbage.rules.play import GO, Pegging, peg_combos, peg_points

# The browser is sent these patterns, so they keep to what JavaScript also understands.
_DASH = r"[-\u2010-\u2015−]"
CALL = (
    rf"[(\[]\s*(?P<count>\d\d?)(?:\s*(?:{_DASH}|/|for)\s*(?P<points>\d\d?))?\s*[)\]]"
    rf"|(?<![^\s,;])(?P<said>15|31)(?:{_DASH}|\s+for\s+)(?P<worth>\d\d?)(?![^\s,;.)])"
    r"|\b(?P<full>31|thirty.?one)\b|\b(?P<go>go|pass)\b"
    r"|\blast(?: card)?\b|[/|]|(?<=[\w♠-♧!])\?|\?[\W_]*$"
)
SCORE = r"(\d{1,4}) *(\*?)(?:[ ,:/\u2010-\u2015-]|to)+(\d{1,4}) *(\*?)"
"""Yours and theirs, with a star after the dealer's: `95*-110`."""
_CALL = re.compile(CALL, re.IGNORECASE)


class Call(NamedTuple):
    """What is said after a card: a go, or else each (count, points) that it may mean."""

    text: str
    means: tuple[tuple[int | None, int | None], ...] = ()

    def takes_a_go(self, pile: tuple[int, ...]) -> bool:
        """Whether it claims a point beyond the last card's own. It must fit the pile."""
        count, points = sum(VALUES[rank] for rank in pile), peg_points(pile)
        for said, worth in self.means:
            if said in (None, count) and worth in (None, points, points + (count < 31)):
                return worth == points + 1
        raise CardError(
            f"{self.text} does not fit {' '.join(FACES[rank] for rank in pile)}, which counts "
            f"{count} and pegs {points}. Check for a card that is left out or mistyped."
        )


def _call(found: re.Match[str]) -> list[Call]:
    if points := found["points"] or found["worth"]:
        return [Call(found[0], ((int(found["count"] or found["said"]), int(points)),))]
    if number := found["count"]:
        return [Call(found[0], ((int(number), None), (None, int(number))))]
    if found["full"]:
        return [Call(found[0], ((31, None),))]
    return [Call(found[0])] if found["go"] else []


def read_play(played: object) -> list[Typed | Call]:
    """The cards and the calls in a play, in order. Marks such as `!` and `last` are dropped."""
    steps: list[Typed | Call] = []
    for piece in pieces(played):
        if isinstance(piece, str):
            text, at = tidy(piece), 0
            for found in _CALL.finditer(text):
                steps += typed(text[at : found.start()])
                # With no card before them, brackets hold cards, as they do in a printed list.
                steps += typed(found[0]) if found["count"] and not steps else _call(found)
                at = found.end()
            piece = text[at:]
        steps += typed(piece)
    return steps


def cards_in(steps: Iterable[Typed | Call]) -> tuple[Typed, ...]:
    """A play's cards, without its calls."""
    return tuple(step for step in steps if not isinstance(step, Call))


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
                rows.append([step, 31 - play.room + VALUES[step], 0])
            play = play.after(step)
            if rows:
                rows[-1][2] += sum(points for _, _, points in play.calls)
    return " ".join(FACES[rank] + f" ({n}-{points})" * bool(points) for rank, n, points in rows)


def peg(pile: CardsLike) -> Score:
    """What the last card played scores, given the cards since the count was last 0.

    The point for a go depends on what the players hold, so it is the referee's. Counts and points
    in brackets are checked.

    >>> print(peg("4 6 (10) 5"))
    fifteen two, and a run of three is five
    """
    steps = read_play(pile)
    check_unmixed(faces := cards_in(steps))
    [played] = as_cards([faces])
    count, ranks = sum(card.value for card in played), ranks_of(played)
    if not 0 < count <= 31:
        problem = f"{played} counts {count}, which passes 31" if played else "The pile is empty"
        raise CardError(f"{problem}. Type the cards played since the count was last 0.")
    for place, step in enumerate(steps):
        if isinstance(step, Call) and step.means:
            step.takes_a_go(ranks[: len(cards_in(steps[:place]))])
    suited = all(suit for _, suit in faces)
    return Pegged(peg_points(ranks), played if suited else Ranks(played), peg_combos)
