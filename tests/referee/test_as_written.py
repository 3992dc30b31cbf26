"""Deals as players write them: each is read as it was meant, or is refused by its cause."""

import pytest
from fuzzing import GAMES
from typed_corpus import story

import cribbage as cb
from cribbage.referee import read_typed

SIX = "hand: 5 5 6 7 Q K\nthrow: Q K"
D = f"dealer: me\n{SIX}"
PONE = f"dealer: them\n{SIX}"
CUT = f"{PONE}\nstarter: 2"
PLAY = "play: 7 8 6 9 go 5 K 5 K"
WHOLE = f"{CUT}\n{PLAY}\ncrib: 6"
LOW = "dealer: me\nhand: 2 4 7 K (8 9)\ncut: A"
FORUM = "score: 95-110*\ncut: 8\nplay: 10 5 J 4 6 9"


def deals(text):
    return story(read_typed(text))[2:]


def notes(text):
    return " ".join(read_typed(text).notes)


@pytest.mark.parametrize(
    "score",
    [
        "95-110", "95/110", "Ann 95 Bob 110", "You 95, opp 110", "Me: 95\nOpponent: 110",
        "Opponent: 110\nMe: 95", "Ann: 95\nBob: 110", "*score:* 95-110", "*score: 95-110*",
        "score 95-110", "score: 95 v 110", "score: 110 them, 95 us", "score: 95 me 110 Bob",
        "score: opp 110, you 95", "score: pone 110, dealer 95", "Dealer: 95\nPone: 110",
        "score: I need 26, opp needs 11", "score: me 26 out, Bob 11 out",
        "score: me 95, Bob needs 11",
        "my score: 95\ntheir score: 110", "score (opp-me): 110-95", "score: I trail 110-95",
        "score: Bob 110, me (dealer) 95", "score: 95-110, my crib", "Score:\nme 95\nBob 110",
        "opponent: Bob\nBob 110, Ann 95", "score: 95-110 (fourth street)", "pegs: me 95, them 110",
    ],
)  # fmt: skip
def test_a_score(score):
    assert deals(f"{score}\n{D}") == deals(f"score: 95-110\n{D}")


@pytest.mark.parametrize(
    ("seat", "dealer"),
    [
        ("pone: me", 1), ("their crib", 1), ("I am pone", 1), ("dealer: Bob", 1), ("my crib", 0),
        ("pone: Bob", 0), ("Bob deals", 1), ("I dealt", 0), ("crib: mine", 0), ("seat: pone", 1),
        ("dealer: no", 1), ("Bob's crib", 1), ("dealer: me\npone: Bob", 0), ("Dealer - opp", 1),
        ("Deal 1 (my crib)", 0), ("You 0, opp 0*", 1), ("dealer: me (my crib)", 0),
        ("Ann 0 Bob 0\ndealer: Ann", 0), ("Ann vs Bob\ndealer: Ann\npone: Bob", 0),
    ],
)  # fmt: skip
def test_a_seat(seat, dealer):
    assert deals(f"{seat}\n{SIX}") == deals((D, PONE)[dealer])


@pytest.mark.parametrize(
    "changes",
    [
        *({"hand: 5 5 6 7 Q K": f"{key}: 5 5 6 7"} for key in ("keep", "kept", "held")),
        *({"starter": key} for key in ("upcard", "turn", "flip", "Cut card")),
        {"hand:": "your hand:"},
        {"hand:": "Pone's hand:"},
        {"throw:": "to crib:"},
        {"throw:": "crib:", "crib: 6": "their throw: 5 9"},
        {"throw: Q K": "keep: 5 5 6 7"},
        {"throw: Q K": "throw: Q K\nkeep: 5 5 6 7"},
        {"throw: Q K": "threw Q K to his crib"},
        {"play:": "peg:"},
        {"crib: 6": "my hand: 5 5 6 7 = 10 points\ncrib: 6"},
        {"dealer": "Club night\n14 March 2026\nBoard seven\ndealer"},
        {"dealer": "2026-03-14\ndealer"},
        {"crib: 6": "crib: 6\n\nCheers,\nAnn\nSent from my phone"},
        {": ": "\t"},
        {": ": " - "},
        {": ": " – "},
        {": ": " "},
        {": ": ":\n"},
        {"\n": "; "},
        {"\n": " | "},
        {"\n": " "},
        {"\ncrib: 6": ". Opponent's hand: 8 9 K K. Crib: 6"},
        {"6 7 Q": "6\n7 Q"},
        {"go ": "go\n  "},
        {"5 5 6 7 Q K": "5/5/6/7/Q/K"},
        {"hand: 5 5 6 7 Q K\nthrow: Q K": "hand: 5 5 6 7 [Q K]"},
        {"hand: 5 5 6 7 Q K\nthrow: Q K": "5-5-6-7 (Q-K)"},
        {"starter: 2": "starter: 2 (no help there)"},
        {"dealer: them\n": "", "crib: 6": "crib: 6\ndealer: them"},
        {PLAY: "play:\nme: 7\nBob: 8\nme: 6\nBob: 9\nme: go\nme: 5\nBob: K\nme: 5\nBob: K"},
        {PLAY: "I lead 7\nBob plays 8 for 15-2\nI play a 6\nBob 9, 30 for 4 and a go\n5 K 5 K"},
        {PLAY: "play: me 7, him 8, me 6, him 9, me 5, him K, me 5, him K"},
        {"7 8 6 9 go": "7 8 fifteen two 6 run of three 9 run of four, one for the go"},
        {"7 8 6 9 go 5 K 5 K": "7 8 (15, 2) 6 21 9 30-5 5 K 15 2 5 K 1 for last"},
        {"7 8 6 9 go": "7 8 +2 6 +3 9 +5"},
    ],
    ids=str,
)
def test_words_and_layout(changes):
    text = WHOLE
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    expected = WHOLE.replace("crib: 6", "their throw: 5 9") if "their" in text else WHOLE
    assert deals(text) == deals(expected)


