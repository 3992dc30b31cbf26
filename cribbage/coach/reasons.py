"""Put the gap between two rows of an advice table into words: an idea, and one figure for it."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from cribbage.coach import position
from cribbage.coach.facts import FINE, Fact, Side, card_clues, names, phrase_for, points_fact
from cribbage.coach.ideas import Idea
from cribbage.coach.marks import board_idea, card_idea
from cribbage.coach.parts import by_part, card_parts, card_scores, largest, no_show, throw_parts
from cribbage.coach.wording import say
from cribbage.deck import FACES, PIPS, SUITS, Card, Cards, ranks_of
from cribbage.engine import WORTH
from cribbage.referee import View
from cribbage.rules import GOAL, Stakes

LEVEL_POINTS, LEVEL_GAMES = 0.05, 0.0005
"""The least gap that is worth explaining."""
SLIGHT, DECIDED = 0.005, 0.01
"""A gap that is slight is not explained in a game that is this near to being decided."""
PRICE = 0.5
"""A part against the best choice is its price, if it is this large beside the part that decides."""
_FINISHES = ("hand-out", "race", "out", "home", "their-out", "their-home")
"""The figures about getting home, which are the story even where points would choose the same."""

Parts = dict[str, float]


class Reason(NamedTuple):
    """Why one choice beats another, with the `parts` of the gap and any `idea` and `fact` in it.

    If the idea is of the board, `how` may be one of the cards.
    """

    text: str
    parts: Parts
    idea: Idea | None = None
    fact: Fact | None = None
    how: Idea | None = None


def with_pips(reason: str) -> str:
    """A reason for a page. As text it has letters for suits, which any stream can take."""
    return re.sub(r"\b([\dAJQK]+)([CDHS])\b", lambda m: m[1] + PIPS[SUITS.index(m[2])], reason)


def _name(some: Iterable[Card], suits: bool = False) -> str:
    faces = [FACES[card._rank] + card.suit * suits for card in sorted(some)]
    return say("card", rank=faces[0]) if len(faces) == 1 else (" " if suits else "-").join(faces)


def _sentences(*said: str) -> str:
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in said if each)


def sides(view: View, rows: list[Any], stakes: Stakes | None) -> list[Side]:
    """The choices in two rows of a table."""
    if "card" in rows[0]:
        found = []
        for row in rows:
            card, left = Cards([row["card"]]), Cards(sorted({*view.hand} - {row["card"]}))
            scores = card_scores(view, row["card"]._rank, stakes)
            found.append(Side(row, card, left, _name(card), _name(left), scores))
        return found
    # Suits are named only when they may be what makes the difference.
    suits = _name(rows[0]["keep"]) == _name(rows[1]["keep"])
    suits |= any(len({card.suit for card in row["keep"]}) == 1 for row in rows)
    cards = [(row["throw"], row["keep"]) for row in rows]
    return [
        Side(row, throw, keep, *(_name(each, suits and view._suited) for each in (throw, keep)))
        for row, (throw, keep) in zip(rows, cards, strict=True)
    ]


def _parts(view: View, a: Side, b: Side, stakes: Stakes | None) -> Parts:
    if a.scores:
        parts = card_parts(a.scores, b.scores, bool(stakes))
    else:
        parts = throw_parts(view, a.row, b.row, stakes)
    if stakes:
        parts["skunk"] = stakes.value(0, *(a.row[n] - b.row[n] for n in ("skunk", "skunked")))
    return parts


def _decided(a: Side, b: Side) -> str:
    """How the game is all but over, if it is."""
    if b.row["win"] > 1 - DECIDED:
        return "safe"
    return "lost" if a.row["win"] < DECIDED else ""


def _level(a: Side, b: Side, gap: float, board: bool) -> str:
    """Why there is nothing to choose between them, if there is not."""
    if not board:
        return "level" if gap < LEVEL_POINTS else ""
    if gap >= (LEVEL_GAMES if is_changed(a.row, b.row) else SLIGHT):
        return ""
    if decided := _decided(a, b):
        return decided
    if b.row.get("mix"):
        return "mixed"
    return "level-here" if gap < LEVEL_GAMES else ""


def is_changed(best: Any, other: Any) -> bool:
    """Whether the score has put the best row above one that is better for points."""
    return bool(round(other["expected"] - best["expected"], 9) >= LEVEL_POINTS)


def _led(idea: str, rest: str) -> str:
    return say("idea", idea=idea, rest=rest) if idea else rest


def _clue(view: View, part: str, a: Side, b: Side) -> str:
    """How a card gains in a part, where that can be said without an idea."""
    is_told = part in ("reply", "back") or (part == "go" and a.cards[0].value != b.cards[0].value)
    return say(f"how-{part}", **card_clues(view, part, a, b, "worth")) if is_told else ""


def _verdict(idea: Idea | None, a: Side, b: Side) -> str:
    verdict = say("changed" if is_changed(a.row, b.row) else "rather", **names(a, b))
    return _led(idea.words if idea else "", verdict)


def _by_board(view: View, a: Side, b: Side, parts: Parts, fact: Fact, start: int) -> Reason:
    """What to aim at, where the pegs stand, and how the cards bring the figure about."""
    standing = position.standing(view, fact, start)
    if fact.phrase.startswith("skunk"):
        is_even = abs(a.row["win"] - b.row["win"]) < SLIGHT
        standing = say("even", line=standing) if is_even else standing
    elif decided := _decided(a, b):
        standing = say(f"nearly-{decided}", line=standing)

    idea, how = board_idea(fact.phrase), card_idea(view, fact.part, a, b, fact.phrase)
    figure = _led(how.words if how else _clue(view, fact.part, a, b), fact.words(a, b))
    return Reason(_sentences(_verdict(idea, a, b), standing, figure), parts, idea, fact, how)


def _by_skunk(view: View, a: Side, b: Side, parts: Parts, stakes: Stakes, start: int) -> Reason:
    """The `parts` are of the win, so the gap is split again with the skunks in it."""
    if a.scores:
        a, b = (
            side._replace(scores=card_scores(view, side.cards[0]._rank, stakes, WORTH))
            for side in (a, b)
        )
        worth = by_part(a.scores, b.scores, "worth")
    else:
        worth = throw_parts(view, a.row, b.row, stakes, WORTH)
    fact = position.skunk_fact(a, b, stakes)._replace(part=largest(worth))
    return _by_board(view, a, b, parts, fact, start)


def _is_for_skunk(a: Side, b: Side, parts: Parts, stakes: Stakes, level: str) -> bool:
    """Whether a skunk is the story, and does not just go along with more points and more wins."""
    skunk = position.skunk_fact(a, b, stakes)
    if level:
        return round(skunk.x - skunk.y, 9) >= FINE and not b.row.get("mix")
    is_apart = is_changed(a.row, b.row) or a.row["win"] - b.row["win"] < SLIGHT
    return skunk.shows and is_apart and parts["skunk"] > sum(parts.values()) / 2


def _by_cards(view: View, a: Side, b: Side, parts: Parts, part: str, fact: Fact) -> Reason:
    idea, points = card_idea(view, part, a, b), _parts(view, a, b, None)
    worst = min(points, key=lambda each: round(points[each], 9))
    is_dear = -round(points[worst], 9) >= PRICE * round(points[part], 9)
    price = say("price", price=say(f"price-{phrase_for(view, worst)}")) if is_dear else ""
    return Reason(_sentences(_verdict(idea, a, b), fact.words(a, b), price), parts, idea, fact)


def explain(view: View, a: Side, b: Side, stakes: Stakes | None, start: int = 0) -> Reason:
    """Why `a` beats `b`: for the `stakes` or, with none, for points."""
    parts, blanks = _parts(view, a, b, stakes), names(a, b)
    if stakes and a.scores and view.scores[0] + a.row["points"] >= GOAL:
        wins = say("wins", **blanks, x=a.row["points"])
        return Reason(wins, parts, board_idea("out"))
    if a.name == b.name:
        forced = len(set(ranks_of(view.legal))) == 1
        return Reason(_sentences(say("forced" if forced else "itself", **blanks)), parts)

    gap = round(sum(parts.values()), 9)
    level = _level(a, b, gap, bool(stakes))
    if stakes and _is_for_skunk(a, b, parts, stakes, level):
        return _by_skunk(view, a, b, parts, stakes, start)
    if level:
        finish = position.finish(view) if stakes and no_show(view) else ""
        usual = say("usual", **blanks) if is_changed(a.row, b.row) else ""
        return Reason(_sentences(say("either", **blanks, why=say(level)), usual, finish), parts)

    part = largest({each: parts[each] for each in parts if each != "skunk"})
    plain = points_fact(view, part, _parts(view, a, b, None).get(part, 0), a, b)
    if stakes:
        throw = position.throw_facts(view, part, parts[part], a, b)
        facts = position.card_facts(a, b) if a.scores else throw
        games = Fact("games", a.row["win"], b.row["win"], ".2%")
        fact = next((each for each in facts if each.shows), games)
        fact = fact._replace(part=fact.part or part)
        is_finish = fact.phrase in _FINISHES or position.is_last_deal(view)
        if is_changed(a.row, b.row) or is_finish or not plain.shows:
            return _by_board(view, a, b, parts, fact, start)
    if plain.shows:
        return _by_cards(view, a, b, parts, part, plain)
    return Reason(_sentences(_verdict(None, a, b), Fact("slight", gap, 0).words(a, b)), parts)
