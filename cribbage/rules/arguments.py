"""Checks on a call's arguments, other than its cards."""

from collections.abc import Mapping, Sequence, Set, Sized
from contextlib import suppress
from numbers import Integral, Real

from cribbage.rules.goal import GOAL, SHORT_GOAL


def checked_flag(name: str, value: object) -> bool:
    """A switch. Text such as "False" or "pone" would otherwise pass for True."""
    # None turns a switch off, but it is no seat. An array cannot be compared, and raises.
    with suppress(TypeError, ValueError):
        if value in (True, False) or (value is None and name != "dealer"):
            return bool(value)
    raise ValueError(f"{name} must be True or False, not {value!r:.40}.")


def check_seat(dealer: object) -> None:
    """Refuse a seat that is neither the dealer's nor pone's."""
    checked_flag("dealer", dealer)


def head_start(goal: object) -> int:
    """What to add to both scores to make this a game to 121. A lurch then becomes a skunk."""
    if not isinstance(goal, Real) or goal not in (GOAL, SHORT_GOAL):
        raise ValueError(f"goal must be the number 121 or 61, not {goal!r:.40}.")
    return GOAL - int(float(goal))


def checked_scores(scores: Sequence[int], goal: int = GOAL) -> tuple[int, int]:
    """Two scores from a game that is still going."""
    # A set has no order, and a dict or a DataFrame would give its labels.
    if isinstance(scores, Set | Mapping | bytes) or getattr(scores, "ndim", 1) != 1:
        raise ValueError(f"Give scores in order, as a pair such as (95, 110), not {scores!r:.40}.")
    pair = tuple(scores) if isinstance(scores, Sized) else ()
    if len(pair) != 2 or not all(isinstance(n, Integral) and 0 <= int(n) < goal for n in pair):
        raise ValueError(
            f"Scores must be two whole numbers from 0 to {goal - 1}, not {scores!r:.40}. "
            f"The game ends at {goal}."
        )
    return int(pair[0]), int(pair[1])
