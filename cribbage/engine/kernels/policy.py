"""The policy: how often a strong player chooses each card, at any score, from what they can see."""

from typing import Any

from cribbage.compiler import inlined, integer, kernel, larger, store, total
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.hands import (
    COPIES,
    COUNT,
    FIRST,
    FIRST_KEEP,
    NO_CARD,
    RANKS,
    SIZE,
    VALUE,
    WITHOUT,
)
from cribbage.engine.kernels.mixing import DOUBT, softmax
from cribbage.engine.kernels.network import add, summed
from cribbage.engine.kernels.play import ALONE, SEAT, Play, action_at, sides
from cribbage.rules import GOAL

NO_WINNER = -1
_STUCK, _PLAYS, _WINS = 0, 1, 9
"""The effect of a card. Between the last two, it is `_PLAYS` and its points, up to 7."""
WORTH_UNIT = 0.1
"""The network gives a card's worth in these shares of the swing, which suits its weights' size."""
_UNSEEN = 45
"""How many cards a player has not seen, before the lead."""
_TRADE_SCALE = 3.0
"""Brings the chance that they hold a rank near the size of the other features."""
_SMALL_HANDS = int(FIRST[3])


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
def _guess_ranks(model: Any, question: Any, play: Play) -> None:
    """Write in `question.holds` roughly how likely the other player is to hold each rank."""
    me, them, seat, hints = play.mover, play.other, SEAT[play.turn], question.hints
    case = 5 * seat + SIZE[them.hand]
    hints.size = 0
    if SIZE[them.hand]:
        add(hints, net.HINT_THEIRS + seat * FIRST_KEEP + them.played)
    add(hints, net.HINT_MINE + case * _SMALL_HANDS + me.played)
    add(hints, net.HINT_LAST + case * 14 + play.last)
    add(hints, net.HINT_NEED + case * (net.FAR + 1) + min(GOAL - me.score, net.FAR))
    add(hints, net.HINT_OTHER + case * (net.FAR + 1) + min(GOAL - them.score, net.FAR))
    add(hints, net.HINT_BOTH + seat * net.NEAR**2 + net.both_needs(me.score, them.score))
    store(question.holds, 0, net.odds(summed(model.rows, hints, integer(0))))
    for rank in range(13):
        seen = COPIES[me.hand, rank] + COPIES[me.played, rank] + COPIES[them.played, rank]
        unseen = max(4 - seen - (rank == play.starter), 0)
        odds = question.holds[rank] * unseen * SIZE[them.hand] / _UNSEEN
        question.holds[rank] = odds / (1 + odds)


@kernel
def describe_card(question: Any, piles: Any, play: Play, rank: int) -> None:
    """Describe one of the mover's cards: what it does, what it leaves, and what may follow."""
    me, them, seat = play.mover, play.other, SEAT[play.turn]
    gone, their_cards = integer(SIZE[me.played]), integer(SIZE[them.hand])
    moment = 2 * gone + seat
    rest = integer(WITHOUT[me.hand, rank])
    count = 31 - piles[play.pile].room + VALUE[rank]
    points = integer(piles[play.pile].points[rank])
    pile = piles[piles[play.pile].next[rank]]
    need = max(GOAL - me.score - points, 1)

    features = question.cards
    features.size = 0
    add(features, net.PEGS + min(points, 7) * 8 + min(need, 7))
    add(features, net.CARD + count * 13 + rank)
    add(features, net.COUNT_MADE + (moment * 5 + their_cards) * 32 + count)
    add(features, net.REST + seat * FIRST_KEEP + rest)
    add(features, net.IF_GO + moment * 10 + _best_effect(pile, rest, need))
    if play.last != NO_CARD:
        add(features, net.LAST + (moment * 13 + play.last) * 13 + rank)
    if their_cards:
        add(features, net.THEIR_HAND + seat * FIRST_KEEP + them.played)
    for place in range(3):
        held, theirs = RANKS[rest, place], RANKS[them.played, place]
        if held != NO_CARD:
            add(features, net.HELD + (moment * 13 + rank) * 13 + held)
            add(features, net.FOLLOW + (gone * 32 + count) * 13 + held)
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
                trade = (moment * 10 + gain) * 10 + back
                add(features, net.TRADE + trade, _TRADE_SCALE * question.holds[reply])


@kernel
def estimate(model: Any, payoffs: Any, question: Any, play: Play, legal: int, worth: Any) -> float:
    """Write the `worth` of each `legal` rank beside the others, in swings; and return the swing."""
    pone, dealer = sides(play)
    me, them, seat, features = play.mover, play.other, SEAT[play.turn], question.score
    short = min(max(GOAL - them.score - COUNT[them.played, play.starter], 0), 2 * net.NEAR)
    scores, theirs = (pone.score, dealer.score), 5 * short + SIZE[them.hand]
    swing = net.describe_play(features, payoffs, seat, scores, me.shown, theirs)
    start, gone, needs = (
        net.SCORE_ROWS * seat,
        SIZE[me.played],
        net.both_needs(me.score, them.score),
    )
    add(features, start + net.TURN + (gone * 5 + SIZE[them.hand]) * 2 + ALONE[play.turn])
    add(features, start + net.TURN_NEEDS + gone * net.NEAR**2 + needs)
    _guess_ranks(model, question, play)

    score = summed(model.rows, features, integer(net.FOR_CARD))
    gate = summed(model.rows, features, integer(net.FOR_CARD + net.GATE))
    for place in range(legal):
        describe_card(question, model.piles, play, action_at(play, legal, place))
        hidden = larger(score + summed(model.rows, question.cards, integer(0)), 0)
        worth[place] = WORTH_UNIT * total(hidden * gate)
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
        estimate(model, payoffs, question, play, legal, shares)
        softmax(shares, legal, DOUBT)
    else:
        for place in range(4):
            shares[place] = place == sure
