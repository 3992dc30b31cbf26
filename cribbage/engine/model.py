"""The shipped model, in the form that the kernels take."""

from functools import cache, lru_cache
from typing import Any

import numpy as np

from cribbage.data import Arrays, load
from cribbage.engine.kernels.network import MODEL, load_model
from cribbage.engine.kernels.payoffs import PAYOFFS, fill_payoffs
from cribbage.engine.stakes import Prices

_CACHE_LINE = 64


def blank(layout: "np.dtype[np.void]") -> Any:
    """A record of zeros. It starts on a cache line, which makes the network a tenth faster."""
    room = np.zeros(layout.itemsize + _CACHE_LINE, np.uint8)
    return np.frombuffer(room, layout, 1, -room.ctypes.data % _CACHE_LINE)[0]


def scratch(layout: "np.dtype[np.void]") -> Any:
    """Working space. Each question has its own, so that threads share nothing but tables."""
    return np.empty(1, layout)[0]


def model_from(table: Arrays) -> Any:
    """The network in a table, with the piles that it looks at."""
    found, graph = blank(MODEL), load("graph")
    weights = table["rows"], table["heads"], table["shows"]
    load_model(found, *weights, graph["room"], graph["points"], graph["next"])
    return found


@cache
def model() -> Any:
    """The shipped network."""
    return model_from(load("model"))


@lru_cache(maxsize=8)
def payoffs_at(prices: Prices) -> Any:
    """What every score is worth at these prices, by the shipped board."""
    found = blank(PAYOFFS)
    fill_payoffs(found, load("model")["wins"], load("model")["shows"], prices)
    return found
