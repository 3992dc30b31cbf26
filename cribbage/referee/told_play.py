"""The play of a told deal: the legal order of cards that leaves least of the words unexplained.

A figure may be a card, the count or the points, and "he paired it" may be a card too. Every such
reading is followed, and pays for each thing that it strains or passes over. A tie is refused.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cribbage.deck import VALUES, CardError, Typed, parse, pattern, spell
from cribbage.referee.position import Position
from cribbage.referee.told_text import CARD
from cribbage.rules import ME, THEM, Call, named, peg_points

SLIGHT, ODD, GRAVE = 1, 2, 4
"""What a reading pays for each strain."""
_MOST_READINGS, _MOST_CLUES = 24, 120

_CLAUSE = rf"(?:(?![.;!?\n)]|,(?! ?{CARD})|\b(?:but|so|then)\b|(?<= )(?:i|he|she|they)\b).)*"
_REMARK = (
    rf"<maybe>{_CLAUSE}|<shows>(?!{_CLAUSE}(?:<plays>|<goes on>|for (?:15|31|pair|run))){_CLAUSE}"
    r"|\d+ (?:<points> )?(?:in|for|from) (?:[\w']+ )?<shows>|\d of kind|\d[ -]card|(?:<heading>|count) \d:"
)
_BEFORE_ITS_CARD = (
    r"\b(?:(?:<matches>|15|31|15-2|15'd)(?: [a-z']+){0,2}(?: for \d+)? (?:with|using|by playing) "
    rf"|(?:paired|pairs|matched|another) (?:<player> |that )?(?={CARD}))"
)
"""What is called before the card that makes it is named: "hit 31 with an ace"."""
_WHO = "<player>|<seat>"
_CLUE = (
    rf"(?P<worth>(?:<worth>|[+=]|(?:15|31)-|<run>|\d -(?= \d+[\n,])) ?)?(?P<card>{CARD})"
    rf"(?:(?: \(| from | by | (?=[a-z]+[,\n]))(?P<by>{_WHO}))?"
    rf"|(?P<count>\b(?:1[1-9]|2\d|3[01])\b)|(?P<pair><matches>)"
    rf"|(?P<go><go>|(?:couldn't|could not|cant|couldnt) (?:go|play))|(?P<who>{_WHO})|(?P<stop>[,.;!?\n)])"
)


class Clue(NamedTuple):
    """A "card", "count", "pair" or "go"; who is named for it; and the cost of each way to take it."""

    kind: str
    text: str
    who: int | None
    as_card: int = SLIGHT
    as_none: int = SLIGHT


class Strain(NamedTuple):
    """What a reading has paid, and the first thing that it could not explain."""

    cost: int = 0
    fault: str = ""
    grave: bool = False


def _costs(found: re.Match[str], named: bool, suited: bool) -> tuple[int, int]:
    """What it costs to take something like a card for one, and for none."""
    card, before = found["card"], found.string[: found.start()]
    if before.rfind("(") > max(before.rfind(")"), before.rfind("\n")):
        alone = before.endswith("(") and found.string.startswith(")", found.end())
        return SLIGHT if alone else ODD + SLIGHT, 0
    if card.islower() and pattern(f" (?:{CARD}|go)").match(found.string, found.end()):
        is_article = re.search(r"[a-z]{2} $", found.string[: found.start("card")])
        return (ODD + SLIGHT, 0) if is_article else (0, SLIGHT)
    if card == "as":
        return (0, SLIGHT) if suited else (GRAVE, 0)
    if not card.isdigit():
        return 0, GRAVE
    if found["worth"]:
        return ODD + SLIGHT, 0
    if named:
        return 0, GRAVE
    return (SLIGHT, 0) if suited else (0, ODD)


def _clues(text: str, dealer: bool) -> Iterator[Clue]:
    text = pattern(_BEFORE_ITS_CARD).sub("with ", text)
    suited = len(re.findall("[0-9AJQK][CDHS♠-♦]", text)) > 5
    who = None
    for found in pattern(_CLUE).finditer(text):
        if name := found["who"] or found["by"]:
            who = named(name, dealer=dealer)
        if found["card"]:
            costs = _costs(found, who is not None, suited)
            yield Clue("card", found["card"], who, *costs)
            who = who if costs[1] < ODD and not found["by"] else None
        elif found.lastgroup in ("count", "pair", "go"):
            yield Clue(found.lastgroup, found[found.lastgroup], who)
        if found["stop"] or found["go"]:
            who = None


def _is_said_of(pile: tuple[int, ...], clue: Clue) -> bool:
    """Whether a clue is the count of this pile, or what its last card pegs."""
    if clue.kind == "pair":
        return len(pile) > 1 and pile[-1] == pile[-2]
    count, points = sum(VALUES[rank] for rank in pile), peg_points(pile)
    said = count, points, points + 1, points - 2, 2 * (count in (15, 31))
    return bool(pile) and clue.text.isdigit() and int(clue.text) in said


def _cards_for(now: Position, clue: Clue) -> list[Typed]:
    """The card that a clue names, or that "he paired it" or "I made 31" leaves no doubt of."""
    if clue.kind == "card":
        return parse(clue.text)
    if clue.who is None or not now.play.pile:
        return []
    if clue.kind == "pair":
        return [(now.pile[-1], None)]
    gap = int(clue.text) - 31 + now.play.room if clue.text in ("15", "31") else 0
    ranks = [rank for rank, _ in now.held(ME)] if clue.who == ME else range(9)
    return [(rank, None) for rank in ranks if VALUES[rank] == gap]


def _ways(now: Position, clue: Clue) -> Iterator[tuple[Position, Strain]]:
    """Each position that may follow a clue, and what that costs."""
    if len(now.players) == 8:
        yield now, Strain(SLIGHT * (clue.as_none > SLIGHT and not _is_said_of(now.pile, clue)))
        return
    count = sum(VALUES[rank] for rank in now.pile)
    fault = f'"{clue.text}" does not fit the cards before it, which count {count}.'
    if clue.kind == "go":
        try:
            now.following(Call(clue.text, "go"))
        except CardError as error:
            yield now, Strain(SLIGHT, str(error))
        else:
            yield now, Strain()
        return
    for face in _cards_for(now, clue):
        try:
            for later in now.following(face):
                misnamed = clue.who not in (None, later.players[-1])
                out_of_turn = f"{clue.text} is played out of turn. Check who dealt, and each card."
                doubted = clue.kind == "card" and clue.as_card and _is_said_of(now.pile, clue)
                yield later, Strain(clue.as_card + ODD * (misnamed + doubted), out_of_turn * misnamed)
        except CardError as error:
            fault = str(error) if clue.kind == "card" else fault
    if _is_said_of(now.pile, clue):
        yield now, Strain(SLIGHT * (clue.as_none == GRAVE))
    else:
        # A card that has been seen may just be spoken of again.
        seen = {rank for rank, _ in now.starter + now.throw} | {rank for _, rank in now.play.line}
        grave = clue.as_none == GRAVE and parse(clue.text)[0][0] not in seen
        yield now, Strain(clue.as_none, fault * bool(clue.as_none), grave)


def _readings(start: Position, clues: list[Clue]) -> list[tuple[Position, Strain]]:
    """The readings of the clues, the least strained first."""
    found = [(start, Strain())]
    for clue in clues:
        following = [
            (later, Strain(paid.cost + more.cost, paid.fault or more.fault, paid.grave or more.grave))
            for now, paid in found
            for later, more in _ways(now, clue)
        ]
        cheapest: dict[Position, Strain] = {}
        for position, strain in sorted(following, key=lambda way: way[1].cost):
            cheapest.setdefault(position, strain)
        found = list(cheapest.items())[:_MOST_READINGS]
    unfinished = [(now, paid._replace(cost=paid.cost + ODD * (len(now.players) < 8))) for now, paid in found]
    return sorted(unfinished, key=lambda way: (way[1].cost, -len(way[0].players)))


def _in_turn(start: Position, clues: list[Clue]) -> Position | None:
    """The play, if each player's four cards are listed apart, in the order played."""
    cards = [clue for clue in clues if clue.kind == "card" and clue.as_none][:8]
    owners = [clue.who for clue in cards]
    if owners not in ([who, None, None, None, 1 - who, None, None, None] for who in (ME, THEM)):
        return None
    faces = [parse(clue.text)[0] for clue in cards]
    left = {owners[0]: faces[:4], owners[4]: faces[4:]}
    now = start
    with suppress(CardError):
        while len(now.players) < 8:
            who = now.turn
            fits = {each: VALUES[left[each][0][0]] <= now.play.room for each in left if left[each]}
            if not fits.get(who) and (fits.get(1 - who) or who not in fits):
                who = 1 - who
            elif not fits[who] and now.players[-1] == who and 1 - who in fits:
                who = 1 - who
            now = now.after(left[who].pop(0), who)[0]
        return now
    return None


