"""Compiles a function of numbers and arrays with numba, when it is first called. Internal."""

from cribbage.compiler.declaring import EXPORTED, Kernel, exported, inlined, integer, kernel, record
from cribbage.compiler.declaring import boolean
from cribbage.compiler.fingerprints import fingerprint
from cribbage.compiler.lane_functions import (
    LANES,
    Lanes,
    lanes,
    larger,
    recast,
    root,
    row,
    smaller,
    store,
    total,
)
from cribbage.compiler.lane_functions import where_positive, zeros_like
from cribbage.compiler.signatures import Buffer, Record, buffer_of, members
