"""Showing an answer together with what it assumed."""

from html import escape
from typing import Self

import pandas as pd

from cribbage.deck.card import Cards, typed
from cribbage.deck.drawing import card_html
from cribbage.deck.notation import FACES

NOTES = {
    "hand suits": "No suits were given, so they are assumed to make no flush or nobs.",
    "suits": "No suits were given, so they are assumed to make no flush.",
    "random": "This leaves out the pegging and assumes a random opponent, so advice may differ.",
    "skilled": "This leaves out the pegging, so advice may differ.",
    "other random": "This leaves out the pegging and the score, and assumes random throws.",
    "other skilled": "This leaves out the pegging and the score.",
    "sides": "Dealer means that the crib is your side's, whichever of you dealt.",
    "rivals": "Their crib counts half against you, as it helps only one of your two opponents.",
}


class Ranks(Cards):
    """Cards whose suits were assumed, and so are not shown."""

    __slots__ = ()

    @property
    def pips(self) -> str:
        return str(self)

    def __str__(self) -> str:
        return "-".join(FACES[card._rank] for card in self)

    def _repr_html_(self) -> str:
        return "<div>" + "".join(card_html(card._rank, "", large=True) for card in self) + "</div>"

    def _chips(self) -> str:
        return "".join(card_html(card._rank, "", large=False) for card in self)


def lacks_suits(argument: object) -> bool:
    """Whether any card was typed without its suit."""
    return not all(suit for _, suit in typed(argument))


def by_rank(choices: pd.DataFrame) -> pd.DataFrame:
    """A table of choices with ranks alone, and only the first of any that differ just by suit."""
    names = list(choices.columns.intersection(["keep", "throw", "card"]))
    shown = choices.copy()
    shown[names] = choices[names].map(Ranks)
    return shown[~shown[names].map(str).duplicated()] if names else choices


def small_print(*notes: str) -> str:
    """Any notes, as HTML."""
    return f"<p><small>{escape(' '.join(notes))}</small></p>" * bool(notes)


class Ranking(pd.DataFrame):
    """A DataFrame that is shown with notes, as is its `head`. All else made from it is plain."""

    _metadata = ["_notes"]  # noqa: RUF012 (pandas sets the name and the type)
    _notes: tuple[str, ...] = ()

    def head(self, n: int = 5) -> Self:  # type: ignore[misc]  # Final only in the stubs.
        """The best few, with the same notes."""
        top = type(self)(self.iloc[:n])
        top._notes = self._notes
        return top

    def _shown(self) -> pd.DataFrame:
        plain = pd.DataFrame(self)
        return by_rank(plain) if NOTES["suits"] in self._notes else plain

    def _plain(self) -> pd.DataFrame:
        return self._shown().map(lambda cell: str(cell) if isinstance(cell, Cards) else cell)

    def __repr__(self) -> str:
        return "\n".join([repr(self._plain()), *self._notes])

    def _repr_html_(self) -> str:
        return self._plain().to_html(notebook=True) + small_print(*self._notes)
