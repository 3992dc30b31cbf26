"""Where the pegs stand, as chapter 12 teaches it, and the chance that decides a choice there."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from cribbage.coach.facts import FINE, Fact, Side, chances
from cribbage.coach.parts import by_part, largest, no_show
from cribbage.coach.wording import say
from cribbage.counting import crib_value, hand_value
from cribbage.engine import prices_of
from cribbage.referee import View, kept
from cribbage.rules import GOAL, SCORES, SKUNK_LINE, Stakes, show_points

COURSE = (17, 43, 69, 96)
"""The positional holes: a player who deals from one of them, or beyond, is on course."""
USUAL_PONE, USUAL_HAND, USUAL_CRIB = 10, 8, 5
"""What pone scores in an average deal, and what an average hand and crib count."""
NEAR, HOPED = 20, 6
"""A player who needs no more than the first is near home. The second is the most to hope to peg."""
ENDING = 1 / 3
"""If this much of a card's lead comes of someone getting home, that is the story."""
_JACK = 10


def _course(view: View, mine: bool) -> tuple[int, int]:
    """The hole that a player dealt from or is due to, and the last positional hole in reach."""
    dealer = view.dealer == mine
    heels = 2 if dealer and view.starter and view.starter._rank == _JACK else 0
    began = max(view.scores[not mine] - view._play.points[dealer] - heels, 0)
    due = began if dealer else began + USUAL_PONE
    return due, max((hole for hole in COURSE if hole < due + USUAL_PONE), default=COURSE[0])


def _behind(view: View, mine: bool) -> int:
    due, hole = _course(view, mine)
    return hole - due


def _is_near(view: View) -> bool:
    return GOAL - max(view.scores) <= NEAR


def is_last_deal(view: View) -> bool:
    """Whether both players are so near home that this deal should end the game."""
    return GOAL - min(view.scores) <= NEAR / 2


def finish(view: View) -> str:
    """What each player needs, and who counts first."""
    need, other = (GOAL - score for score in view.scores)
    short = need - show_points([*kept(view), view.starter]) if view.starter else need
    if need == other == 1:
        phrase = "first-point"
    elif no_show(view):
        phrase = "my-point" if view.dealer else "their-point"
    elif short <= 0:
        phrase = "second" if view.dealer else "enough"
    elif short < need and short <= HOPED:
        phrase = "short"
    else:
        phrase = "last-deal" if is_last_deal(view) else "needs"
    first, second = map(say, ("they", "you") if view.dealer else ("you", "they"))
    return say(phrase, need=need, other=other, short=short, first=first, second=second)


def standing(view: View, fact: Fact, start: int) -> str:
    """The position behind a figure. `start` was added to the scores of a short game."""
    mine = fact.blanks.get("mine", abs(_behind(view, True)) <= abs(_behind(view, False)))
    who = say("you" if mine else "they")
    if fact.phrase in ("skunk", "skunked"):
        return say("line", who=who, short=SKUNK_LINE - view.scores[not mine])
    if _is_near(view):
        return finish(view)
    due, hole = _course(view, bool(mine))
    place = "behind" if due < hole else "ahead" if due > hole else "on-course"
    deal = say("dealing" if view.dealer == mine else "due", who=who, due=due - start)
    return say(place, deal=deal, holes=abs(hole - due), hole=hole - start)


def skunk_fact(a: Side, b: Side, stakes: Stakes) -> Fact:
    """The chance of whichever skunk counts for more between two choices."""
    _, worth, cost, _ = prices_of(stakes)
    given = chances("skunk", a.row["skunk"], b.row["skunk"], mine=False)
    suffered = chances("skunked", -a.row["skunked"], -b.row["skunked"], mine=True)
    return given if worth * (given.x - given.y) >= cost * (suffered.x - suffered.y) else suffered


def _clearest(fact_at: Callable[[int], Fact], most: int) -> Fact:
    """Of the counts up to `most`, the highest that tells two choices apart best."""
    facts = map(fact_at, range(min(most, SCORES), 0, -1))
    return max(facts, key=lambda fact: round(fact.x - fact.y, 9))


def throw_facts(view: View, part: str, worth: float, a: Side, b: Side) -> Iterator[Fact]:
    """Ways to say that a part of a throw wins so many more games, best first."""
    if part == "pegging":
        yield chances("race" if no_show(view) else "pegging-here", a.row["win"], b.row["win"])
        return
    mine = part == "hand" or view.dealer
    need = GOAL - view.scores[not mine]
    ours, theirs = (
        hand_value(side.left, seen=side.cards)
        if part == "hand"
        else crib_value(side.cards, seen=side.left, dealer=view.dealer, opponent="skilled")
        for side in (a, b)
    )

    def reach(phrase: str, points: int) -> Fact:
        """How often my count reaches so many points, or theirs falls short of them."""
        x, y = (d.at_least(points) if mine else 1 - d.at_least(points) for d in (ours, theirs))
        return chances(phrase, x, y, points=points, mine=mine)

    goals = [reach("hand-out", need)] if part == "hand" else []
    if not _is_near(view) and (part == "hand" or not mine):
        usual = USUAL_HAND if mine else USUAL_CRIB
        goals.append(reach(f"{part}-course", usual + _behind(view, mine)))
    yield from (goal for goal in goals if round(goal.x - goal.y, 9) >= max(worth / 2, FINE))
    clearest = _clearest(lambda n: reach(f"{part}-reach" if mine else "crib-held", n), need)
    # A keep that averages less, and is better only at the low counts, is no attack.
    is_safe = part == "hand" and round(ours.mean - theirs.mean, 9) < 0 and clearest.x > 0.5
    yield clearest._replace(phrase="hand-sure") if is_safe else clearest


def card_facts(a: Side, b: Side) -> Iterator[Fact]:
    """Ways to say why a card wins more games, best first: by my points, or else by theirs."""

    def totals(column: str, mine: bool, end: str = "") -> list[float]:
        """For each card, the mean of one player's scores, or of those that come to this `end`."""
        found = []
        for scores in a.scores, b.scores:
            rows = ((scores.points > 0) == mine) & (getattr(scores, end) if end else True)
            values = getattr(scores, column) if column else np.sign(scores.points)
            found.append(float((scores.chance * values) @ rows))
        return found

    def lead(mine: bool, end: str = "") -> float:
        x, y = totals("worth", mine, end)
        return round(x - y, 9)

    def ending(mine: bool, end: str) -> Fact:
        x, y = totals("", mine, end)
        return chances(end if mine else f"their-{end}", x, y, mine=mine)

    def pegged(mine: bool, gap: float, when: str) -> Fact:
        wins = {"win_a": f"{a.row['win']:.1%}", "win_b": f"{b.row['win']:.1%}"}
        blanks = {**wins, "mine": mine, "when": say(f"when-{when}")}
        return Fact("offence" if mine else "defence", gap, 0, blanks=blanks)

    for mine in sorted((True, False), key=lead, reverse=True):
        ends = sorted(("out", "home"), key=partial(lead, mine), reverse=True)
        ends = [end for end in ends if lead(mine, end) > 0]
        part = largest(by_part(a.scores, b.scores, "worth", mine))
        points = by_part(a.scores, b.scores, "points", mine)
        facts = [
            *(ending(mine, end) for end in ends if lead(mine, end) >= ENDING * lead(mine)),
            pegged(mine, sum(points.values()), "all"),
            *(ending(mine, end) for end in ends),
            # The points may be no more in all, and yet come where they count for more.
            pegged(mine, points[part], part),
        ]
        yield from (fact._replace(part=part) for fact in facts)
