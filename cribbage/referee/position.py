"""Work out who played which card, and each go, from the cards that one seat has seen."""

from collections.abc import Iterable
from itertools import chain
from typing import Any, NamedTuple

from cribbage.deck import (
    VALUES,
    Card,
    CardError,
    Cards,
    Faces,
    Typed,
    as_cards,
    check_deck,
    matches,
    spell,
)
from cribbage.rules import GO, ME, THEM, Call, Pegging, Step, named, outcomes


class Position(NamedTuple):
    """What I know of a deal, from `seat`. Suits may be missing, and so may any of their cards.

    A keep starts with its cards played, in order. `players` is `ME` or `THEM` for each card played,
    and `pile` is the ranks up to the last of them, even if the count has since gone back to 0.
    `next_by` is who may lay the next card: either player, unless one has just been named.
    """

    seat: int
    starter: Faces = ()
    throw: Faces = ()
    keep: Faces = ()
    their_throw: Faces = ()
    their_keep: Faces = ()
    players: tuple[int, ...] = ()
    play: Pegging = Pegging()
    pile: tuple[int, ...] = ()
    next_by: tuple[int, ...] = THEM, ME

    @property
    def turn(self) -> int:
        """Who is to play, or to say go."""
        return ME if self.play.turn == self.seat else THEM

    def held(self, who: int) -> Faces:
        """The cards that a player is known still to hold."""
        return (self.keep, self.their_keep)[who][self.players.count(who) :]

    def laid(self) -> list[tuple[int, str]]:
        """Each card played, as it is typed, after its player."""
        held = iter(spell(self.keep)), iter(spell(self.their_keep))
        return [(who, next(held[who])) for who in self.players]

    def knowing(self, **fields: Any) -> "Position":
        """The position with these fields, if one deck could supply its cards."""
        new = self._replace(**fields)
        check_deck(new.starter + new.throw + new.keep + new.their_throw + new.their_keep)
        return new

    def cards(self) -> list[Cards]:
        """The starter, my throw and keep, their throw and keep, and the play, all with suits."""
        # Their throw is grouped with my six, so that the crib is given no flush either.
        ours = self.throw + self.keep + self.their_throw
        cut, both, theirs = as_cards([self.starter, ours, self.their_keep], starter=0)
        start, end = len(self.throw), len(self.throw + self.keep)
        held = iter(both[start:end]), iter(theirs)
        played = Cards([next(held[who]) for who in self.players])
        return [cut, both[:start], both[start:end], both[end:], theirs, played]

    def invented(self) -> set[Card]:
        """Those of `cards` whose suits were never typed."""
        faces = self.starter + self.throw + self.keep + self.their_throw + self.their_keep
        filled = chain(*self.cards()[:-1])
        return {card for card, (_, suit) in zip(filled, faces, strict=True) if not suit}

    def _must_play(self) -> str:
        """Why whoever is to play cannot say go, if they cannot."""
        fits = [face for face in self.held(self.turn) if VALUES[face[0]] <= self.play.room]
        if fits:
            return f"{('you', 'they')[self.turn]} could play {spell(fits)[0]}"
        return "it was their turn" * (self.play.room >= 10)

    def my_turn(self) -> "Position":
        """The position at my next choice, if goes alone can lead to it; otherwise this one."""
        later = self
        while not later._must_play():
            later = later._replace(play=later.play.after(GO))
        return later if later.turn == ME else self

    def after(self, face: Typed, who: int) -> list["Position"]:
        """Each way for a player to lay this card next, after any goes that it implies."""
        now, [card], value = self, spell([face]), VALUES[face[0]]
        field = ("keep", "their_keep")[who]
        keep, ways = getattr(self, field), matches((face,), self.held(who))
        if not ways and len(keep) == 4:
            why = "is not left in either hand" if self.held(THEM) else "would be their fifth card"
            why = "is not left in your hand" if who == ME else why
            raise CardError(f"{card} {why}. Check it against your own cards.")
        ways = [keep[: self.players.count(who)] + way for way in ways or [(face, *self.held(who))]]
        found = [self.knowing(**{field: way}) for way in ways]
        while now.turn != who or value > now.play.room:
            if why := now._must_play():
                if now.turn == ME and not matches((face,), self.held(ME)):
                    why += f", and you hold no {card}"
                raise CardError(
                    f"{card} cannot come at a count of {31 - now.play.room}: {why}. "
                    "List both players' cards in the order played, starting with pone's lead."
                )
            now = now._replace(play=now.play.after(GO))
        if value <= now.play.floors[now.play.turn]:
            raise CardError(
                f"They cannot hold {card}: they said go when it would have fitted. "
                "Check the order of the cards."
            )
        laid: dict[str, Any] = {"players": (*self.players, who), "pile": (*now.play.pile, face[0])}
        return [position._replace(play=now.play.after(face[0]), **laid) for position in found]

    def following(self, step: Step) -> list["Position"]:
        """Each position that one more card or call may lead to; never none."""
        if isinstance(step, Call) and step.kind == "player":
            return [self._replace(next_by=(named(step.text, dealer=bool(self.seat)),))]
        now = self._replace(next_by=(THEM, ME))
        if isinstance(step, Call):
            return [now._hearing(step)]
        found, problems = [], {}
        for who in self.next_by:
            try:
                found += now.after(step, who)
            except CardError as problem:
                problems[who] = problem
        if not found:
            # A card that I hold was most likely meant as mine, and any other as theirs.
            likelier = ME if matches((step,), self.held(ME)) else THEM
            raise problems.get(likelier) or problems[1 - likelier]
        return found

    def _hearing(self, call: Call) -> "Position":
        """The position after a call: a go from whoever is to play or, for its point, from both."""
        now, play = self, self.play
        # Players also write "go" for its point, and repeat it while the other plays on.
        goes = play.turn != play.last if call.kind == "go" else 2 * call.takes_a_go(self.pile)
        for _ in range(goes):
            if now.play.pile:
                if why := now._must_play():
                    raise CardError(
                        f"There cannot be a go at a count of {31 - play.room}: {why}. "
                        "Check for a card that is left out or mistyped."
                    )
                now = now._replace(play=now.play.after(GO))
        return now


def readings(start: Position, steps: Iterable[Step]) -> list[Position]:
    """Every position that a play's cards and calls may lead to, likeliest first; never none.

    A card that could be either player's is likelier theirs.
    """
    return outcomes([start], steps, Position.following)


def same_cards(found: list[Position]) -> bool:
    """Whether these readings agree on which figures are cards."""
    return len({tuple(rank for _, rank in position.play.line) for position in found}) == 1
