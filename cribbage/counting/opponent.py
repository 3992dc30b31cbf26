"""What the opponent throws to the crib, and how that goes with the starter."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, Literal

import numpy as np
import pandas as pd

from cribbage.data import Arrays, load
from cribbage.rules import (
    SIX_CARD,
    Floats,
    Form,
    Ints,
    check_seat,
    copies,
    form_of,
    patterns,
    surviving,
)

THROWS, KEEPS = SIX_CARD.throws, SIX_CARD.keeps.copy()

Opponent = Literal["random", "skilled"]
Model = Callable[[Ints], Floats]
"""From how many cards of each rank are unseen, to the chance of each [throw, throw, starter].

Where I throw only one card, there is an axis for each of the crib's other three. Given rows of
unseen cards, it has an answer for each.
"""

_SAME, _TINY = np.eye(13, dtype=np.int64), 1e-100


def draws(unseen: Ints, size: int) -> Ints:
    """The ways to draw `size` unseen cards in order, by their ranks."""
    count = left = unseen
    for _ in range(size - 1):
        left = left[..., None, :] - _SAME
        count = count[..., None] * left
    return count


def random_model(unseen: Ints, form: Form = SIX_CARD) -> Floats:
    """Opponents who throw any cards."""
    count = draws(unseen, 5 - form.thrown)
    return np.asarray(count / count.sum(tuple(range(unseen.ndim - 1, count.ndim)), keepdims=True))


def _thrower(policy: Ints, form: Form) -> Model:
    """One player who, of all the suitings of a deal's ranks, makes each throw `policy` times."""
    from scipy import sparse  # noqa: PLC0415 (slow to load, and often not needed)

    deals, (deal, throw), shape = patterns(form.dealt), np.nonzero(policy), (13,) * form.thrown
    held, ranks = np.asfortranarray(copies(deals)), deals[deal[:, None], form.throws[throw]].T
    cells = np.array([np.ravel_multi_index(tuple(ranks), shape), deal], dtype=np.int32)
    size = 13**form.thrown, len(deals)
    throws: Any = sparse.csr_array((policy[deal, throw] * 1.0, tuple(cells)), size)
    # Their cards of each rank cannot be the starter, so each throw is also counted once for each.
    by_held = sparse.vstack([throws @ sparse.diags_array(n * 1.0) for n in held.T], format="csr")

    def model(unseen: Ints) -> Floats:
        rows = np.atleast_2d(unseen)
        share = surviving(held, rows).T
        starters = rows.T[:, None] * (throws @ share) - (by_held @ share).reshape(13, -1, len(rows))
        joint = np.maximum(starters.T, 0)
        joint = (joint / joint.sum(axis=(1, 2), keepdims=True)).reshape(-1, *shape, 13)
        chance: Floats = (joint + joint.swapaxes(1, -2)) / 2
        return chance.reshape(*unseen.shape[:-1], *shape, 13)

    return model


def policy_model(policies: Mapping[bool, Ints], dealer: bool, form: Form) -> Model:
    """Everyone but a player in this seat, when each follows the policy of their own seat.

    A throw hints at what was kept, and so tilts the starter and the crib's other cards. Two
    players tilt each other's throws, and the geometric mean keeps that from counting twice.
    """
    others = list(form.seats)
    others.remove(dealer)
    throwers = {seat: _thrower(policies[seat], form) for seat in set(others)}

    def together(unseen: Ints, *joints: Floats) -> Floats:
        ways, at = draws(unseen, 2), np.ix_(*[range(13)] * 4)
        odds, ties = np.ones(13), np.ones(1)
        for me, joint in enumerate(joints):
            # How much likelier they make a throw than the pack would, for each card left in it.
            liking = joint / np.maximum(ways, 1)
            tilt = liking * ways.sum(axis=1)[:, None] / (joint.sum(axis=1)[:, None] + _TINY)
            odds = odds * liking[at[me], at[3]]
            for other in {0, 1, 2} - {me}:
                ties = ties * tilt[at[me], at[other]] ** (0.5 if other < len(others) else 1)
        odds = odds * ties * draws(unseen, 4)
        chance: Floats = odds * (unseen / unseen.sum() / (odds.sum(axis=(0, 1, 2)) + _TINY))
        return chance

    def model(unseen: Ints) -> Floats:
        rows = np.atleast_2d(unseen)
        joints = {seat: thrower(rows) for seat, thrower in throwers.items()}
        each = map(together, rows, *(joints[seat] for seat in others))
        return np.reshape(list(each), (*unseen.shape[:-1], *(13,) * 4))

    return model if len(others) > 1 else throwers[not dealer]


def _shipped(form: Form) -> Arrays:
    if form == SIX_CARD:
        return load("discards")
    return {name: load("forms")[f"{form.name} {name}"] for name in ("dealer", "pone", "turns")}


def shipped_policy(*, dealer: bool, form: Form = SIX_CARD) -> Ints:
    """How often a skilled player in this seat makes each throw from each deal's ranks."""
    return _shipped(form)["dealer" if dealer else "pone"].astype(np.int64)


@cache
def _skilled(dealer: bool, form: Form) -> Model:
    policies = {seat: shipped_policy(dealer=seat, form=form) for seat in (True, False)}
    return policy_model(policies, dealer, form)


def model_of(opponent: str, *, dealer: bool, form: Form = SIX_CARD) -> Model:
    """The others at the table of a player whose side has, or has not, the crib."""
    check_seat(dealer)
    if opponent == "random":
        return partial(random_model, form=form)
    if opponent == "skilled":
        return _skilled(bool(dealer), form)
    raise ValueError(f'opponent must be "random" or "skilled", not {opponent!r}.')


def discard_rounds(*, game: str = "six-card") -> pd.DataFrame:
    """How the skilled policies settled, by round and seat; round 0 answers random throws.

    `hand` and `crib` are the means that the seat expects. `gain` is what it won, in points a
    deal, by leaving its last policy, and `changed` the share of deals on which it did. The last
    row's `gain` is the most that either of two players can gain against the shipped policies.
    """
    turns = _shipped(form_of(game))["turns"]
    labels = [(turn // 2, ("dealer", "pone")[turn % 2]) for turn in range(len(turns))]
    index = pd.MultiIndex.from_tuples(labels, names=["round", "seat"])
    return pd.DataFrame(turns, index, ["hand", "crib", "gain", "changed"], copy=True)
