"""A player made of two others."""

from dataclasses import dataclass
from typing import Any

from cribbage.players import Random
from cribbage.referee import Player, View


def _chooser(usual: Player, wild: float, view: View) -> Player:
    return Random() if wild and view.rng.random() < wild else usual


@dataclass(frozen=True)
class Blend:
    """Throws as one player and pegs as another, but for a share of each that it makes at random."""

    thrower: Player
    pegger: Player
    wild_throws: float = 0
    wild_cards: float = 0

    def discard(self, view: View) -> Any:
        return _chooser(self.thrower, self.wild_throws, view).discard(view)

    def play(self, view: View) -> Any:
        return _chooser(self.pegger, self.wild_cards, view).play(view)
