"""The grammar of what is written among cards: a play's calls, a score and a seat.

A rule is a pattern in which `<name>` stands for a row of words, or for one of `PARTS`. `scan`
cuts a text into the phrases that a set of rules finds. No rule repeats without a bound, so that
takes linear time. The page is sent the rules, so they keep to what JavaScript also understands.
"""

import re
from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from cribbage.deck.notation import DASHES, RANK_SPELLINGS, SUIT_SPELLINGS
from cribbage.deck.words import KEYS, NUMBER_SPELLINGS, TOLD, WORDS

_LETTER = "a-zß-ɏ"
_FOLDED = str.maketrans(ascii_uppercase + "’" + DASHES, ascii_lowercase + "'" + "-" * len(DASHES))


def _any_of(words: Iterable[str]) -> str:
    longest_first = sorted(set(words), key=lambda word: (-len(word), word))
    return f"(?<![{_LETTER}])(?:{'|'.join(longest_first)})(?![{_LETTER}])"


def _numerals(digits: str, numbers: range) -> str:
    names = [name for name, number in NUMBER_SPELLINGS.items() if number in numbers]
    return f"(?<![{_LETTER}0-9])(?:{digits})(?![{_LETTER}0-9])|{_any_of(names)}"


PARTS = {name: _any_of(words) for name, words in WORDS.items()} | {
    "key": _any_of(word for words in KEYS.values() for word in words),
    "threw": _any_of(KEYS["throw"]),
    "suit": _any_of(SUIT_SPELLINGS),
    "player": "(?:<me>|<you>|<them>)(?:'s)?",
    "seat": "<pone>|<dealer>",
    "open": r"[(\[] ?",
    "close": r" ?[)\]]",
    "apart": r"(?<![^ ,;:(\[])",
    "digits": "[0-9]{1,2}(?![0-9])",
    "number": f"[0-9]+|{_any_of(NUMBER_SPELLINGS)}",
    # A count is too high to be a card. A figure may be either.
    "count": _numerals("1[1-9]|2[0-9]|3[01]", range(11, 32)),
    "figure": f"(?!<combination>)(?:{_numerals('10|[1-9]', range(1, 11))})(?! ?(?:of )?<suit>)",
    "combination": "<quads>|<trips>|<pair>(?! of)|(?:<length>[ -]card )?<run>(?: of <length>)?",
    "length": _numerals("[3-7]", range(3, 8)),
    # The player in "trailing Bob" is not the one who trails, nor is "his favour" a name.
    "rival": "(?:<ahead>|<behind>|against) <player>|<them>(?:'s)? favou?r",
    "and figure": "(?:[ ,:/-]{1,3}<figure><close>?)?",
}

# The page reads no sentences, so it is not sent their words.
_ALL_PARTS = PARTS | {name: _any_of(words) for name, words in TOLD.items()}
VOCABULARY = {word for table in (WORDS, KEYS, TOLD) for row in table.values() for word in row}
VOCABULARY |= {*RANK_SPELLINGS, *SUIT_SPELLINGS, *NUMBER_SPELLINGS}
"""Every word that means something, and so is no player's name."""

RULES = {
    "play": {
        "count and points": "<open><digits> ?(?:[-/, ]|for) ?<digits><close>"
        "|<apart>(?=[0-9])<count>-<digits>(?![-a-z])|(?:fifteen|thirty.?one)[ -]two(?![a-z])",
        "points": r"<apart>\+<digits>(?![a-z])|<apart><number> ?<points>"
        "|(?:<go>|<last>)[ ,:-]{1,3}(?=1|one)(?!10)<figure>"
        "|(?=1 |one )<figure> for (?:the |a )?(?:<go>|<last>)",
        "count or points": "<open><digits><close>|(?:<makes>|=) ?<figure>",
        "count": "<count><and figure>",
        "combination": "<combination><and figure>",
        "card or call": r"<figure>(?= for )|(?<= [^ ])\+<figure>(?!\+)"
        "|(?<![^ ,;])(?=[2-9]|10)<figure>-(?=[2-9])<figure>(?![^ ,;])",
        "ace or article": "<apart>a(?= <combination>)|(?<=and )a(?= <go>)|<lays> a(?= )",
        "go": "<go>",
        "player": r"(?:<player>|<seat>)(?![,;)\]])",
        "mark": r"<player>|<seat>|<last>|for a(?= )|<makes>|<points>|<lays>|<aside>|[/|:=>→]"
        r"|(?<=[a-z0-9♠-♧!])\?|\?(?=[^a-z0-9]{0,9}$)",
    },
    "score": {
        "who deals": "<player> (?:<be> )?(?:the )?(?:<seat>|<deals>)",
        "holes": "<needs> <number>|<number> (?:<points> )?<out>",
        "number": "[0-9]+",
        "star before": r"(?<![a-z0-9*])\*(?=[a-z0-9])",
        "star after": r"(?<![0-9])\*|\*(?![0-9])|<open>(?:<dealer>|<deals>|d)<close>",
        "pone after": "<open>(?:<pone>|p)<close>",
        "player": "<player>|<seat>",
        "ahead": "<ahead>",
        "behind": "<behind>",
        "level": "<level>",
        "mark": "<versus>|<be>|<points>|<filler>",
    },
    "seat": {
        "player": "<player>",
        "pone": "<pone>",
        "dealer": "<dealer>|<deals>",
        "no": "<no>",
        "mark": "<yes>|<be>|<filler>|who(?:se)?(?![a-z])",
    },
    "label": {"key": "<key>", "player": "<player>", "mark": "<be>|<filler>"},
    "numbers": {"number": "<number>"},
}
"""For each kind of text, its phrases. Of two that start at one place, the earlier is taken."""


class Phrase(NamedTuple):
    """A piece of text, and the rule that found it. What no rule finds is of the kind "other"."""

    kind: str
    text: str


def expanded(rule: str) -> str:
    """A rule as a regular expression."""
    return re.sub("(?<!P)<([a-z ]+)>", lambda part: f"(?:{expanded(_ALL_PARTS[part[1]])})", rule)


@cache
def pattern(rule: str) -> re.Pattern[str]:
    """A rule, ready to match `folded` text."""
    return re.compile(expanded(rule))


def folded(text: str) -> str:
    """The text in lower case, with one kind of dash and of apostrophe. It keeps its length."""
    return text.translate(_FOLDED)


def word_in(row: str, text: str) -> bool:
    """Whether the text holds a word from a row of `WORDS`."""
    return bool(pattern(f"<{row}>").search(folded(text)))


def scan(rules: str, text: str) -> list[Phrase]:
    """The whole of a `tidy` text, in order, as the phrases of one set of `RULES`.

    >>> [(kind, text) for kind, text in scan("play", "7 8 (15-2)")]
    [('other', '7 8 '), ('count and points', '(15-2)')]
    """
    kinds = list(RULES[rules])
    any_rule = pattern("|".join(f"({rule})" for rule in RULES[rules].values()))
    phrases, at = [], 0
    for found in any_rule.finditer(folded(text)):
        phrases.append(Phrase("other", text[at : found.start()]))
        at = found.end()
        phrases.append(Phrase(kinds[(found.lastindex or 0) - 1], text[found.start() : at]))
    phrases.append(Phrase("other", text[at:]))
    return [phrase for phrase in phrases if phrase.text]


def numbers_in(text: str) -> list[int]:
    """Each number in a text, whether in figures or in words."""
    found = [folded(number) for kind, number in scan("numbers", text) if kind == "number"]
    return [int(number) if number.isdigit() else NUMBER_SPELLINGS[number] for number in found]
