"""The search: what each card is worth, over the hands that they may hold."""

from typing import Annotated, Any

from cribbage.compiler import (
    LANES,
    Record,
    boolean,
    exported,
    inlined,
    integer,
    kernel,
    lanes,
    record,
    store,
)
from cribbage.engine.kernels.belief import CardWork, believe, replay_holding
from cribbage.engine.kernels.cards import UNKNOWN, all_of_suit, hand_of, has_nobs
from cribbage.engine.kernels.crib import count_crib, throw_chances
from cribbage.engine.kernels.hands import SIZE, WITH
from cribbage.engine.kernels.mixing import HEAT, softmax
from cribbage.engine.kernels.network import Model, describe_score
from cribbage.engine.kernels.payoffs import MEASURES, WORTH, Payoffs, counted
from cribbage.engine.kernels.play import (
    Play,
    action_at,
    after,
    cards_played,
    choices,
    is_over,
    sides,
)
from cribbage.engine.kernels.policy import NO_WINNER, policy, winner
from cribbage.engine.kernels.position import (
    Position,
    dealt,
    dealt_at,
    may_be_starter,
    replay,
    their_cards,
)

POLICY_HANDS = 256
"""The policy chooses a lead about as well as a search of this many hands does.

Each card that is played hides less, and halves the number.
"""

FOUND = record(
    legal="i4",  # how many different ranks fit
    ranks=("i4", 4),  # those ranks, lowest first
    values=("f8", (MEASURES, 4)),  # by measure, the mean after each rank
    standing=("f8", MEASURES),  # by measure, the mean if nothing more were pegged
    shares=("f8", 4),  # how often to play each rank
    impossible="i4",  # 1 if the search found that no hand of theirs fits the play
)


@inlined
def stopped(payoffs: Any, work: Any, seat: int, measure: int, play: Play) -> float:
    """A measure of the game for a seat, if nothing more is pegged and the show follows."""
    pone, dealer = sides(play)
    shown, crib = (pone.shown, dealer.shown), lanes(work.crib, LANES)
    return counted(payoffs.table[seat, measure], pone.score, dealer.score, shown, crib)


@kernel
def _follow(
    model: Any,
    payoffs: Any,
    work: Any,
    seat: int,
    play: Play,
    chance: float,
    found: Any,
    first: int,
    measures: int,
) -> None:
    """Add to the values of my `first` rank each way in which the policy may end this play."""
    if is_over(play):
        for measure in range(measures):
            found.values[measure, first] += chance * stopped(payoffs, work, seat, measure, play)
        return
    legal, shares = choices(model.piles, play), work.shares[cards_played(play)]
    policy(model, payoffs, work.question, play, legal, shares)
    for place in range(max(legal, 1)):
        if shares[place]:
            later = after(model.piles, play, action_at(play, legal, place))
            _follow(
                model, payoffs, work, seat, later, chance * shares[place], found, first, measures
            )


@kernel
def take_up(model: Any, payoffs: Any, work: Any, position: Any, at: int) -> Play:
    """The play at my turn if they have one of the holdings. It tallies the crib in `work`."""
    holding, thrown = work.holdings[at], position.thrown
    starter, kind = integer(holding.starter), integer(holding.kind)
    if thrown[0] == UNKNOWN:
        store(work.crib, LANES, lanes(model.shows, 2 * LANES))
    else:
        them, scores, cut = 1 - integer(position.seat), dealt_at(position), starter // 4
        throw_chances(
            model, payoffs, work.question, them, scores, work.seen.mine, cut, kind, work.throws
        )
        nobs, suited = has_nobs(thrown, starter), all_of_suit(thrown, starter % 4)
        count_crib(work.crib, work.throws, hand_of(thrown), cut, 1.0 * nobs, 1.0 * suited)
    play: Play = replay_holding(model, payoffs, work, position, at, boolean(False))[0]
    return play


@kernel
def _my_turn(model: Any, payoffs: Any, work: Any, position: Any) -> Play:
    """The play as I see it. What I cannot see is filled in anyhow, since the policy ignores it."""
    theirs, starter = their_cards(position), integer(0)
    while SIZE[theirs] < 4:
        theirs = integer(WITH[theirs, 0])
    while not may_be_starter(position, starter):
        starter += 1
    play = dealt(position, theirs, integer(0), starter)
    return replay(model, payoffs, work, position, play, boolean(False))[0]


@exported
def search(
    model: Model,
    payoffs: Payoffs,
    work: CardWork,
    position: Position,
    hands: int,
    measures: int,
    found: Annotated[Record, FOUND],
) -> None:
    """Fill `found` with the first few `measures` of the game after each of my legal ranks.

    A value is the mean result if I play that rank, and then both seats follow the policy to the
    last card, the hands and the crib are counted, and the board finishes the game. It is exact for
    the belief, unless that had to be thinned to so many `hands`.

    The shares mix the best values. With too few hands to do better than the policy, nothing is
    searched: the shares are the policy's own, and the values are 0.
    """
    seat, play = integer(position.seat), _my_turn(model, payoffs, work, position)
    legal = found.legal = choices(model.piles, play)
    for place in range(legal):
        found.ranks[place] = action_at(play, legal, place)
    for measure in range(MEASURES):
        found.standing[measure] = 0
        for place in range(4):
            found.values[measure, place] = 0
    found.impossible = 0
    policy(model, payoffs, work.question, play, legal, found.shares)
    if hands < POLICY_HANDS >> position.count:
        return

    believe(model, payoffs, work, position, hands)
    found.impossible = not work.size
    for at in range(work.size):
        start, chance = take_up(model, payoffs, work, position, at), work.holdings[at].weight
        for measure in range(measures):
            found.standing[measure] += chance * stopped(payoffs, work, seat, measure, start)
        for place in range(legal):
            later = after(model.piles, start, action_at(play, legal, place))
            _follow(model, payoffs, work, seat, later, chance, found, place, measures)

    if winner(model.piles, play) == NO_WINNER:
        (pone, dealer), features = sides(play), work.question.score
        scores = pone.score, dealer.score
        swing = describe_score(features, payoffs, seat, scores, play.mover.shown, integer(1))
        for place in range(legal):
            found.shares[place] = found.values[WORTH, place]
        softmax(found.shares, legal, HEAT * swing)
