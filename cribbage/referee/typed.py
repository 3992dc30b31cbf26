"""Read a typed game by its keys or, where they fall short, as one deal told in sentences."""

import re
from contextlib import suppress

from cribbage.deck import CardError, folded, pattern
from cribbage.referee.saved import GameError
from cribbage.referee.told import retold
from cribbage.referee.typed_deal import Record
from cribbage.referee.typed_game import game_on
from cribbage.referee.typed_items import Item
from cribbage.referee.typed_lines import Sheet, read_sheet
from cribbage.referee.typed_text import written

_NOTATION = (
    r"(?!<player>:)(?:(?:<player> )?<key>|(?!<gives>|<cuts>)[a-z]+) ?[:=]"
    r"(?:<player>|(?![a-z]{3}|to <player>).)*+"
)
"""A key or a slip for one, and a value with no words in it."""


def _told(lines: list[Item]) -> tuple[Record, set[str]]:
    """The one deal that the lines tell, with a note of what was read; and the keys of that."""
    values = retold([line.value for line in lines])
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
    body = [folded(line.value) for line in lines]
    if len(body) > 1 and not pattern(r"<player>|<seat>|<deals>|\d\W+\d").search(body[0]):
        del body[0]  # It is a title.
    has_words = not all(map(pattern(_NOTATION).fullmatch, body))
    try:
        record = game_on(sheet := read_sheet(lines))
    except GameError as fault:
        # A fault in plain notation is a slip, and a few words may be the name of a missing file.
        if not has_words or len(re.findall(r"\w+", text)) < 4:
            raise
        try:
            return _told(lines)[0]
        except CardError as doubt:
            keyed = [line for line in body if pattern("(?:<player> )?<key> ?[:=]").match(line)]
            raise fault if 2 * len(keyed) > len(body) else GameError(str(doubt)) from None
    if len(record.deals) == 1 and (sheet.unread or (has_words and record.notes)):
        with suppress(CardError, GameError):
            told, keys = _told(lines)
            more_moves = len(told.deals[0].moves) - len(record.deals[0].moves)
            if more_moves > 0 or keys & {"score", "hand", "starter"} - sheet.deals[0].keys():
                return told
    return record
