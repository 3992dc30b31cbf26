"""The network's one heavy sum, written for LLVM.

numba's own loop sends the running total through memory, and then a choice takes 60% longer.
"""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils

WIDTH = 32
_ROW = ir.VectorType(ir.FloatType(), WIDTH)
_intrinsic: Callable[..., Any] = numba.extending.intrinsic


@_intrinsic
def sum_rows(_: Any, total: Any, table: Any, rows: Any, count: Any) -> Any:
    """In a kernel, `total[:] = table[rows[:count]].sum(axis=0)`, for rows of `WIDTH` float32s."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        to, start, numbers = (
            context.make_array(signature.args[n])(context, builder, args[n]).data for n in range(3)
        )
        to, start = (builder.bitcast(place, _ROW.as_pointer()) for place in (to, start))
        so_far = cgutils.alloca_once_value(builder, _ROW(None))  # type: ignore[no-untyped-call]
        with cgutils.for_range(builder, args[3]) as loop:
            number = builder.load(builder.gep(numbers, [loop.index]))
            row = builder.load(builder.gep(start, [number]), align=4)
            builder.store(builder.fadd(builder.load(so_far), row), so_far)
        builder.store(builder.load(so_far), to, align=4)

    return numba.void(total, numba.float32[:, ::1], rows, count), emit
