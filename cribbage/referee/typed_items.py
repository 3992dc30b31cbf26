"""What one line of a typed game says. A line is some items, and an item is a key and its value.

    item  = label [separator] value | seat | score | six cards | heading | remark
    label = [player] key word

A word may stand for several keys, and then the value's form chooses among them.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from cribbage.deck import KEYS, CardError, folded, numbers_in, parse, pattern, scan, tossed, word_in
from cribbage.rules import read_play, read_score, read_seat

SIZES = {"hand": (4, 6), "keep": (4, 6), "throw": (2,), "starter": (1,), "crib": (2, 4)}
"""How many cards each key may have."""
HEADING = r"[\W_]{0,40}+(?:deal:?|hand|round) ?#?[0-9]{1,3}"

_MOST_ASIDES = 3
_OWNER = "(?:<player>|<seat>(?:'s|(?= <key>)))"
_LABEL = rf"(?:the )?(?:{_OWNER} )?(?:<be> )?(?:the )?<key>(?: <key>| to {_OWNER} crib)?"
_SEPARATOR = r"[*_ ]*(?:[:=|,]|->?(?![0-9])|<be>)? ?"
# The owner goes with the break, so that there is no second one inside "his hand:".
_BREAK = (
    rf"(?:[,;|.!?] | [-/] | and | then | ?\(|(?<=[0-9a-z♠-♧)*]) (?=(?:{_OWNER} )?<key>:))"
    rf"(?P<owner>{_OWNER} (?=<key>:))?"
)
_POINTS = r"(?:<open><digits><close>|(?:<makes>|=) ?<digits>|<apart><digits> ?<points>)"
_ONE_SCORE = (
    r"(?:(?:<be>|<needs>) )?(?:on |at )?[0-9]{1,3}(?: <out>| <points>)? ?(?:\*|\(<seat>\))?"
)
_UNKNOWN = r"(?:[ ,/()\[\]?-]|unknown|not known|not shown|n/a)*"


class Item(NamedTuple):
    """One thing that line `number` says. Its `key` is "" if it is no part of the game."""

    number: int
    key: str
    value: str
    text: str
    label: str = ""


def reads(reader: Callable[[str], object], value: str) -> bool:
    """Whether a reader finds something in the value, and no fault."""
    try:
        return reader(value) not in ([], ())
    except CardError:
        return False


def is_score(value: str) -> bool:
    """Whether the value is a score, whoever deals, with no word in it that is unknown."""
    others = "".join(words for kind, words in scan("score", value) if kind == "other")
    return not re.search(r"\w", others) and reads(lambda text: read_score(text, True), value)


def is_unknown(value: str) -> bool:
    """Whether the value only says that it is not known."""
    return bool(pattern(_UNKNOWN).fullmatch(folded(value)))


def size_of(value: str) -> int:
    """How many cards the value has, known or not; 0 if it has anything else."""
    known = value.replace("?", " ")
    try:
        return len(parse(known)) + value.count("?")
    except CardError:
        return 0


def without_points(key: str, value: str) -> tuple[str, int | None]:
    """A line of cards, and any points after them: `5-5-5-J (20)`."""
    found = pattern(rf"{_POINTS}(?: ?<points>)?[).]?$").search(folded(value))
    if found and size_of(cards := value[: found.start()]) in SIZES[key]:
        return cards, numbers_in(found[0])[0]
    return value, None


def points_in(value: str) -> int | None:
    """The points, if the value is nothing more."""
    found = pattern(r"(?:<digits>|zero)(?: ?<points>)?\.?").fullmatch(folded(value))
    return numbers_in(value)[0] if found else None


def fits(key: str, value: str) -> bool:
    """Whether a value has the form that this key takes."""
    if key in SIZES:
        points = key == "crib" and points_in(value) is not None
        return points or size_of(without_points(key, value)[0]) in SIZES[key]
    if key in ("score", "final score"):
        return is_score(value)
    if key == "play":
        return reads(read_play, value.replace("?", " "))
    return key == "note" or (key == "dealer" and reads(read_seat, f"dealer {value}"))


def _label(text: str) -> tuple[str, str]:
    """The label that the text starts with, if any, and the rest."""
    plain = folded(text)
    before = re.match(r"([^:=]{1,40}?)[*_ ]*[:=] ?", plain)
    if before:
        others = "".join(words for kind, words in scan("label", before[1]) if kind == "other")
        if word_in("key", before[1]) and not re.search(r"[^\W\d_]", others):
            return before[1], text[before.end() :]
    if found := pattern(_LABEL).match(plain):
        value = text[found.end() :]
        gap = pattern(_SEPARATOR).match(folded(value))
        return found[0], value[gap.end() if gap else 0 :]
    return "", text


def _keyed(number: int, text: str) -> Item | None:
    """The item, if the text starts with a label."""
    label, value = _label(text)
    if not label:
        return None
    owner = pattern(rf"(?:the )?(?P<first>{_OWNER})|.*\((?P<last>{_OWNER})\)").match(label)
    whose = (owner["first"] or owner["last"]) if owner else ""
    words = {word for kind, word in scan("label", label.replace(whose, "", 1)) if kind == "key"}
    keys = [key for key in KEYS if words & set(KEYS[key])]
    keys = [key for key in keys if key not in ("title", "opponent", "player")]
    seat = f"{label} {value}" if word_in("seat", label) else f"dealer {value}"
    if {"dealer", "crib", "hand"} & set(keys) and word_in("player", value) and not whose:
        keys = ["dealer"] if reads(read_seat, seat) else keys
    fitting = [key for key in keys if fits(key, value)]
    marked = ":" in text[: len(text) - len(value)] or "=" in text[: len(text) - len(value)]
    if not keys or not (fitting or marked or not value or reads(parse, value.split()[0])):
        return None
    key = (fitting or keys)[0]
    if key == "dealer" and value:
        return Item(
            number, key, value if label in ("seat", "position", "role") else seat, text, label
        )
    if key == "play" and whose and (word_in("them", whose) or not marked or size_of(value) == 1):
        return Item(number, "turn", text, text, label)
    if key in ("score", "final score") and whose and pattern(_ONE_SCORE).fullmatch(folded(value)):
        return Item(
            number, "half" if key == "score" else "note", f"{whose} {value}", f"{whose} {value}"
        )
    if key in ("score", "final score"):
        order = re.search(r"\(.*\)", label)
        value = f"{value} {order[0]}" if order and word_in("player", order[0]) else value
        return Item(number, key, value, text, label)
    if key in ("hand", "keep") and not fitting and points_in(value) is not None:
        key = "note"
    if key in ("hand", "keep", "throw") and whose and not pattern("<me>|<you>").match(whose):
        seat = "pone's" if word_in("pone", whose) else "dealer's"
        key = f"{'their' if word_in('them', whose) else seat} {key}"
    return Item(number, key, value, text, label)


def _spoken(number: int, text: str) -> Item | None:
    """The item, if the text is a player's name and then a score, a hand or a turn in the play."""
    found = pattern(r"(?:<player>|<seat>)(?: ?[:=] ?| - | )").match(folded(text))
    if not found:
        return None
    whose, value = found[0], text[found.end() :]
    if size_of(value) in SIZES["hand"] and not word_in("seat", whose):
        return Item(number, "their hand" if word_in("them", whose) else "hand", value, text)
    if pattern(_ONE_SCORE).fullmatch(folded(value)):
        return Item(number, "half", text, text)
    word = value.partition(" ")[0]
    playable = size_of(word) == 1 or word_in("go", value)
    return Item(number, "turn", text, text) if playable and not is_score(text) else None


