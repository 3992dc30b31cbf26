"""One deal as it was jotted down, with suits and cards missing, put before the referee."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations_with_replacement, takewhile

from cribbage.deck import (
    DECK,
    JACK,
    SUITS,
    CardError,
    Cards,
    Faces,
    bracketed,
    matches,
    taken,
    typed,
)
from cribbage.events import NewDeal, NewGame, Scored
from cribbage.referee.position import Position, readings, same_cards
from cribbage.referee.state import State
from cribbage.referee.typed_items import points_in, reads, size_of, without_points
from cribbage.referee.view import View, view_of
from cribbage.rules import (
    GOAL,
    ME,
    RANK_KEYS,
    Call,
    Step,
    capped,
    card_or_call,
    cards_in,
    outcomes,
    points_by_key,
    read_play,
)

CARD_KEYS = "hand", "keep", "starter", "throw", "their hand", "their keep", "their throw", "crib"
"""The lines that name cards outside the play, in the order that they must be read."""
_MOST_FOR_SUITS = 6
_UNKNOWN = re.compile(r"(?<![\w♠-♧!?])\?")
_FIRST_MARKS = re.compile(r"\b(?:go|31|thirty.?one|last(?: card)?)\b|[/|!]", re.IGNORECASE)


@dataclass
class DealRecord:
    """Who dealt, the scores before unless they are in doubt, and each (player, view, choice)."""

    dealer: int
    scores: tuple[int, int] | None
    moves: list[tuple[int, View, Cards]] = field(default_factory=list)


@dataclass
class Record:
    """As much of a game as is known. `end` is the score after its last deal."""

    names: tuple[str, str]
    title: str = ""
    deals: list[DealRecord] = field(default_factory=list)
    end: tuple[int, int] | None = None
    notes: list[str] = field(default_factory=list)
    typed: bool = False
    unsuited: bool = False


def _faces(value: str, *sizes: int, whole: bool = True) -> Faces:
    """The cards on a line. Unless they must be `whole`, any may be a `?`, and is left out."""
    faces = typed(value if whole else value.replace("?", " "))
    if (given := len(faces) + value.count("?")) not in sizes:
        needed = " or ".join(map(str, sizes))
        raise CardError(f"This needs {needed} card{'s' * (sizes != (1,))}, but has {given}.")
    return tuple(faces)


def holding(value: str, *, mine: bool = True) -> tuple[Faces, Faces]:
    """The cards of a hand, and apart from them any two that follow four in brackets."""
    keep, throw = bracketed(value)
    if (size_of(keep), size_of(throw)) == (4, 2):
        return _faces(keep, 4, whole=mine), _faces(throw, 2, whole=False)
    return _faces(value, 4, 6, whole=mine), ()


def crib_points(value: str) -> int | None:
    """The points on a `crib` line, if it gives any."""
    points = points_in(value)
    if points is None:
        points = without_points("crib", value)[1]
    if points is not None and (points > 29 or points in (25, 26, 27)):
        raise CardError("No crib scores that. Type its points, or its four cards.")
    # No hand scores nineteen, so players say it to mean nothing.
    return 0 if points == 19 else points


def can_score(four: Faces, starter: Faces, points: int, *, crib: bool) -> bool:
    """Whether some filling in of the unknown cards and suits gives these points."""
    if not starter or len(four) < 2:
        return True
    [(cut, cut_suit)] = starter
    for more in combinations_with_replacement(range(13), 4 - len(four)):
        faces = (*four, *((rank, None) for rank in more))
        ranks = [rank for rank, _ in faces]
        if max(map([*ranks, cut].count, ranks)) <= 4:
            base = points_by_key()[sum(RANK_KEYS[rank] for rank in (*ranks, cut))]
            if 0 <= points - base <= _MOST_FOR_SUITS and any(
                points - base in _for_suits(faces, cut, suit, crib) for suit in cut_suit or SUITS
            ):
                return True
    return False


def _for_suits(four: Faces, cut: int, suit: str, crib: bool) -> set[int]:
    """What a flush and nobs may add, with this starter."""
    ranks, suits = [rank for rank, _ in four], [own for _, own in four]
    may_match = [own == suit or (not own and rank != cut) for rank, own in four]
    nobs = {0} if (JACK, suit) not in four else set()
    nobs |= {1 for rank, may in zip(ranks, may_match, strict=True) if may and rank == JACK}
    may_flush = len(set(ranks)) == 4 and len(set(suits) - {None}) <= 1
    found = nobs if None in suits or not may_flush or (crib and not all(may_match)) else set()
    if may_flush and all(may_match):
        found.add(5 + (JACK in ranks))
    if may_flush and not crib and suit not in suits:
        found.add(4)
    return found


def with_line(known: Position, key: str, value: str, play: str) -> Position:
    """What is known after one more of `CARD_KEYS`. Suits in the `play` may settle a throw."""
    if key == "starter":
        return known.knowing(starter=_faces(value, 1))
    if key == "hand" or (key == "keep" and not known.keep):
        keep, throw = holding(value)
        return known.knowing(keep=keep, throw=throw)
    if key == "keep":
        keep, throw = holding(value)
        way = taken(keep + throw, known.throw + known.keep)[0]
        return known.knowing(keep=way[:4], throw=way[4:])
    if key == "throw":
        return _with_throw(known, _faces(value, 2, whole=False), play)
    if key in ("their hand", "their keep"):
        keep, throw = holding(value, mine=False)
        way = taken(keep + throw, known.their_keep)[0] if known.their_keep else keep + throw
        size = len(keep) if throw or known.their_keep else len(way)
        return known.knowing(their_keep=way[:size], their_throw=way[size:])
    if key == "their throw":
        throw = _faces(value, 2, whole=False)
        if len(six := known.their_throw + known.their_keep) == 6 and len(throw) == 2:
            way = taken(throw, six)[0]
            return known.knowing(their_throw=way[:2], their_keep=way[2:])
        return known.knowing(their_throw=throw or known.their_throw)
    return known if points_in(value) is not None else _with_crib(known, value, play)


def _with_throw(known: Position, throw: Faces, play: str) -> Position:
    if len(known.throw + known.keep) < 6:
        return known.knowing(throw=throw)
    if len(throw) < 2:
        raise CardError("Which two of the six went? Type both, or give just the four kept.")
    way = _thrown(known, throw, play)
    return known.knowing(throw=way[:2], keep=way[2:])


def _with_crib(known: Position, value: str, play: str) -> Position:
    """A crib of four cards holds both throws. One of two is my throw, or else theirs."""
    value, _ = without_points("crib", value)
    crib = _faces(value, 4, 2, whole=False)
    if size_of(value) == 2 == len(crib):
        if not known.throw or matches(crib, known.throw):
            return _with_throw(known, crib, play)
        return known.knowing(their_throw=taken(crib, known.their_throw or crib)[0])
    if len(crib) == 4 == 2 * len(known.throw):
        way = taken(known.throw + known.their_throw, crib)[0]
        return known.knowing(throw=way[:2], their_throw=way[2:])
    return known


def with_play(known: Position, value: str) -> tuple[list[Position], str, str]:
    """Each reading of a play, as far as it is beyond doubt; any doubt; and anything assumed."""
    seen, *rest = _UNKNOWN.split(value, maxsplit=1)
    steps = read_play(seen)
    try:
        found = readings(known, steps)
    except CardError as error:
        if not _without_calls(known, value):
            raise
        return _trusted(known, steps), str(error), ""
    doubt = "A card is not known." * any(map(str.isalnum, "".join(rest)))
    found = [position for position in found if len(position.players) == 8] or found
    if same_cards(found):
        return found, doubt, ""
    if not _without_calls(known, value):
        raise card_or_call(steps)
    most = [position for position in found if same_cards([found[0], position])]
    return most, doubt, f"{card_or_call(steps)} It is taken for a card."


def either_players(known: Position, others: list[Position]) -> str:
    """A warning of the first card that another reading of the play gives to the other player."""
    for place, (who, card) in enumerate(known.laid()):
        if any(other.players[place : place + 1] == (1 - who,) for other in others):
            whose, rival = ("yours", "them") if who == ME else ("theirs", "me")
            return (
                f"Card {place + 1}, the {card}, could be either player's, and is taken for "
                f'{whose}. If it was not, type "{rival} {card}".'
            )
    return ""


def _without_calls(known: Position, value: str) -> bool:
    """Whether a play opens as in the first form of typed games, where every figure was a card."""
    return reads(lambda text: readings(known, typed(_FIRST_MARKS.sub(" ", text))), value)


def _trusted(known: Position, steps: list[Step]) -> list[Position]:
    """A card may be missing anywhere after the last count that came out right."""
    trusted = found = [known]
    with suppress(CardError):
        for step in steps:
            found = outcomes(found, [step], Position.following)
            if isinstance(step, Call) and step.kind == "claim" and not step.cards:
                trusted = found
    return trusted


def _thrown(known: Position, throw: Faces, play: str) -> Faces:
    """My throw and then my keep, each with whatever suits were typed for them."""
    ways, named = taken(throw, known.throw + known.keep), set()
    with suppress(CardError):  # A fault in the play is reported against its own line.
        named = {face for face in cards_in(read_play(_UNKNOWN.split(play)[0])) if face[1]}
    ways = [way for way in ways if named.isdisjoint(way[:2])] or ways
    nobs = {(JACK, suit) for _, suit in known.starter if suit}
    flushes = {bool(way[2][1]) and len({suit for _, suit in way[2:]}) == 1 for way in ways}
    if len(flushes) > 1 or len({nobs.isdisjoint(way[2:]) for way in ways}) > 1:
        raise CardError("Type the suits here: a flush or nobs depends on which card went.")
    return ways[0]


def follow(
    known: Position, dealer: int, start: tuple[int, int], crib: int | None
) -> tuple[DealRecord, tuple[int, int] | None]:
    """The deal with its moves, and the scores after it if they can be known."""
    deal = DealRecord(dealer, start)
    cut, throw, keep, their_throw, their_keep, played = known.cards()
    # Ten-cards stand in for the unknown, as they fit with every go.
    spare = Cards(c for c in DECK[::-1] if c not in cut + throw + keep + their_throw + their_keep)
    mine = (throw + spare[6:8])[:2] + keep
    six = mine, (their_throw + spare[4:6])[:2] + (their_keep + spare)[:4]
    layout = six[1 - dealer], six[dealer], cut[0] if cut else None
    state = State(NewGame(("", ""), start, 0), [layout], dealer)
    invented = known.invented()
    for choice in layout[0][:2], layout[1][:2], *(Cards([card]) for card in played):
        if state.over:
            raise CardError(f"Someone reached 121 before {choice}. Check the score.")
        view = state.view()
        held, gone = (keep, throw) if state.player == ME else (their_keep, their_throw)
        whole = len(held + gone) == 6
        if whole or (view.thrown and len(held) == 4):
            blind = {} if whole else {"dealt": held, "thrown": Cards()}
            seen = *(view.dealt if whole else held), view.starter, *view.played
            view = view_of(vars(view) | blind | {"_suited": invented.isdisjoint(seen)})
            deal.moves.append((state.player, view, choice))
        state.push(choice)
    scores, counted = list(start), len(throw + their_throw) == 4 and crib is None
    for event in takewhile(lambda event: not isinstance(event, NewDeal), state.events[2:]):
        if isinstance(event, Scored) and cut and (counted or event.stage != "crib"):
            scores[event.player] += event.points
    if max(scores) < GOAL:
        if len(played) < 8 or (not counted and crib is None):
            return deal, None
        scores[dealer] += crib or 0
    return deal, capped(scores)
