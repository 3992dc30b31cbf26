"""The show: counting a hand or a crib."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations
from operator import itemgetter
from typing import Any

from cribbage.deck import (
    VALUES,
    Card,
    Cards,
    CardsLike,
    Ranks,
    bunch,
    cards,
    in_order,
    lacks_suits,
    pieces,
    ranks_of,
    read,
    sized,
    spell,
    typed,
)
from cribbage.rules.arguments import checked_flag
from cribbage.rules.combos import Combo, Score
from cribbage.rules.forms import HINTS, n_held
from cribbage.rules.rank_patterns import FIFTEEN, RANK_KEYS, points_by_key

_JACKS = {jack.suit: jack for jack in cards("JC JD JH JS")}
_LISTS = tuple, list


def score(
    hand: CardsLike, starter: CardsLike | None = None, *, crib: bool = False, game: str = "six-card"
) -> Score:
    """Count four cards, with the starter if it has been cut. A crib's flush needs all five.

    The starter may be the fifth card of `hand`. In the `game` "five-card" a hand is three
    cards, and a crib is still four.

    >>> counted = score("4H 5C 6D JS", "5S")
    >>> counted.total
    17
    >>> print(score("7C 8D 9H KS"))
    fifteen two, and a run of three is five
    """
    if crib is not False and crib is not True:
        crib = checked_flag("crib", crib)
    size = 4 if game == "six-card" else n_held(game, crib)
    # Five different Cards need no reading, which takes several times as long as counting them.
    if type(starter) is Card and isinstance(hand, _LISTS) and len(hand) == size == 4:
        a, b, c, d = hand
        if type(a) is type(b) is type(c) is type(d) is Card:
            five = (a, b, c, d, starter)
            if len({a._place, b._place, c._place, d._place, starter._place}) == 5:
                return Score(show_points(five, crib), five, _CRIB if crib else _HAND)
    hand = pieces(hand)
    if starter is None and len(faces := typed(hand)) == size + 1:
        *hand, starter = spell(faces)
    held, cut = read(hand, () if starter is None else starter, starter=1)
    hint = HINTS[3] if len(held) == 3 and not crib else ""
    sized(held, size, "A crib" if crib else "A hand", hint)
    suit = None if starter is None else sized(cut, 1, "The starter")[0].suit
    every, itemise = held + cut, partial(_itemise, crib=crib, size=size)
    total = points_by_key()[sum([RANK_KEYS[card._rank] for card in every])]
    total += sum(suit_points(held, suit, crib))
    return Score(total, Ranks(every) if lacks_suits(hand) else every, itemise)


def suit_points(held: Sequence[Card], suit: str | None, crib: bool = False) -> tuple[int, int]:
    """The points for a flush and for nobs, given the starter's suit, or None before the cut."""
    try:
        a, b, c, d = held
    except ValueError:  # A hand of three. Asking first would slow every hand of four.
        a, b, c, d = *held, held[0]
    jack, flush = suit and _JACKS[suit], 0
    if a.suit == b.suit == c.suit == d.suit:
        flush = len(held) + 1 if a.suit == suit else 0 if crib else len(held)
    return flush, jack is a or jack is b or jack is c or jack is d


def show_points(five: Sequence[Card], crib: bool = False) -> int:
    """The total for four cards and then the starter, unchecked."""
    a, b, c, d, starter = five
    key = RANK_KEYS[a._rank] + RANK_KEYS[b._rank] + RANK_KEYS[c._rank] + RANK_KEYS[d._rank]
    flush, nobs = suit_points((a, b, c, d), starter.suit, crib)
    return points_by_key()[key + RANK_KEYS[starter._rank]] + flush + nobs


def is_run(ranks: Sequence[int]) -> bool:
    """Whether the ranks are consecutive, in any order."""
    return len(set(ranks)) == len(ranks) == max(ranks) - min(ranks) + 1


@cache
def _rank_combos(ranks: tuple[int, ...]) -> list[tuple[str, "itemgetter[Any]", int]]:
    """Each fifteen, pair and run in sorted ranks: its kind, a getter of its cards, its points."""
    subsets = [
        (itemgetter(*places), some)
        for size in range(2, 6)
        for places, some in zip(
            combinations(range(len(ranks)), size), combinations(ranks, size), strict=True
        )
    ]
    values = [VALUES[rank] for rank in ranks]
    runs = [(at, len(some)) for at, some in subsets if len(some) >= 3 and is_run(some)]
    return [
        *(("fifteen", at, 2) for at, some in subsets if sum(at(values)) == FIFTEEN),
        *(("pair", at, 2) for at, some in subsets if some == (some[0],) * 2),
        *(("run", at, size) for at, size in runs if size == runs[-1][1]),
    ]


def scoring(every: Sequence[Card], crib: bool, size: int = 4) -> list[tuple[str, Cards, int]]:
    """The kind, cards and points of all that scores in `size` cards and any starter; unchecked."""
    ordered = list(in_order(every))
    found = [(kind, bunch(at(ordered)), n) for kind, at, n in _rank_combos(ranks_of(ordered))]
    flush, nobs = suit_points(every[:size], every[size].suit if len(every) > size else None, crib)
    if flush:
        found.append(("flush", bunch(every[:flush]), flush))
    if nobs:
        found.append(("nobs", bunch([_JACKS[every[size].suit]]), 1))
    return found


def _itemise(every: Sequence[Card], crib: bool, size: int = 4) -> list[Combo]:
    return [Combo(*found) for found in scoring(every, crib, size)]


_HAND, _CRIB = partial(_itemise, crib=False), partial(_itemise, crib=True)
