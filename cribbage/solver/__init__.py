"""The play, solved: what each keep, lead and card is worth, in points pegged less points given.

Each seat holds four ranks, drawn as skilled discarders keep them. The solution knows nothing of
the starter, the thrown cards or the score.
"""

# The names used in this folder. Start with `_plain`, which is the search in fifty lines.
#
#   seat      PONE (0) or DEALER (1). `me` is the seat that asks; the `actor` is the one to move.
#   rank      0 (ace) to 12 (king). An `action` is a rank, or GO.
#   hand      the `k` ranks that a seat still holds, or their number; see `_hands`. A `keep` is
#             a hand of four, and a `rest` is what a hand leaves after a card.
#   pile      the ranks since the count was 0, or their number. Its `room` is 31 less the count.
#   node      a position that both seats can see; an `edge` is an action, with what it scores.
#   graph     nodes and edges. In the compact one, lines meet; in the whole `tree`, they never do.
#   policy    a weight for each node, rank and rest. A hand plays its ranks in proportion.
#   line      one way for the rest of the play to go: the order of my cards, and of theirs.
#   belief    the hands that the opponent may hold, with weights. `shown` is what one will count.
#   utility   what it is worth to peg i when they peg j, at [j >= line, i, j + shown]. The last row
#             is for my pegging out, and the last column for theirs; `needs` is (mine, theirs) to do
#             that. `line` is what they need to peg their way out of a skunk.

from typing import TYPE_CHECKING

from cribbage.solver._belief import Belief, counted, their_keeps, with_suits
from cribbage.solver._chart import lead_chart
from cribbage.solver._hands import HANDS, NEVER, NO_CARD, RANK, REST, SIZE, number, without
from cribbage.solver._hands import POINTS
from cribbage.solver._keeps import Certificate, certificate, keeps, lead_values, leads, replies
from cribbage.solver._keeps import answer_values, pegging_value
from cribbage.solver._lines import Lines, best_lines
from cribbage.solver._replies import reply_chart, reply_values
from cribbage.solver._search import FOR_POINTS, SLIP, Opponent, Stakes, belief_of, mix
from cribbage.solver._search import glance, weigh
from cribbage.solver._search import card_values, chances, finisher, search, solution, usual
from cribbage.solver._search import usual_prior
from cribbage.solver._stances import STANCE, STANCES
from cribbage.solver._throws import CRIB_UNIT, crib_trait, keep_numbers, quick_values

if TYPE_CHECKING:
    from cribbage.solver.whole import best_response, solve

__all__ = [
    "Certificate", "best_response", "card_values", "certificate", "chances", "keeps", "lead_chart",
    "leads", "replies", "reply_chart", "reply_values", "solve",
]  # fmt: skip


def __getattr__(name: str) -> object:
    """Load numba only for the functions that walk the tree."""
    if name not in __all__:
        raise AttributeError(f"module 'cribbage.solver' has no attribute {name!r}")
    from cribbage.solver import whole  # noqa: PLC0415

    return getattr(whole, name)