def _is_date(text: str) -> bool:
    found = re.fullmatch(r"(\d\d?)[/.:](\d\d?)", text)
    day, month = sorted(map(int, found.groups()), reverse=True) if found else (0, 0)
    return 1 <= month <= 12 and day <= 31


def _item(number: int, text: str) -> Item:
    plain = folded(text)
    if pattern(rf"{HEADING}[\W_]*").fullmatch(plain):
        return Item(number, "heading", "", text)
    if word_in("player", text) or word_in("seat", text):
        no_value = text.rstrip().endswith((":", "?"))
        if reads(read_seat, text) and not no_value:
            return Item(number, "dealer", text, text, plain.partition(":")[0])
    spoken = _spoken(number, text)
    if spoken and spoken.key == "half":
        return spoken
    if found := _keyed(number, text) or spoken:
        return found
    if size_of(text) == 6 and (reads(tossed, text) or not is_score(text)):
        return Item(number, "hand", text, text)
    if is_score(text) and not word_in("heading", text) and not _is_date(text):
        return Item(number, "score", text, text)
    return Item(number, "", text, text)


def _starts_item(clause: str) -> bool:
    """Whether a clause in the middle of a line is an item of its own."""
    if not pattern("(?:the )?(?:<player>|<key>)").match(folded(clause)):
        return False
    item = _item(0, clause.strip(" )"))
    if item.key == "dealer":
        return word_in("player", item.value) and reads(read_seat, item.value)
    keyed = bool(item.label) and item.key not in ("turn", "note")
    return keyed and (":" in clause or bool(item.value))


