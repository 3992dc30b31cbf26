"""The pickers: a deck to tap, a box to type in, and an answer about the cards chosen."""

from itertools import accumulate, chain, pairwise
from typing import Any, ClassVar

from traitlets import Bool, Dict, Enum, TraitType, Unicode, observe, validate

from cribbage.counting import Opponent
from cribbage.deck import (
    CardError,
    Cards,
    CardsLike,
    bracketed,
    lacks_suits,
    pieces,
    read,
    sized,
    spell,
    typed,
)
from cribbage.rules import form_of
from cribbage.widgets._base import Widget

# A widget's state leaves out a trait that has its value here.
_UNSET: dict[str, object] = {"game": "six-card", "goal": 121, "skunk": 1, "skunked": None}
_UNSET |= dict.fromkeys(["_assumed", "score", "thrown", "starter", "played"], "")


class _Chosen(TraitType):  # type: ignore[type-arg]  # Not generic before traitlets 5.13.
    """Cards that can be set in any form, and that travel to the browser as text."""

    default_value = Cards()

    def validate(self, picker: "Picker", value: CardsLike) -> Cards:
        state = picker.trait_values(room=True)
        value = pieces(picker._placed(value, state))
        chosen = picker._read(value, picker._sizes(state))
        if lacks_suits(value):
            picker._assumed = str(chosen)
        return chosen


class Picker(Widget):
    """A widget whose `cards` are chosen by tapping, by typing or from Python.

    To tie them to a text box, use `link((picker, "cards"), (box, "value"), (str, str))`.
    """

    # What the chosen cards are, in order, and how many each part holds in the six-card game.
    _parts: ClassVar[dict[str, int]] = {}
    _example: ClassVar[str] = ""

    cards: "TraitType[Cards, CardsLike]" = _Chosen().tag(sync=True, to_json=lambda c, _: str(c))
    _slots = Dict().tag(sync=True)
    # The last cards that were given without suits. While they are the `cards`, ranks alone show.
    _assumed = Unicode().tag(sync=True)

    def __init__(self, **state: Any) -> None:
        slots = {"names": list(self._parts), "sizes": list(self._parts.values())}
        # Read first, so that bad cards leave no half-made widget behind.
        sizes, given = self._sizes(state), state.pop("cards")
        given = self._example.split()[: sum(sizes)] if given is None else given
        given = pieces(self._placed(given, state))
        chosen = self._read(given, sizes)
        assumed = str(chosen) * lacks_suits(given)
        super().__init__(**state | {"cards": chosen, "_slots": slots, "_assumed": assumed})

    def _state(self) -> dict[str, Any]:
        return {name: now for name, now in super()._state().items() if now != _UNSET.get(name)}

    @classmethod
    def _sizes(cls, state: dict[str, Any]) -> list[int]:
        form = form_of(state.get("game", "six-card"))
        instead = {6: form.dealt, 4: 4 if state.get("crib") else form.kept, 2: form.thrown}
        return [instead.get(size, size) for size in cls._parts.values()]

    @classmethod
    def _placed(cls, given: CardsLike, state: dict[str, Any]) -> CardsLike:
        """The cards in their places. Brackets hold the throw, as in "7-8-9-9 (2-K)"."""
        outside, inside = bracketed(given if isinstance(given, str) else "")
        if not inside:
            return given
        typed(given)  # Read whole, "(20)" is refused, since it may be points.
        rest, throw = spell(typed(outside)), spell(typed(inside))
        form, parts = form_of(state.get("game", "six-card")), list(cls._parts)
        if not (rest and throw):
            return given
        if len(rest) >= form.kept and len(throw) == form.thrown:
            if parts[0] == "Throw":
                return throw + rest
            # A hand to count, or a keep to lead from, has no place for the throw.
            return rest if parts[-1] in ("Starter", "Keep") else rest + throw
        if parts[-1] == "Starter" and len(throw) == 1:
            return rest + throw
        raise CardError(
            f"Brackets hold the throw. Type the {form.kept} cards that you kept, "
            f"and then the {form.thrown} that you threw in brackets."
        )

    @classmethod
    def _read(cls, given: CardsLike, sizes: list[int]) -> Cards:
        """Read each part as its own argument, so ranks alone get the suits that `score` gives."""
        each = spell(typed(given))
        *starts, most = accumulate(sizes, initial=0)
        parts = [each[start:end] for start, end in pairwise([*starts, len(each)])]
        starter = list(cls._parts).index("Starter") if "Starter" in cls._parts else None
        chosen = Cards(chain(*read(*parts, starter=starter)))
        if len(chosen) > most:
            raise CardError(
                f"There is room for {most} cards, but got {len(chosen)} ({chosen}). "
                f"Type at most {most}."
            )
        return chosen


