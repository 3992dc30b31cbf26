"""A game to step through, on a board with pegs."""

from operator import index
from typing import Any, SupportsIndex

from traitlets import List, TraitError, TraitType

from cribbage.referee import Game, record
from cribbage.widgets._base import Widget


class _Step(TraitType):  # type: ignore[type-arg]  # Not generic before traitlets 5.13.
    """A place in a game's log, which may be given as Python indexes a list."""

    default_value = 0

    def validate(self, replay: "Replay", value: Any) -> int:
        last = len(replay.game.events) - 1
        if not hasattr(value, "__index__") or not -last - 1 <= index(value) <= last:
            raise TraitError(f"step must be a whole number from 0 to {last}, not {value!r:.40}.")
        return index(value) % (last + 1)


class Replay(Widget):
    """Step through a `Game`, with all the cards face up.

    The table is as it stood just after `game.events[step]`. Setting `step` to -1 shows the end.
    """

    step: "TraitType[int, SupportsIndex]" = _Step().tag(sync=True)
    _events: "List[dict[str, Any]]" = List().tag(sync=True)

    def __init__(self, game: Game, *, step: int = 0) -> None:
        if not isinstance(game, Game):
            raise TypeError(
                f"Replay needs a Game, from play_game or Game.from_json, not {game!r:.40}."
            )
        self._game = game
        # Check first, so that a bad step leaves no half-made widget behind.
        step = _Step().validate(self, step)
        super().__init__(step=step, _events=[record(event) for event in game.events])

    @property
    def game(self) -> Game:
        """The game on the board."""
        return self._game
