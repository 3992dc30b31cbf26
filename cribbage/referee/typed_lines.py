"""A typed game's text, sorted into a title, deals of keyed lines, and notes on the rest."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import takewhile

from cribbage.deck import (
    KEYS,
    MAX_TEXT,
    folded,
    includes,
    numbers_in,
    parse,
    pattern,
    word_in,
)
from cribbage.referee.saved import GameError
from cribbage.referee.typed_items import (
    SIZES,
    Item,
    fits,
    is_score,
    is_unknown,
    items_in,
    reads,
    size_of,
    without_points,
)
from cribbage.referee.typed_names import Names
from cribbage.rules import GOAL, read_seat

_MOST_TITLES = 10
_LOOK_AHEAD = 6
_OPENING = {"dealer", "score", "hand", "keep"}
_HANDS = {f"{whose}{key}" for whose in ("", "dealer's ", "pone's ") for key in ("hand", "keep")}
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?:\d\d ?[ap]m|\d{4}")
_ABOUT = r"(?:the |my )?(?P<label>[a-z]+)\.?(?:[*_ ]*[:=] ?| - | )(?P<value>.*)"
_SPELLINGS = {word: key for key in reversed(KEYS) for word in KEYS[key]}

Lines = dict[str, Item]
"""One deal's items, by key."""


@dataclass
class Sheet:
    """All that a text says."""

    title: str = ""
    opponent: str = ""
    deals: list[Lines] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def _about(lines: list[Item]) -> dict[str, Item]:
    """The lines that give the title and the players' names."""
    about: dict[str, Item] = {}
    for line in lines:
        found = pattern(_ABOUT).fullmatch(folded(line.value))
        key = _SPELLINGS.get(found["label"]) if found else None
        if not found or key not in ("title", "opponent", "player"):
            continue
        value = line.value[found.start("value") :]
        marked = re.search("[:=-]", line.value[: found.start("value")])
        # "Opponent: 110" and "me: 7" name nobody.
        notation = fits("play", value) or is_score(f"{value} all") or fits("dealer", value)
        is_name = marked and (not notation or (found["label"] == key and value.isalpha()))
        if is_name or (key == "title" and marked):
            if key in about and key != "player":
                raise _repeated(line._replace(key=key), about[key])
            about.setdefault(key, line._replace(value="" if is_unknown(value) else value))
    return about


def _repeated(item: Item, earlier: Item) -> GameError:
    return GameError(
        f'Line {item.number} repeats the "{item.key}:" of line {earlier.number}. '
        'Check that each deal has its own "hand:" and then its "throw:".'
    )


def _is_title(items: list[Item], below: list[Item]) -> bool:
    """Whether a line at the top is a title, though it may start like a line of the game."""
    keyed = [item for item in items if item.key not in ("", "note", "heading")]
    if not keyed:
        return not all(item.key == "heading" for item in items)
    first, later = keyed[0], [item.key for item in below if item.key not in ("", "heading")]
    if first.label in (*_OPENING, "pone") and ":" in first.text and first.label != "keep":
        return first.label == "pone" and not reads(read_seat, first.value)
    if first.key in ("play", "turn", "final score"):
        return True
    if first.key == "score" and not first.label and max(numbers_in(first.value)) >= GOAL:
        return True
    opening = list(takewhile(_OPENING.__contains__, later))
    same_deal = opening + list(takewhile(lambda key: key not in _OPENING, later[len(opening) :]))
    if first.key == "dealer":
        return "dealer" in opening or not reads(read_seat, first.value)
    if first.key == "half":
        return len(keyed) == 1 and later[:1] != ["half"]
    if fits(first.key.split()[-1], first.value):
        return first.key in (opening if first.key in _OPENING else same_deal)
    return bool(first.value) and (first.key not in _HANDS or bool(_HANDS & set(opening)))


