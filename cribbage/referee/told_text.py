"""A deal that is told in sentences, respelled so that the rules which read it can be few.

Words are in lower case, cards in capitals, numbers in figures, and the typist is "me". Articles
are gone. An "a" or "as" that is left may be an ace, and the cards must settle it.
"""

import re

from cribbage.deck import (
    FACES,
    NUMBER_SPELLINGS,
    PIPS,
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    SUITS,
    folded,
    parse,
    pattern,
)

CARD = r"(?<![\w'])(?:(?:10|[2-9AJQK])[CDHS♠-♦]?|as?)(?![\w'])(?! <points>)"
"""One card in the respelled text, or a figure or a word that may be one."""
SUITED = r"\b\w\w?[CDHS♠-♦]"

_NAMED = "|".join(name for name in RANK_SPELLINGS if len(name) > 2)
_RANK = "(?:10|[2-9atjqk])"
_SUIT_NAME = r"(?:club|diamond|heart|spade)s?\b"
_SUIT = rf"[ -]?[cdhs]| ?[♠-♧❤]|(?: of| in)? {_SUIT_NAME}"
_ONE_CARD = rf"(?<![\w'])(?!as\b|a\b(?!(?:{_SUIT})(?!\w)))({_NAMED}|{_RANK})({_SUIT})?(?![\w'])"
_HOW_MANY = r"\b(?:(pair of|couple of|both|trip|two|three|four|[234](?= [a-z]{3}))(?: of)? )?"
_ANY_SUIT = rf"(?:{_SUIT_NAME}|[♠-♧]|[cdhs]\b)"
_LISTED = (
    rf"((?: of | \(|, one ){_ANY_SUIT}(?:[, ]{{1,2}}(?:and |& |one )*{_ANY_SUIT})+\)?"
    rf"| \((?:{_RANK}[cdhs♠-♧][ ,]*){{2,4}}\))?"
)
_ANY_RANK = rf"\b(?:{_NAMED}|{_RANK})\b"
_RANKS = rf"{_ANY_RANK}(?:(?:,? and |, ?|[ -]){_ANY_RANK}){{0,5}}"
_SO_MANY = r"\b(?:two|three|four|five) "
_SUIT_HEADING = rf"{_SUIT_NAME}(?: \(|: | - )|(?<![^\n])[♠-♧]:? |(?<=[.,;:] ){_SUIT_NAME} "
_OF_ONE_SUIT = (
    rf"(?P<before>{_RANKS}),? \(?(?:all|both) (?P<suit>{_SUIT_NAME})\)?"
    rf"|(?<!of )(?<!\d )(?:{_SO_MANY})?(?P<head>{_SUIT_HEADING})(?P<after>{_RANKS})(?![♠-♧])\)?"
    rf"(?P<more>(?:\n|\. )(?={_SUIT_HEADING}))?"
)
_COPIES = {"three": 3, "3": 3, "trip": 3, "four": 4, "4": 4}
_COLOURS = {"red ": ["d", "h"], "black ": ["c", "s"]}
_TENS = ["thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_NUMBER = rf"\b({'|'.join(_TENS)})(?:[ -](?=[a-z])(<figure>))?\b|<count>"
# "That" and "4th" spell cards too, and 102 is a score.
_A_NUMBER = r"\d\d?(?:th|s)?\b|10\d\b"
_NO_WORD = r"[a-z]*\d|[at]*[jqk][atjqk]*\b|aa\b|(?:[atjqk][cdhs]){2}"
_TWO_THROWN = r"(?:(?<=threw )|(?<=toss )|(?<=tossed ))[2-9]{2}\b"
_RUN_TOGETHER = rf"\b(?!{_A_NUMBER})(?={_NO_WORD})(?:{_RANK}[cdhs]?){{2,8}}\b|{_TWO_THROWN}"
_SUIT_FIRST = rf"(?<![\w'♠-♧])(?!ha\b)([cdhs♠-♧])({_RANK})(?![\w'])"
_TIME = r"(?m)^\W?(?:[\d/.-]{6,10},? )?\d\d?:[0-5]\d(?::\d\d)?(?: ?[ap]m\W*|\] ?| - )"
"""What a chat puts before each message."""
_ANSWER = r"(<cuts>|<threw>|<keeps>)(?: [a-z]+){0,2}\?+\s(?:<player>: )?(?=\w+\b(?!:))"
"""A question such as "and the cut?", up to its answer."""
_GREETING = r"\b(?:hi|hey|hello|dear|cheers|regards|thanks(?: a lot| again| all)?|thank you)"
_CALLED_JACK = rf"{_GREETING}[,!.]?\sjack\b(?! of| <be>| <cuts>)"
_THE_COMPUTER = r"\bits(?= <crib>)|\bit(?= deal[st]\b(?! me))"
_AS_SEAT = r"(?m)(?:^|(?<=\. ))as (?=(?:the )?<seat> (?:on|at|<needs>) )"
_AFTER_AN_ACE = rf"{CARD}|<player>|<cuts>|<seat> <plays>|<joins>"
_ARTICLE = rf"(?<![\w'])as? (?=[a-z]{{2}}|1[1-9]|[2-9]\d)(?!{_AFTER_AN_ACE})"
_CALLED = r"(?<=and )a (?=go\b)|(?<=for )a (?=[a-z]{2})"
_COLOUR = r"\b(?:red|black) (?!ones|cards)"
_MY_OPPONENT = r"\b(?:my|our|them) (?=them\b|opp)"
_IDLE = rf"\b(?:the|an) |{_COLOUR}|{_CALLED}|{_ARTICLE}|{_MY_OPPONENT}"
"""Articles, and other words that only get in the way."""


def _several(found: re.Match[str]) -> str:
    """The cards in "three sixes", "the red fives" or "two nines (9d 9h)"."""
    how_many, colour, name, figure, listed = found.groups()
    suits = re.findall(rf"(?<!an){_ANY_SUIT}", listed or "")
    suits = suits or _COLOURS.get(colour) or [""] * _COPIES.get(how_many, 2)
    return " ".join(f"{name or figure} {suit}".strip() for suit in suits)


def _one_suit(found: re.Match[str]) -> str:
    """The cards in "2 5 8 all hearts" or "hearts: 2 5 8"."""
    ranks = re.findall(_ANY_RANK, found["before"] or found["after"])
    suit = found["suit"] or found["head"].strip(" (:-")
    return " ".join(f"{rank} {suit}" for rank in ranks) + " " * bool(found["more"])


def _apart(found: re.Match[str]) -> str:
    return " ".join(FACES[rank] + (suit or "") for rank, suit in parse(found[0]))


def _number(found: re.Match[str]) -> str:
    tens, units = found.groups()
    if not tens:
        return str(NUMBER_SPELLINGS.get(found[0], found[0]))
    return str(30 + 10 * _TENS.index(tens) + NUMBER_SPELLINGS.get(units, 0))


def _card(found: re.Match[str]) -> str:
    """A suit that follows "of" becomes a pip, as it may belong to the cards before it too."""
    rank, suit = found.groups("")
    *joint, name = suit.replace("-", " ").split() or [""]
    letter = SUIT_SPELLINGS.get(name, "")
    return FACES[RANK_SPELLINGS[rank]] + (PIPS[SUITS.index(letter)] if joint else letter)


def respelled(lines: list[str]) -> str:
    """The lines, which have no names left in them, in the spelling that the module describes."""
    text = "".join(re.sub(r"^\d+[.)] ", "", line) + "\n" for line in lines).replace(":\n", ": ")
    if re.search(r"\b(?!me|them)[a-z]{2}", text):
        text = re.sub(r"(?<=[\w,] )A\b", "ace", text)
        text = re.sub(r"\bAS\b|(?<=[\w,] )As\b", "A♠", text)
    text = pattern(f"{_TIME}|{_CALLED_JACK}").sub("", folded(text))
    text = pattern(_ANSWER).sub(r"\1: ", text)
    if len(re.findall(_SUIT_FIRST, text)) >= 4:
        text = re.sub(_SUIT_FIRST, r"\2\1", text)
    text = re.sub(
        rf"(?<=[♠-♧❤])(?={_RANK})|(?:(?<=\bme)|(?<=opp|him|her))(?=\d|[jqk]\b)", " ", text
    )
    text = re.sub(r" ?\.{2,} ?", " ", text)
    # "Four spades" is so many cards, unless that is how the writer names a card.
    if len(re.findall(rf"{_ANY_RANK} {_SUIT_NAME}", text)) < 4:
        text = re.sub(rf"{_SO_MANY}(?={_SUIT_NAME}(?<=s))", "", text)
    # Where no card has any other suit, "4s" is fours. Elsewhere it needs a number before it.
    suited = re.search(r"\b(?:10|[2-9jqk])[cdh]", text)
    plural = "(?:'s|(?(1)s|(?!)))" if suited else "'?s"
    several = rf"{_HOW_MANY}(red |black )?(?:({_NAMED})'?e?s|(10|[2-9jqk]){plural})\b{_LISTED}"
    text = re.sub(several, _several, text)
    text = re.sub(_OF_ONE_SUIT, _one_suit, text)
    text = pattern(_AS_SEAT).sub("i am ", pattern(_THE_COMPUTER).sub("them", text))
    text = re.sub(_RUN_TOGETHER, _apart, text)
    text = pattern(_NUMBER).sub(_number, text)
    text = re.sub(_ONE_CARD, _card, text)
    text = re.sub(r"\bas i\b", "i", text) if suited else re.sub(r"\bas ", "", text)
    text = pattern(_IDLE).sub("", text)
    a_card_to_a_line = rf"(?m)(?:^|(?<=\. ))({CARD})(?:[.,]?\n|\. )(?={CARD}(?:,?$|\.))"
    return pattern(a_card_to_a_line).sub(r"\1, ", text)
