"""What the last card of a typed play scores, with nothing known of who holds what."""

from typing import NamedTuple

from cribbage.deck import (
    FACES,
    VALUES,
    CardError,
    CardsLike,
    Faces,
    Ranks,
    as_cards,
    check_deck,
    check_unmixed,
    spell,
)
from cribbage.rules.calls import Call, Step, card_or_call, cards_in, outcomes, read_play
from cribbage.rules.combos import Pegged, Score
from cribbage.rules.play import MAX_COUNT, peg_combos, peg_points


class _Pile(NamedTuple):
    """The cards since the count was last 0; whether a go was said, and whether it was pegged."""

    faces: Faces = ()
    go_said: bool = False
    go_pegged: bool = False

    @property
    def ranks(self) -> tuple[int, ...]:
        return tuple(rank for rank, _ in self.faces)

    def following(self, step: Step) -> list["_Pile"]:
        if isinstance(step, Call) and step.kind == "claim":
            return [self._replace(go_pegged=step.takes_a_go(self.ranks) or self.go_pegged)]
        if isinstance(step, Call):
            return [self._replace(go_said=self.go_said or step.kind == "go")]
        count, faces = sum(VALUES[rank] for rank in self.ranks), (*self.faces, step)
        total = count + VALUES[step[0]]
        if total <= MAX_COUNT and self.go_pegged:
            raise CardError(
                f"The go ended the count at {count}, so nobody held the {FACES[step[0]]}: it "
                "would have fitted. Check for a card or a call that is mistyped."
            )
        if total <= MAX_COUNT:
            check_deck(faces)
            return [self._replace(faces=faces)]
        if count == MAX_COUNT or self.go_said or self.go_pegged:
            return [_Pile((step,))]
        raise CardError(
            f"{' '.join(spell(faces))} counts {total}, which passes 31. Type the cards played "
            "since the count was last 0, or put go where it ended."
        )


def peg(pile: CardsLike) -> Score:
    """What the last card played scores. A count starts again after 31, or after a `go`.

    The point for a go depends on what the players hold, so it is the referee's. Any calls are
    checked.

    >>> print(peg("4 6 (10) 5"))
    fifteen two, and a run of three is five
    >>> peg("9 J Q go 7 8").total
    2
    """
    steps = read_play(pile)
    check_deck(cards_in(steps))
    last, *others = outcomes([_Pile()], steps, _Pile.following)
    if any(other.faces != last.faces for other in others):
        raise card_or_call(steps)
    if not last.faces:
        raise CardError("The pile is empty. Type the cards played since the count was last 0.")
    check_unmixed(last.faces)
    [played] = as_cards([last.faces])
    suited = all(suit for _, suit in last.faces)
    return Pegged(peg_points(last.ranks), played if suited else Ranks(played), peg_combos)
