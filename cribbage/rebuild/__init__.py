"""Makes the shipped tables, each by the `rebuild()` in the file of its name. Internal."""

from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

import numpy as np

from cribbage import data

TABLES = (
    "discards",
    "forms",
    "cribs",
    "graph",
    "pegging",
    "opponent",
    "keeps",
    "endgame",
    "board",
    "optimism",
    "trials",
)
"""Each table is made from the ones before it."""


def make(name: str) -> Path:
    """Solve a table, and move it into place only once it is whole."""
    path = data.DATA / f"{name}.npz"
    # The folder is made first, so that an unwritable place fails before the long solve.
    with TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch) / path.name
        np.savez_compressed(draft, **resolve_name(f"cribbage.rebuild.{name}:rebuild")())
        draft.replace(path)
    data.load.cache_clear()
    return path
