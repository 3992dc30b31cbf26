"""How a strong player shares a decision among choices that are all but equal."""

from typing import Annotated, Any

from cribbage.compiler import exported, inlined, kernel
from cribbage.data import Array
from cribbage.engine.kernels.network import exponential

HEAT = 0.002
"""Of choices that have been valued, one worse by this share of the swing is made e times less.

That costs next to nothing, and keeps a player from being read.
"""
DOUBT = 0.02
"""The policy's `HEAT`. It only estimates the values, and a player may well see them otherwise."""
RARE = 0.1
"""Each share is cut by this much of the largest, so that no search follows the unlikely ones."""
_LEAST_LOGIT = -100.0
"""As good as never, and within the range of `exponential`."""


@inlined
def normalise(shares: Any, count: int) -> None:
    """Make the first so many weights add up to 1."""
    mass = 0.0
    for choice in range(count):
        mass += shares[choice]
    for choice in range(count):
        shares[choice] /= mass


@kernel
def softmax(shares: Any, count: int, cut: float) -> None:
    """Turn the first so many logits into chances, each `cut` by a share of the largest."""
    most = shares[0]
    for choice in range(count):
        most = max(most, shares[choice])
    for choice in range(count):
        liking = exponential(max(shares[choice] - most, _LEAST_LOGIT))
        shares[choice] = max(liking - cut, 0.0)
    normalise(shares, count)


@exported
def mix(values: Annotated[Array, "f8"], swing: float, shares: Annotated[Array, "f8"]) -> None:
    """Write in `shares` how often to make each of the choices that have these values."""
    for choice in range(len(values)):
        shares[choice] = (values[choice] - values[0]) / (HEAT * swing)
    softmax(shares, len(values), RARE)
