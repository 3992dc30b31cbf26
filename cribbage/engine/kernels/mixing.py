"""How a strong player shares a decision among choices that are all but equal."""

from typing import Annotated, Any

from cribbage.compiler import exported, kernel
from cribbage.data import Array
from cribbage.engine.kernels.network import exponential

HEAT = 0.003
"""Of choices that have been valued, one worse by this share of the swing is made e times less.

That costs next to nothing, and keeps a player from being read.
"""
DOUBT = 0.06
"""The policy's `HEAT`. It only estimates the values, so it mixes them more.

With a third of this it plays no better, and the belief reads too much into a close choice.
"""
_RARE = 0.05
"""Each share is cut by this much of the largest, so that no search follows the unlikely ones."""
_LEAST_LOGIT = -100.0
"""As good as never, and within the range of `exponential`."""


@kernel
def softmax(shares: Any, count: int, heat: float) -> None:
    """Turn the first so many values into chances. One that is less by `heat` is e times rarer."""
    most, mass = shares[0], 0.0
    for choice in range(count):
        most = max(most, shares[choice])
    for choice in range(count):
        liking = exponential(max((shares[choice] - most) / heat, _LEAST_LOGIT))
        shares[choice] = max(liking - _RARE, 0.0)
        mass += shares[choice]
    for choice in range(count):
        shares[choice] /= mass


@exported
def mix(values: Annotated[Array, "f8"], swing: float, shares: Annotated[Array, "f8"]) -> None:
    """Write in `shares` how often to make each of the choices that have these values."""
    for choice in range(len(values)):
        shares[choice] = values[choice]
    softmax(shares, len(values), HEAT * swing)
