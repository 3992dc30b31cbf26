"""Open a game from whatever a user has: a Game, text, bytes or a file."""

import re
from os import PathLike
from os.path import expanduser, isfile

from ftfy import guess_bytes

from cribbage.referee.game import Game
from cribbage.referee.saved import MAX_SIZE, GameError

_BACKUP = re.compile(r'"format"\s*:\s*"cribbage-backup"')
_SAVED = re.compile(r'(?m)^\{\s*"format"\s*:\s*"cribbage-game"')

Source = Game | str | bytes | PathLike[str]


def contents(source: object, limit: int) -> str | bytes:
    """Text or bytes as given, or a file's bytes, of which at most one is past the limit."""
    if isinstance(source, PathLike) or (isinstance(source, str) and isfile(expanduser(source))):
        with open(expanduser(source), "rb") as file:
            return file.read(limit + 1)
    if not isinstance(source, str | bytes):
        raise GameError(f"Give a Game, its text or its file's name, not {source!r:.40}.")
    return source


def decoded(data: str | bytes) -> str:
    """Text, from any encoding that an editor saves in."""
    if isinstance(data, str):
        return data
    try:
        text: str = guess_bytes(data)[0]
    except UnicodeDecodeError:
        raise GameError("That file is damaged, or is not text. Save it as UTF-8.") from None
    return text


def is_backup(data: str | bytes) -> bool:
    """Whether this is the published game's backup, in whatever encoding."""
    text = data if isinstance(data, str) else data.decode("latin-1").replace("\0", "")
    return bool(_BACKUP.search(text))


def game_in(data: str | bytes) -> Game | str:
    """A game, if these are the contents of a saved one, and otherwise their text."""
    if is_backup(data):
        raise GameError("That is a backup, which holds many games. Give it to report_card.")
    if len(data) > MAX_SIZE:
        raise GameError("That is over 1 MB, far more than any game. Check that it is a game.")
    start = data[:5].encode("latin-1", "replace") if isinstance(data, str) else data
    if start.startswith((rb"{\rtf", b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        kind = "an RTF file" if start[:1] == b"{" else "a Word file, or one like it"
        raise GameError(f"That is {kind}. Save it again as plain text (.txt).")
    text = decoded(data)
    if text.lstrip("\ufeff \t\r\n")[:1] == "{":
        return Game.from_json(text)
    if _SAVED.search(text):
        raise GameError("That is a saved game with other text above it. Keep just what is in { }.")
    return text


def opened(source: Source) -> Game | str:
    """A game, if that is what the source holds, and otherwise its text."""
    return source if isinstance(source, Game) else game_in(contents(source, MAX_SIZE))
