"""Plays and scores as people write them, which Python, the terminal and the page all read."""

PEGGED = [
    ("7 8 +2", 2), ("7 9 8 24", 3), ("9 J Q go 7 8", 2), ("K Q J A 7 8", 2), ("K Q 4 go 3 3", 2),
    ("7 8 fifteen two", 2), ("K J K A thirty-one for two", 2), ("7 7 pair", 2), ("A A pair", 2),
    ("7 9 8 run of three", 3), ("10 5 J 4 one for the go", 0), ("10 5 J 4 29-1 7 7", 2),
    ("7 8 (15, 2)", 2), ("2 3 4 (9, 3)", 3), ("4/6/5", 5), ("4 6 5 15-2 and a run of 3 for 5", 5),
    ("7 7 2 for the pair", 2), ("7 7 (pair, 2) 7 three of a kind", 6), ("7 8 for 15", 2),
    ("7 8 (2 pts)", 2), ("I lead 7, he plays 8 and pegs 2", 2), ("7+8", 2), ("3524A", 7),
    ("7h 8s 15 6 of hearts", 3), ("K Q 9 go 1 5 5", 2), ("7 9 8 for a 3-card run", 3),
]  # fmt: skip

# Each is my score, theirs, and whether I deal if the text says.
SCORES = {
    "95*-110": (95, 110, True),
    "95-110*": (95, 110, False),
    "95 *110": (95, 110, False),
    "*95-110*": (95, 110, None),
    "95 v 110": (95, 110, None),
    "88/92": (88, 92, None),
    "You 95, opp 110*": (95, 110, False),
    "Ann 88 Bob 92": (88, 92, None),
    "Bob* 110, me 95": (95, 110, False),
    "95, them* 110": (95, 110, False),
    "110 them, 95 us": (95, 110, None),
    "you 110, me 95": (95, 110, None),
    "me 95, dealer 110": (95, 110, False),
    "pone 110, dealer 95, my crib": (95, 110, True),
    "95 (pone) - 110": (95, 110, False),
    "opp needs 4, me 95": (95, 117, None),
    "me 4 out, them 7 out": (117, 114, None),
    "I trail 110-95": (95, 110, None),
    "95-110 them": (95, 110, None),
    "100 all": (100, 100, None),
}
NOT_SCORES = [
    "trailing him 110-95", "110-95 against me", "95-110 his favour",
    "", "95", "95-", "-95-110", "1 2 3", "110-95 them", "95 me, 110", "me 95, me 110", "95-110 x",
    "dealer 95, pone 110", "me 4 out, them 7", "95*-110, their crib", "needs 200, needs 4",
]  # fmt: skip

_WORDS = """A 2 3 5 6 7 9 10 J K 5H ♥ 1 15 24 31 95 110 110* 121 15-2 29-1 (2) (15, 2) +2 me you opp
Bob pone dealer crib go pair run of three for a two fifteen needs out plays points (dealer) last
all up é İ ٣ 🂵 ( ) [ ] - – / , * ? ! :"""
PIECES = _WORDS.split()
