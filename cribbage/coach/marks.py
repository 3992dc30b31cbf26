"""What can be seen in a choice's cards, and so which ideas are true of it.

seat     dealer or pone
choice   each set of ranks among the cards chosen, lowest first, as in 5, T and 5T
keep     the same, of the cards that are left
apart    how many ranks lie from one thrown card to the other, or from a card to the one before it
beside   the same, from a card to each that is left
count    what a card makes the count
has      each tally that is above 0
more     each tally that is above the other choice's, and `less` each that is below
figure   the phrase of the figure that decides, if the board does
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from cribbage.coach.facts import Side, cut_counts
from cribbage.coach.ideas import IDEAS, Idea
from cribbage.deck import RANKS, VALUES, ranks_of
from cribbage.referee import View
from cribbage.rules import peg_points

Marks = Mapping[str, Iterable[object]]


def _count(ranks: Sequence[int]) -> int:
    return sum(VALUES[rank] for rank in ranks)


def _subsets(ranks: Sequence[int]) -> list[tuple[int, ...]]:
    return [some for size in range(1, 5) for some in combinations(sorted(ranks), size)]


def _pegs(*pile: int) -> int:
    """What the last card scores, if it fits."""
    return peg_points(pile) if _count(pile) <= 31 else 0


def _makes_run(*pile: int) -> bool:
    """Only a run and a pair can score over 2."""
    return _pegs(*pile) > 2 and pile[-1] != pile[-2]


def _unseen(view: View) -> list[int]:
    """The rank of each card that they might hold."""
    seen = ranks_of({*view.dealt, *view.played, *([view.starter] if view.starter else [])})
    return [rank for rank in range(13) for _ in range(4 - seen.count(rank))]


def _throw_tallies(view: View, side: Side) -> dict[str, int]:
    low, high = sorted(ranks_of(side.cards))
    counts = cut_counts(side)
    return {
        "flush": len({card.suit for card in side.left}) == 1,
        "fifteens": sum(_count(some) == 15 for some in _subsets(ranks_of(side.left))),
        "cuts": sum(counts[rank] >= side.row["points"] + 2 for rank in _unseen(view)),
        "width": high - low,
    }


def _card_tallies(view: View, side: Side) -> dict[str, int]:
    (card,), left, before = ranks_of(side.cards), ranks_of(side.left), view._play.pile
    pile = (*before, card)
    theirs = [] if view._play.alone else _unseen(view)
    follows = [rank for rank in theirs if any(_pegs(*pile, rank, mine) for mine in left)]
    return {
        "lead": not before,
        "height": VALUES[card],
        "run": _makes_run(*pile),
        "room": any(_count((*pile, mine)) <= 31 for mine in left),
        "eleven": _count(before) == 10 and any(_count((card, mine)) == 11 for mine in left),
        # How many of their cards would score on it, and how many with a run.
        "replies": sum(_pegs(*pile, rank) > 0 for rank in theirs),
        "runs": sum(_makes_run(*pile, rank) for rank in theirs),
        # How many I could score on in turn: of all their cards, and of those two kinds.
        "follows": len(follows),
        "answers": sum(_pegs(*pile, rank) > 0 for rank in follows),
        "covers": sum(_makes_run(*pile, rank) for rank in follows),
    }


def _tallies(view: View, side: Side) -> dict[str, int]:
    left = sorted(ranks_of(side.left))
    return {
        "points": side.row["points"],
        "lows": sum(VALUES[rank] < 5 for rank in left),
        "pairs": sum(high == low for low, high in combinations(left, 2)),
        "close": sum(high - low <= 2 for low, high in combinations(left, 2)),
        "matches": sum(rank in left for rank in _unseen(view)),
        # How many runs of three each rank lies in: one for an ace or a king, and at most three.
        "middle": sum(min(rank + 1, 13 - rank, 3) for rank in left),
        **(_card_tallies if side.scores else _throw_tallies)(view, side),
    }


def _marks(view: View, side: Side, own: dict[str, int], other: dict[str, int]) -> Marks:
    chosen, left, pile = ranks_of(side.cards), ranks_of(side.left), view._play.pile

    def spelt(ranks: Sequence[int]) -> list[str]:
        return ["".join(RANKS[rank] for rank in some) for some in _subsets(ranks)]

    return {
        "seat": ["dealer" if view.dealer else "pone"],
        "choice": spelt(chosen),
        "keep": spelt(left),
        "apart": [abs(x - y) for x, y in combinations((*pile[-1:], *chosen), 2)],
        "beside": [abs(chosen[0] - rank) for rank in left],
        "count": [_count((*pile, *chosen))],
        "has": [name for name in own if own[name]],
        "more": [name for name in own if own[name] > other[name]],
        "less": [name for name in own if own[name] < other[name]],
    }


def _is_true(idea: Idea, marks: Marks) -> bool:
    def met(test: Mapping[str, str]) -> list[bool]:
        return [any(str(mark) in test[name].split() for mark in marks[name]) for name in test]

    return all(met(idea.test)) and not any(met(idea.unless))


def card_idea(view: View, part: str, a: Side, b: Side, figure: str = "") -> Idea | None:
    """The first idea of this part that is true of `a` and not of `b`."""
    first, second = _tallies(view, a), _tallies(view, b)
    ours = {**_marks(view, a, first, second), "figure": [figure]}
    theirs = {**_marks(view, b, second, first), "figure": [figure]}
    ideas = (idea for idea in IDEAS if part in idea.parts)
    return next((idea for idea in ideas if _is_true(idea, ours) > _is_true(idea, theirs)), None)


def board_idea(phrase: str) -> Idea | None:
    """The idea of the board that a figure bears out."""
    ideas = (idea for idea in IDEAS if "board" in idea.parts)
    return next((idea for idea in ideas if _is_true(idea, {"figure": [phrase]})), None)
