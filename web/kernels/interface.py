"""What the page is told of the kernels. Run this to check that it, and the module, are fresh.

The check compares fingerprints, and compiles nothing, so it is the same on any machine.
"""

import json
import sys
from collections.abc import Iterator
from hashlib import sha256
from math import prod
from pathlib import Path
from typing import Any

from cribbage import coach, deck, engine, referee, rules
from cribbage.compiler import EXPORTED, Buffer, buffer_of, fingerprint, members

ROOT = Path(__file__).parents[2]
MODULE = ROOT / "cribbage/widgets/kernels.wasm"
INTERFACE = ROOT / "web/engine/kernels.json"

_MATHS = {name: name for name in ("exp", "expm1", "log", "log1p", "log2", "pow", "tanh")}
_MATHS |= {"fmax": "max", "fmin": "min"}
IMPORTS = {name + single: own for name, own in _MATHS.items() for single in ("", "f")}
"""The C functions that a kernel may call, each with its name in JavaScript's `Math`."""


def _layout(buffer: Buffer) -> dict[str, Any]:
    """A row's size in bytes, and each field's dtype, first byte and count of numbers."""
    dtype, copies = buffer.dtype, prod(buffer.row)
    fields = {
        name: {"dtype": kind.base.name, "offset": offset, "count": prod(kind.shape) * copies}
        for name, (kind, offset, *_) in (dtype.fields or {"": (dtype, 0)}).items()
    }
    if dtype.fields and buffer.row:
        raise TypeError("An exported array of records has one axis.")
    return {"single": buffer.single, "bytes": dtype.itemsize * copies, "fields": fields}


def _parameters(declared: Any, path: tuple[str, ...] = ()) -> Iterator[dict[str, Any]]:
    """Each number, array and record among some arguments, in order, and the names that reach it."""
    if declared in (int, float, bool):
        yield {"path": path}
    elif buffer := buffer_of(declared):
        yield {"path": path, "layout": _layout(buffer)}
    else:
        for name, member in members(declared).items():
            yield from _parameters(member, (*path, name))


def _is_numbers(value: object) -> bool:
    plain = type(value) is tuple and all(map(_is_numbers, value))
    return plain or isinstance(value, int | float)


def interface() -> str:
    """The text of `kernels.json`, for the kernels as they stand and the module as it is built."""
    kernels = dict(sorted(EXPORTED.items()))
    listed = vars(deck) | vars(rules) | vars(referee) | vars(engine) | vars(coach)
    constants = {name: listed[name] for name in sorted(listed) if name.isupper()}
    described = {
        "sources": fingerprint(*kernels.values()),
        "module": sha256(MODULE.read_bytes()).hexdigest()[:16],
        "constants": {name: value for name, value in constants.items() if _is_numbers(value)},
        "imports": IMPORTS,
        "kernels": {name: [*_parameters(each.function)] for name, each in kernels.items()},
    }
    return json.dumps(described, indent=1) + "\n"


if __name__ == "__main__" and interface() != INTERFACE.read_text("utf-8"):
    sys.exit("Stale: run make kernels")
