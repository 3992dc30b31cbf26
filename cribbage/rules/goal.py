"""The end of a game."""

from collections.abc import Sequence

GOAL, SHORT_GOAL = 121, 61
STREET = 30
SKUNK_LINE = GOAL - STREET
"""A loser who has not reached this hole is skunked; a street short of it, double skunked."""


def capped(scores: Sequence[int]) -> tuple[int, int]:
    """Two scores as the pegs show them, which is never past the goal."""
    return min(scores[0], GOAL), min(scores[1], GOAL)


def skunks(loser: int) -> int:
    """How many skunk lines a loser on this score has failed to reach."""
    return (loser < SKUNK_LINE) + (loser < SKUNK_LINE - STREET)
