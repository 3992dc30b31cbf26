"""A game typed as `key: value` lines. `book/coaching.md` defines the form, for good.

What cannot have happened gets a note, and nothing that rests on it is graded.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise

from cribbage.deck import matches
from cribbage.referee.position import Position
from cribbage.referee.saved import GameError
from cribbage.referee.typed_deal import (
    CARD_KEYS,
    DealRecord,
    Record,
    can_score,
    crib_points,
    either_players,
    follow,
    holding,
    with_line,
    with_play,
)
from cribbage.referee.typed_items import size_of, without_points
from cribbage.referee.typed_lines import Lines, Sheet
from cribbage.rules import GOAL, ME, THEM, capped, read_score, read_seat

MOST_IN_A_DEAL = 48, 78
"""The most that pone and the dealer can score in one deal."""
MOST_AT_THE_END = GOAL - 1 + 29


def _quote(lines: Lines, key: str) -> str:
    item = lines[key]
    text = item.text if key == "dealer" else f"{key}: {item.value}"
    return f'Line {item.number}, "{text[:50]}"'


def _value(lines: Lines, key: str) -> str:
    return lines[key].value if key in lines else ""


def _here(lines: Lines) -> str:
    return f"Line {min(lines.values()).number}"


def _lacking(lines: Lines, key: str) -> GameError:
    return GameError(
        f'{_here(lines)}: this deal has no "{key}:". Dealer, score and hand go above the '
        'throw, and the score at the very end is "final score:".'
    )


@contextmanager
def _reading(lines: Lines, key: str) -> Iterator[str]:
    """A line's value. Whatever goes wrong in using it is reported against that line."""
    try:
        yield lines[key].value
    except ValueError as error:
        raise GameError(f"{_quote(lines, key)}: {error}") from None


def _dealer(lines: Lines) -> int:
    with _reading(lines, "dealer") as value:
        return ME if read_seat(value) else THEM


def _by_player(lines: Lines, dealer: int) -> Lines:
    """The lines, with "dealer's hand" and the like as mine or theirs."""
    mine, theirs = ("dealer's ", "pone's ") if dealer == ME else ("pone's ", "dealer's ")
    renamed: Lines = {}
    for key, item in lines.items():
        own = key.replace(mine, "").replace(theirs, "their ")
        if renamed.setdefault(own, item) is not item:
            raise GameError(f"{_quote(lines, key)}: line {renamed[own].number} gives those cards.")
    return renamed


