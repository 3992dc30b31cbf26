"""Answers that are read from the shipped tables, with no search."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from cribbage.counting import Distribution
from cribbage.data import Arrays, load
from cribbage.deck import RANKS, CardError, Cards, CardsLike, cards, ranks_of, sized, typed
from cribbage.rules import Floats, check_seat, checked_flag, patterns
from cribbage.solver.hands import number


@dataclass(frozen=True, eq=False, repr=False)
class Certificate:
    """Bounds, by exact best response, on the dealer's pegging less pone's under best play.

    The dealer's policy makes at least `low` against anything, and pone's concedes at most `high`.
    `value` is what they make against each other, and `uniform` what comes of both seats choosing
    evenly among their legal ranks. `history` has the bounds as the solve went on.
    """

    low: float
    high: float
    value: float
    uniform: float
    history: pd.DataFrame

    def __repr__(self) -> str:
        return (
            f"<best play is worth {self.low:.4f} to {self.high:.4f} to the dealer; "
            f"uniform play {self.uniform:.4f}>"
        )


def to_certificate(arrays: Arrays) -> Certificate:
    """A certificate, from the arrays in which it is shipped."""
    history = pd.DataFrame(arrays["history"], columns=["iteration", "low", "high"])
    history = history.astype({"iteration": int}).set_index("iteration")
    low, high, value, uniform = arrays["bounds"].tolist()
    return Certificate(low, high, value, uniform, history)


def certificate() -> Certificate:
    """The certificate of the policy as shipped, after rounding.

    >>> shipped = certificate()
    >>> shipped.high - shipped.low < 0.02
    True
    """
    return to_certificate(load("pegging"))


def keeps() -> pd.DataFrame:
    """All 1,820 keeps, by ranks such as "A55K", when both seats play the solution.

    `pone` and `dealer` are the points pegged less the points given in that seat. `pone_kept` and
    `dealer_kept` are how often a skilled discarder keeps those ranks.
    """
    names = ["".join(RANKS[rank] for rank in hand) for hand in patterns(4).tolist()]
    return pd.DataFrame(
        np.vstack([load("keeps")["values"], load("keeps")["priors"]]).T,
        pd.Index(names, name="keep"),
        ["pone", "dealer", "pone_kept", "dealer_kept"],
    )


def pegging_value(keep: CardsLike, *, dealer: bool, theirs: bool = False) -> Distribution:
    """What four cards will peg or, with `theirs`, give away, when both seats play the solution.

    The other seat holds a skilled discarder's keep. It leaves out heels, and knows nothing of the
    throws, the starter or the score.

    >>> pegging_value("AD 7D 8C 9D", dealer=True)
    <AD 7D 8C 9D: average 3.32, standard deviation 1.89, from 1 to 12>
    """
    check_seat(dealer)
    four = sized(cards(keep), 4, "A keep")
    whose = int(checked_flag("theirs", theirs))
    chances = load("keeps")["pegged"][whose, int(dealer), number(ranks_of(four))].astype(float)
    return Distribution(four, Cards(), tuple((chances / chances.sum()).tolist()))


@cache
def _after_leads() -> Floats:
    """For each keep, by [lead, reply]: the reply's chance x its value, and then its chance."""
    chance, after = (load("keeps")[name].astype(float) for name in ("replies", "after"))
    return np.stack([chance * after, chance], axis=1)


def lead_values(keeps: int | slice, share: Sequence[float] = (1.0,) * 13) -> Floats:
    """The worth of leading each distinct rank, with each reply `share` times as likely."""
    sums = _after_leads()[keeps] @ share
    values: Floats = sums[..., 0, :] / (sums[..., 1, :] + 1e-300)  # A keep may lack 4 ranks.
    return values


def leads(keep: CardsLike) -> pd.DataFrame:
    """Each rank that pone can lead from four cards, best first.

    `value` is pone's pegging less the dealer's over the whole play, with best play after the lead.
    `chance` is how often the solution makes that lead.
    """
    four = sized(cards(keep), 4, "A keep")
    row, by_rank = number(ranks_of(four)), {card._rank: card for card in sorted(four, reverse=True)}
    choices = [by_rank[rank] for rank in sorted(by_rank)]
    mix, value = load("keeps")["leads"][row, : len(choices)], lead_values(row)[: len(choices)]
    frame = pd.DataFrame({"lead": choices, "value": value, "chance": mix / mix.sum()})
    return frame.sort_values("value", ascending=False, kind="stable", ignore_index=True)


def replies(keep: CardsLike, lead: CardsLike) -> pd.DataFrame:
    """The dealer's replies to a lead from four cards, worst for pone first.

    `chance` is how often the solution makes the reply, and `value` is as in `leads`.
    """
    four = sized(cards(keep), 4, "A keep")
    ranks, led = sorted({card._rank for card in four}), typed(lead)
    if len(led) != 1 or led[0][0] not in ranks:
        raise CardError(f"The lead must be one card of {four}. Type one of those.")
    at = number(ranks_of(four)), ranks.index(led[0][0])
    chance, value = (load("keeps")[name][at].astype(float) for name in ("replies", "after"))
    frame = pd.DataFrame({"reply": list(RANKS), "chance": chance / chance.sum(), "value": value})
    return frame.iloc[np.flatnonzero(chance)].sort_values("value", kind="stable", ignore_index=True)
