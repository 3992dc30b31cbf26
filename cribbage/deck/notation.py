"""Read cards as people type them, into ranks and suits.

Inside the package a rank is a place in `RANKS`, from 0. Only `Card.rank`, for users, counts from 1.
"""

import re
import unicodedata
from collections.abc import Iterable

RANKS = "A23456789TJQK"
SUITS, PIPS = "CDHS", "♣♦♥♠"
FIVE, TEN, JACK = map(RANKS.index, "5TJ")
FACES = [rank.replace("T", "10") for rank in RANKS]
VALUES = [min(rank + 1, 10) for rank in range(13)]
RANK_NAMES = (
    "ace", "two", "three", "four", "five", "six", "seven",
    "eight", "nine", "ten", "jack", "queen", "king",
)  # fmt: skip
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
MAX_TEXT = 1000

Typed = tuple[int, str | None]
"""One card as typed: its rank, 0 to 12, and its suit if it was given one."""
Faces = tuple[Typed, ...]


class CardError(ValueError):
    """Cards that cannot be read, or that cannot be right; the message says what to type."""


RANK_SPELLINGS = {
    **{text: rank for rank, text in enumerate(RANKS.lower())},
    **{text: rank for rank, text in enumerate(RANK_NAMES)},
} | {"10": TEN, "0": TEN, "deuce": 1, "trey": 2, "knave": JACK}
SUIT_SPELLINGS = {
    text: suit
    for suit, name, pips in zip(SUITS, SUIT_NAMES, ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True)
    for text in (suit.lower(), name, name[:-1], *pips)
}
COPIES = {"two": 2, "pair of": 2, "three": 3, "four": 4}
# Unicode lays its playing cards out in rows of sixteen, with a knight between jack and queen.
GLYPHS = {
    chr(row + 1 + rank + (rank > JACK)): RANKS[rank].lower() + suit
    for suit, row in zip("shdc", range(0x1F0A0, 0x1F0E0, 16), strict=True)
    for rank in range(13)
}


def _any_of(spellings: list[str]) -> str:
    """A word must stand clear of other letters, so that "fives" is not the five of spades."""
    return "|".join(
        f"(?<![a-z]){text}(?![a-z])" if len(text) > 1 and text.isalpha() else text
        for text in sorted(spellings, key=len, reverse=True)
    )


# These patterns are exported to the pickers, so they keep to what JavaScript also understands.
DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015−"
INVISIBLE = "[\x00\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]"
GAP = r"(?:[\s,;./()\[\]{}+&!'\u0022‘’“”\u2010-\u2015−-]|\b(?:and|the|an|one|cards?)\b)*"
_RANK, _SUIT = _any_of(list(RANK_SPELLINGS)), _any_of(list(SUIT_SPELLINGS))
_WORD = "|".join(text for text in RANK_SPELLINGS if len(text) > 2)
# A suit may stand apart from its rank, unless it starts a word, such as "six", or a card.
_OTHER_WORD = rf"(?!(?:{'|'.join(name + '?' for name in SUIT_NAMES)})\b)[a-z]{{2}}"
_NOT_ITS_SUIT = rf"(?<=\s)(?:{_OTHER_WORD}|(?:{_SUIT})(?!and)(?:{_RANK})(?!{_SUIT}))"
CARD = rf"({_RANK})(?:\s*(?:of\s+)?(?!{_NOT_ITS_SUIT})({_SUIT}))?|({_SUIT})\s?({_RANK})"
SEVERAL = rf"\b({'|'.join(COPIES)})\s+({'|'.join(RANK_SPELLINGS)})(?:e|['’])?s\b"
# "A" is an ace, except in a sentence such as "three fives and a jack".
SENTENCE = rf"{SEVERAL}|(?:^|[,&+]|\band)\s*an?\s+(?:{_WORD})\s*(?:$|[,.&+]|(?:and|of)\b)"
ARTICLE = rf"\ba\s+(?=pair\b|(?:{_RANK})(?:{_SUIT})?(?![a-z]))"
NOT_CARDS = {
    "decimal": r"(?<![a-z0-9.])[0-9]+\.0+(?![a-z0-9.])",
    "points": r"(?<=[^\s(\[])\s?[(\[]2[0-489][)\]]",
}
"""Numbers that would pass for cards, by their hints."""
_GAP, _CARD, _SENTENCE = map(re.compile, (GAP, CARD, SENTENCE))
HINTS = {
    "decimal": "that is a decimal, and 0 alone is a ten. Type just the rank, as in 5.",
    "points": "is that points, or two cards? Leave points out, and put a dash between cards.",
    "?": "every card must be known here. Type its rank, as in 5 or 5H.",
    "1": "1 is not a rank. Type A for an ace, 10 or T for a ten, and J, Q or K for a picture.",
    "x": "x could be any ten-card, and they score differently. Type T, J, Q or K.",
    "suit": "unknown suit. Type C, D, H or S after the rank, as in 5H.",
    "rank": "unknown rank. Type A, 2 to 10, J, Q or K and then the suit, as in 5H.",
}