class _Reader:
    """Takes a game a deal at a time. `lacks` is why the score is unknown, unless it is in doubt."""

    def __init__(self, record: Record) -> None:
        self.record, self.lacks = record, ""
        self.dealer: int | None = None  # whose deal is next, unless that is in doubt

    def doubt(self, lines: Lines, key: str, why: str) -> None:
        """Note a line that cannot be right. The score is unknown until the next one is typed."""
        self.record.notes.append(
            f"{_quote(lines, key)}: {why} Nothing is graded from there until the next typed score."
        )
        self.record.end, self.lacks = None, ""

    def typed_score(self, lines: Lines, key: str) -> tuple[tuple[int, int], int | None]:
        """My score and theirs on a line, and the dealer if it marks one."""
        dealer = self.dealer
        if key == "final score" and dealer is not None:
            dealer = self.record.deals[-1].dealer
        elif "dealer" in lines:
            dealer = _dealer(lines)
        with _reading(lines, key) as value:
            scores, i_deal = read_score(value, None if dealer is None else dealer == ME)
            if min(scores) >= GOAL:
                raise ValueError("Only one player can reach 121.")
        return scores, None if i_deal is None else ME if i_deal else THEM

    def score(self, lines: Lines, key: str) -> tuple[int | None, bool]:
        """Take a typed score for the computed one. Whom does it star, and does it end the game?"""
        record = self.record
        last = record.deals[-1] if record.deals else DealRecord(ME, None)
        typed, starred = self.typed_score(lines, key)
        with _reading(lines, key):
            now = capped(typed)
            gains = [a - b for a, b in zip(typed, last.scores or (), strict=False)]
            if last.scores and (min(gains) < 0 or not any(gains)):
                raise ValueError(
                    "The deal before began at {}-{}, and pegs only go forward. ".format(
                        *last.scores
                    )
                    + "Put your own score first, and type one game at a time."
                )
        leaps = [n for who, n in enumerate(gains) if n > MOST_IN_A_DEAL[who == last.dealer]]
        if record.deals and max(typed) > MOST_AT_THE_END:
            self.doubt(lines, key, f"No game ends on {max(typed)}.")
        elif leaps:
            self.doubt(lines, key, f"That is {leaps[0]} points in one deal, which is too many.")
        else:
            if record.deals and record.end and record.end != now:
                made = "{}-{}; the typed {}-{} is used.".format(*record.end, *now)
                record.notes.append(f"At line {lines[key].number} the cards make the score {made}")
            record.end = now
        return starred, GOAL in now

    def who_deals(self, lines: Lines, starred: int | None) -> int:
        """This deal's dealer, by its `dealer` line, the star on its score or whose turn it is."""
        key, dealer, due = "score", starred, self.dealer
        if "dealer" in lines:
            key, dealer = "dealer", _dealer(lines)
        if dealer is None and not self.record.deals:
            raise GameError(
                f'{_here(lines)}: who dealt? Put "dealer: me" or "dealer: them" above it.'
            )
        self.dealer = None
        if dealer is None and due is None:
            if self.record.end:
                self.doubt(
                    lines,
                    next(iter(lines)),
                    'Who dealt is still in doubt, so this needs a "dealer:".',
                )
        elif starred not in (None, dealer):
            self.doubt(lines, key, "The star on the score marks the other player as dealer.")
        elif {dealer, due} == {ME, THEM}:
            self.doubt(lines, key, "Nobody deals twice running, so a deal is missing or mistyped.")
        else:
            self.dealer = int(ME in (dealer, due))
        return 1 - self.record.deals[-1].dealer if dealer is None else dealer

    def note(self, lines: Lines, key: str, what: str) -> None:
        """Note something about a line that does not stop the grading."""
        self.record.notes.append(f"{_quote(lines, key)}: {what}")

    def deal(self, lines: Lines, dealer: int) -> None:
        """Add a deal, with as many of its moves as are beyond doubt."""
        record, known, lines = self.record, Position(int(dealer == ME)), _by_player(lines, dealer)
        held = "hand" if "hand" in lines else "keep"
        for key in (held, *["starter"] * ("play" in lines)):
            if key not in lines:
                raise _lacking(lines, "hand" if key == held else key)
        for key in filter(lines.__contains__, CARD_KEYS):
            with _reading(lines, key):
                known = with_line(known, key, self._cards(lines, key), _value(lines, "play"))
        if len(known.keep) > 4:
            raise _lacking(lines, "throw")
        if len(known.their_keep) > 4:
            known = known._replace(their_keep=())
            self.note(lines, "their hand", 'This is left out, as it needs "their throw:".')
        if len(known.throw) < 2:
            self.note(lines, held, "Your throw is not known, so it is not graded.")
        if not matches(holding(self._cards(lines, held))[1], known.throw):
            self.doubt(lines, held, 'The cards in brackets are not those under "throw:".')
        record.deals.append(DealRecord(dealer, record.end))
        if record.end:
            self._grade(lines, known, dealer, record.end)

    def _cards(self, lines: Lines, key: str) -> str:
        """A line's cards. The figures of `7-8-9-9 (23)` are two more, as it can never count 23."""
        if not key.endswith(("hand", "keep")):
            return lines[key].value
        cards, points = without_points("hand", lines[key].value)
        spaced = f"{cards} ({' '.join(str(points))})"
        if points is None or size_of(cards) > 4 or size_of(spaced) != 6:
            return cards
        keep = holding(cards, mine=False)[0]
        possible = any(can_score(keep, ((cut, None),), points, crib=False) for cut in range(13))
        return cards if possible or not lines[key].value.endswith(f"({points})") else spaced

    def _grade(self, lines: Lines, known: Position, dealer: int, start: tuple[int, int]) -> None:
        record, crib, final = self.record, None, None
        if "crib" in lines:
            with _reading(lines, "crib") as value:
                crib = crib_points(value)
        if "final score" in lines:
            final = capped(self.typed_score(lines, "final score")[0])
        with _reading(lines, "play" if "play" in lines else next(iter(lines))):
            found, doubt, assumed = with_play(known, _value(lines, "play"))
            # When a play stops at 121, only the final score may show whose card won.
            fitting = []
            for way in found if final and len(found) > 1 else ():
                with suppress(ValueError):
                    if follow(way, dealer, start, crib)[1] == final:
                        fitting.append(way)
            known = fitting[-1] if fitting else found[0]
            record.deals[-1], record.end = follow(known, dealer, start, crib)
        whole = len(known.players) == 8
        self.lacks = "their throw, the crib or its points" if whole else "some of the play"
        shown = known.starter + known.keep + known.their_keep
        record.unsuited |= not all(suit for _, suit in shown)
        for what in filter(None, [assumed, either_players(known, fitting or found)]):
            self.note(lines, "play", what)
        if doubt:
            self.doubt(lines, "play", f"{doubt} Cards trusted in this play: {len(known.players)}.")
        self._check_points(lines, known, crib)

    def _check_points(self, lines: Lines, known: Position, crib: int | None) -> None:
        thrown = known.throw + known.their_throw
        if crib is not None and not can_score(thrown, known.starter, crib, crib=True):
            self.note(
                lines, "crib", f"The crib's cards cannot count {crib}. It is taken as pegged."
            )
        for key in ("hand", "keep", "their hand", "their keep"):
            points = without_points("hand", _value(lines, key))[1]
            four = known.their_keep if key.startswith("their") else known.keep
            if points is None:
                continue
            if size_of(self._cards(lines, key)) > size_of(
                without_points("hand", lines[key].value)[0]
            ):
                self.note(lines, key, f"It cannot count {points}, so that is taken for the throw.")
            elif not can_score(four, known.starter, 0 if points == 19 else points, crib=False):
                self.note(lines, key, f"It cannot count {points}. Its cards' own count is used.")


