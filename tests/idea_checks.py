"""What each idea claims, written again from its words, to hold a reason to the cards."""

import re
from itertools import combinations
from types import SimpleNamespace

import cribbage as cb

TENS = (10, 11, 12, 13)


def pips(*ranks):
    return sum(min(rank, 10) for rank in ranks)


def is_run(ranks):
    return len(ranks) >= 3 and sorted(ranks) == list(range(min(ranks), min(ranks) + len(ranks)))


def ends_in_run(*pile):
    return pips(*pile) <= 31 and any(is_run(pile[at:]) for at in range(len(pile)))


def scores(*pile):
    paired = len(pile) > 1 and pile[-1] == pile[-2]
    return pips(*pile) <= 31 and (pips(*pile) in (15, 31) or paired or ends_in_run(*pile))


def runs(ranks, size):
    return [some for some in combinations(sorted(ranks), size) if is_run(some)]


def seen_in(view, choice):
    """A choice, with ranks from 1 to 13."""
    cards = [card for card in view.hand if card not in choice]
    chosen, keep = ([card.rank for card in some] for some in (choice, cards))
    before = [rank + 1 for rank in view._play.pile]
    deck = [card for card in cb.DECK if card not in (*view.dealt, *view.played, view.starter)]
    pile, theirs = [*before, *chosen], [card.rank for card in deck]
    follows = [rank for rank in theirs if any(scores(*pile, rank, mine) for mine in keep)]
    apart = max(pile[-2:]) - min(pile[-2:]) if len(pile) > 1 else None
    return SimpleNamespace(**locals(), count=pips(*pile), dealer=view.dealer)


def fifteens(c):
    return sum(pips(*some) == 15 for n in (2, 3, 4) for some in combinations(c.keep, n))


def held(c):
    return cb.score(c.cards).total


def helpful_cuts(c):
    """Those that add at least two points by their rank."""
    gains = [cb.score(c.cards, cut).total - held(c) for cut in cb.DECK if cut not in c.cards]
    ranks = [cut.rank for cut in cb.DECK if cut not in c.cards]
    poor = {rank for rank, gain in zip(ranks, gains, strict=True) if gain < 2}
    return sum(rank not in poor for rank in c.theirs)


def paired(c):
    return len(set(c.keep)) < len(c.keep)


def close(c):
    return sum(abs(x - y) <= 2 for x, y in combinations(c.keep, 2))


def lows(c):
    return sum(rank < 5 for rank in c.keep)


CLAIMS = {
    "flush": lambda c: len({card.suit for card in c.cards}) == 1,
    "double run": lambda c: paired(c) and len(runs(c.keep, 3)) == 2,
    "open run": lambda c: any(run[0] > 1 and run[-1] < 13 for run in runs(c.keep, 3)),
    "run": lambda c: bool(runs(c.keep, 3)),
    "long run": lambda c: is_run(c.keep),
    "five and tens": lambda c: 5 in c.keep and max(c.keep) >= 10,
    "fifteens": fifteens,
    "pair": lambda c: sum(x == y for x, y in combinations(c.keep, 2)),
    "cuts": helpful_cuts,
    "nobs": lambda c: 11 in c.keep,
    "near run": close,
    "five to crib": lambda c: c.dealer and 5 in c.chosen,
    "pair to crib": lambda c: c.dealer and c.apart == 0,
    "fifteen to crib": lambda c: c.dealer and c.count == 15,
    "five in two": lambda c: c.dealer and c.count == 5,
    "touching": lambda c: c.dealer and c.apart == 1,
    "close throw": lambda c: c.dealer * -c.apart,
    "no five": lambda c: not c.dealer and 5 not in c.chosen,
    "no pair": lambda c: not c.dealer and c.apart != 0,
    "no fifteen": lambda c: not c.dealer and c.count != 15,
    "no five in two": lambda c: not c.dealer and c.count != 5,
    "wide balk": lambda c: not c.dealer and c.apart > 2,
    "no jack": lambda c: not c.dealer and 11 not in c.chosen,
    "king balk": lambda c: not c.dealer and 13 in c.chosen,
    "low cards": lows,
    "take run": lambda c: ends_in_run(*c.pile),
    "take pair": lambda c: c.apart == 0,
    "take fifteen": lambda c: c.count == 15,
    "take 31": lambda c: c.count == 31,
    "no five lead": lambda c: not c.before and c.chosen != [5],
    "pair lead": lambda c: not c.before and c.chosen[0] in c.keep,
    "low lead": lambda c: not c.before and c.count < 5,
    "no pairing": lambda c: c.apart != 0,
    "off 5 and 21": lambda c: c.count not in (5, 21),
    "play off": lambda c: not any(ends_in_run(*c.pile, rank) for rank in c.theirs),
    "past fifteen": lambda c: c.count >= 15,
    "few replies": lambda c: -sum(scores(*c.pile, rank) for rank in c.theirs),
    "cover": lambda c: any(ends_in_run(*c.pile, rank) for rank in c.follows),
    "trap": lambda c: sum(scores(*c.pile, rank) for rank in c.follows),
    "eleven": lambda c: pips(*c.before) == 10 and any(c.count + pips(n) == 21 for n in c.keep),
    "set up": lambda c: len(c.follows),
    "high count": lambda c: c.count * (c.count > 21),
    "low for go": lows,
    "room": lambda c: c.count + pips(min(c.keep)) <= 31,
    "keep eleven": lambda c: any(
        sum(two) == 11 and 1 not in two for two in combinations(c.keep, 2)
    ),
    "dump five": lambda c: 5 in c.chosen and 5 not in c.keep,
    "hold five": lambda c: 5 in c.keep,
    "hold pair": paired,
    "close cards": close,
    "dump ten": lambda c: c.chosen[0] in TENS and max(c.keep) < 10,
    "big first": lambda c: c.count,
    "small first": lambda c: -c.count,
    "matches": lambda c: sum(rank in c.keep for rank in c.theirs),
    "end cards": lambda c: sum(low <= rank <= low + 2 for rank in c.keep for low in range(1, 12)),
    "hold fifteen": lambda c: any(pips(*two) == 15 for two in combinations(c.keep, 2)),
}
"""For each idea of the cards, something that must be greater for the best choice."""