def tidy(text: str) -> str:
    """The text without invisible characters, look-alikes or spare spaces, if it is not too long."""
    if len(text) > MAX_TEXT:
        raise CardError(
            f"That is {len(text):,} characters, and the limit is {MAX_TEXT:,}. "
            "Type just the cards, as in 5H 5D JC."
        )
    return " ".join(re.sub(INVISIBLE, "", unicodedata.normalize("NFKC", text)).split())


def parse(text: str) -> list[Typed]:
    """Read every card in the text, or say which part is not a card."""
    typed = tidy(text)
    found: list[Typed] = []
    plain = _plain(typed)
    for cause, rule in NOT_CARDS.items():
        if number := re.search(rule, plain):
            raise CardError(f'Cannot read "{number[0].strip()[:40]}": {HINTS[cause]}')
    at, bare_rank_end = 0, -1
    while (gap := _GAP.match(plain, at)) and gap.end() < len(plain):
        card = _CARD.match(plain, gap.end())
        if not card:
            raise _unreadable(typed, plain, gap.end(), bare_rank_end)
        suit = SUIT_SPELLINGS.get(card[2] or card[3])
        found.append((RANK_SPELLINGS[card[1] or card[4]], suit))
        at = card.end()
        bare_rank_end = -1 if suit else at
    return found


def _plain(typed: str) -> str:
    """The text in lower case, with each card written out on its own."""
    plain = "".join(f" {GLYPHS[char]} " if char in GLYPHS else char for char in typed).lower()
    # "A king", with its capital and nothing more, is a throw of two cards.
    if not _SENTENCE.search(plain) or re.fullmatch("A [A-Za-z]+", typed):
        return plain
    return re.sub(
        SEVERAL, lambda some: f"{some[2]}, " * COPIES[some[1]], re.sub(ARTICLE, "", plain)
    )


def bracketed(text: str) -> tuple[str, str]:
    """What stands outside one pair of brackets, and the throw inside it; or nothing."""
    found = re.fullmatch(r"([^(\[]*)[(\[]([^()\[\]]*)[)\]]([^(\[]*)", tidy(text))
    return (f"{found[1]} {found[3]}", found[2]) if found else ("", "")


def spell(faces: Iterable[Typed]) -> list[str]:
    """Typed cards as text again, still without the suits that they were not given."""
    return [RANKS[rank] + (suit or "") for rank, suit in faces]


def in_words(rank: int, suit: str) -> str:
    """A card's name, such as "five of hearts"."""
    return f"{RANK_NAMES[rank]} of {SUIT_NAMES[SUITS.index(suit)]}"


def _unreadable(typed: str, plain: str, at: int, bare_rank_end: int) -> CardError:
    word = next(w for w in re.finditer(r"[^\s,;]+", plain) if w.end() > at)
    start, end = word.span()
    cause = "suit" if at == bare_rank_end else "rank"
    if named_suit := re.match(r"of\b\s*[^\s,;]*", plain[at:]):
        cause, end = "suit", at + named_suit.end()
    elif plain[at] in "1x?":
        cause = plain[at]
    as_typed = re.search(re.escape(plain[start:end]), typed, re.IGNORECASE)
    shown = as_typed[0] if as_typed else plain[start:end]
    return CardError(f'Cannot read "{shown[:40]}": {HINTS[cause]}')
