"""The chance of winning after each card: the play by search, the show in order, then the board."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cached_property, lru_cache

import numpy as np

from cribbage import solver
from cribbage.coach import endgame
from cribbage.coach.board import after_show
from cribbage.coach.skunks import TIE_BREAK
from cribbage.counting import cribs_by_rank, hand_value
from cribbage.data import load
from cribbage.deck import DECK, Card, ranks_of
from cribbage.referee import View, kept
from cribbage.rules import GOAL, SCORES, SKUNK_LINE, STREET, Floats, show_points

_ROWS, _COLUMNS = solver.POINTS.shape
# Pegging out lies just outside 0 to 1, so that it beats any other sure thing.
_TIE_BREAKS = TIE_BREAK * solver.POINTS
_TIE_BREAKS[-1], _TIE_BREAKS[:, -1] = 1e-4, -1e-4
_NUDGE = 1e-9
# For each seat: the points from each of the dealer's scores to each that a crib can reach.
_GAINS = [np.arange(size + SCORES) - np.arange(size)[:, None] for size in (_COLUMNS, _ROWS)]
_HANDS, _UNCUT_HANDS = 2000, 1200
"""Past about this many, the unlikely among their hands are sampled. Before the cut there is a
search for each count that my hand may have, and they share the sample."""


@lru_cache(maxsize=2)  # Each seat asks the same at each of its cards.
def _crib_steps(dealer: bool, thrown: tuple[int, ...], cuts: tuple[int, ...]) -> Floats:
    """The chance that the crib takes the dealer from each score to each later one."""
    crib = np.zeros(_COLUMNS + SCORES + _COLUMNS)
    if thrown:
        for cut in cuts:
            crib[:SCORES] += cribs_by_rank(dealer)[(*thrown, cut)] / len(cuts)
    else:
        crib[:SCORES] = load("board")["shows"][2] / load("board")["shows"][2].sum()
    return crib.take(_GAINS[dealer])


def model_at(view: View) -> tuple[solver.Opponent, Floats]:
    """How the opponent is taken to peg at this score, and how often they keep each four ranks.

    On fourth street the network is slow, so in a long search it makes only their next choice, and
    they peg as usual after that.
    """
    mine, theirs = endgame.dealt_at(view)
    if endgame.on_fourth_street((mine, theirs)):
        held = view._play.held[1 - view.dealer] if len(view.hand) == 4 else 2
        return solver.finisher(max(held, 2)), endgame.prior(1 - view.dealer, (theirs, mine))
    return solver.usual(), solver.usual_prior(1 - view.dealer)


class Question:
    """A choice of card, with the starter one of `cuts`, all of which give my hand one `count`.

    Points past the end of the board are not counted, so all the hands that go out are alike.
    """

    def __init__(self, view: View, cuts: Sequence[Card], count: int, most: float = _HANDS) -> None:
        self.view, self.count, self._cuts, self._most = view, count, cuts, most
        self._steps = _crib_steps(view.dealer, ranks_of(view.thrown), ranks_of(cuts))

    @cached_property
    def model(self) -> tuple[solver.Opponent, solver.Belief]:
        """How they peg, and what they may hold."""
        opponent, prior = model_at(self.view)
        belief = solver.counted(solver.belief_of(self.view, prior), self._cuts)
        return opponent._replace(most=float(self._most)), solver.with_suits(belief, self.view)

    def win(self, start: int = 0, their_start: int = 0) -> Floats:
        """The utility of a win, if either of us is given a start."""
        view, steps = self.view, self._steps
        mine, theirs = view.scores[0] + start, view.scores[1] + their_start
        table, reach = after_show(view.dealer)[mine + self.count :, theirs:], steps.shape[1]
        chances = (
            steps @ table[:reach, :_COLUMNS] if view.dealer else table[:_ROWS, :reach] @ steps.T
        )
        chances[:, -1], chances[min(GOAL - mine, _ROWS - 1) :] = 0, 1
        return chances[None]

    def skunks(self) -> tuple[Floats, Floats]:
        """The utility of my skunking them, and of their skunking me."""
        (mine, theirs), (skunk, skunked) = self.view.scores, np.zeros((2, 2, _ROWS, _COLUMNS))
        if theirs < SKUNK_LINE:
            skunk[0] = self.win(0, STREET)
        if mine < SKUNK_LINE:
            skunked[:] = 1 - self.win(STREET, 0)
        return skunk, skunked

    def utility(self, weight: float) -> Floats:
        """A win, a skunk either way at this `weight`, and then points."""
        utility: Floats = self.win() + _TIE_BREAKS
        if weight and min(self.view.scores) < SKUNK_LINE:
            utility = utility + weight * np.subtract(*self.skunks())
        return utility

    def stakes(self, utility: Floats) -> solver.Stakes:
        """A utility, with what each of us needs."""
        mine, theirs = self.view.scores
        line = SKUNK_LINE - theirs if len(utility) > 1 else solver.NEVER
        return solver.Stakes(utility, (GOAL - mine, GOAL - theirs), line)

    def search(self, utility: Floats, ranks: Container[int] = range(13)) -> Floats:
        """Each legal card's expected utility, with best play after it."""
        return np.array(solver.search(self.view, self.stakes(utility), *self.model, ranks))


def questions(view: View) -> Iterator[tuple[float, Question]]:
    """The position as one question or, with its starter unknown, several; and their chances."""
    keep, by_count = kept(view), defaultdict(list)
    cuts = [view.starter] if view.starter else sorted({*DECK} - {*view.dealt, *view.played})
    for cut in cuts:
        by_count[min(show_points([*keep, cut]), GOAL - view.scores[0])].append(cut)
    roots = sum([len(alike) ** 0.5 for alike in by_count.values()])
    for count, alike in by_count.items():
        most = _HANDS if view.starter else _UNCUT_HANDS * (len(alike) ** 0.5 / roots)
        yield len(alike) / len(cuts), Question(view, alike, count, most)


def card_worth(view: View, weight: float, ranks: Container[int]) -> Floats:
    """The utility of each legal card of these ranks, with a skunk at this `weight`."""
    each = [chance * q.search(q.utility(weight), ranks) for chance, q in questions(view)]
    return sum(each[1:], each[0])


def quick_worth(view: View, starter: Card, weight: float, ranks: Container[int]) -> list[float]:
    """`card_worth`, at a `glance`."""
    q = Question(view, [starter], show_points([*kept(view), starter]))
    return solver.glance(view, q.stakes(q.utility(weight)), *model_at(view), ranks)


def card_chances(view: View, weight: float) -> Floats:
    """Three rows, with a figure for each legal card: its utility, a skunk, and being skunked."""
    found = np.zeros((3, len(view.legal)))
    for chance, question in questions(view):
        utility = question.utility(weight)
        worth = question.search(utility)
        found[0] += chance * worth
        # A nudge too small to change a choice raises the utility by the chance of what it rewards.
        for row, outcome in enumerate(question.skunks(), 1):
            if outcome.any():
                nudged = question.search(utility + _NUDGE * outcome)
                found[row] += chance * (nudged - worth) / _NUDGE
    found[0] -= endgame.optimism(view, found[0].max())
    return found


def habit_of(view: View) -> dict[int, float]:
    """How often self-play on fourth street plays each legal rank here."""
    keep, needs = kept(view), (GOAL - view.scores[0], GOAL - view.scores[1])
    count = show_points([*keep, view.starter]) if view.starter else round(hand_value(keep).mean)
    return solver.mix(solver.finisher(), view._play, ranks_of(view.hand), needs, count)