def _check_unread(item: Item, above: bool) -> None:
    """Refuse a line that is plainly a part of the game, but under no key."""
    label, colon, value = (part.strip() for part in folded(item.text).partition(":"))
    if not colon:
        label, _, value = label.partition(" ")
    among = [word for word, key in _SPELLINGS.items() if not above or key in _OPENING]
    near = get_close_matches(label[:40], among, 1, 0.75)
    seat = word_in("player", value) and fits("dealer", value)
    cards = size_of(value) >= (4 if above else 1) and not is_score(value)
    dated = word_in("heading", label)
    if near and label not in among:
        meant = seat or is_score(value) or size_of(value) or (colon and not above)
    else:
        meant = colon and not dated and (seat or cards or is_score(value))
    if meant and not item.key:
        near = near or get_close_matches(label[:40], _SPELLINGS, 1)
        hint = f'Did you mean "{_SPELLINGS[near[0]]}:"?' if near else f"Keys are {', '.join(KEYS)}."
        raise GameError(
            f'Line {item.number}, "{item.text[:40]}": "{label[:40]}" is not a key, or a player '
            f'named by "opponent:". {hint} Start a title with "title:", and a note with #.'
        )
    if not above and size_of(item.text) > 1:
        raise GameError(
            f'Line {item.number}, "{item.text[:40]}": whose cards are these? Start the line with '
            'a key, such as "throw:" or "play:".'
        )


def _may_hold_stakes(text: str) -> bool:
    """Whether some words may give a score or a seat."""
    figures = re.findall(r"\d+", _DATE.sub("", folded(text)))
    words = pattern("<seat>|<needs>|(?:<player>|'s) (?:<be> )?<deals>|deals|dealt|dealing")
    half = bool(figures) and word_in("player", text)
    return len(figures) > 1 or half or bool(words.search(folded(text)))


def _continues(last: Item, item: Item) -> bool:
    """Whether an item is more of the value before it."""
    if item.key == "half" and last.key in ("half", "score", "final score"):
        return not is_score(last.value)
    if last.key == "play" and item.key == "half":
        return numbers_in(item.text)[0] <= 31
    if last.key == "play":
        goes_on = item.label == "" or pattern("count").fullmatch(item.label)
        is_hand = item.key.endswith("hand") and word_in("player", item.text)
        return item.key == "turn" or bool(goes_on and not is_hand and fits("play", item.text))
    if item.label or item.key == "heading":
        return False
    key = last.key.split()[-1] if last.key.endswith(tuple(SIZES)) else last.key
    if not last.value or last.value.endswith(":"):
        return key not in ("", "heading", "note")
    return (
        key in SIZES
        and size_of(f"{last.value} {item.text}") in SIZES[key]
        and (size_of(item.text) > 0)
    )


def _joined(items: list[Item]) -> list[Item]:
    """The items, with each value that runs on to another line made whole."""
    joined: list[Item] = []
    for item in items:
        keyed = [at for at in range(len(joined))[-3:] if joined[at].key not in ("", "note")]
        last = joined[keyed[-1]] if keyed else None
        if last and _continues(last, item):
            gap = ", " * bool(last.value) if last.key != "dealer" else f"{last.label} "
            key = "score" if last.key == "half" else last.key
            joined[keyed[-1]] = last._replace(key=key, value=last.value + gap + item.text)
            if len(last.value) > MAX_TEXT:
                raise GameError(f"Line {last.number} runs on for over {MAX_TEXT:,} characters.")
        else:
            joined.append(item._replace(key="play") if item.key == "turn" else item)
    return joined


def _add(lines: Lines, item: Item) -> None:
    earlier = lines.get(item.key)
    if earlier and item.key == "dealer" and earlier.label != item.label:
        item = earlier._replace(value=f"{earlier.value}, {item.value}")
    elif earlier:
        raise _repeated(item, earlier)
    lines[item.key] = item