def _written(position: Position) -> str:
    held = iter(spell(position.keep)), iter(spell(position.their_keep))
    return ", ".join(f"{('me', 'them')[who]} {next(held[who])}" for who in position.players)


def find_play(known: Position, text: str) -> str:
    """The play that the text tells, if any, with who played each card."""
    text = pattern(_REMARK).sub(",", text)
    clues = list(_clues(text, bool(known.seat)))[:_MOST_CLUES]
    (best, strain), *others = _readings(known, clues)
    if strain.cost and (listed := _in_turn(known, clues)):
        return _written(listed)
    # A few cards are a remark, unless they are said to be played.
    cards = [clue for clue in clues if clue.kind == "card" and clue.as_none]
    if len(best.players) < 8 and len(cards) < 5 and not pattern(rf"(?:<plays>|pegging)\W+(?:\w+ )?{CARD}").search(text):
        return ""
    if strain.grave or (strain.fault and len(best.players) < 8):
        raise CardError(f"In the play, {strain.fault}")
    for other, paid in others:
        if paid.cost == strain.cost and other.play.line != best.play.line and len(other.players) == len(best.players):
            raise CardError(
                f'The play may be "{_written(best)}" or "{_written(other)}". '
                "Put counts and points in brackets."
            )
    return _written(best)
