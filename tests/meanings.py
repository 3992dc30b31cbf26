"""Compare what is read from a deal with what its writer meant.

A meaning has `dealer` ("me" or "them") and `scores`, `dealt`, `thrown`, `starter` and `play`,
each of which but `dealt` may be null or left out.
"""

from unittest.mock import patch

import cribbage as cb
from cribbage.deck import matches, parse, spell
from cribbage.referee import opened, read_typed, typed_game

VERDICTS = RIGHT, REFUSED, NOTED, SILENT = (
    "right",
    "refused",
    "differs with a note",
    "differs in silence",
)


def _faces(cards):
    return tuple(parse(cards if isinstance(cards, str) else " ".join(cards or ())))


def _same(read, meant):
    """Suits are compared where both have one: a play's may come from the hand, or go unsaid."""
    return len(read) == len(meant) and all(
        rank == other and (suit == own or None in (suit, own))
        for (rank, suit), (other, own) in zip(read, meant, strict=True)
    )


def _differences(record, known, meant):
    [deal, *others], held = record.deals, (iter(known.keep), iter(known.their_keep))
    six, play = known.throw + known.keep, [next(held[who]) for who in known.players]
    dealt, thrown = _faces(meant["dealt"]), _faces(meant.get("thrown"))
    checks = {
        f"{len(others)} more deals": not others,
        "the other dealer": ("me", "them")[deal.dealer] == meant["dealer"],
        f"scores {deal.scores}": deal.scores == tuple(meant.get("scores") or (0, 0)),
        f"dealt {spell(six)}": len(six) == len(dealt)
        and matches(dealt, six)
        and all(face in six for face in dealt if face[1]),
        f"thrown {spell(known.throw)}": any(_same(known.throw, x) for x in (thrown, thrown[::-1])),
        f"starter {spell(known.starter)}": known.starter == _faces(meant.get("starter")),
        f"play {spell(play)}": _same(play, _faces(meant.get("play"))),
    }
    return [what for what, agrees in checks.items() if not agrees]


def judged(text, meant):
    """One of `VERDICTS`, and the reason for it."""
    # A record has only what is graded, so the cards are taken on their way to the referee.
    followed, follow = [], typed_game.follow

    def spy(known, *rest):
        followed.append((known, result := follow(known, *rest)))
        return result

    try:
        with patch.object(typed_game, "follow", spy):
            record = read_typed(opened(text))
    except cb.GameError as error:
        return REFUSED, str(error)
    graded = [known for known, (deal, _) in followed if deal is record.deals[0]]
    wrong = _differences(record, graded[0], meant) if graded else ["nothing graded"]
    if not wrong:
        return RIGHT, ""
    # A note that only says who is who gives no warning of a wrong card.
    warns = [note for note in record.notes if "is taken to mean" not in note]
    return NOTED if warns else SILENT, f"Read {', '.join(wrong)}. {' '.join(record.notes)}"
