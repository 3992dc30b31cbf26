"""The player who takes the advice."""

from numbers import Integral

from cribbage.counting import split
from cribbage.deck import Card, Cards, in_order
from cribbage.engine.cards import search_cards
from cribbage.engine.kernels.belief import EVERY_HAND
from cribbage.engine.stakes import prices_of
from cribbage.engine.throws import weigh_throws
from cribbage.referee import View, check_play, check_throw
from cribbage.rules import checked_flag, stakes_of
from cribbage.solver import Solved

EXPERT_HANDS = 15
"""Enough to search from the sixth card on, and no earlier.

With more it wins more, but strays from the policy, by which the advice foretells its cards.
"""


def _checked_hands(hands: object) -> int | None:
    if hands is None:
        return None
    if isinstance(hands, bool) or not isinstance(hands, Integral) or hands < 0:
        raise ValueError(
            f"hands must be a whole number, 0 or more, or None for all, not {hands!r:.40}."
        )
    return int(hands)


class Expert:
    """Plays by the values in `advise`: to win or, with `board=False`, for points.

    `skunk` and `skunked` are the stakes, as in `advise`. For a card it searches so many of their
    `hands`: 0 is its policy alone, and None is all. A lead needs 256 to do better than the policy,
    and each later card half as many; with fewer, the policy chooses. It mixes equal choices, with
    `view.rng`.
    """

    def __init__(
        self,
        *,
        board: bool = True,
        skunk: float = 1,
        skunked: float | None = None,
        hands: int | None = EXPERT_HANDS,
    ) -> None:
        stakes = stakes_of(skunk, skunked)
        self._board, self._hands = checked_flag("board", board), _checked_hands(hands)
        self._skunk, self._skunked = stakes
        self._prices = prices_of(stakes if self._board else None)

    def discard(self, view: View) -> Cards:
        """The throw that wins most often."""
        if not self._board:
            return Solved().discard(view)
        check_throw(view)
        _, shares = weigh_throws(view, self._prices)
        (choice,) = view.rng.choices(range(len(shares)), shares.tolist())
        return split(in_order(view.hand), choice)[1]

    def play(self, view: View) -> Card:
        """The card that wins most often, by search."""
        check_play(view)
        highest = {card._rank: card for card in sorted(view.legal)}
        if len(highest) == 1:
            return max(view.legal)
        hands = EVERY_HAND if self._hands is None else min(self._hands, EVERY_HAND)
        shares = search_cards(view, self._prices, hands, measures=1)["shares"]
        return view.rng.choices(list(highest.values()), shares[: len(highest)].tolist())[0]