def game_on(sheet: Sheet) -> Record:
    """The game that a sheet describes, with the typist as player 0."""
    groups = sheet.deals
    if not groups:
        raise GameError(
            'There is no deal here: line 1 onwards should have "dealer:", "hand:" and "throw:". '
            "To open a file, check its name, or give its pathlib.Path."
        )
    if len(groups) > 2 * GOAL:
        raise GameError(f"That is {len(groups):,} deals, more than any game. Type one at a time.")
    names = "You", sheet.opponent or "Opponent"
    record = Record(names, sheet.title, end=(0, 0), notes=sheet.notes, typed=True)
    reader = _Reader(record)
    for before, lines in pairwise([Lines(), *groups]):
        starred, over = None, GOAL in (record.end or ())
        if "score" in lines:
            starred, over = reader.score(lines, "score")
        # A last score is the final one, unless it may be the missing score before the deal.
        is_final = lines is groups[-1] and ("score" in before or len(record.deals) > 1)
        if record.deals and lines.keys() == {"score"} and (over or is_final):
            break
        if over:
            raise GameError(
                f'{_here(lines)}: the game is over at 121. If not, correct it with "score:".'
            )
        if not any(key.endswith(("hand", "keep")) for key in lines):
            raise _lacking(lines, "hand")
        # The first form of typed games took (2) for a card, which could make a play whole.
        bracketed = re.search(r"[(\[]|31\S\d", _value(before, "play"))
        if not record.end and reader.lacks and bracketed:
            reader.doubt(before, "play", f"This deal lacks {reader.lacks}.")
        if not record.end and reader.lacks:
            raise GameError(
                f'{_here(lines)}: this deal needs a "score:", as the last one lacks {reader.lacks}.'
            )
        reader.deal(lines, reader.who_deals(lines, starred))
        if "final score" in lines:
            reader.score(lines, "final score")
    return record
