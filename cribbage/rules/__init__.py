"""What scores, whose turn it is, and what a finished game is worth. Internal."""

from cribbage.rules.arguments import check_seat, checked_flag, checked_scores, head_start
from cribbage.rules.calls import Call, Step, card_or_call, cards_in, outcomes, read_play
from cribbage.rules.calls import calls_in, write_play
from cribbage.rules.combos import Combo, Score
from cribbage.rules.forms import FILLER, FIVES, FORMS, HINTS, SIX_CARD, Form, choices, form_of
from cribbage.rules.forms import n_held
from cribbage.rules.goal import GOAL, SHORT_GOAL, SKUNK_LINE, STREET, capped, skunks
from cribbage.rules.play import DEALER, GO, MAX_COUNT, PONE, Pegging, peg_points
from cribbage.rules.pile import peg
from cribbage.rules.rank_patterns import RANK_KEYS, SCORES, Floats, Ints, copies, patterns
from cribbage.rules.rank_patterns import points, points_by_key, rank_points, surviving, ways
from cribbage.rules.rank_patterns import FIFTEEN, pattern_rows
from cribbage.rules.scores import ME, THEM, named, read_score, read_seat
from cribbage.rules.show import scoring, score, show_points, suit_points
from cribbage.rules.stakes import Stakes, stakes_of
