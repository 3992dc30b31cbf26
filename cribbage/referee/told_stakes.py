"""Who dealt in a told deal, and the score before it."""

import re
from itertools import pairwise

from cribbage.deck import CardError, pattern, word_in
from cribbage.referee.told_text import CARD
from cribbage.rules import GOAL

_WHO = "(?P<who><player>)"
_NOT = r"(?P<no>not |\w+n'?t )?"
_CLAUSE = r"(?:^|(?<=[.,;:!?|-] )|(?<=[\n(]))"
_SEATS = (
    rf"{_NOT}{_WHO} (?:own |first |turn to |to )?<crib>",
    rf"{_WHO}(?: <be>| as| just| again| being|,)? ?\(?{_NOT}(?P<seat><seat>)(?![:=]| <plays>| <player>)",
    rf"{_WHO} (?:have |had |just |\w+ and |who )?{_NOT}(?:deals?|dealt(?<!me dealt)|dealt(?!\W+{CARD}))\b",
    rf"{_WHO} (?:<be> )?{_NOT}(?:dealing|(?:<be>|got|get|gets) <crib>(?! of))",
    rf"{_CLAUSE}(?:who <be> |whose )?(?P<seat><seat>|<crib>|who dealt|dealt by)"
    rf"(?: <be>| belongs| to| with)*[ :=?-]+{_NOT}{_WHO}(?! <plays>| <holds>| <threw>| <gives>)",
    r"(?P<seat><seat>|my <crib>)[ :=?]+(?:<yes>|(?P<no><no>))(?= ?[\n.,])",
)
"""Ways to say who has which seat. With no `seat` it is the dealer's, and with no `who` mine."""
_HINTS = (
    rf"(?:{_CLAUSE}|(?<=as )|(?<=and )|(?<=\d )|(?<=[CDHSAJQK] )){_NOT}(?P<seat><seat>|dealing)(?!'s| <plays>| <worth>| <keeps>| <holds>)",
    rf"(?:gave|give|sent|passed|<threw>) (?:[^\n.]{{0,20}} to )?(?=<them>){_WHO}",
    rf"{_WHO} (?P<seat>led|leads?) (?:with )?{CARD}",
    rf"{_WHO} (?P<seat>cut (?:me|us)|<be> first count|counts? first)",
)
"""What shows the seats where nothing says them, the surest first."""

_NO_SCORE = (
    r"\d+[-/.]\d+[-/.]\d+|\b1?\d:[0-5]\d|\d+ ?[ap]m\b|\d{4,}|\b121\b|[$£]\d+|\d+ (?:years?|yrs|games?(?: to \d)?)"
    r"|(?:day|date|night)\W+\d+/\d+|(?:<heading>|<numbered>) \d+\b(?![-/*]| to \d)"
    r"|\d+ (?:jan|feb|march|april|may|june|july|aug|sept|oct|nov|dec)[a-z]*\b"
)
_NUMBER = (
    r"(?P<needs><needs> (?:just |only )?)?(?<![\w.])(?P<number>\d{1,3})(?![\w♠-♦])"
    r"(?: <points>)?(?P<out> <out>)?"
)
_MARGIN = r"(?P<side><ahead>|<behind>) (?:by )?(?P<by>\d+)\b(?!\*? ?(?:[-/]|to )|\*? \d)|(?P<of>\d+) (?:<points> )?(?P<way>ahead|behind)\b(?! (?:at )?\d)"
_SUBJECT = "(?:<player>|<seat>)(?! (?:own )?<crib>)"
_NEAR = 60
"""The most characters between the two numbers of a score."""


def _deals(found: re.Match[str]) -> bool:
    said = found.groupdict("")
    mine = not word_in("them", said.get("who", ""))
    is_pone = bool(pattern("<pone>|<plays>|cut|first").search(said.get("seat", "")))
    return mine ^ is_pone ^ bool(said.get("no"))


def find_dealer(above: str, text: str) -> bool | None:
    """Whether I deal, if anything shows it. Words `above` the play outrank those after it."""
    for words in above, text:
        found = [each for rule in _SEATS for each in pattern(rule).finditer(words)]
        # In "dealer: no" and "my crib: no", the longer match is the whole statement.
        found = [a for a in found if not any(a.start() == b.start() and a.end() < b.end() for b in found)]
        said = {_deals(each): each[0].strip() for each in found}
        if len(said) > 1:
            raise CardError("It is not clear who dealt: the words make both players the dealer.")
        if said:
            return next(iter(said))
    hints = (pattern(rule).search(words) for rule, words in zip(_HINTS, (above, text, text, text), strict=True))
    return next((_deals(hint) for hint in hints if hint), None)


def _is_me(word: str, i_deal: bool | None) -> bool:
    if word_in("seat", word):
        return word_in("dealer", word) == i_deal
    return not word_in("them", word)


