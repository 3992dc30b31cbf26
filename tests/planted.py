"""Players whose report cards are known beforehand, and who played no part in fitting the grade."""

from dataclasses import dataclass

import cribbage as cb
from cribbage.coach import advice_for
from cribbage.players import Expert, Hoyle, Random, Solved
from cribbage.rules import Stakes


class Careless:
    """Solved, but for about one choice in seven."""

    def _now(self, view):
        return Random() if view.rng.random() < 0.15 else Solved()

    def discard(self, view):
        return self._now(view).discard(view)

    def play(self, view):
        return self._now(view).play(view)


class Beginner(Hoyle):
    """Throws by the rules of thumb, and pegs at random."""

    play = Random.play


def _leads_a_five(view, choice):
    return len(choice) == 1 and view.count == 0 and choice[0].rank == 5


def _is_no_fifteen(view, choice):
    return len(choice) == 2 or view.count + choice[0].value != 15


def _keeps_no_flush(view, choice):
    return len(choice) == 1 or len({card.suit for card in view.hand if card not in choice}) > 1


HABITS = {
    "Leading a five": _leads_a_five,
    "Passing up a fifteen": _is_no_fifteen,
    "Breaking up a flush": _keeps_no_flush,
}


@dataclass
class Planted:
    """Expert, but it makes the best choice that suits its habit, if any does."""

    habit: str
    name = "You"

    def _bent(self, view, choice):
        suits = HABITS[self.habit]
        if suits(view, choice):
            return choice
        if view.thrown and not any(suits(view, [card]) for card in view.legal):
            return choice
        ranked = advice_for(view, Stakes())._choices()
        return next((each for each in ranked if suits(view, each)), choice)

    def discard(self, view):
        return self._bent(view, Expert().discard(view))

    def play(self, view):
        return self._bent(view, cb.Cards([Expert().play(view)]))[0]
