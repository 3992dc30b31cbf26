"""Arithmetic on many numbers at once, for kernels: a network's layer, or the chances of each score.

Lanes add, subtract, multiply and divide lane by lane, with each other or with a number. They stay
in registers, and are summed in one order, so every machine and every browser gets the same answer
to the last bit. `vectors.py` has each of these functions in LLVM's terms.
"""

from typing import Any, TypeAlias

from cribbage.compiler.declaring import built_in

LANES = 32
Lanes: TypeAlias = Any


@built_in
def lanes(array: Any, at: int) -> Lanes:
    """`array.flat[at : at + LANES]`, of an array that is contiguous."""


@built_in
def row(field: Any, at: int) -> Lanes:
    """As `lanes`, from a record's field, but as many as there are in one of its rows."""


@built_in
def store(array: Any, at: int, values: Lanes) -> None:
    """Write lanes from `array.flat[at]` on. One number fills `LANES` places."""


@built_in
def zeros_like(array: Any) -> Lanes:
    """Lanes of 0, in an array's precision."""


@built_in
def total(values: Lanes) -> Any:
    """The sum of the lanes."""


@built_in
def recast(values: Lanes) -> Lanes:
    """Single precision as double, or double as single."""


@built_in
def root(values: Lanes) -> Lanes:
    """Each lane's square root."""


@built_in
def larger(values: Lanes, least: float) -> Lanes:
    """Each lane, or `least` if that is more."""


@built_in
def smaller(values: Lanes, most: float) -> Lanes:
    """Each lane, or `most` if that is less."""


@built_in
def where_positive(tested: Lanes, values: Lanes) -> Lanes:
    """`values` where `tested` is above 0, and elsewhere 0."""
