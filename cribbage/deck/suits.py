"""Cards whose suits may be missing: checking them, matching them and filling the suits in."""

from collections.abc import Sequence
from itertools import chain

from cribbage.deck.notation import JACK, RANKS, SUITS, CardError, Faces, Typed, in_words, spell


def check_deck(faces: Sequence[Typed]) -> None:
    """Refuse cards that one deck could not supply."""
    ranks = [rank for rank, _ in faces]
    for rank, suit in faces:
        if suit and faces.count((rank, suit)) > 1:
            raise CardError(
                f"{RANKS[rank]}{suit} appears twice, and the deck has one {in_words(rank, suit)}. "
                "Type each card once."
            )
        if not suit and (copies := ranks.count(rank)) > 4:
            raise CardError(
                f"{RANKS[rank]} appears {copies} times, and the deck has only four of a rank. "
                "Type at most four."
            )


def check_unmixed(faces: Sequence[Typed]) -> None:
    """Refuse suits on only some of the cards."""
    suited, bare = [face for face in faces if face[1]], [face for face in faces if not face[1]]
    if suited and bare:
        raise CardError(
            f"{spell(suited)[0]} has a suit but {spell(bare)[0]} has none. "
            "Type a suit for every card, or for none."
        )


def includes(among: Sequence[Typed], some: Sequence[Typed]) -> bool:
    """Whether `some` are all in `among`, where a rank alone is any card of that rank."""

    def copies(rank: int, suit: str | None, faces: Sequence[Typed]) -> int:
        return sum([rank == face[0] and suit in (None, face[1]) for face in faces])

    return all(copies(*face, among) >= copies(*face, some) for face in some)


def matches(some: Faces, among: Faces) -> list[Faces]:
    """Each way to find `some` in `among`: those cards, with suits from either, then the rest."""
    if not some:
        return [among]
    rank, suit = face = some[0]
    wanted = [face if face in among else (rank, None)] if suit else dict.fromkeys(among)
    places = [among.index(other) for other in wanted if other in among and other[0] == rank]
    return [
        ((rank, suit or among[at][1]), *rest)
        for at in places
        for rest in matches(some[1:], among[:at] + among[at + 1 :])
        # A card without a suit may not take one that is also asked for by its suit.
        if suit or not among[at][1] or among[at] not in some
    ]


def taken(some: Faces, among: Faces) -> list[Faces]:
    """The `matches`, of which there must be one."""
    if not (ways := matches(some, among)):
        raise CardError(f"{' '.join(spell(some))} cannot come from {' '.join(spell(among))}.")
    return ways


def fill_in(groups: Sequence[Sequence[Typed]], starter: int | None) -> list[list[Typed]]:
    """Spread the missing suits evenly, which rules out a flush, and so as to make no nobs."""
    filled = [list(group) for group in groups]
    cut = [] if starter is None else filled[starter]
    for group in sorted(filled, key=lambda group: group is not cut):
        ranks = [rank for rank, _ in group]
        # Ranks with most copies have least choice, so they go first. Sorting also makes the
        # suits independent of the order typed.
        for rank in sorted(ranks, key=lambda rank: (-ranks.count(rank), rank)):
            if (rank, None) in group:
                used = list(chain(*filled))
                jacks = [face for face in used if face[0] == JACK]
                nobs = jacks if group is cut else cut if rank == JACK else []
                costs = {
                    suit: [sum(face[1] == suit for face in some) for some in (nobs, group, used)]
                    for suit in SUITS
                    if (rank, suit) not in used
                }
                group[group.index((rank, None))] = rank, min(costs, key=costs.__getitem__)
    return filled
