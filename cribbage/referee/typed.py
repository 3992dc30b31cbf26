"""Read a typed game by its keys or, where they fall short, as one deal told in sentences."""

import re
from contextlib import suppress

from cribbage.deck import CardError, folded, pattern, spell
from cribbage.referee.position import Position
from cribbage.referee.saved import GameError
from cribbage.referee.told_cards import find_hand, find_starter, find_throw, groups_in
from cribbage.referee.told_play import find_play
from cribbage.referee.told_stakes import find_dealer, find_score
from cribbage.referee.told_text import CARD, respelled
from cribbage.referee.typed_deal import Record, with_line
from cribbage.referee.typed_game import game_on
from cribbage.referee.typed_items import Item
from cribbage.referee.typed_lines import Sheet, read_sheet
from cribbage.referee.typed_text import written

MAX_STORY = 3000
"""The most characters in which one deal may be told."""
_KEYED = r"[^:=]{1,25}[:=]"
_NOTATION = r"(?!<player>:)(?:<player> )?(?:<key>|[a-z]+) ?[:=](?:<player>|(?![a-z]{3}).)*"


def _stakes(text: str, top: int, play: int) -> tuple[bool, list[int]]:
    """Whether I deal, and the score. The hand starts at `top`, and any play at `play`."""
    i_deal = find_dealer(text[:play], text)
    # Below the hand, numbers are points, unless they are plainly the score before the deal.
    below = pattern(r"^(?!.*(?:final|after|now|end|new)).*?(?:\bscores?\b(?! \d+\D*$)|(?:<ahead>|<behind>|<level>|\bon|\bat) \d\d+\b.{1,20}\d\d).*").match
    later = [line for line in re.split(r"[.!?\n]", text[top:]) if below(line)]
    scores, starred = find_score(text[:top], i_deal)
    if not scores:
        scores, starred = find_score(pattern(CARD).sub("", "\n".join(later)), i_deal)
    if starred is not None and i_deal not in (None, starred):
        raise CardError("The star on the score marks the other player as dealer.")
    if i_deal is None and starred is None:
        raise CardError('It is not clear who dealt. Add "my crib" or "their crib".')
    return bool(i_deal or starred), scores


def _retold(text: str) -> dict[str, str]:
    """The values, by key, of the deal that a respelled text tells."""
    groups = groups_in(text)
    hand, listed = find_hand(text, groups)
    cut = find_starter(groups, listed)
    others = [group for group in groups if not listed.start <= group.start < listed.end]
    others = [group for group in others if group.start > listed.start or group.follows("<threw>|<keeps>")]
    throw, thrown_by = find_throw(text, others, hand, cut)
    start = max(listed.end, thrown_by)
    # The starter may be told before the play or after it.
    parts = (text[max(start, cut.end) :], text[start : cut.start]) if cut else ("",)
    play = max(parts, key=lambda part: len(pattern(CARD).findall(part)) * (1 + 2 * (part is parts[0])))
    i_deal, scores = _stakes(text, listed.start, max(start, cut.end) if cut else len(text))
    values = {"dealer": "me" if i_deal else "them", "score": "-".join(map(str, scores))}
    known, suited = Position(int(i_deal)), " ".join(re.findall(r"\b\w\w?[CDHS♠-♦]", play))
    held = "hand" if len(hand) == 6 else "keep"
    for key, faces in (held, hand), ("throw", throw), ("starter", cut.of(1) if cut else ()):
        values[key] = " ".join(spell(faces))
        known = with_line(known, key, values[key], suited) if faces else known
    return values | {"play": find_play(known, play)}


def _told(lines: list[Item]) -> tuple[Record, set[str]]:
    """The one deal that the lines tell, with a note of what was read, and the keys of that."""
    if sum(len(line.value) for line in lines) > MAX_STORY:
        raise CardError(f"A deal in sentences may have up to {MAX_STORY:,} characters.")
    values = _retold(respelled([line.value for line in lines]))
    lacks = " and no ".join(key for key, value in values.items() if not value)
    values = {key: value for key, value in values.items() if value}
    deal = {key: Item(lines[0].number, key, value, value) for key, value in values.items()}
    deal["dealer"] = deal["dealer"]._replace(value=f"dealer {values['dealer']}")
    read = "; ".join(f"{key}: {value}" for key, value in values.items())
    note = f'The sentences were read as "{read}"' + f", with no {lacks}" * bool(lacks)
    sheet = Sheet(deals=[deal], notes=[f"{note}. To change that, type it in that form."])
    return game_on(sheet), set(values)


def read_typed(text: str) -> Record:
    """The game in the text, with the typist as player 0."""
    lines = written(text)
    # The first line may be a title. A fault in plain notation is a slip, and no way of speaking.
    body = [folded(line.value) for line in lines[len(lines) > 1 :]]
    has_words = not all(map(pattern(_NOTATION).fullmatch, body))
    try:
        record = game_on(sheet := read_sheet(lines))
    except GameError as fault:
        if not has_words or not re.search(r"\d|(?i:\b(?:ace|jack|queen|king|t[we][on]|five))", text):
            raise
        try:
            return _told(lines)[0]
        except CardError as doubt:
            mostly_keyed = 2 * sum(bool(re.match(_KEYED, line)) for line in body) > len(body)
            raise fault if mostly_keyed else GameError(str(doubt)) from None
    if len(record.deals) == 1 and (sheet.unread or (has_words and record.notes)):
        with suppress(CardError, GameError):
            told, keys = _told(lines)
            more_moves = len(told.deals[0].moves) - len(record.deals[0].moves)
            if more_moves > 0 or keys & {"score", "hand", "starter"} - sheet.deals[0].keys():
                return told
    return record
