"""The forms of the game, as data for the one counting engine."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from cribbage.rules.rank_patterns import Ints


@cache
def choices(among: int, size: int) -> Ints:
    """A row for each way to choose `size` places, in dictionary order. It must not be changed."""
    return np.array(list(combinations(range(among), size)), dtype=np.int64)


@dataclass(frozen=True, eq=False)
class Form:
    """One form of cribbage. A hand's flush is all the cards `kept`; a crib's is always five.

    `seats` says, for each player, whether the crib is their side's. All throw to it, and the pack
    makes it up to four. `rivals` is how many sides you play against.
    """

    name: str
    dealt: int
    kept: int
    seats: tuple[bool, ...]
    rivals: int
    spellings: str

    def __repr__(self) -> str:
        return repr(self.name)

    @property
    def thrown(self) -> int:
        """How many cards each player gives the crib."""
        return self.dealt - self.kept

    @property
    def throws(self) -> Ints:
        """The places in a deal of each throw."""
        return choices(self.dealt, self.thrown)

    @property
    def keeps(self) -> Ints:
        """The places that each throw leaves. The first throw leaves the last keep, and so on."""
        return choices(self.dealt, self.kept)[::-1]

    def weight(self, dealer: bool) -> float:
        """What a point in the crib adds to my lead over the average rival."""
        return 1 if dealer else -1 / self.rivals

    def notes(self, dealer: bool, opponent: str) -> list[str]:
        """The names in `NOTES` of what a ranking of throws leaves out or assumes."""
        more = ["sides"] * (sum(self.seats) > 1) + ["rivals"] * (self.rivals > 1 and not dealer)
        return [opponent] if self == SIX_CARD else [f"other {opponent}", *more]


# The browser is sent these patterns, so they keep to what JavaScript also understands.
FILLER, _PLAYERS = r"[^a-z0-9]|crib(bage)?", "(players?|hand(ed)?)"
SIX_CARD = Form("six-card", 6, 4, (True, False), 1, f"(6|six)cards?|(2|two){_PLAYERS}")
FORMS = (
    SIX_CARD,
    Form("five-card", 5, 3, (True, False), 1, "(5|five)cards?"),
    Form("three-player", 5, 4, (True, False, False), 2, f"(3|three){_PLAYERS}"),
    Form("partners", 5, 4, (True, False) * 2, 1, f"partner(s|ship)?|doubles|(4|four){_PLAYERS}"),
)
FIVES = '"five-card", "three-player" or "partners"'
HINTS = {
    3: 'Three make a hand only in the game "five-card".',
    5: f"Five make a deal only in another game: give `discards` game={FIVES}.",
}
"""What to say when the six-card game is given as many cards as another has."""


def n_held(game: str, crib: bool) -> int:
    """How many cards a hand has in this game, or a crib."""
    return max(form_of(game).kept, 4 * crib)


def form_of(game: object) -> Form:
    """The form with this name, however it is spelt: "Five card", "5-card" or "3 player"."""
    for form in FORMS if isinstance(game, str) else ():
        if game == form.name or re.fullmatch(form.spellings, re.sub(FILLER, "", str(game).lower())):
            return form
    raise ValueError(f'There is no game {game!r:.40}. Choose "six-card", {FIVES}.')
