"""The graph of the play, the opponent's choices on it, and the search. It loads numba. Internal."""

from cribbage.solver.compiled.believing import believe, enter
from cribbage.solver.compiled.choosing import MIND, ROWS, STARTS, Chooser, choose, think
from cribbage.solver.compiled.choosing import look_up, note, stance
from cribbage.solver.compiled.graph import DEPTH, EDGE, NODE, Graph, block, choices, compact, edge
from cribbage.solver.compiled.graph import finish, inlined, integer, kernel, place, towards
from cribbage.solver.compiled.searching import SEARCH, UTILITY, Asked, search, written
from cribbage.solver.compiled.vectors import WIDTH
