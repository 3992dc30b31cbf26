"""The policy: how often a strong player chooses each card, at any score, from what they can see."""

from typing import Any

from cribbage.compiler import inlined, integer, kernel, larger, total
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.hands import (
    COPIES,
    COUNT,
    FIRST_KEEP,
    NO_CARD,
    RANKS,
    SIZE,
    VALUE,
    WITHOUT,
)
from cribbage.engine.kernels.mixing import RARE, softmax
from cribbage.engine.kernels.network import add, summed
from cribbage.engine.kernels.play import ALONE, SEAT, Play, action_at, sides
from cribbage.rules import GOAL

NO_WINNER = -1
_STUCK, _PLAYS, _WINS = 0, 1, 9
"""The effect of a card. Between the last two, it is `_PLAYS` and its points, up to 7."""


@inlined
def _effect(points: int, need: int) -> int:
    return _WINS if points >= need else min(_PLAYS + points, _WINS - 1)


@inlined
def _roughly(effect: int) -> int:
    """An effect as 0 for stuck, 1 for playing, 2 for scoring or 3 for winning."""
    return min(effect, 2) + (effect == _WINS)


@kernel
def _best_effect(pile: Any, rest: int, need: int) -> int:
    """The most that the rest of a hand can do on a pile."""
    low, middle, high = RANKS[rest, 0], RANKS[rest, 1], RANKS[rest, 2]
    points = max(pile.points[low], pile.points[middle], pile.points[high])
    return _effect(points, need) if VALUE[low] <= pile.room else _STUCK


@kernel
def _describe_trade(features: Any, play: Play, moment: int, reply: int, trade: int) -> None:
    """Describe a reply that scores or lets me, by how likely they are to hold it."""
    me, played, apart = play.mover, play.other.played, 3
    for place in range(3):
        if RANKS[played, place] != NO_CARD:
            apart = min(apart, abs(RANKS[played, place] - reply))
    seen = COPIES[me.hand, reply] + COPIES[me.played, reply] + COPIES[played, reply]
    unseen = 4 - seen - (reply == play.starter)
    add(features, net.TRADE + (moment * 4 + apart) * 100 + trade, unseen / 4)


@kernel
def describe_card(features: Any, piles: Any, play: Play, rank: int) -> None:
    """Describe one of the mover's cards: what it does, what it leaves, and what may follow."""
    me, them, seat = play.mover, play.other, SEAT[play.turn]
    gone, their_cards = integer(SIZE[me.played]), integer(SIZE[them.hand])
    moment = 2 * gone + seat
    rest = integer(WITHOUT[me.hand, rank])
    count = 31 - piles[play.pile].room + VALUE[rank]
    points = integer(piles[play.pile].points[rank])
    pile = piles[piles[play.pile].next[rank]]
    need = max(GOAL - me.score - points, 1)

    features.size = 0
    add(features, net.MOMENT + (moment * 5 + their_cards) * 2 + ALONE[play.turn])
    add(features, net.PEGS + min(points, 7) * 8 + min(need, 7))
    add(features, net.CARD + count * 13 + rank)
    add(features, net.COUNT_MADE + (moment * 5 + their_cards) * 32 + count)
    add(features, net.REST + seat * FIRST_KEEP + rest)
    add(features, net.IF_GO + moment * 10 + _best_effect(pile, rest, need))
    add(features, net.GONE + (13 + play.starter) * 13 + rank)
    if play.last != NO_CARD:
        add(features, net.LAST + (moment * 13 + play.last) * 13 + rank)
    if their_cards:
        add(features, net.THEIR_HAND + seat * FIRST_KEEP + them.played)
    for place in range(3):
        held, mine, theirs = RANKS[rest, place], RANKS[me.played, place], RANKS[them.played, place]
        if held != NO_CARD:
            add(features, net.HELD + (moment * 13 + rank) * 13 + held)
            add(features, net.FOLLOW + (gone * 32 + count) * 13 + held)
        if mine != NO_CARD:
            add(features, net.GONE + mine * 13 + rank)
        if theirs != NO_CARD and their_cards:
            add(features, net.THEIR_RANK + (moment * 13 + theirs) * 13 + rank)
            add(features, net.THEIR_COUNT + (moment * 13 + theirs) * 32 + count)

    if ALONE[play.turn] and count < 31:
        return
    for reply in range(13):
        if VALUE[reply] <= pile.room:
            gain = _effect(pile.points[reply], GOAL - them.score)
            back = _best_effect(piles[pile.next[reply]], rest, need)
            roughly = 4 * _roughly(gain) + _roughly(back)
            add(features, net.REPLY + (moment * 13 + reply) * 16 + roughly)
            if max(gain, back) > _PLAYS:
                _describe_trade(features, play, moment, reply, 10 * gain + back)


@kernel
def card_logits(
    model: Any, payoffs: Any, question: Any, play: Play, legal: int, logits: Any
) -> float:
    """Write a logit for each of the mover's `legal` ranks, and return the swing.

    A logit is the network's estimate of the card's worth beside the others', in `DOUBT`s.
    """
    pone, dealer = sides(play)
    them = play.other
    short = min(max(GOAL - them.score - COUNT[them.played, play.starter], 0), 2 * net.NEAR)
    scores, theirs = (pone.score, dealer.score), 5 * short + SIZE[them.hand]
    swing = net.describe_play(
        question.score, payoffs, SEAT[play.turn], scores, play.mover.shown, theirs
    )
    score = summed(model, question.score, integer(net.FOR_CARD))
    gate = summed(model, question.score, integer(net.FOR_CARD + net.GATE))
    for place in range(legal):
        describe_card(question.cards, model.piles, play, action_at(play, legal, place))
        hidden = larger(score + summed(model, question.cards, integer(0)), 0)
        logits[place] = total(hidden * gate)
    return swing


@inlined
def winner(piles: Any, play: Play) -> int:
    """The place among the mover's ranks of the highest that pegs out at once, or `NO_WINNER`."""
    found = NO_WINNER
    for place in range(4):
        if play.mover.score + piles[play.pile].points[RANKS[play.mover.hand, place]] >= GOAL:
            found = place
    return found


@kernel
def policy(model: Any, payoffs: Any, question: Any, play: Play, legal: int, shares: Any) -> None:
    """Write how often the mover makes each move that `action_at` numbers. The shares add up to 1.

    It looks at nothing that the mover cannot see. A card that wins on the spot is always played.
    """
    sure = winner(model.piles, play) if legal > 1 else 0
    if sure == NO_WINNER:
        card_logits(model, payoffs, question, play, legal, shares)
        softmax(shares, legal, RARE)
    else:
        for place in range(4):
            shares[place] = place == sure
