"""The one model of a strong player: what a card, a throw and a score are worth. Internal."""

# `expert.py` chooses. It has a card valued by `kernels/search.py`, and a throw by
# `kernels/throws.py`; `cards.py` and `throws.py` put a View to those.
#
#   seat      PONE (0) or DEALER (1). Scores in a kernel are by seat.
#   rank      0 (ace) to 12 (king). An `action` is a rank, or GO.
#   hand      up to four ranks, by number. A `keep` is a hand of four.
#   shown     what a hand will count with the starter.
#   board     the dealer's chance of winning before each deal, at every score.
#   payoff    what a seat gets once a deal is counted: a `measure`, at the stakes' `prices`.
#   swing     the most of that which one of the next few points puts at stake.
#   policy    how often a strong player chooses each card, given only what they can see.
#   belief    the `holdings` that the other player may have, with their weights.
#
# The page is given each constant that is listed below and is a number, or a tuple of them.

from cribbage.engine.board import positional_holes, skunk_probability, win_probability, win_table
from cribbage.engine.board import wins
from cribbage.engine.cards import ADVICE_HANDS, scorings_after, search_cards, their_ranks
from cribbage.engine.expert import EXPERT_HANDS, Expert
from cribbage.engine.kernels.cards import UNKNOWN
from cribbage.engine.kernels.hands import KEEPS
from cribbage.engine.kernels.payoffs import MEASURES, SKUNK, SKUNKED, WIN, WORTH
from cribbage.engine.stakes import FOR_POINTS, POINT_BREAK, SKUNK_BREAK, Prices, prices_of
from cribbage.engine.throws import throw_values, throws_of, weigh_throws
