"""Cards, and the one place where a call's arguments become cards."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import total_ordering
from itertools import islice
from operator import attrgetter
from types import MethodType
from typing import Any, SupportsIndex, overload

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cribbage.deck.drawing import card_html
from cribbage.deck.notation import (
    FACES,
    MAX_TEXT,
    PIPS,
    RANKS,
    SUITS,
    VALUES,
    CardError,
    Faces,
    Typed,
    bracketed,
    in_words,
    parse,
)
from cribbage.deck.suits import check_deck, check_unmixed, fill_in, includes


@total_ordering
@dataclass(frozen=True, eq=False, slots=True, init=False, repr=False)
class Card:
    """One playing card. Cards sort by rank, ace low, and then by suit.

    >>> card = Card("queen of hearts")
    >>> card, card.rank, card.suit, card.value
    (Card('QH'), 12, 'H', 10)
    """

    rank: int
    suit: str
    value: int
    _rank: int  # its place in RANKS
    _place: int  # its place in DECK

    def __new__(cls, text: "str | Card") -> "Card":
        return sized(cards(text), 1, "A Card")[0]  # one of the 52 that are already made

    def __hash__(self) -> int:
        return self._place

    def __lt__(self, other: object) -> bool:
        return self._place < other._place if isinstance(other, Card) else NotImplemented

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    @property
    def name(self) -> str:
        """The card in words, such as "five of hearts"."""
        return in_words(self._rank, self.suit)

    @property
    def pips(self) -> str:
        """The card as a book prints it, such as "10♥"."""
        return FACES[self._rank] + PIPS[SUITS.index(self.suit)]

    def __str__(self) -> str:
        return RANKS[self._rank] + self.suit

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def _repr_html_(self) -> str:
        return card_html(self._rank, self.suit, large=True)

    def _chips(self) -> str:
        return card_html(self._rank, self.suit, large=False)


class Cards(tuple[Card, ...]):
    """A tuple of cards that draws itself in a notebook; `cards` makes one.

    `in` takes a `Card`, or text, which it reads as `contains` does.

    >>> [text in cards("5H 6D") for text in ("5H", "6", "6 5", "5 5", "5C")]
    [True, True, True, False, False]
    """

    __slots__ = ()

    def __new__(cls, some: "CardsLike" = ()) -> "Cards":
        items = (some,) if isinstance(some, str | Card) else tuple(some)
        # Like any tuple it may repeat a card, as `view.dealt + view.played` does.
        ready = {Card}.issuperset(map(type, items))
        return tuple.__new__(cls, items if ready else cards(items))

    @overload
    def __getitem__(self, at: SupportsIndex) -> Card: ...
    @overload
    def __getitem__(self, at: slice) -> "Cards": ...
    def __getitem__(self, at: SupportsIndex | slice) -> "Card | Cards":
        if isinstance(at, slice):
            return bunch(tuple.__getitem__(self, at))
        return tuple.__getitem__(self, at)

    def __contains__(self, some: object) -> bool:
        if type(some) is Card:
            # There is only one of each Card, and this loop is quicker than a tuple's own test.
            for card in self:  # noqa: SIM110
                if card is some:
                    return True
            return False
        if isinstance(some, str | Cards):
            with suppress(CardError):
                return bool(wanted := typed(some)) and includes(typed(self), wanted)
        return tuple.__contains__(self, some)

    def __add__(self, other: "CardsLike | tuple[Any, ...]") -> "Cards":
        if isinstance(other, Cards):
            return bunch((*self, *other))
        return Cards((*self, other) if isinstance(other, str | Card) else (*self, *other))

    @property
    def pips(self) -> str:
        """The cards as a book prints them, such as "5♣ 10♥"."""
        return " ".join(card.pips for card in self)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"cards('{self}')"

    def _repr_html_(self) -> str:
        return "<div>" + "".join(card._repr_html_() for card in self) + "</div>"

    def _chips(self) -> str:
        return "".join(card._chips() for card in self)


bunch: Callable[[Iterable[Card]], Cards] = MethodType(tuple.__new__, Cards)
"""`Cards`, for inner loops: it checks nothing, and so runs no Python."""


def _make(place: int) -> Card:
    card, (rank, suit) = object.__new__(Card), divmod(place, 4)
    for name, value in zip(
        Card.__slots__, (rank + 1, SUITS[suit], VALUES[rank], rank, place), strict=True
    ):
        object.__setattr__(card, name, value)
    return card


DECK = Cards(map(_make, range(52)))
_PLACE, _RANK = attrgetter("_place"), attrgetter("_rank")
_BY_FACE: dict[Typed, Card] = {(card._rank, card.suit): card for card in DECK}

CardsLike = str | Card | Iterable[str | Card]


def ranks_of(some: Iterable[Card]) -> tuple[int, ...]:
    """Each card's rank, from 0."""
    return tuple(map(_RANK, some))


