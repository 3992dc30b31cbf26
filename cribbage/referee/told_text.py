"""A deal that is told in sentences, respelled so that the rules which read it can be few.

Words are in lower case, cards in capitals, numbers in figures, and a name is "me" or "them".
Articles are gone. An "a" or "as" that is left may be an ace, and the cards must settle it.
"""

import re
from collections import Counter

from cribbage.deck import (
    FACES,
    KEYS,
    NUMBER_SPELLINGS,
    PIPS,
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    SUITS,
    TOLD,
    WORDS,
    folded,
    parse,
    pattern,
)

CARD = r"(?<![\w'])(?:(?:10|[2-9AJQK])[CDHS♠-♦]?|as?)(?![\w'])(?! <points>)"
"""One card in the respelled text, or a figure or a word that may be one."""

_NAMED = "|".join(name for name in RANK_SPELLINGS if len(name) > 2)
_FIGURE = "(?:10|[2-9atjqk])"
_SUIT = r"[ -]?[cdhs]| ?[♠-♧❤]|(?: of|,? all| in)? (?:club|diamond|heart|spade)s?"
_ONE_CARD = rf"(?<![\w'])(?!as\b)({_NAMED}|{_FIGURE}|ten)({_SUIT})?(?![\w'])"
_TENS = dict(zip("thirty forty fifty sixty seventy eighty ninety".split(), range(30, 100, 10), strict=True))
_COPIES = {"three": 3, "3": 3, "trip": 3, "four": 4, "4": 4}
_HOW_MANY = r"\b(?:(pair of|couple of|both|trip|two|three|four|[234](?= [a-z]{3}))(?: of)? )?"
_COLOURS = {"red ": ("diamonds", "hearts"), "black ": ("clubs", "spades")}
# "That" and "4th" spell cards too, and 102 is a score.
_RUN_TOGETHER = (
    rf"\b(?!\d{{1,2}}(?:th|s)?\b|10\d\b)(?=[a-z]*\d|[at]*[jqk][atjqk]*\b|aa\b|(?:[atjqk][cdhs]){{2}})"
    rf"(?:{_FIGURE}[cdhs]?){{2,8}}(?!\w)"
)
_AFTER_AN_ACE = rf"<player>|<cuts>|<seat> (?:<plays>|{CARD})|(?:and|for|to|in|on|up|was|then)\b"
_ARTICLE = (
    r"\b(?:the|an) |(?<=and )a (?=go\b)|(?<=for )a (?=[a-z]{2})"
    rf"|(?<![\w'])as? (?=[a-z]{{2}}|1[1-9]|[2-9]\d)(?!{CARD}|{_AFTER_AN_ACE}|go\b)"
)
_KNOWN = {word for table in (WORDS, KEYS, TOLD) for row in table.values() for word in row}
_KNOWN |= {*SUIT_SPELLINGS, *RANK_SPELLINGS, *NUMBER_SPELLINGS} - {"jack"}
_WORD = r"(?<![\w'])(?<!\bi )(?<!\bhe )(?<!\bshe )([^\W\d_]{2,20})"
_ACTS = r"'s\b|s? (?:<be> )?(?:the )?(?:<seat>|deals|dealt|dealing|to deal)\b| (?!laid)(?:<plays>|<needs>)"
# Each of these shows that a word is a name.
_MENTIONS = (
    rf"{_WORD}(?:{_ACTS}|(?<=s) <crib>| (?:<be> )?(?:ahead|behind|leading|winning|losing))",
    rf"{_WORD} (?:<be> (?:the |on |at )?(?:<crib>|\d)|\(<seat>\))",
    rf"(?:<seat>|<crib>(?=:| to| belongs| was with)|dealt by|who dealt|<versus>)"
    rf"(?: <be>| belongs| to| with)*[ :=.?-]+(?:my |the )?{_WORD}(?=(?: \w+)? ?[\n.,;(|])",
)
_HOLDER = rf"{_WORD}(?:'s (?:hand|cards|six)| was dealt| held| holds)"


def _names(text: str) -> set[str]:
    """The words that stand for a player: by what they do, or by coming before card after card."""
    plain = folded(text)
    found = {name for rule in _MENTIONS for name in pattern(rule).findall(plain)}
    turns = Counter(pattern(rf"{_WORD}[ :|-]+(?:\d|[ajqk][cdhs]?\b)").findall(plain))
    found |= {name for name, times in turns.items() if times > 1 and name != "jack"}
    # A capital marks a name at the start of a score, too.
    found |= set(map(folded, re.findall(r"\b(?!Jack)([A-Z][a-z]+):? \d\d", text)))
    return {name for name in found - _KNOWN if not re.fullmatch("[ajqk]+|[atjqk][cdhs]", name)}


