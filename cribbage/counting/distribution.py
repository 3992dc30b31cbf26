"""What a keep or a throw will score, as a whole distribution."""

from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations_with_replacement, permutations

import numpy as np
import pandas as pd

from cribbage.counting.opponent import Opponent, draws, model_of
from cribbage.deck import DECK, JACK, RANKS, CardError, Cards, CardsLike, read, sized
from cribbage.rules import HINTS, SCORES, Floats, Form, Ints, check_seat, choices, form_of, points


@dataclass(frozen=True, repr=False)
class Distribution:
    """The chance of each score that `cards` can make, with `seen` out of the deck."""

    cards: Cards
    seen: Cards
    _chances: tuple[float, ...]

    @property
    def probabilities(self) -> "pd.Series[float]":
        """The chance of each score from 0: to 29 for a hand, and to 58 with its crib."""
        return pd.Series(self._chances, name="probability").rename_axis("points")

    @property
    def _scores(self) -> Ints:
        return np.arange(len(self._chances))

    @property
    def mean(self) -> float:
        """The average score."""
        return float(self._scores @ self._chances)

    @property
    def std(self) -> float:
        """The standard deviation of the score."""
        return float(np.sqrt((self._scores - self.mean) ** 2 @ self._chances))

    def at_least(self, n: float) -> float:
        """The chance of scoring `n` or more."""
        chances = np.array(self._chances)
        return float(chances[self._scores >= n].sum() / chances.sum())

    def _summary(self) -> str:
        possible = np.flatnonzero(self._chances)
        return (
            f"average {self.mean:.2f}, standard deviation {self.std:.2f}, "
            f"from {possible[0]} to {possible[-1]}"
        )

    def __repr__(self) -> str:
        return f"<{self.cards}{f' (seen {self.seen})' if self.seen else ''}: {self._summary()}>"

    def _repr_html_(self) -> str:
        seen = f" (seen {self.seen._chips()})" if self.seen else ""
        return f"<p>{self.cards._chips()}{seen}: {self._summary()}</p>"


def numbers(some: Cards) -> Ints:
    """Each card's place in the deck."""
    return np.array([card._place for card in some], dtype=np.int64)


def unseen(known: Ints, needed: int = 1) -> Ints:
    """The places in the deck of every other card."""
    if 52 - len(known) < needed:
        raise CardError(
            f"With {len(known)} cards known, too few are left to draw. "
            f"Leave at least {needed} of the deck unseen."
        )
    return np.flatnonzero(np.bincount(known, minlength=52) == 0)