def _opens(item: Item, lines: Lines, below: list[Item]) -> bool:
    """Whether an item starts a new deal, given the one so far and the items to come."""
    if not _HANDS & lines.keys():
        return False
    if item.key not in ("dealer", "score"):
        again = item.key in lines or (item.key == "hand" and "throw" in lines)
        return item.key == "heading" or (item.key in _HANDS and again)
    if lines.keys() <= _OPENING | _HANDS and item.key not in lines:
        return False
    # A seat or a score may also be given in the middle of its deal, and a seat below it.
    after = next((later.key for later in below if later.key not in ("dealer", "score")), "")
    if after in ("hand", *lines) or (after == "keep" and "throw" in lines):
        return item.number > max(lines.values()).number
    if item.key == "score":
        return bool({"score", "play"} & lines.keys()) or (not after and "dealer" in lines)
    return False


def _is_shown_again(item: Item, lines: Lines, below: list[Item]) -> bool:
    """Whether a second `hand` is only the four kept from the first, as they are counted."""
    first = lines.get("hand") or lines.get("keep")
    if item.key != "hand" or not first or not fits("hand", first.value):
        return False
    six, four = (without_points("hand", each.value)[0].replace("?", "") for each in (first, item))
    dealt_afresh = bool(below) and below[0].key in lines
    return size_of(four) == 4 and not dealt_afresh and includes(parse(six), parse(four))


def _deals(items: list[Item]) -> list[Lines]:
    deals: list[Lines] = [{}]
    for place, item in enumerate(items):
        below = items[place + 1 : place + _LOOK_AHEAD]
        if _is_shown_again(item, deals[-1], below):
            deals[-1].setdefault("keep", item._replace(key="keep"))
            continue
        if _opens(item, deals[-1], below):
            deals.append({})
        if item.key != "heading" and not is_unknown(item.value):
            _add(deals[-1], item)
    return [lines for lines in deals if lines]


def _items(lines: list[Item], about: dict[str, Item]) -> tuple[Names, list[list[Item]]]:
    typist, opponent = (about[key].value if key in about else "" for key in ("player", "opponent"))
    names = Names([line.value for line in lines], typist, opponent)
    return names, [items_in(line.number, names.replaced(line.value)) for line in lines]


def read_sheet(lines: list[Item]) -> Sheet:
    """Sort a text's lines. One that may matter is never passed over without a note."""
    about = _about(lines)
    taken = {line.number for line in about.values()}
    lines = [line for line in lines if line.number not in taken]
    names, rows = _items(lines, about)
    titles: list[Item] = []
    for line, row in zip(lines[:_MOST_TITLES], rows, strict=False):
        if not _is_title(row, [item for below in rows[len(titles) + 1 :] for item in below]):
            break
        _check_unread(line._replace(key=row[0].key, text=names.replaced(line.value)), above=True)
        titles.append(line)
    if titles and names.notes:
        # A title's words are no evidence of who is who, but for "Ann against Bob".
        versus = [line for line in titles if word_in("versus", line.text)]
        names, rows = _items(versus + lines[len(titles) :], about)
        rows = rows[len(versus) :]
    else:
        rows = rows[len(titles) :]
    title = [about["title"].value] if "title" in about else [line.text for line in titles]
    sheet = Sheet(", ".join(title), names.opponent, notes=names.notes)
    for line in titles:
        if _may_hold_stakes(line.text):
            sheet.unread.append(line.text)
            sheet.notes.append(
                f'Line {line.number}, "{line.text[:40]}", is taken for a title. If it gives the '
                'score or the seat, put that after "score:" or "dealer:".'
            )
    items = _joined([item for row in rows for item in row])
    typed = {line.number: line.value for line in lines}
    for item in items:
        if item.key == "score" and not item.label and not word_in("player", item.text):
            sheet.notes.append(f'Line {item.number}, "{item.text}", is taken for the score.')
        if item.key in ("", "note"):
            _check_unread(item, above=False)
            sheet.unread.append(item.text)
            shown = item.text if item.value != item.text else typed[item.number]
            sheet.notes.append(f'In line {item.number}, "{shown[:40]}" was not read.')
    items = [item._replace(key="score") if item.key == "half" else item for item in items]
    sheet.deals = _deals([item for item in items if item.key not in ("", "note")])
    return sheet
