"""The graph of the play, the opponent's choices on it, and the search. It loads numba. Internal."""

from cribbage.solver.compiled.choosing import ROWS, STARTS, WIDTH, Chooser, choose, think
from cribbage.solver.compiled.choosing import look_up, note, stance
from cribbage.solver.compiled.graph import DEPTH, EDGE, NODE, Graph, block, choices, compact, edge
from cribbage.solver.compiled.graph import finish, inlined, integer, kernel, place, towards
from cribbage.solver.compiled.searching import LINES, SCRATCH, Search, search, written
