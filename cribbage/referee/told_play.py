"""The play of a told deal: the legal order of cards that leaves least of the words unexplained.

A figure may be a card, the count or the points, and "he paired it" may be a card too. Every such
reading is followed, and pays for each thing that it strains or passes over. A tie is refused.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cribbage.deck import VALUES, CardError, Faces, Typed, matches, parse, pattern
from cribbage.referee.position import Position
from cribbage.referee.told_text import CARD, SUITED
from cribbage.rules import ME, THEM, Call, named, peg_points

SLIGHT, ODD, UNLIKELY, GRAVE = 1, 2, 3, 4
"""What a reading pays for a strain. To stop short of eight cards is `ODD`."""
_MOST_READINGS, _MOST_CLUES = 24, 100
"""How many readings are followed, and how far: a play with every call in it has 40 clues."""

_NEW_CLAUSE = r"\b(?:but|so|then|i|he|she|they|and (?:play|pegging))\b"
_CLAUSE = rf"(?:(?![.;!?\n)]|,(?! ?{CARD})|{_NEW_CLAUSE}).){{0,80}}"
_IN_PLAY = "<plays>|<goes on>|for (?:15|31|pair|run)"
_UNPLAYED = rf"<maybe>(?: i| he| she)?{_CLAUSE}"
_SHOWN = rf"<shows>(?!{_CLAUSE}(?:{_IN_PLAY})){_CLAUSE}"
_POINTS_SHOWN = r"\d+ (?:<points> )?(?:in|for|from) (?:[\w']+ )?<shows>"
_HEADING = r"(?:<heading>|count) \d:|(?:first|second|third|new|1st|2nd|3rd) count"
_REMARK = rf"{_UNPLAYED}|{_SHOWN}|{_POINTS_SHOWN}|{_HEADING}|\d[ -]card|\d (?=of kind)"
"""Words about the show, or about what might have been played."""
_BEFORE_ITS_CARD = (
    r"\b(?:(?:<matches>|15|31|15-2|15'd)(?: [a-z']+){0,2}(?: for \d+)? (?:with|using|by playing) "
    rf"|(?:paired|pairs|matched|another) (?:<player> |that )?(?={CARD}))"
)
"""What is called before the card that makes it is named: "hit 31 with an ace"."""
_BEFORE_POINTS = r"(?:<worth>|[+=]|(?:15|31)-|<run>|\d -(?= \d+[\n,])) ?"
_BY_WHOM = r"(?: \(| from | by | (?=[a-z]+[,\n]))(?P<by><player>|<seat>)"
_CLUE = (
    rf"(?P<worth>{_BEFORE_POINTS})?(?P<card>{CARD})(?:{_BY_WHOM})?"
    r"|(?P<count>\b(?:1[1-9]|2\d|3[01])\b)|(?P<pair><matches>)|(?P<who><player>|<seat>)"
    r"|(?P<go><go>|(?:couldn'?t|could not|cant) (?:go|play))|(?P<stop>[,.;!?\n)])"
)


class Clue(NamedTuple):
    """A "card", "count", "pair" or "go"; who is named for it; and the cost of each reading."""

    kind: str
    text: str
    who: int | None
    as_card: int = SLIGHT
    as_none: int = SLIGHT


class Strain(NamedTuple):
    """What a reading has paid, its first fault, and whether it has lost a card for certain."""

    cost: int = 0
    fault: str = ""
    grave: bool = False

    def plus(self, more: "Strain") -> "Strain":
        """Both strains together."""
        fault = more.fault if more.grave and not self.grave else self.fault or more.fault
        return Strain(self.cost + more.cost, fault, self.grave or more.grave)


def _costs(found: re.Match[str], is_named: bool, suited: bool) -> tuple[int, int]:
    """What it costs to take something like a card for one, and for none."""
    card, text = found["card"], found.string
    before, after = text[: found.start("card")], text[found.end("card") :]
    if before.endswith("(") and (after.startswith(")") or re.fullmatch(SUITED, card)):
        return (SLIGHT, SLIGHT) if card.isdigit() else (0, ODD)
    if re.search(r"\([^)\n]*$", before) or (card.isdigit() and found["worth"]):
        return UNLIKELY, 0
    if card == "as":
        return 0, SLIGHT
    if card == "a" and pattern(f" (?:{CARD}|go)").match(after):
        return (UNLIKELY, 0) if re.search("[a-z]{2} $", before) else (0, SLIGHT)
    if is_named or not card.isdigit():
        return 0, GRAVE
    return (SLIGHT, 0) if suited else (0, ODD)


def _clues(text: str, dealer: bool) -> Iterator[Clue]:
    """A name goes with the next card in its clause, or with the one before, as in "7 (me)"."""
    suited, who = len(re.findall(SUITED, text)) > 5, None
    for found in pattern(_CLUE).finditer(pattern(_BEFORE_ITS_CARD).sub("with ", text)):
        if name := found["who"] or found["by"]:
            who = named(name, dealer=dealer)
        if found["card"]:
            clue = Clue("card", found["card"], who, *_costs(found, who is not None, suited))
            who = who if clue.as_none < ODD and not found["by"] else None
            yield clue
        elif found.lastgroup in ("count", "pair", "go"):
            yield Clue(found.lastgroup, found[0], who)
        if found["stop"] or found["go"]:
            who = None


def _is_said_of(pile: tuple[int, ...], clue: Clue) -> bool:
    """Whether a clue is the count of this pile, or what its last card pegs."""
    if clue.kind == "pair":
        return len(pile) > 1 and pile[-1] == pile[-2]
    count, points = sum(VALUES[rank] for rank in pile), peg_points(pile)
    # Points may be called with the go, or one thing at a time.
    said = count, points, points + 1, points - 2, 2 * (count in (15, 31))
    return bool(pile) and clue.text.isdigit() and int(clue.text) in said


def _cards_for(now: Position, clue: Clue) -> list[Typed]:
    """The card that a clue names, or those that "he paired it" or "I made 31" may mean."""
    if clue.kind == "card":
        return parse(clue.text)
    if clue.who is None or not now.play.pile:
        return []
    if clue.kind == "pair":
        return [(now.pile[-1], None)]
    gap = int(clue.text) - 31 + now.play.room if clue.text in ("15", "31") else 0
    return [(rank, None) for rank, value in enumerate(VALUES) if value == gap]


def _ways(now: Position, clue: Clue) -> Iterator[tuple[Position, Strain]]:
    """Each position that may follow a clue, and at what strain."""
    is_call = _is_said_of(now.pile, clue)
    if len(now.players) == 8:
        yield now, Strain(SLIGHT * (clue.as_none > SLIGHT and not is_call))
        return
    count = sum(VALUES[rank] for rank in now.pile)
    fault = f'"{clue.text}" does not fit the cards before it, which count {count}.'
    for step in [Call(clue.text, "go")] if clue.kind == "go" else _cards_for(now, clue):
        try:
            following = now.following(step)
        except CardError as error:
            fault = str(error) if clue.kind in ("card", "go") else fault
            continue
        if clue.kind == "go":
            yield now, Strain()
            return
        for later in following:
            misnamed = clue.who not in (None, later.players[-1])
            cost = clue.as_card + ODD * misnamed + ODD * bool(clue.as_card and is_call)
            yield later, Strain(cost, f"{clue.text} is played out of turn." * misnamed)
    if is_call:
        yield now, Strain(SLIGHT * (clue.as_none == GRAVE))
        return
    # A card that has been seen may just be spoken of again.
    seen = [rank for rank, _ in now.starter + now.throw] + [rank for _, rank in now.play.line]
    grave = clue.as_none == GRAVE and parse(clue.text)[0][0] not in seen
    yield now, Strain(clue.as_none, fault * bool(clue.as_none), grave)


def _readings(start: Position, clues: list[Clue]) -> list[tuple[Position, Strain]]:
    """The readings of the clues, the least strained first."""
    found = [(start, Strain())]
    for clue in clues:
        ways = [(later, paid.plus(more)) for now, paid in found for later, more in _ways(now, clue)]
        cheapest: dict[Position, Strain] = {}
        for position, strain in sorted(ways, key=lambda way: way[1].cost):
            cheapest.setdefault(position, strain)
        found = list(cheapest.items())[:_MOST_READINGS]
    found = [(now, paid.plus(Strain(ODD * (len(now.players) < 8)))) for now, paid in found]
    return sorted(found, key=lambda way: (way[1].cost, -len(way[0].players)))


def _dealt_out(now: Position, lists: list[list[Clue]]) -> Iterator[Position]:
    """Each whole play in which both players lay their own list of cards, in order."""
    if len(now.players) == 8:
        yield now
    for who in ME, THEM:
        for clue in lists[who][now.players.count(who) :][:1]:
            with suppress(CardError):
                yield from _dealt_out(now.after(parse(clue.text)[0], who)[0], lists)


def _written(position: Position) -> str:
    return ", ".join(f"{('me', 'them')[who]} {card}" for who, card in position.laid())


def _play_clues(text: str, dealer: bool) -> list[Clue]:
    return list(_clues(pattern(_REMARK).sub(",", text), dealer))[:_MOST_CLUES]


def find_leader(hand: Faces, text: str) -> int | None:
    """Who laid the first card, if the text tells a whole play and leaves no doubt of that."""
    leaders = set()
    for dealer in True, False:
        cards = [x for x in _play_clues(text, dealer) if x.kind == "card" and x.as_none >= ODD]
        # Two lists, one for each player, may come in either order.
        if len(cards) < 8 or (cards[0].who is not None and cards[1].who != 1 - cards[0].who):
            return None
        is_mine = matches(tuple(parse(cards[0].text)), hand)
        leaders.add(THEM if cards[0].who is None and not is_mine else cards[0].who)
    return leaders.pop() if len(leaders) == 1 else None


def find_play(known: Position, text: str) -> str:
    """The play that the text tells, if any, with who played each card."""
    clues, text = _play_clues(text, bool(known.seat)), pattern(_REMARK).sub(",", text)
    cards = [clue for clue in clues if clue.kind == "card" and clue.as_none]
    (best, strain), *others = _readings(known, clues)
    owners = [clue.who for clue in cards[:8]]
    for who in ME, THEM:
        if strain.cost and owners == [who, None, None, None, 1 - who, None, None, None]:
            lists = [cards[:4], cards[4:8]] if who == ME else [cards[4:8], cards[:4]]
            for whole in _dealt_out(known, lists):
                return _written(whole)
    # A few cards are a remark, unless they are said to be played.
    is_played = pattern(rf"(?:<plays>|pegging)\W+(?:\w+ )?{CARD}").search(text)
    # A play starts with a card, but the counting of a hand with "fifteen two".
    is_counting = bool(clues) and clues[0].kind == "count"
    if len(best.players) < 8 and (len(cards) < 5 or is_counting) and not is_played:
        if bare := pattern(rf"(?m)^{CARD}(?:\W{{1,3}}{CARD})+$").search(text):
            raise CardError(f'Whose cards are "{bare[0]}"? If they were played, say "play:".')
        return ""
    if strain.grave or (strain.fault and len(best.players) < 8):
        _, reseated = _readings(known._replace(seat=1 - known.seat), clues)[0]
        if not reseated.fault:
            dealer = "you" if known.seat else "they"
            raise CardError(
                f"The words say that {dealer} dealt, but the play fits only if {dealer} led. "
                "Pone leads, so check who dealt and the first card."
            )
        raise CardError(f"In the play: {strain.fault}")
    for other, paid in others:
        is_rival = paid.cost == strain.cost and (len(other.players) == 8 or len(best.players) < 8)
        if is_rival and other.play.line != best.play.line:
            raise CardError(
                f'The play may be "{_written(best)}" or "{_written(other)}". '
                "Name each card, and put counts and points in brackets."
            )
    return _written(best)