def in_order(some: Iterable[Card]) -> Cards:
    """The cards, lowest first."""
    return bunch(sorted(some, key=_PLACE))


def cards(text: CardsLike) -> Cards:
    """Read cards, in the order given. Ranks alone get suits that make no flush.

    >>> cards("5h, 10♦, jack of clubs")
    cards('5H TD JC')
    >>> cards("5-5-5-J")
    cards('5C 5D 5H JS')
    """
    return read(text)[0]


def contains(column: Iterable[CardsLike | None], some: CardsLike) -> NDArray[np.bool_]:
    """Which rows of a table's column hold all of these cards. A rank alone is of any suit.

    >>> contains(["5H 5D", "5C JD", "5S"], "J 5").tolist()
    [False, True, False]
    """
    if not (wanted := typed(some)):
        raise CardError('There are no cards to look for. Type some, as in "5H" or "5 5".')
    rows = (pd.isna(cell) is not True and includes(typed(cell), wanted) for cell in column)
    return np.fromiter(rows, bool)


def read(*arguments: CardsLike, starter: int | None = None) -> list[Cards]:
    """Read all of one call's arguments together; number `starter`, if any, is the starter."""
    groups = [typed(argument) for argument in arguments]
    check_unmixed([face for group in groups for face in group])
    return as_cards(groups, starter)


def as_cards(groups: Sequence[Sequence[Typed]], starter: int | None = None) -> list[Cards]:
    """Typed cards, checked against the deck, with any missing suits filled in."""
    every = [face for group in groups for face in group]
    if len(_BY_FACE.keys() & every) < len(every):
        check_deck(every)
        groups = fill_in(groups, starter)
    return [bunch([_BY_FACE[face] for face in group]) for group in groups]


def typed(argument: object) -> list[Typed]:
    """The ranks and suits in one argument, as yet unchecked against each other."""
    found: list[Typed] = []
    for piece in pieces(argument):
        found += parse(piece) if isinstance(piece, str) else [(piece._rank, piece.suit)]
    return found


def pieces(argument: object) -> list[str | Card]:
    """The texts and the Cards in one argument."""
    if isinstance(argument, str | Card):
        return [argument]
    items = [argument]
    if isinstance(argument, Iterable) and not isinstance(argument, bytes):
        items = list(islice(argument, MAX_TEXT + 1))
    if len(items) > MAX_TEXT:
        raise CardError(f"That is over {MAX_TEXT:,} items, and a deck has 52 cards.")
    found: list[str | Card] = []
    for item in items:
        if not isinstance(item, str | Card | Cards):
            hint = " For a place in the deck, give cb.DECK[n]." * isinstance(item, np.integer)
            raise CardError(f'{item!r:.40} is not a card. Give text such as "5H", or a Card.{hint}')
        found += item if isinstance(item, Cards) else [item]
    return found


def tossed(argument: object) -> Faces:
    """The throw in a deal that is written as the four kept and then two in brackets."""
    keep, throw = map(parse, bracketed(argument if isinstance(argument, str) else ""))
    return tuple(throw) if (len(keep), len(throw)) == (4, 2) else ()


def sized(given: Cards, size: int, what: str, hint: str = "") -> Cards:
    """The cards, if there are as many as `what` needs."""
    if len(given) != size:
        got = f"{len(given)} ({given})" if given else "none"
        raise CardError(
            f"{what} needs {size} card{'s' * (size != 1)}, but got {got}. "
            + (hint or f"Type exactly {size}.")
        )
    return given
