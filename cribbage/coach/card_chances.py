"""The chance of winning after each card: the play by search, the show in order, then the board."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence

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
_HANDS, _UNCUT_HANDS, QUICK_HANDS = 2000, 1500, 160.0
"""Past about this many, the unlikely among their hands are sampled. Before the cut there is a
search for each count that my hand may have, and they share the sample."""


def _crib_steps(view: View, cuts: Sequence[Card]) -> Floats:
    """The chance that the crib takes the dealer from each score to each later one."""
    crib = np.zeros(_COLUMNS + SCORES + _COLUMNS)
    if view.thrown:
        for cut in cuts:
            crib[:SCORES] += cribs_by_rank(view.dealer)[(*ranks_of(view.thrown), cut._rank)] / len(
                cuts
            )
    else:
        crib[:SCORES] = load("board")["shows"][2] / load("board")["shows"][2].sum()
    return crib.take(_GAINS[view.dealer])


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

    With no starter known, it has this `share` of the sample of their hands.
    """

    def __init__(
        self, view: View, cuts: Sequence[Card], count: int, quick: bool, share: float
    ) -> None:
        self.view, self.count, self._steps = view, count, _crib_steps(view, cuts)
        opponent, prior = model_at(view)
        self.belief = solver.counted(solver.belief_of(view, prior), cuts)
        # Suits seldom change a choice far from home.
        if not quick or max(view.scores) >= 100:
            self.belief = solver.with_suits(self.belief, view)
        most = _HANDS if view.starter else _UNCUT_HANDS * share
        self.opponent = opponent._replace(most=float(QUICK_HANDS if quick else most))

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
        stakes = self.stakes(utility)
        return np.array(solver.search(self.view, stakes, self.opponent, self.belief, ranks))


def questions(view: View, quick: bool = False) -> Iterator[tuple[float, Question]]:
    """The position as one question or, with its starter unknown, several; and their chances."""
    keep, by_count = kept(view), defaultdict(list)
    cuts = [view.starter] if view.starter else sorted({*DECK} - {*view.dealt, *view.played})
    for cut in cuts:
        by_count[show_points([*keep, cut])].append(cut)
    roots = sum([len(alike) ** 0.5 for alike in by_count.values()])
    for count, alike in by_count.items():
        yield len(alike) / len(cuts), Question(view, alike, count, quick, len(alike) ** 0.5 / roots)


def card_worth(view: View, weight: float, ranks: Container[int], quick: bool = False) -> Floats:
    """The utility of each legal card of these ranks, with a skunk at this `weight`."""
    each = [chance * q.search(q.utility(weight), ranks) for chance, q in questions(view, quick)]
    return sum(each[1:], each[0])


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