def _clauses(line: str) -> list[str]:
    """A line such as "dealt 5 5 6 7 Q K, threw Q K", cut before each item."""
    breaks = list(pattern(_BREAK).finditer(folded(line)))
    ends = [found.start() for found in breaks] + [len(line)]
    spans = [[0, ends[0]]]
    for found, end in zip(breaks, ends[1:], strict=True):
        start = found.end() - len(found["owner"] or "")
        # A space alone parts two items only if the first has a value already.
        parted = line[found.start() : start] != " " or ":" in line[spans[-1][0] : spans[-1][1]]
        if parted and _starts_item(line[start:end]):
            spans.append([start, end])
        spans[-1][1] = end
    texts = [line[start:end].strip() for start, end in spans]
    return [text.rstrip(").") if text.count(")") > text.count("(") else text for text in texts]


def _aside(number: int, text: str) -> list[Item]:
    """Words after a value: the "his crib" of "threw Q K to his crib" gives the seat."""
    if word_in("player", text) and reads(read_seat, text):
        return [Item(number, "dealer", text, text, "aside")]
    return (
        []
        if pattern("(?:to )?(?:the )?<deals>").fullmatch(text)
        else [Item(number, "note", text, text)]
    )


def _without_aside(item: Item) -> list[Item]:
    """An item, and apart from it any words after its value: `cut: J (two for his heels)`."""
    key = item.key.split()[-1] if item.key.endswith(tuple(SIZES)) else item.key
    if key in ("", "heading", "half", "turn") or is_unknown(item.value):
        return [item]
    if reads(read_seat, item.value) if key == "dealer" else fits(key, item.value):
        return [item]
    for gap in list(re.finditer(r" \(| - |[,;.] | (?:in)?to ", folded(item.value)))[::-1][
        :_MOST_ASIDES
    ]:
        value, aside = item.value[: gap.start()], item.value[gap.end() :]
        words = re.match(r"\W*(?:\w{1,2}\W+){0,3}[^\W\d]{3}", aside) and not fits("play", aside)
        # A play has no set length, so cards could be lost with the words.
        safe = key != "play" or not re.search(r"\d|\b[AJQK]\b", aside)
        # "95-110 (Bob first)" says whose score is which.
        safe &= not (key.endswith("score") and word_in("player", aside) and "first" in aside)
        if words and safe and (reads(read_seat, value) if key == "dealer" else fits(key, value)):
            return [item._replace(value=value), *_aside(item.number, aside.rstrip(")."))]
    return [item]


def items_in(number: int, line: str) -> list[Item]:
    """The items in a line from which names, bullets and comments have been taken."""
    items = []
    heading = pattern(rf"{HEADING}(?:[:.] | - | (?=\()|, (?=[a-z]{{2}}))").match(folded(line))
    # "Hand 5 - 5 - 6 - 7" has no heading.
    if heading and not (
        pattern(f"{HEADING} - ").match(heading[0]) and fits("hand", _label(line)[1])
    ):
        items.append(Item(number, "heading", "", heading[0]))
        line = line[heading.end() :].lstrip("(")
    for clause in filter(None, _clauses(line)):
        items += _without_aside(_item(number, clause))
    return items
