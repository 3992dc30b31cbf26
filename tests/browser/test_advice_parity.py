"""The browser's coach reads a play as Python does, and gives the same advice in the same words."""

import random

from parity import compared
from positions import position

import cribbage as cb

TIES = [408, 826, 926, 963, 1069, 1324, 1409, 1850]
"""Seeds whose reasons would turn on a rounding error, were ties not broken by rule."""
CALLS = ["go", "go", "(2)", "(15-2)", "(31-2)", "(29-1)", "(20)"]
REFUSALS = [
    "would be their fifth card", "cannot come at a count of",
    "They cannot hold", "There cannot be a go", "does not fit",
]  # fmt: skip
UNCLEAR = "Without suits, it is not clear who played which card. Type the suits."
TWO_READINGS = {"dealt": "3 7 8 A", "dealer": True, "played": "7 3 5 8 A"}


def test_choices_reasons_and_chances(engine):
    positions = [position(seed) for seed in [*range(150), *TIES]]
    found = zip(positions, compared(engine, positions), strict=True)
    assert [(asked, faults) for asked, (faults, _) in found if faults] == []


def typed_play(seed):
    """A keep and a careless play, with suits or without."""
    rng = random.Random(seed)
    letters, dealer = rng.choice([1, 2]), rng.random() < 0.5
    cards = [str(card)[:letters] for card in rng.sample(cb.DECK, 9)]
    mine, theirs = rng.sample(cards[:4], 4), cards[4:]
    played = []
    for turn in range(rng.randint(1, 9)):
        hand = mine if (turn % 2 == dealer) != (rng.random() < 0.15) else theirs
        played.append((hand or mine or theirs).pop())
        played += rng.sample(CALLS, rng.random() < 0.1)
    return {"dealt": " ".join(cards[:4]), "dealer": dealer, "played": " ".join(played)}


def read(asked):
    """Python's refusal; or else the ranks left and, if I am to play, the count."""
    try:
        view = cb.View(**asked)
    except cb.CardError as error:
        return str(error)
    to_play = view.legal and view._play.turn == view.dealer
    return [sorted(card.rank for card in view.hand), view.count if to_play else None]


def test_typed_plays_are_read_or_refused_alike(engine):
    plays = [typed_play(seed) for seed in range(1500)] + [TWO_READINGS]
    found = engine(
        """({ dealt, ...rest }) => {
            try {
                const { view, unsure } = readView({ ...rest, cards: dealt });
                const toPlay = legal(view).length && view.play.turn === mySeat(view);
                const ranks = sorted(handOf(view)).map((card) => rankOf(card) + 1);
                return unsure ? "unsure" : [ranks, toPlay ? 31 - view.play.room : null];
            } catch (error) { return error.message; }
        }""",
        plays,
    )
    for asked, answer in zip(plays, found, strict=True):
        expected = read(asked)
        if answer == "unsure":
            # The page takes a doubtful card as theirs. Python refuses it, unless only one
            # reading ends at my turn.
            assert expected == UNCLEAR or isinstance(expected, list), asked
        else:
            assert answer == expected, asked
    assert (read(TWO_READINGS), found[-1]) == (UNCLEAR, "unsure")
    for message in REFUSALS:
        assert any(message in answer for answer in found), message
