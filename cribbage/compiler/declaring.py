"""The decorators that make a function a kernel.

A kernel allocates nothing and keeps nothing. Its working space is an argument, so threads may run
it side by side. It may call other kernels, itself included, and read module-level constants.
"""

from collections.abc import Callable
from functools import cached_property, partial, update_wrapper
from typing import Any, TypeVar, cast, overload

import numpy as np

_F = TypeVar("_F", bound=Callable[..., Any])

_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, "nogil": True}
"""No reference counting, no check for division by zero, and no hold on the interpreter's lock."""

EXPORTED: dict[str, "Kernel"] = {}
"""By name, the kernels that the page may call."""

integer: Any = np.int64
"""Makes a number a plain 64-bit integer. To numba a bare `0`, or an `int8`, is another type, and
a kernel is compiled again for each. A recursive one must always be given the same types."""
boolean: Any = np.bool_
"""Does the same for a bare `True` or `False`."""


class Kernel:
    """Stands in for a compiled function, so that declaring one does not load numba."""

    def __init__(self, function: Any, export: bool, options: dict[str, Any]) -> None:
        update_wrapper(self, function)
        self.function, self.export, self.options = function, export, _OPTIONS | options
        if export:
            EXPORTED[function.__name__] = self

    def __call__(self, *arguments: Any) -> Any:
        return self._for_python(*arguments)

    @cached_property
    def _for_python(self) -> Any:
        from cribbage.compiler.compiling import for_python  # noqa: PLC0415 (loads numba)

        return for_python(self)

    @property
    def _numba_type_(self) -> Any:
        """numba asks for this when it meets the name inside another kernel."""
        from cribbage.compiler.compiling import for_kernels, numba  # noqa: PLC0415 (loads numba)

        return numba.typeof(for_kernels(self))  # type: ignore[no-untyped-call]


class BuiltIn:
    """Stands in for the function of the same name in `vectors.py`, which needs numba."""

    def __init__(self, function: Any) -> None:
        self.name, self.__doc__ = function.__name__, function.__doc__

    @property
    def _numba_type_(self) -> Any:
        from cribbage.compiler.compiling import type_of_built_in  # noqa: PLC0415 (loads numba)

        return type_of_built_in(self.name)


def built_in(function: _F) -> _F:
    """Declare one of the functions on lanes."""
    return cast(_F, BuiltIn(function))


@overload
def kernel(function: _F, /, *, export: bool = False, **options: Any) -> _F: ...
@overload
def kernel(*, export: bool = False, **options: Any) -> Callable[[_F], _F]: ...
def kernel(function: Any = None, /, *, export: bool = False, **options: Any) -> Any:
    """Make a function a kernel, as `@kernel` or with numba's options.

    `@kernel(fastmath=True)` lets sums be reordered, which a sum of floats needs to be vectorised.
    With `export`, the page can call it too, and its arguments are declared: see `signatures`.
    """
    declare = partial(Kernel, export=export, options=options)
    return declare(function) if function else declare


def exported(function: _F) -> _F:
    """A kernel that the page can call too."""
    return kernel(function, export=True)


def inlined(function: _F) -> _F:
    """A kernel that is called too often to pay for having its arguments copied."""
    return kernel(function, forceinline=True)


def record(**fields: Any) -> "np.dtype[np.void]":
    """The layout of a record. A kernel is given only its address, which makes a call cheap.

    If a long field is itself of records, leave no padding at the end of those: NumPy would spell
    out every byte of it, at every call.
    """
    return np.dtype(list(fields.items()), align=True)
