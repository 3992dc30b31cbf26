"""The ways to discard, valued for one deal or for many at once."""

from functools import cache
from itertools import combinations, product

import numpy as np
import pandas as pd

from cribbage.counting.distribution import hand_scores, numbers, unseen
from cribbage.counting.opponent import KEEPS, THROWS, Model, Opponent, draws, model_of
from cribbage.deck import (
    JACK,
    NOTES,
    Cards,
    CardsLike,
    Ranking,
    as_cards,
    bunch,
    cards,
    check_unmixed,
    in_order,
    sized,
    typed,
)
from cribbage.rules import HINTS, SIX_CARD, Floats, Form, Ints, form_of, points

_RANK = np.eye(13)
_NOT_JACK = 1 - _RANK[JACK]
_BITS = 2 ** np.arange(6)[::-1]
_COLUMNS = pd.Index(["keep", "throw", "points", "hand", "crib", "expected", "low", "high", "std"])
_PLACES = list(zip(KEEPS.tolist(), THROWS.tolist(), strict=True))


@cache
def _layout(form: Form) -> tuple[Floats, Floats, Floats]:
    """Which cards each throw takes; what one suit might hold; where a `Model`'s ranks differ."""
    thrown = np.eye(form.dealt)[form.throws].sum(axis=1).T
    holdings = np.array(list(product((0.0, 1.0), repeat=form.dealt)))
    return thrown, holdings, draws(np.ones(13, np.int64), 5 - form.thrown).astype(float)


def rank_cribs(ranks: Ints, odds: Floats, form: Form = SIX_CARD) -> tuple[Floats, Floats]:
    """For rows of ranks dealt, each with its `Model`'s odds: each throw's mean crib by ranks alone.

    Also, for each rank of starter, the mean number of jacks of theirs that might be nobs with it.
    """
    thrown = points(5)[tuple(ranks.take(form.throws, axis=1).transpose(2, 0, 1))].astype(float)
    cribs = thrown.reshape(*thrown.shape[:2], -1) @ odds.reshape(len(ranks), -1, 1)
    jacks = np.concatenate([odds.take(JACK, axis) for axis in range(1, odds.ndim - 1)], axis=1)
    return cribs[..., 0], jacks.reshape(len(ranks), -1, 13).sum(axis=1) * _NOT_JACK


def suit_means(ranks: Ints, suits: Ints, form: Form = SIX_CARD) -> tuple[Ints, Floats, Floats]:
    """What my own suits add, as in `values`: before the cut, to the hand, and to the crib."""
    # `mates` says which cards share each card's suit, and `match` how often the starter does.
    mates = suits[:, :, None] == suits[:, None, :]
    match, keeps = (13 - mates.sum(axis=2)) / (52 - form.dealt), form.keeps
    flush, thrown = mates[:, keeps[:, :1], keeps].all(axis=2), _layout(form)[0]
    nobs = (ranks == JACK)[:, None, :] * match
    hand = nobs @ (1 - thrown) + flush * (form.kept + match.take(keeps[:, 0], axis=1))
    return form.kept * flush, hand, nobs @ thrown


def values(ranks: Ints, suits: Ints, model: Model, form: Form) -> tuple[Ints, Floats, Floats]:
    """Sure points, mean hand and mean crib, each indexed [row of ranks, row of suits, throw].

    A mean is a sum of parts, so ranks, flush and nobs are each averaged on their own. That is
    a hundred times as quick as the means of `hand_value` and `crib_value`, which it equals.
    """
    held, kept = _RANK[ranks], tuple(ranks.take(form.keeps, axis=1).transpose(2, 0, 1))
    left, (_, holdings, distinct) = 4 - held.sum(axis=1), _layout(form)
    odds = model(left.astype(np.int64))
    sure, hand, crib = suit_means(ranks, suits, form)
    by_rank, jacks = rank_cribs(ranks, odds, form)

    # For a suit with each holding: the chance that an unseen card of each rank is of that suit;
    # then that their throw and the starter all are; then that they throw its jack for nobs.
    share = np.maximum(1 - holdings @ held, 0) / np.maximum(left, 1)[:, None, :]
    suited = share @ (odds * distinct).reshape(len(ranks), 13, -1)
    while suited.shape[2] > 1:
        suited = (suited.reshape(*share.shape[:2], -1, 13) @ share[..., None])[..., 0]
    their_nobs = share[:, :, JACK] * (share @ jacks[:, :, None])[:, :, 0]

    holding = _BITS[-form.dealt :] @ (suits[:, :, None] == np.arange(4))
    mine = suits.take(form.throws, axis=1)
    first, last = mine[..., 0], mine[..., -1]
    flush = (first == last) * suited[:, holding[np.arange(len(suits))[:, None], first], 0]
    crib += (
        by_rank[:, None] + their_nobs.take(holding, axis=1).sum(axis=2, keepdims=True) + 5 * flush
    )
    hand += (points(form.kept + 1)[kept] @ left[:, :, None] / (52 - form.dealt)).transpose(0, 2, 1)
    return points(form.kept)[kept][:, None, :] + sure, hand, crib


