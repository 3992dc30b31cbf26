"""The stakes of a game, as the prices that the kernels take."""

from cribbage.rules import Stakes

SKUNK_BREAK, POINT_BREAK = 5e-4, 1e-7
"""The least that a skunk and a point's lead count for, beside a win's 1. They cannot move a chance
that is shown to a tenth of 1%, and settle the choice once the game is decided."""

Prices = tuple[float, float, float, float]
"""What a win, a skunk, being skunked and a point's lead are each worth."""
FOR_POINTS: Prices = (0.0, 0.0, 0.0, 1.0)


def prices_of(stakes: Stakes | None) -> Prices:
    """On a scale where a win is 1 more than a loss. With no stakes, only points count."""
    if stakes is None:
        return FOR_POINTS
    skunk, skunked = (max((each - 1) / 2, SKUNK_BREAK) for each in stakes)
    return 1.0, skunk, skunked, POINT_BREAK