@pytest.mark.parametrize("title", ["The play: a queen", "Who dealt: a mystery", "Sunday 25/12"])
def test_a_title_stays_one(title):
    record = read_typed(f"{title}\n{D}")
    assert (record.title, story(record)[2:]) == (title, deals(D))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"Down 95-110 in game 3\n{D}", "score: 95-110"),
        (f"Me: 95\n{D}", "taken for a title"),
        (f"their crib\n{D}", "taken for a title"),
        (f"{D}\nWe stood at about 95 and 110", "was not read"),
        (f"Ann 88 Bob 92\n{D}", '"Ann" in the text is taken to mean the player whose hand'),
        (f"88/92\n{D}", "taken for the score"),
        ("dealer: me\nkeep: 5 5 6 7", "throw is not known"),
        ("dealer: me\nhand: 5-5-5-J (20)\nthrow: 2 3\ncut: 4", "cannot count 20"),
        (f"{LOW}\nplay: 10 K 4 7 31 2", "taken for a card"),
    ],
)
def test_nothing_is_assumed_or_dropped_in_silence(text, note):
    assert note in notes(text)


def test_bold_type_is_no_star():
    with pytest.raises(cb.GameError, match="who dealt"):
        read_typed(f"*score:* 95-110\n{SIX}")


@pytest.mark.parametrize("hand", ["keep: 4-6-10-J", "hand: 4/6/10/J (?-?)", "hand: 4 6 10 J (2-?)"])
def test_a_keep_with_no_throw_has_its_play_graded(hand):
    result = cb.review(f"{hand}\n{FORUM}\ncrib: ?-?".replace("\nscore: 95-110*", "\n95-110*"))
    assert set(result.decisions["kind"]) == {"play"} and "throw is not known" in result.notes[-1]


def test_points_in_brackets_are_no_throw():
    record = read_typed("dealer: me\nhand: 5-5-5-J (20)")
    assert record.deals[0].moves == [] and "throw is not known" in record.notes[0]
    with pytest.raises(cb.CardError, match="points, or two cards"):
        cb.advise("5-5-5-J (20)", dealer=True)


@pytest.mark.parametrize(
    ("theirs", "moves"),
    [("5-?-?-? (?-?)", ""), ("5-4-9-9", "5 4 9"), ("5-4-9-9 (3-Q)", "3Q 5 4 9")],
)
def test_their_hand_is_graded_as_far_as_it_is_known(theirs, moves):
    text = FORUM.replace("cut", f"hand: 4-6-10-J [2 K]\ntheir hand: {theirs}\ncut")
    [[_, _, read]], _ = deals(text)
    assert [move[2:] for move in read.split() if move[0] == "1"] == moves.split()


def test_a_crib_that_was_not_counted_does_not_stop_the_grading():
    text = f"{CUT}\n{PLAY}\ntheir throw: 5 J\ncrib: 0\n{SIX}"
    second = read_typed(text).deals[1]
    assert (second.scores, len(second.moves)) == ((13, 12), 1) and "cannot count 0" in notes(text)


@pytest.mark.parametrize("name", ["Иван", "Zoë", "דוד", "李明"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_name_in_any_alphabet(name, encoding):
    assert cb.review(f"opponent: {name}\n{D}".encode(encoding)).names == ("You", name)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{D}\nkepe: 5 5 6 7", '"kepe" is not a key.*"keep:"'),
        (f"{D}\nwidget: 5", '"widget" is not a key'),
        (f"dealer: Ann\npone: Bob\n{SIX}", "not clear who dealt"),
        (f"dealer: me\npone: me\n{SIX}", "not clear who dealt"),
        (f"score: 110-95 opp\n{D}", "Type yours and then theirs"),
        (f"score: me 4 out, opp 7\n{D}", "holes to go"),
        (f"score: 95\n{D}", "Cannot read the score"),
        (f"{CUT}\nplay: 7 8 pair", "pair does not fit 7 8"),
        (f"{LOW}\nplay: 8 7 15 2", "card in .15 2., or only a call"),
        (f"{CUT}\nplay: me 7, me 6", "their turn"),
        (f"```json\n{(GAMES / 'part-way-v1.json').read_text()}\n```", "saved game with other text"),
        (b"\xff\xfed", "damaged"),
        ("Game 1 " + "-" * 900, "no deal here"),
        ("play: 7\n" * 5000, "over 1,500 lines"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_refusal_names_its_cause(text, message):
    with pytest.raises(cb.GameError, match=message):
        cb.review(text)
