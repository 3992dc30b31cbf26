"""The players who go by the solver: `Solved` by look-up, and `Expert` by search."""

import numpy as np

from cribbage import solver
from cribbage.coach import endgame
from cribbage.coach.advice import card_shares, winners
from cribbage.coach.board import wins
from cribbage.coach.card_chances import QUICK_HANDS, card_worth, habit_of
from cribbage.coach.skunks import TIE_BREAK, checked_skunk, skunk_weight
from cribbage.coach.throw_chances import throw_chances, throw_skunks
from cribbage.counting import split
from cribbage.deck import Card, Cards, in_order, ranks_of
from cribbage.referee import View, check_play, check_throw
from cribbage.rules import GOAL, MOST_FOR_A_CARD, checked_flag

# By the leader's score: how many points short of the best a choice may be, and still be weighed.
_FROM = (0, 60, 85, 105)
_THROW_MARGIN = np.repeat((0, 0.3, 1.2, 4), np.diff((*_FROM, GOAL)))
_CARD_MARGIN = np.repeat((0.04, 0.1, 0.25, 0.5), np.diff((*_FROM, GOAL)))
_DECIDED, _LAST_HOLES, _RARE = 0.02, GOAL - 3, 0.05


class Solved:
    """Plays for points, by look-up: it ignores the score and, in the play, the starter."""

    def discard(self, view: View) -> Cards:
        """The most in hand, crib against a skilled opponent, and pegging."""
        check_throw(view)
        six = in_order(view.hand)
        return split(six, int(solver.quick_values(six, view.dealer)[0].argmax()))[1]

    def play(self, view: View) -> Card:
        """A card drawn from the solution's mix."""
        check_play(view)
        chances = solver.mix(solver.solution(), view._play, ranks_of(view.hand))
        (rank,) = view.rng.choices(list(chances), list(chances.values()))
        return {card._rank: card for card in view.legal}[rank]


def _likely(view: View, ranks: list[int], margin: float) -> list[int]:
    """For a seat's first card, the ranks near the best in the table of keeps."""
    held = ranks_of(view.hand)
    if view.played:
        values = solver.answer_values(solver.number(held), view.played[0]._rank).tolist()
    else:
        # My other cards make some replies less likely.
        share = np.ones(13)
        for card in filter(None, (*view.thrown, view.starter)):
            share[card._rank] -= 1 / (4 - held.count(card._rank))
        values = solver.lead_values(solver.number(held), share).round(9).tolist()
        margin *= (max(view.scores) >= _FROM[-1]) / 2
    best = max(values[: len(ranks)])
    return [rank for rank, value in zip(ranks, values, strict=False) if value >= best - margin]


def _habitual(view: View, ranks: list[int]) -> list[int]:
    """The ranks that self-play uses here. Others may do better, but they give the hand away."""
    habit = habit_of(view)
    return [rank for rank in ranks if habit[rank] >= _RARE * max(habit.values())]


def _in_doubt(view: View) -> bool:
    return bool(_DECIDED < wins(view.dealer)[view.scores] < 1 - _DECIDED)


def _close_finish(view: View) -> bool:
    """Whether the game may turn on this play, so that points are no guide to the best card."""
    near_home = max(view.scores) >= _FROM[-1]
    return near_home and endgame.on_fourth_street(endgame.dealt_at(view)) and _in_doubt(view)


def _best(view: View, worth: list[float]) -> Card:
    """The card that is worth most or, of several, the highest."""
    return max(zip([round(each, 7) for each in worth], view.legal, strict=True))[1]


class Expert(Solved):
    """Plays by the values in `advise`: to win or, with `board=False`, for points.

    `skunk` is what a skunk is worth to it, in wins. Where the best choices are equal near home, it
    mixes them, with `view.rng`. For speed, it weighs only the choices that look promising.
    """

    def __init__(self, *, board: bool = True, skunk: float = 1) -> None:
        self._board, self._skunk = checked_flag("board", board), checked_skunk(skunk)

    def _stake(self, view: View) -> float:
        """The weight on a skunk. As a mere tie-break, it can wait until the game is decided."""
        return 0 if self._skunk == 1 and _in_doubt(view) else skunk_weight(self._skunk)

    def discard(self, view: View) -> Cards:
        """The throw that wins most often."""
        if not self._board:
            return super().discard(view)
        check_throw(view)
        six = in_order(view.hand)
        expected, crib, keeps = solver.quick_values(six, view.dealer)
        solved = endgame.on_fourth_street(view.scores)
        margin = np.inf if solved else _THROW_MARGIN[max(view.scores)]
        near = (expected >= expected.max() - margin).nonzero()[0]
        if len(near) == 1:
            return split(six, int(near[0]))[1]
        worth = TIE_BREAK * expected[near]
        if len(set(keeps[near].tolist())) > 1:
            throws = six, near, keeps[near], crib[near], view.dealer, view.scores
            worth += throw_chances(*throws)
            if weight := self._stake(view):
                worth += weight * np.subtract(*throw_skunks(*throws))
        if endgame.mixes(view):
            return split(six, view.rng.choices(near.tolist(), endgame.shares(worth).tolist())[0])[1]
        return split(six, int(near[worth.round(11).argmax()]))[1]

    def play(self, view: View) -> Card:
        """The card that wins most often, by search."""
        check_play(view)
        if len(view.legal) == 1:
            return view.legal[0]
        if self._board and view.scores[0] + MOST_FOR_A_CARD >= GOAL and (winning := winners(view)):
            return max(winning)
        ranks, ahead = view._play.fits(ranks_of(view.hand)), max(view.scores) * self._board
        last_holes = self._board and min(view.scores) >= _LAST_HOLES
        if last_holes and len(view.hand) > 2:
            ranks = _habitual(view, ranks)
        elif len(view.hand) == 4 and not (self._board and _close_finish(view)):
            ranks = _likely(view, ranks, _CARD_MARGIN[ahead])
        if len(ranks) == 1:
            return max([card for card in view.legal if card._rank in ranks])
        if ahead < _FROM[1]:
            quick = solver.usual()._replace(most=QUICK_HANDS)
            return _best(view, solver.search(view, opponent=quick, ranks=ranks))
        worth = card_worth(view, self._stake(view), ranks, quick=not last_holes)
        if endgame.mixes(view):
            return view.rng.choices(view.legal, card_shares(view, worth).tolist())[0]
        return _best(view, worth.tolist())
