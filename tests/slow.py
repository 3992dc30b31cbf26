"""The rules, written plainly on cards such as "5H". Nothing here uses the package."""

import json
from functools import cache
from itertools import combinations
from pathlib import Path

RANKS = "A23456789TJQK"
DECK = [rank + suit for rank in RANKS for suit in "CDHS"]


def cases(area):
    every = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))
    return [case for case in every if case["area"] == area]


def rank(card):
    return RANKS.index(card[0]) + 1


def value(card):
    return min(rank(card), 10)


def consecutive(cards):
    ranks = sorted(map(rank, cards))
    return ranks == list(range(ranks[0], ranks[0] + len(ranks)))


@cache
def by_ranks(cards):
    """Fifteens, pairs and runs, in a string of ranks."""
    total = 0
    for size in range(2, 6):
        total += 2 * sum(sum(map(value, some)) == 15 for some in combinations(cards, size))
    total += 2 * sum(a[0] == b[0] for a, b in combinations(cards, 2))
    for size in (5, 4, 3):
        if runs := sum(consecutive(some) for some in combinations(cards, size)):
            return total + size * runs
    return total


def show(hand, starter=None, crib=False):
    cards = [*hand, starter] if starter else hand
    total = by_ranks("".join(sorted(card[0] for card in cards)))
    if len({card[1] for card in hand}) == 1:
        if starter and starter[1] == hand[0][1]:
            total += len(hand) + 1
        elif not crib:
            total += len(hand)
    return total + bool(starter and "J" + starter[1] in hand)


def peg(pile):
    total = 2 * (sum(map(value, pile)) in (15, 31))
    for size, points in ((4, 12), (3, 6), (2, 2)):
        if len(pile) >= size and len({card[0] for card in pile[-size:]}) == 1:
            return total + points
    return total + max((n for n in range(3, len(pile) + 1) if consecutive(pile[-n:])), default=0)