def hand_scores(hands: Ints, starters: Ints, crib: bool = False) -> Ints:
    """The score of each row of three or four cards with each starter."""
    # This is `suit_points` for arrays; calling that would make `crib_value` twice as slow.
    (ranks, suits), n = np.divmod(hands.T, 4), hands.shape[1]
    matches = suits[:, :, None] == np.arange(4)
    flush = (suits == suits[0]).all(axis=0)[:, None] * np.where(matches[0], n + 1, 0 if crib else n)
    by_suit = flush + (matches & (ranks == JACK)[:, :, None]).any(axis=0)
    by_rank = points(n + 1)[tuple(ranks)]
    total: Ints = by_rank.take(starters // 4, axis=1) + by_suit.take(starters % 4, axis=1)
    return total


def _check_keep(kept: Cards, form: Form) -> None:
    sized(kept, form.kept, "A keep", HINTS[3] * (len(kept) == 3))


def _by_starter(keep: CardsLike, seen: CardsLike, game: str) -> tuple[Cards, Cards, Ints, Ints]:
    kept, gone = read(keep, seen)
    _check_keep(kept, form_of(game))
    left = unseen(numbers(kept + gone))
    return kept, gone, left, hand_scores(numbers(kept)[None], left)[0]


def hand_value(keep: CardsLike, *, seen: CardsLike = (), game: str = "six-card") -> Distribution:
    """What four cards will score, exactly, when any card but these and `seen` may be cut.

    In the `game` "five-card" the keep is three cards.

    >>> hand_value("3C 4D 5H 5C", seen="2C JC")
    <3C 4D 5H 5C (seen 2C JC): average 12.48, standard deviation 2.92, from 8 to 20>
    """
    kept, gone, _, scores = _by_starter(keep, seen, game)
    chances = np.bincount(scores, minlength=SCORES) / len(scores)
    return Distribution(kept, gone, tuple(chances.tolist()))


def starter_table(keep: CardsLike, *, seen: CardsLike = (), game: str = "six-card") -> pd.DataFrame:
    """The sum behind `hand_value`: a row for each rank of starter, split where its suit matters.

    Columns: `rank`, `starters`, `frequency`, `value` and `total` (frequency x value).

    >>> starter_table("3C 4D 5H 5C", seen="2C JC")[["frequency", "total"]].sum().tolist()
    [46, 574]
    """
    _, _, left, scores = _by_starter(keep, seen, game)
    rows = []
    for rank, value in np.unique(np.column_stack([left // 4, scores]), axis=0).tolist():
        cut = Cards(DECK[number] for number in left[(left // 4 == rank) & (scores == value)])
        rows.append((RANKS[rank], cut, len(cut), value, len(cut) * value))
    return pd.DataFrame(rows, columns=["rank", "starters", "frequency", "value", "total"])


def _cribs(
    thrown: Cards, gone: Cards, dealer: bool, opponent: Opponent, form: Form
) -> tuple[Ints, Ints, Floats]:
    """The starters; and the score and the chance of each [rest of the crib, starter]."""
    model, rest = model_of(opponent, dealer=dealer, form=form), 4 - form.thrown
    known = numbers(sized(thrown, form.thrown, "A throw") + gone)
    left = unseen(known, rest + 1 + (opponent != "random") * form.kept * (len(form.seats) - 1))
    theirs = np.asfortranarray(left[choices(len(left), rest)])  # Quick to read by column.
    counts = np.bincount(left // 4, minlength=13)
    in_order = model(counts) / np.maximum(draws(counts, rest + 1), 1)
    each = np.sum([in_order.transpose(*order, rest) for order in permutations(range(rest))], axis=0)
    possible = (theirs.T[:, :, None] != left).all(axis=0)
    weights = each[tuple(theirs.T // 4)][:, left // 4] * possible
    scores = hand_scores(np.insert(theirs, [0] * len(thrown), numbers(thrown), axis=1), left, True)
    return left, scores, weights


def crib_value(
    throw: CardsLike,
    *,
    seen: CardsLike = (),
    dealer: bool = True,
    opponent: Opponent = "random",
    game: str = "six-card",
) -> Distribution:
    """What the crib will score with your throw in it and `seen` out of the deck.

    It is exact for a "random" opponent. A "skilled" one throws differently to your crib and to
    their own, which is why `dealer` matters. With three or four players, a throw is one card.

    >>> round(crib_value("5D QH", seen="AC AD 4C QC").mean, 4)
    6.9524
    """
    thrown, gone = read(throw, seen)
    _, scores, weights = _cribs(thrown, gone, dealer, opponent, form_of(game))
    chances = np.bincount(scores.ravel(), weights.ravel(), SCORES)[:SCORES]
    return Distribution(thrown, gone, tuple(chances.tolist()))


def hand_and_crib(
    keep: CardsLike,
    throw: CardsLike,
    *,
    seen: CardsLike = (),
    opponent: Opponent = "random",
    game: str = "six-card",
) -> Distribution:
    """What the dealer's hand and crib will score together, given that they share the starter.

    It leaves out the pegging and heels, and is exact for a "random" opponent.

    >>> hand_and_crib("AD 7D 8C 9D", "JD KH")
    <AD 7D 8C 9D JD KH: average 11.72, standard deviation 4.01, from 5 to 28>
    """
    form, (kept, thrown, gone) = form_of(game), read(keep, throw, seen)
    _check_keep(kept, form)
    starters, cribs, weights = _cribs(thrown, kept + gone, True, opponent, form)
    totals, size = cribs + hand_scores(numbers(kept)[None], starters), 2 * SCORES - 1
    chances = np.bincount(totals.ravel(), weights.ravel(), size)[:size]
    return Distribution(kept + thrown, gone, tuple(chances.tolist()))


@cache
def _mean_crib(dealer: bool, opponent: Opponent, game: str, *throw: int) -> float:
    return crib_value([DECK[n] for n in throw], dealer=dealer, opponent=opponent, game=game).mean


def crib_table(
    *, dealer: bool = True, opponent: Opponent = "random", game: str = "six-card"
) -> pd.DataFrame:
    """The average crib for each two ranks, over all suits, with your other cards unknown.

    With three or four players a throw is one card, so the table has one column.

    >>> round(float(crib_table().loc["5", "5"]), 2)
    8.99
    """
    check_seat(dealer)
    form, cells = form_of(game), np.empty((13, 13))
    mean = partial(_mean_crib, dealer or opponent == "random", opponent, form.name)
    if form.thrown == 1:
        return pd.DataFrame({"crib": [mean(4 * rank) for rank in range(13)]}, list(RANKS))
    for low, high in combinations_with_replacement(range(13), 2):
        value = mean(4 * low, 4 * high + 1)
        if low != high:
            # Two cards of different ranks share a suit one time in four.
            value = (3 * value + mean(4 * low, 4 * high)) / 4
        cells[low, high] = cells[high, low] = value
    return pd.DataFrame(cells, list(RANKS), list(RANKS))