def merit(hand: Floats, crib: Floats, *, dealer: bool, form: Form = SIX_CARD) -> Floats:
    """A sort key for throws: hand ± crib without its rounding noise, ties to the better hand."""
    expected = hand + form.weight(dealer) * crib
    key: Floats = np.rint(expected * 1e9) * 2048 + np.rint(hand * (52 - form.dealt))
    return key


def six_cards(deal: CardsLike) -> Cards:
    """A deal, sorted so that no answer depends on the order typed."""
    return in_order(sized(cards(deal), 6, "A deal"))


def split(six: Cards, choice: int) -> tuple[Cards, Cards]:
    """The keep and the throw for one of the fifteen choices."""
    listed, (keep, throw) = list(six), _PLACES[choice]
    return bunch([listed[place] for place in keep]), bunch([listed[place] for place in throw])


def deal_values(deal: Cards, model: Model, form: Form = SIX_CARD) -> tuple[Ints, Floats, Floats]:
    """Sure points, mean hand and mean crib for each choice from one deal."""
    sure, hand, crib = values(*np.divmod(numbers(deal)[None], 4), model, form)
    return sure[0, 0], hand[0, 0], crib[0, 0]


def discards(
    deal: CardsLike, *, dealer: bool, opponent: Opponent = "random", game: str = "six-card"
) -> pd.DataFrame:
    """All fifteen discards from six cards, best first.

    Columns: `keep`, `throw`, `points` (before the cut), the mean `hand` and `crib`, `expected`
    (hand + crib for the dealer, hand - crib for pone), and the hand's `low`, `high` and `std`.
    Ties go to the better hand, and then to the lower throw. It leaves out the pegging, and by
    default the opponent throws at random; `advise` counts the pegging, against a skilled one.

    `game` may also be "five-card", "three-player" or "partners", which all deal five cards. With
    partners, `dealer` is whether the crib is your side's. With three players, `expected` takes
    away only half of another's crib, which makes it your gain on the average opponent.

    >>> best = discards("AD 7D 8C 9D JD KH", dealer=True).iloc[0]
    >>> best.throw, round(float(best.expected), 4)
    (cards('JD KH'), 11.7205)
    """
    faces, form = typed(deal), form_of(game)
    check_unmixed(faces)
    (dealt,) = as_cards([faces])
    dealt = in_order(sized(dealt, form.dealt, "A deal", HINTS[5] * (len(dealt) == 5)))
    sure, hand, crib = deal_values(dealt, model_of(opponent, dealer=dealer, form=form), form)
    known, sizes, ways = numbers(dealt), (form.kept, form.thrown), len(hand)
    scores = hand_scores(known[form.keeps], unseen(known))
    order = np.argsort(-merit(hand, crib, dealer=dealer, form=form), kind="stable")
    keeps, throws = (np.fromiter(map(bunch, combinations(dealt, n)), object, ways) for n in sizes)
    expected = (hand + form.weight(dealer) * crib).round(12)
    spread = np.sqrt(((scores - hand[:, None]) ** 2).sum(axis=1) / (52 - form.dealt))
    low, high = scores.min(axis=1), scores.max(axis=1)
    # The first throw leaves the last keep, and so on.
    columns = (keeps[::-1], throws, sure, hand, crib, expected, low, high, spread)
    frame = Ranking({n: each[order] for n, each in enumerate(columns)}, range(ways), copy=False)
    frame.columns = _COLUMNS.view()
    notes = form.notes(dealer, opponent) + ["suits"] * (not faces[0][1])
    frame._notes = tuple(NOTES[name] for name in notes)
    return frame
