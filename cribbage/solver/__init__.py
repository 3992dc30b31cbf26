"""The play, solved: what each keep, lead and card is worth, in points pegged less points given.

Each seat holds four ranks, drawn as skilled discarders keep them. The solution knows nothing of
the starter, the thrown cards or the score.
"""

# The names used in this folder.
#
#   seat      PONE (0) or DEALER (1). `me` is the seat that asks; the `actor` is the one to move.
#   rank      0 (ace) to 12 (king). An `action` is a rank, or GO.
#   hand      the `k` ranks that a seat still holds, or their number; see `hands.py`. A `keep` is
#             a hand of four, and a `rest` is what a hand leaves after a card.
#   pile      the ranks since the count was 0, or their number. Its `room` is 31 less the count.
#   node      a position that both seats can see; an `edge` is an action, with what it scores.
#   graph     nodes and edges. In the compact one, lines meet; in the whole `tree`, they never do.
#   policy    a weight for each node, rank and rest. A hand plays its ranks in proportion.

from cribbage.solver.charts import lead_chart
from cribbage.solver.exploit import best_response
from cribbage.solver.graph import DEPTH, EDGE, NODE, Graph, block, choices, compact, edge
from cribbage.solver.graph import place, towards
from cribbage.solver.hands import ADD, COPIES, HANDS, NEVER, NO_CARD, POINTS, RANK, REST, SIZE
from cribbage.solver.hands import VALUE, Hand, number, without
from cribbage.solver.last_cards import endings
from cribbage.solver.policy import LIKELIEST, mix, options, shipped, weights_at
from cribbage.solver.regret import FILL, FOLLOW, PeggingGame, removal
from cribbage.solver.reply_rules import reply_chart, reply_values
from cribbage.solver.response import SLIP, card_values, respond
from cribbage.solver.solved import Solved, chances
from cribbage.solver.solving import ITERATIONS, bounds_of, solve, train
from cribbage.solver.tables import Certificate, certificate, keeps
from cribbage.solver.tables import lead_values, leads, pegging_value, replies
from cribbage.solver.throws import CRIB_UNIT, keep_numbers, quick_values
from cribbage.solver.tree import policy_size

__all__ = [
    "Certificate", "best_response", "card_values", "certificate", "chances", "keeps", "lead_chart",
    "leads", "replies", "reply_chart", "reply_values", "solve",
]  # fmt: skip