class GamePicker(Picker):
    """A picker for any `game`. When that changes, cards that no longer have a place are dropped."""

    game = Unicode("six-card").tag(sync=True, room=True)

    @validate("game")
    def _check_game(self, proposal: dict[str, Any]) -> str:
        return form_of(proposal["value"]).name

    @observe("game", "crib")
    def _make_room(self, _change: object) -> None:
        fit = Cards(self.cards[: sum(self._sizes(self.trait_values(room=True)))])
        with self.hold_sync():
            self._assumed = str(fit) * (self._assumed == str(self.cards))
            self.cards = fit


class HandPicker(GamePicker):
    """Count four cards, and a fifth as the starter, as a hand or as a crib.

    >>> picker = HandPicker("4H 5C 6D JS 5S")
    >>> picker.cards[4]
    Card('5S')
    """

    _parts: ClassVar = {"Hand": 4, "Starter": 1}
    _example = "4H 5C 6D JS 5S"

    crib = Bool(False).tag(sync=True, room=True)

    def __init__(
        self, cards: CardsLike | None = None, *, crib: bool = False, **options: Any
    ) -> None:
        super().__init__(cards=cards, crib=crib, **options)


class KeepPicker(GamePicker):
    """A keep's starter table and distribution. `cards` is the keep, then up to two seen cards.

    >>> KeepPicker("3C 4D 5H 5C", seen="2C JC")
    KeepPicker(cards='3C 4D 5H 5C 2C JC')
    """

    _parts: ClassVar = {"Keep": 4, "Thrown": 2}
    _example = "3C 4D 5H 5C"

    def __init__(
        self, cards: CardsLike | None = None, *, seen: CardsLike = (), **options: Any
    ) -> None:
        if seen:
            size = self._sizes(options)[0]
            cards = pieces(self._example.split()[:size] if cards is None else cards)
            sized(read(cards, seen := pieces(seen))[0], size, "A keep")
            cards = cards + seen
        super().__init__(cards=cards, **options)


class ThrowPicker(GamePicker):
    """A picker whose answer depends on whose crib it is, and on how the opponent throws."""

    dealer = Bool(True).tag(sync=True)
    opponent = Enum(["random", "skilled"], "random").tag(sync=True)


class DiscardPicker(ThrowPicker):
    """The fifteen discards from six cards, best first, for either seat and either opponent."""

    _parts: ClassVar = {"Your six cards": 6}
    _example = "AD 7D 8C 9D JD KH"

    def __init__(
        self,
        cards: CardsLike | None = None,
        *,
        dealer: bool = True,
        opponent: Opponent = "random",
        **options: Any,
    ) -> None:
        super().__init__(cards=cards, dealer=dealer, opponent=opponent, **options)


class CribPicker(ThrowPicker):
    """A crib table to tap. `cards` is the throw, then up to four cards that you kept."""

    _parts: ClassVar = {"Throw": 2, "Kept": 4}

    def __init__(
        self,
        cards: CardsLike = "5D QH",
        *,
        dealer: bool = True,
        opponent: Opponent = "random",
        **options: Any,
    ) -> None:
        super().__init__(cards=cards, dealer=dealer, opponent=opponent, **options)


class LeadPicker(Picker):
    """What each opening lead from four cards is worth to pone, and the replies to fear.

    Those are the three worst that the solution makes at least once in a hundred times.

    >>> LeadPicker("6C 7H 8D QS")
    LeadPicker(cards='6C 7H 8D QS')
    """

    _parts: ClassVar = {"Keep": 4}

    def __init__(self, cards: CardsLike = "6C 7H 8D QS", **options: Any) -> None:
        super().__init__(cards=cards, **options)