def _leads(sentence: str, i_deal: bool | None) -> bool | None:
    """Whether I am ahead, if the sentence says."""
    said = [*pattern(r"(?<!picked )(?:<ahead>|(?P<behind><behind>))(?! (?:at )?(?:pub|club|last|first))").finditer(sentence)]
    if not said:
        return None
    clause = re.split(r"[,(]", sentence[: said[-1].start()])[-1]
    subjects = pattern(_SUBJECT).findall(clause)
    return (not subjects or _is_me(subjects[-1], i_deal)) != bool(said[-1]["behind"])


def _first_is_mine(before: str, between: str, after: str, scores: list[int], i_deal: bool | None) -> bool:
    """Whose the first of two numbers is, by the words around them. With no sign, it is mine."""
    label = rf"^\*? ?(?:for |\()?({_SUBJECT})"
    above = pattern(rf"({_SUBJECT})(?: \(<seat>\))?(?: <be>| score| on| at|[ :=-])*$").search(before)
    inner, last = pattern(_SUBJECT).findall(between), pattern(label).match(after)
    if inner:
        follows = pattern(rf"{label}(?P<shut>[,)]| and| -| to)?").match(between)
        if follows and not word_in("seat", follows[1]) and (follows["shut"] or (last and not above)):
            return _is_me(follows[1], i_deal)
        players = [word for word in inner if not word_in("seat", word)]
        return not _is_me((players or inner)[-1], i_deal)
    if order := pattern(rf"({_SUBJECT})(?: score)?(?: first|[-/]<player>)").search(f"{before} {after}"):
        return _is_me(order[1], i_deal)
    if again := pattern(rf"({_SUBJECT})(?: <be>| on| at)* ({scores[0]}|{scores[1]})\b").search(after):
        return _is_me(again[1], i_deal) == (int(again[2]) == scores[0])
    leads = _leads(f"{before}, {after}", i_deal)
    if favoured := pattern(r"^\*?,? (?:to |for |in )?(<player>)(?: favou?r| way)?(?:$|[,)])").match(after):
        leads = _is_me(favoured[1], i_deal)
    if pattern(r"(?:beating|against) me").search(f"{before} {after}"):
        leads = False
    if leads is not None:
        return leads == (scores[0] > scores[1])
    return not above or _is_me(above[1], i_deal)


def _holes(number: re.Match[str]) -> int:
    figure = int(number["number"])
    return GOAL - figure if number["needs"] or number["out"] else figure


def find_score(text: str, i_deal: bool | None) -> tuple[list[int], bool | None]:
    """My score and theirs, if the text has two such numbers, and whether a star makes me dealer."""
    text = pattern(_NO_SCORE).sub("", re.sub(r"\b(?:nil|zero|love)\b(?=[ -]+(?:all|\d|to))", "0", text))
    margins = [margin.span("by" if margin["by"] else "of") for margin in pattern(_MARGIN).finditer(text)]
    numbers = [n for n in pattern(_NUMBER).finditer(text) if n.span("number") not in margins]
    numbers = [number for number in numbers if 0 <= _holes(number) < GOAL]
    pairs = [(a, b) for a, b in pairwise(numbers) if b.start() - a.end() < _NEAR]

    def unlikeness(pair: tuple[re.Match[str], re.Match[str]]) -> tuple[bool, bool, bool]:
        first, second = pair
        is_date = text[first.end() : second.start()] == "/" and min(map(_holes, pair)) <= 12
        in_games = max(map(_holes, pair)) < 4 or is_date
        mixed = bool(first["needs"]) != bool(second["needs"])
        return in_games, bool(re.search(r"[.!?\n]", text[first.end() : second.start()])), mixed

    if not pairs:
        level = pattern(r"<level> (?:at |on )?(\d+)|(\d+)[ -]<level>|both (?:\w+ ){1,2}(\d+)").search(text)
        return [int(level[level.lastindex or 0])] * 2 if level else [], None
    first, second = min(pairs, key=unlikeness)
    before = re.split(r"[.!?\n]", text[: first.start()])[-1]
    between = text[first.end() : second.start()]
    after = re.split(r"[.!?\n]", text[second.end() :])[0]
    scores = [_holes(first), _holes(second)]
    # In "I need 5 and he 8", both are holes to go.
    if any(n["needs"] or n["out"] for n in (first, second)) and max(scores) - min(scores) > GOAL // 2 - 2:
        scores = [GOAL - score if score == min(scores) else score for score in scores]
    mine_first = _first_is_mine(before, between, after, scores, i_deal)
    stars = [before.endswith("*") or between.startswith("*"), between.endswith("*") or after.startswith("*")]
    starred = stars[0] == mine_first if sum(stars) == 1 else None
    return scores if mine_first else scores[::-1], starred
