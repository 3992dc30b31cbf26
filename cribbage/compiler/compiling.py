"""Hand kernels to numba. Only this file and `vectors.py` import it."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from types import FunctionType
from typing import Any, get_origin

import numba
from llvmlite.binding import Linkage
from numba.core.compiler_lock import global_compiler_lock

from cribbage.compiler import vectors
from cribbage.compiler.declaring import Kernel
from cribbage.compiler.fingerprints import fingerprint
from cribbage.compiler.signatures import buffer_of, members

_numba: Any = numba
_one_at_a_time: Callable[[Any], Callable[[Kernel], Any]] = global_compiler_lock
_NUMBERS = {int: numba.int64, float: numba.float64, bool: numba.boolean}


def _type_of(declared: Any) -> Any:
    if declared in _NUMBERS:
        return _NUMBERS[declared]
    if buffer := buffer_of(declared):
        item = _numba.from_dtype(buffer.dtype)
        return item if buffer.single else _numba.types.Array(item, 1 + len(buffer.row), "C")
    named = None if get_origin(declared) else declared
    return _numba.types.BaseTuple.from_types([*map(_type_of, members(declared).values())], named)


def type_of_built_in(name: str) -> Any:
    """What numba takes a function in `vectors.py` for."""
    context = _numba.core.registry.cpu_target.typing_context
    context.refresh()
    return context.resolve_value_type(getattr(vectors, name))


class _ForCallers(_numba.core.codegen.JITCodeLibrary):  # type: ignore[misc]
    """A kernel's LLVM, which is left for its caller to optimise and assemble.

    numba would do both to each kernel with all that it calls, so again at every level of calls.
    """

    def _optimize_final_module(self) -> None:
        self._shared_module = self._final_module.clone()
        both = zip(self._shared_module.functions, self._final_module.functions, strict=True)
        for shared, own in both:
            if not own.is_declaration:
                shared.linkage = Linkage.linkonce_odr
                own.linkage = Linkage.available_externally


class _CalleeCompiler(_numba.core.compiler.Compiler):  # type: ignore[misc]
    def __init__(self, typing: Any, target: Any, _: None, *rest: Any) -> None:
        library = _ForCallers(target.codegen(), "callee")
        super().__init__(typing, target, library, *rest)


@_one_at_a_time
@cache
def for_kernels(kernel: Kernel) -> Any:
    """A kernel for others to call. Leaving out the way in from Python saves time in compiling."""
    options = {"no_cpython_wrapper": True, "pipeline_class": _CalleeCompiler, **kernel.options}
    return _numba.njit(**options)(kernel.function)


@contextmanager
def _uncollected() -> Iterator[None]:
    """Compiling makes so many objects that a tenth of its time would go on collecting garbage."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_one_at_a_time
@cache
def for_python(kernel: Kernel) -> Any:
    """A kernel for Python to call, cached on disk. An exported one takes only what it declares."""
    # numba checks a cached function against its own file alone, and would go on running an old
    # callee or constant from another. It files each by name, so the name has the fingerprint.
    function = FunctionType(kernel.function.__code__, kernel.function.__globals__)
    function.__qualname__ += f"_{fingerprint(kernel)}"
    compiled = _numba.njit(**kernel.options)(function)
    # With nowhere to write, it is compiled afresh in each process.
    with suppress(RuntimeError):
        compiled.enable_caching()
    if kernel.export:
        with _uncollected():
            compiled.compile(tuple(map(_type_of, members(kernel.function).values())))
        compiled.disable_compile()
    return compiled