def _count_faults(view, choices, said):
    """Count again any chance of a hand's or a crib's reaching so many points."""
    found = re.search(
        r"(counts|crib)\D+(\d+)\D+([\d.]+)% of (?:cuts|the time), against ([\d.]+)", said
    )
    if not found:
        return
    for throw, figure in zip(choices, found.groups()[2:], strict=True):
        keep = [card for card in view.hand if card not in throw]
        if found[1] == "counts":
            counted = cb.hand_value(keep, seen=throw)
        else:
            counted = cb.crib_value(throw, seen=keep, dealer=view.dealer, opponent="skilled")
        chance = counted.at_least(int(found[2]))
        if abs(100 * (1 - chance if "under" in said else chance) - float(figure)) > 0.501:
            yield f"{throw} does not come to {figure}%"


def _is_truer(idea, advice, other):
    ours, theirs = (CLAIMS[idea.name](seen_in(advice.view, c)) for c in (advice.best, other))
    return ours > theirs


def _board_faults(advice, other, why):
    view, (verdict, standing, figure) = advice.view, re.split(r"\. ", why.text)
    figure = figure.rpartition(": ")[2]
    lost = advice.table.expected[advice._row(other)] - advice.table.expected[0]
    if ("for points" in verdict) != (lost > 0.05 - 1e-9):
        yield "the choice for points is not as said"
    for who, need in re.findall(r"(you|they) need (\d+)", standing.lower()):
        goal = 91 if "skunk line" in standing else 121
        if view.scores[who == "they"] + int(need) != goal:
            yield f"{who} do not need {need}"
    if ("you count first" if view.dealer else "they count first") in standing.lower():
        yield "pone counts first"
    if found := re.search(r"(you|they) are (dealing|due).* from (\d+)", standing.lower()):
        theirs, dealing = found[1] == "they", found[2] == "dealing"
        pegged = view.scores[theirs] - int(found[3]) + (0 if dealing else 10)
        heels = 2 if dealing and view.starter and view.starter.rank == 11 else 0
        if dealing != (view.dealer != theirs) or pegged != view._play.points[dealing] + heels:
            yield "the course is not as said"
        if why.idea.name in ("attack", "defend") and theirs != (why.idea.name == "defend"):
            yield "it gives the wrong player's course"
    if len(other) == 2 and "skunk" not in why.idea.name:
        yield from _count_faults(view, (advice.best, other), figure)
        part = max(("hand", "crib", "pegging"), key=why.parts.get)
        if not re.search({"hand": "counts", "crib": "crib", "pegging": "pegs"}[part], figure):
            yield f"the {part} decides"
    if why.fact.x <= why.fact.y:
        yield "the figure favours the other choice"
    if why.how and not _is_truer(why.how, advice, other):
        yield "how it is done is no truer of the best choice"
    if why.how and why.fact.part not in why.how.parts:
        yield "how it is done belongs to another part"


def faults_in(advice, other, why):
    """Whatever is untrue in a reason that names an idea."""
    if not (why.idea and why.fact):
        return []
    if "board" in why.idea.parts:
        return list(_board_faults(advice, other, why))
    largest = max(gap for part, gap in why.parts.items() if part != "skunk")
    checks = {
        "it is no truer of the best choice": _is_truer(why.idea, advice, other),
        "another part decides": max(why.parts.get(p, 0) for p in why.idea.parts) > largest - 1e-9,
    }
    return [fault for fault, holds in checks.items() if not holds]
