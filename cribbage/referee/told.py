"""One deal that is told in sentences, as in a letter or a chat, put into keyed lines.

Words that are not known are passed over, so the cards themselves must bear the reading out.
"""

import re
from contextlib import suppress

from cribbage.deck import CardError, pattern, spell
from cribbage.referee.position import Position
from cribbage.referee.told_cards import (
    LOOSE,
    TIGHT,
    Group,
    find_hand,
    find_starter,
    find_throw,
    groups_in,
)
from cribbage.referee.told_play import find_leader, find_play
from cribbage.referee.told_stakes import find_dealer, find_score
from cribbage.referee.told_text import CARD, SUITED, respelled
from cribbage.referee.typed_deal import with_line
from cribbage.referee.typed_names import Names

MAX_STORY = 3000
"""The most characters in which one deal may be told."""
_AFTERWARDS = r"\b(?:final|after|now|end|ended|new|left|finished|pegged)\b|<plays> \w\w?\b|<go>"
_THE_SCORE = r"(?<!hand )(?<!crib )(?<!\bi )\bscore\b"
_TWO_NUMBERS = r"\b(?!15-\d\b|[23]\d-\d\b)\d+\*?(?:-| to )\d"
_OVER_31 = r"(?:3[2-9]|[4-9]\d|1[01]\d)\b"
_ON_A_HOLE = rf"(?:<ahead>|<behind>|<level>|\bon|\bat) \d\d|^ ?<player>:? {_OVER_31}"
_LATE_SCORE = rf"(?!.*(?:{_AFTERWARDS})).*(?:{_THE_SCORE}|{_TWO_NUMBERS}|{_ON_A_HOLE})"
"""Below the hand, numbers are points unless their sentence is plainly on the score before it."""


def _play_words(text: str, start: int, cut: Group) -> str:
    """The words below the starter or, if it is told last, between `start` and it."""
    above, below = text[start : cut.start], text[max(start, cut.end) :]
    cards_above, cards_below = (len(pattern(CARD).findall(part)) for part in (above, below))
    return above if cards_above >= 8 > cards_below else below


def _stakes(text: str, hand: Group, play: str, leader: int | None) -> tuple[bool, list[int]]:
    """Whether I deal, and the score."""
    rest = text.replace(play, "\n") if play else text
    i_deal = find_dealer(rest, text, leader)
    scores, starred = find_score(text[: hand.start], bool(i_deal))
    if not scores:
        late = filter(pattern(_LATE_SCORE).match, re.split(r"[.!?\n]", text[hand.end :]))
        scores, starred = find_score("\n".join(late), bool(i_deal))
        if max(scores, default=0) <= 10:  # They are more likely cards.
            scores, starred = [], None
    if starred is not None and i_deal not in (None, starred):
        raise CardError("The star on the score marks the other player as dealer.")
    if i_deal is None and starred is None:
        raise CardError('It is not clear who dealt. Add "my crib" or "their crib".')
    return bool(i_deal or starred), scores


def _values(text: str, groups: list[Group]) -> dict[str, str]:
    hand, listed = find_hand(text, groups)
    cut = find_starter(groups, listed)
    throw, thrown_by = find_throw(text, groups, hand, listed, cut)
    play = _play_words(text, max(listed.end, thrown_by), cut) if cut else ""
    i_deal, scores = _stakes(text, listed, play, find_leader(hand, play))
    values = {"dealer": "me" if i_deal else "them", "score": "-".join(map(str, scores))}
    known = Position(int(i_deal))
    held = "hand" if len(hand) == 6 else "keep"
    for key, faces in (held, hand), ("throw", throw), ("starter", cut.of(1) if cut else ()):
        values[key] = " ".join(spell(faces))
        if faces:
            known = with_line(known, key, values[key], " ".join(re.findall(SUITED, play)))
    return values | {"play": find_play(known, play)}


def retold(lines: list[str]) -> dict[str, str]:
    """The values, by key, of the deal that the lines tell. Any that they lack is empty."""
    if sum(map(len, lines)) > MAX_STORY:
        raise CardError(f"A deal in sentences may have up to {MAX_STORY:,} characters.")
    text = respelled(list(map(Names(lines).replaced, lines)))
    lists = groups_in(text, TIGHT)
    with suppress(CardError):
        if (values := _values(text, lists))["throw"]:
            return values
    # Words may stand among the cards of the hand or of the throw.
    scattered = [group for group in groups_in(text, LOOSE) if group.of(6) or group.of(2)]
    with suppress(CardError):
        return _values(text, sorted(scattered + lists, key=lambda group: group.start))
    return _values(text, lists)
