"""The board picker."""

from typing import Any

from traitlets import Bool, TraitType

from cribbage.rules import check_seat, checked_scores
from cribbage.widgets._base import Widget


class _Hole(TraitType):  # type: ignore[type-arg]  # Not generic before traitlets 5.13.
    """A score that can be set from Python, with the package's own message for a bad one."""

    default_value = 0

    def validate(self, _picker: Widget, value: int) -> int:
        return checked_scores((value, value))[0]


class BoardPicker(Widget):
    """Your chances of a win and a skunk before a deal, and what one more point is worth.

    >>> BoardPicker(96, 101, dealer=False)
    BoardPicker(dealer=False, mine=96, theirs=101)
    """

    mine: "TraitType[int, int]" = _Hole().tag(sync=True)
    theirs: "TraitType[int, int]" = _Hole().tag(sync=True)
    dealer = Bool(True).tag(sync=True)

    def __init__(
        self, mine: int = 0, theirs: int = 0, *, dealer: bool = True, **options: Any
    ) -> None:
        # Check first, so that bad input leaves no half-made widget behind.
        mine, theirs = checked_scores((mine, theirs))
        check_seat(dealer)
        super().__init__(mine=mine, theirs=theirs, dealer=bool(dealer), **options)
