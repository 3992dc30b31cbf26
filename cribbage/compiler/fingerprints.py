"""A digest of all that is compiled into a kernel, which is the same on any machine."""

import inspect
import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from types import ModuleType

import numpy as np

from cribbage.compiler.declaring import BuiltIn, Kernel


def _ingredients(value: object, words: list[str], met: set[object]) -> Iterator[str]:
    """A value, as text. Of one of our modules, only what these words name counts."""
    if isinstance(value, Kernel) and value not in met:
        met.add(value)
        source, scope = inspect.getsource(value.function), value.function.__globals__
        yield f"{source}{value.options}"
        words = sorted(set(re.findall(r"\w+", source)))
        for word in filter(scope.__contains__, words):
            yield from _ingredients(scope[word], words, met)
    elif isinstance(value, BuiltIn) and BuiltIn not in met:
        met.add(BuiltIn)
        yield Path(__file__).with_name("vectors.py").read_text("utf-8")
    elif isinstance(value, ModuleType) and value.__name__.startswith("cribbage."):
        for member in (vars(value)[word] for word in words if word in vars(value)):
            if not isinstance(member, ModuleType):
                yield from _ingredients(member, words, met)
    elif isinstance(value, np.ndarray | np.generic):
        yield f"{value.dtype.descr}{value.shape}{sha256(value.tobytes()).hexdigest()}"
    elif isinstance(value, tuple):
        for member in value:
            yield from _ingredients(member, words, met)
    elif isinstance(value, int | float | str):
        yield repr(value)
    elif inspect.isclass(value) and hasattr(value, "_fields"):
        # numba's cache names a named tuple by its module, and cannot be read once that has moved.
        yield f"{value.__module__}.{value.__name__}{value._fields}"
    elif inspect.isclass(value) or inspect.isbuiltin(value):
        yield value.__name__


def fingerprint(*kernels: Kernel) -> str:
    """It changes with the source of these kernels or of any that they call, or with a constant.

    So make a kernel's constants by exact arithmetic: `np.exp` may round otherwise on another
    processor. Anything else is a table, and comes as an argument.
    """
    return sha256("\n".join(_ingredients(kernels, [], set())).encode()).hexdigest()[:16]
