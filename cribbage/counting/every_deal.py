"""All 20,358,520 deals, as the 962,988 that differ by more than a swap of suits."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, combinations, product

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from cribbage.counting.discard import merit, values
from cribbage.counting.distribution import hand_scores
from cribbage.counting.opponent import Model, Opponent, model_of
from cribbage.data import load
from cribbage.deck import DECK, Card, CardError, Cards, CardsLike, bunch, matches, typed
from cribbage.rules import SCORES, SIX_CARD, Floats, Form, Ints, form_of, patterns


@cache
def _suitings(shape: tuple[int, ...]) -> tuple[Ints, Ints]:
    """Each distinct way to suit ranks held `shape` times, and how many ways it stands for."""
    kinds = defaultdict[tuple[tuple[bool, ...], ...], list[tuple[int, ...]]](list)
    for choice in product(*(combinations(range(4), held) for held in shape)):
        # Suitings are alike if their four suits, in some order, hold the same ranks.
        holdings = (tuple(suit in suits for suits in choice) for suit in range(4))
        kinds[tuple(sorted(holdings))].append(sum(choice, ()))
    return np.array([alike[0] for alike in kinds.values()]), np.array([*map(len, kinds.values())])


def _batches(size: int) -> Iterator[tuple[Ints, Ints, Ints]]:
    """Every deal, as a few rows of ranks of one shape, their suitings and those suitings' ways."""
    deals = patterns(size)
    steps = np.diff(deals)[:, ::-1] > 0
    for step in np.unique(steps, axis=0):
        alike = deals[(steps == step).all(axis=1)]
        suits, weights = _suitings(tuple(Counter(alike[0].tolist()).values()))
        for start in range(0, len(alike), 16):
            yield alike[start : start + 16], suits, weights


def _places(throw: CardsLike, deal: tuple[Card, ...], size: int) -> list[int]:
    """Where in a deal the cards of a throw are. Suits are optional."""
    if isinstance(throw, (list, tuple)):
        places = [deal.index(card) for card in throw if card in deal]
        if len(set(places)) == len(throw) == size:
            return places
    named, faces = typed(throw), typed(deal)
    if len(named) != size or not (ways := matches(tuple(named), tuple(faces))):
        raise CardError(f"The rule chose {throw!r:.60}, but must choose {size} of {bunch(deal)}.")
    return [faces.index(face) for face in ways[0][:size]]


