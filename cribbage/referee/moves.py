"""Checks on what a player chooses, and on deals that are stacked."""

from collections.abc import Sequence

from cribbage.deck import Card, CardError, Cards, CardsLike, read, sized, typed
from cribbage.referee.view import View

Layout = tuple[Cards, Cards, Card | None]
"""Pone's six, the dealer's six and the starter, which a game saved before the cut lacks."""


class IllegalMove(ValueError):
    """A player chose something that the rules do not allow."""


def check_throw(view: View) -> None:
    """Refuse a position in which this seat has nothing to throw."""
    if len(view.hand) != 6:
        raise CardError(f"A throw is from six cards, and this hand is {view.hand or 'empty'}.")


def check_play(view: View) -> None:
    """Refuse a position in which this seat has no card to choose."""
    if len(view.hand) == 6:
        raise CardError("The play needs to know your keep. Give `thrown`, or just the four kept.")
    if not view.hand:
        raise CardError("You have played all four of your cards, so there is nothing to choose.")
    if not view.legal:
        raise CardError(f"None of {view.hand} fits at a count of {view.count}. Say go.")
    if view._play.turn != view.dealer:
        raise CardError("It is their turn. Add their card to `played`; pone leads first.")


def stacked(deal: Sequence[CardsLike]) -> Layout:
    """A deal given as (pone's six, dealer's six, starter), checked."""
    if isinstance(deal, str) or not hasattr(deal, "__len__") or len(deal) != 3:
        raise CardError("Give `deals` as a list, each item (pone's six, dealer's six, starter).")
    pone, dealer, cut = read(*deal, starter=2)
    hands = sized(pone, 6, "Pone's deal"), sized(dealer, 6, "The dealer's deal")
    return *hands, sized(cut, 1, "The starter")[0]


def chosen(move: object, allowed: Cards, size: int, name: str) -> Cards:
    """The cards that a move names, if they are `size` of those allowed. Suits are optional."""
    if type(move) is Cards and len(move) == size == len({*map(id, move)} & {*map(id, allowed)}):
        return move  # There is only one of each Card.
    left, found, why = list(allowed), [], ""
    try:
        faces = typed(move)
    except CardError as error:
        faces, why = [], f" {error}"
    for rank, suit in faces:
        for place, card in enumerate(left):
            if card._rank == rank and suit in (None, card.suit):
                found.append(left.pop(place))
                break
    if not len(found) == len(faces) == size:
        wanted = "one card" if size == 1 else "two different cards"
        raise IllegalMove(f"{name} chose {move!r:.60}, but must choose {wanted} of {allowed}.{why}")
    return Cards(found)