def _without_names(text: str) -> str:
    """The text with "them" for each name, unless the first hand is that player's."""
    plain, names = folded(text), _names(text)
    first = pattern(rf"{_HOLDER}|<me>").search(plain)
    typist = first[1] if first and not pattern("<me>").search(plain) else None
    # Jack the player has a capital, and jack the card mostly follows an article.
    text = re.sub(r"(?<!the )(?<!\ba )\bJack\b(?! of)", "them", text) if "jack" in names else text
    who = {name: "me" if name == typist else "them" for name in names - {"jack"}}
    text = re.sub(r"[^\W\d_]+", lambda word: who.get(folded(word[0]), word[0]), text)
    return re.sub(r"(?i)\b(?:my |our )?(?:them )*them\b", "them", text)


def _card(found: re.Match[str]) -> str:
    """A suit that follows "of" becomes a pip, as it may belong to the cards before it too."""
    rank, suit = found.groups("")
    if found[0] == "a":
        return "a"
    *joint, name = suit.replace("-", " ").split() or [""]
    letter = SUIT_SPELLINGS.get(name, "")
    return FACES[RANK_SPELLINGS[rank]] + (PIPS[SUITS.index(letter)] if joint else letter)


def _several(found: re.Match[str]) -> str:
    """The cards in "three sixes", "the red fives" or "two nines (9d 9h)"."""
    how_many, colour, name, figure, listed = found.groups()
    suits = [f" of {suit}" for suit in _COLOURS.get(colour, ())] or [""] * _COPIES.get(how_many, 2)
    return listed or " ".join((name or figure) + suit for suit in suits)


def _number(found: re.Match[str]) -> str:
    if not found[1]:
        return str(NUMBER_SPELLINGS.get(found[0], found[0]))
    return str(_TENS[found[1]] + NUMBER_SPELLINGS.get(found[2], 0))


def _apart(cards: str) -> str:
    return " ".join(FACES[rank] + (suit or "") for rank, suit in parse(cards))


def respelled(lines: list[str]) -> str:
    """The lines in the spelling that the module describes."""
    text = "".join(re.sub(r"^\d+[.)] ", "", line) + "\n" for line in lines).replace(":\n", ": ")
    if not text.isupper():
        text = re.sub(r"(?<=[\w,] )A\b(?! ?[♠-♧❤]|[ -][CDHScdhs]\b)", "ace", text)
    text = folded(_without_names(text))
    # Where no card has any other suit, "4s" is fours.
    suited = re.search(r"\b(?:10|[2-9jqk])[cdh]", text)
    plural = "(?:'s|(?(1)s|(?!)))" if suited else "'?s"
    listed = rf"(?: \(((?:{_FIGURE}[cdhs♠-♧][ ,]*){{2,4}})\))?"
    several = rf"{_HOW_MANY}(red |black )?(?:({_NAMED})'?e?s|(10|[2-9jqk]){plural})\b{listed}"
    text = re.sub(several, _several, text)
    text = re.sub(rf"(?<=[♠-♧❤])(?={_FIGURE})|\b(?:red|black|lone|single) ", " ", text).replace("  ", " ")
    text = re.sub(_RUN_TOGETHER, lambda cards: _apart(cards[0]), text)
    text = pattern(r"(<threw> )((?:10|[2-9]){2})\b").sub(lambda two: two[1] + _apart(two[2]), text)
    text = pattern(rf"\b({'|'.join(_TENS)})(?:[ -](?=[a-z])(<figure>|one))?\b|<count>").sub(_number, text)
    text = re.sub(r"(?<=[a-z]{2})(?=\d\d)", " ", text)
    text = re.sub(_ONE_CARD, _card, text)
    text = pattern(_ARTICLE).sub("", text)
    text = pattern(rf"(?m)^({CARD}),?\n(?={CARD},?$)").sub(r"\1, ", text)
    # Beside "me" and nobody else, "you" is the opponent.
    lone = pattern("<me>").search(text) and not pattern("<them>|<you> (?:<be> )?<seat>|your hand").search(text)
    addressed = lone and pattern("<you> (?:<deals>|<plays>|[0-9])").search(text)
    return pattern("<you>").sub("them" if addressed else "me", text)