@dataclass(frozen=True, eq=False, repr=False)
class Deals:
    """Every deal's fifteen discards, as arrays with a row for each deal; `all_deals` makes one.

    `cards` holds six places in `DECK`, in order, and `ways` how many real deals the row stands
    for. `points`, `hand` and `crib` are as in `discards`, with a column for each throw in the
    order of `itertools.combinations(range(6), 2)`. `best` is the column that `discards` puts first.
    `deal` and `split` give a row's `Cards`. Another `game` has five cards to a row, and ten throws
    or five.
    """

    dealer: bool
    cards: NDArray[np.int8]
    ways: Ints
    points: NDArray[np.int8]
    hand: Floats
    crib: Floats
    best: Ints
    _form: Form = SIX_CARD

    @property
    def expected(self) -> Floats:
        """Hand + crib for the dealer, hand - crib for pone, or less half of it among three."""
        return self.hand + self._form.weight(self.dealer) * self.crib

    @property
    def pegging(self) -> Floats:
        """Each keep's pegging less the opponent's, as in `solver.keeps`, in the six-card game."""
        if self._form != SIX_CARD:
            raise ValueError(f"The play is solved only for six-card, not {self._form.name}.")
        worth = np.zeros((13,) * 4)
        worth[tuple(patterns(4).T)] = load("keeps")["values"][int(self.dealer)]
        by_throw: Floats = worth[tuple((self.cards // 4).T[SIX_CARD.keeps.T])].T
        return by_throw

    def choices(self, rule: Callable[[Cards], CardsLike]) -> Ints:
        """Each row's column under a `rule`, which is given a deal, lowest first, and names a throw.

        A row stands for every swap of its suits, and the rule sees one of them, drawn with a fixed
        seed. So a `mean` is exact if the rule favours no suit, and otherwise is a fair sample.
        """
        suits = np.random.default_rng(0).permuted(np.tile(range(4), (len(self.ways), 1)), axis=1)
        dealt = self.cards // 4 * 4 + np.take_along_axis(suits, self.cards % 4, axis=1)
        order = np.argsort(dealt, axis=1, kind="stable")
        hands = zip(*np.array(DECK, object)[np.sort(dealt).T].tolist(), strict=True)
        size = self._form.thrown
        places = chain.from_iterable(_places(rule(bunch(hand)), hand, size) for hand in hands)
        picked = np.fromiter(places, np.int64).reshape(-1, size)
        column = np.zeros((self._form.dealt,) * size, np.int64)
        column[tuple(self._form.throws.T)] = range(len(self._form.throws))
        found: Ints = column[tuple(np.sort(np.take_along_axis(order, picked, axis=1)).T)]
        return found

    def mean(self, figures: ArrayLike, choice: Ints | None = None) -> float:
        """The exact mean over all deals of one figure a row, or of each row's column `choice`."""
        per_deal = np.asarray(figures)
        if choice is not None:
            per_deal = per_deal[np.arange(len(self.ways)), choice]
        return float(np.average(per_deal, weights=self.ways))

    def deal(self, row: int) -> Cards:
        """The cards in one row."""
        return Cards(DECK[number] for number in self.cards[row])

    def split(self, row: int, column: int | None = None) -> tuple[Cards, Cards]:
        """One row's keep and throw, in the best column or in this one."""
        column, dealt = self.best[row] if column is None else column, self.deal(row)
        keep, throw = self._form.keeps[column], self._form.throws[column]
        return bunch(dealt[place] for place in keep), bunch(dealt[place] for place in throw)

    def thrown(self, choice: Ints) -> NDArray[np.int8]:
        """The places in `DECK` that each row throws, given its column in `choice`."""
        return np.take_along_axis(self.cards, self._form.throws[choice], axis=1)

    def score_counts(self) -> "pd.Series[int]":
        """How many of all the pairs of a deal and a starter make each score with the best keep."""
        kept = np.take_along_axis(self.cards, self._form.keeps[self.best], 1).astype(np.int64)
        counts = np.zeros(64)
        for rows in np.array_split(np.arange(len(kept)), 100):
            ways = self.ways[rows, None] * (self.cards[rows].T[..., None] != np.arange(52)).all(0)
            counts += np.bincount(hand_scores(kept[rows], np.arange(52)).ravel(), ways.ravel(), 64)
        return pd.Series(counts[:SCORES], name="hands").astype("int64").rename_axis("points")

    def __repr__(self) -> str:
        seat = "the dealer" if self.dealer else "pone"
        return f"<{self.ways.sum():,} deals to {seat}, {len(self.ways):,} up to suit>"


def value_deals(model: Model, *, dealer: bool, form: Form) -> Deals:
    """Value every deal against an opponent."""
    size = sum(len(ranks) * len(suits) for ranks, suits, _ in _batches(form.dealt))
    throws = len(form.throws)
    dealt, sure = np.empty((size, form.dealt), np.int8), np.empty((size, throws), np.int8)
    (hand, crib), (ways, best) = np.empty((2, size, throws)), np.empty((2, size), np.int64)
    start = 0
    for ranks, suits, weights in _batches(form.dealt):
        rows = slice(start, start := start + len(ranks) * len(suits))
        dealt[rows] = (4 * ranks[:, None] + suits).reshape(-1, form.dealt)
        ways[rows] = np.tile(weights, len(ranks))
        found = values(ranks, suits, model, form)
        sure[rows], hand[rows], crib[rows] = (figures.reshape(-1, throws) for figures in found)
        best[rows] = merit(hand[rows], crib[rows], dealer=dealer, form=form).argmax(axis=1)
    return Deals(dealer, dealt, ways, sure, hand, crib, best, form)


def all_deals(*, dealer: bool, opponent: Opponent = "random", game: str = "six-card") -> Deals:
    """Value every discard from every deal; it takes a few seconds and about 300 MB."""
    form = form_of(game)
    return value_deals(model_of(opponent, dealer=dealer, form=form), dealer=dealer, form=form)
