"""The types that an exported kernel may declare, for Python's calls and the page's alike.

    int, float, bool                  a number; the page's whole numbers have 32 bits
    Annotated[Array, "f4"]            a contiguous array of any length, of that dtype
    Annotated[Array, "f4", 13, 32]    the same, of any number of rows that are each 13 by 32
    Annotated[Array, LAYOUT]          an array of records, each of numbers and arrays of numbers
    Annotated[Record, LAYOUT]         one record
    tuple[int, int], a NamedTuple     any of these, together

It returns a number or None, and leaves any other result in an array or a record. The page can
fill and read the dtypes of `KINDS` in `web/engine/kernels.ts`, which has no 64-bit integers.
"""

from typing import Annotated, Any, NamedTuple, TypeAlias, get_args, get_origin, get_type_hints

import numpy as np

Record: TypeAlias = Any


class Buffer(NamedTuple):
    """A declared array, and the shape of its rows; or, if `single`, a record."""

    dtype: "np.dtype[Any]"
    row: tuple[int, ...]
    single: bool


def buffer_of(declared: Any) -> Buffer | None:
    """The array or record that a type declares, if it does."""
    if get_origin(declared) is not Annotated:
        return None
    base, dtype, *row = get_args(declared)
    return Buffer(np.dtype(dtype), tuple(map(int, row)), single=base is Record)


def members(declared: Any) -> dict[str, Any]:
    """The types of a function's arguments or of a tuple's members, by name or by place."""
    if get_origin(declared) is tuple:
        return {str(place): member for place, member in enumerate(get_args(declared))}
    hints = get_type_hints(declared, include_extras=True)
    hints.pop("return", None)
    if not hints:
        raise TypeError(f"A kernel cannot be exported with {declared}. See {__name__}.")
    return hints
