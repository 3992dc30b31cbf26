"""What a game is worth to each seat from each score, and so what the next few points are worth."""

from typing import Annotated, Any

from cribbage.compiler import LANES, Lanes, Record, exported, inlined, kernel, lanes, record, total
from cribbage.data import Array
from cribbage.rules import DEALER, GOAL, PONE, SKUNK_LINE, STREET

SPAN = 7 * LANES
"""More than the dealer's score can be after a deal, with room to read a crib's lanes beyond it."""
WORTH, WIN, SKUNK, SKUNKED = range(4)
MEASURES = 4
"""What is played for; and the chances of a win, of skunking the other, and of being skunked."""

PAYOFFS = record(
    # By [seat, measure, pone's score, the dealer's], once a deal is counted. The last row is for
    # pone's having won, and so its column is the dealer's score at that moment.
    table=("f8", (2, MEASURES, GOAL + 1, SPAN)),
    # The rest serves `prospect`.
    before_crib=("f8", (2, GOAL, GOAL + LANES)),
    outlook=("f8", (2, GOAL + 1, GOAL + 1)),  # as `table`, with only that seat's hand counted
    counts_out=("f8", GOAL),  # by pone's score, how often pone's hand is enough
)
Payoffs = Annotated[Record, PAYOFFS]


@inlined
def _wins(board: Any, seat: int, mine: int, theirs: int, won: bool, lost: bool) -> float:
    """A seat's chance when a deal is over, and the seats are about to change."""
    if won or lost:
        return 1.0 if won else 0.0
    return float(board[mine, theirs] if seat == PONE else 1 - board[theirs, mine])


@kernel
def _fill_payoff(payoff: Any, board: Any, seat: int, prices: Any) -> None:
    """To skunk someone is to win though they start a street further on, so one board serves."""
    for pone in range(GOAL + 1):
        for dealer in range(SPAN):
            mine, theirs = (dealer, pone) if seat == DEALER else (pone, dealer)
            over = max(pone, dealer) >= GOAL
            won = over and (pone == GOAL) == (seat == PONE)
            lost = over and not won
            win, skunk, skunked = _wins(board, seat, mine, theirs, won, lost), 0.0, 0.0
            if theirs < SKUNK_LINE:
                skunk = _wins(board, seat, mine, theirs + STREET, won, lost)
            if mine < SKUNK_LINE:
                skunked = 1 - _wins(board, seat, mine + STREET, theirs, won, lost)
            for_win, for_skunk, for_skunked, for_point = prices
            lead = min(mine, GOAL) - min(theirs, GOAL)
            worth = for_win * win + for_skunk * skunk - for_skunked * skunked + for_point * lead
            for measure, value in enumerate((worth, win, skunk, skunked)):
                payoff[measure, pone, dealer] = value


@kernel
def _fill_outlook(payoffs: Any, shows: Any) -> None:
    """Average each seat's payoff over the crib and the other's hand, unless pone counts out."""
    crib, before_crib = lanes(shows, 2 * LANES), payoffs.before_crib
    for seat in range(2):
        for pone in range(GOAL):
            for dealer in range(GOAL + LANES):
                after = lanes(payoffs.table[seat, WORTH], SPAN * pone + dealer)
                before_crib[seat, pone, dealer] = total(crib * after)
    for pone in range(GOAL):
        payoffs.counts_out[pone] = 0
        for hand in range(GOAL - pone, LANES):
            payoffs.counts_out[pone] += shows[PONE, hand]
        for dealer in range(GOAL + 1):
            for_pone = total(lanes(shows, LANES) * lanes(before_crib[PONE, pone], dealer))
            for_dealer = 0.0
            for hand in range(min(GOAL - pone, LANES)):
                for_dealer += shows[PONE, hand] * before_crib[DEALER, pone + hand, dealer]
            payoffs.outlook[PONE, pone, dealer] = for_pone
            payoffs.outlook[DEALER, pone, dealer] = for_dealer


@exported
def fill_payoffs(
    payoffs: Payoffs,
    board: Annotated[Array, "f8", GOAL],
    shows: Annotated[Array, "f8", LANES],
    prices: tuple[float, float, float, float],
) -> None:
    """Make the payoffs, given the `prices` of a win, a skunk, being skunked and a point's lead.

    `board` is the dealer's chance by [the dealer's score, pone's]. `shows` is how often pone's
    hand, the dealer's and the crib count each score.
    """
    for seat in range(2):
        _fill_payoff(payoffs.table[seat], board, seat, prices)
    _fill_outlook(payoffs, shows)


@inlined
def counted(payoff: Any, pone: int, dealer: int, shown: Any, crib: Lanes) -> float:
    """The mean payoff if the play ends at these scores, and the hands have `shown` so much.

    `crib` is lanes: the chance of each score.
    """
    if max(pone, dealer) >= GOAL:
        return float(payoff[min(pone, GOAL), dealer])
    if pone + shown[PONE] >= GOAL:
        return float(payoff[GOAL, dealer])
    return float(total(crib * lanes(payoff, SPAN * (pone + shown[PONE]) + dealer + shown[DEALER])))


@inlined
def prospect(payoffs: Any, seat: int, mine: int, theirs: int, shown: int) -> float:
    """`counted`, for a seat that knows only what its own hand will show."""
    pone, dealer = (theirs, mine) if seat == DEALER else (mine, theirs)
    if max(pone, dealer) >= GOAL or (seat == PONE and pone + shown >= GOAL):
        return float(payoffs.table[seat, WORTH, pone if dealer >= GOAL else GOAL, dealer])
    if seat == PONE:
        return float(payoffs.outlook[PONE, pone + shown, dealer])
    too_late = payoffs.counts_out[pone] * payoffs.table[DEALER, WORTH, GOAL, dealer]
    return float(too_late + payoffs.outlook[DEALER, pone, min(dealer + shown, GOAL)])
