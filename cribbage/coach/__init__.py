"""What is said to a person: advice, reasons and review. Internal."""

from cribbage.coach.advice import Advice, advice_for, advise
from cribbage.coach.grade import LADDER, grading, log_odds
from cribbage.coach.ideas import IDEAS
from cribbage.coach.reasons import with_pips
from cribbage.coach.report_cards import ReportCard, report_card
from cribbage.coach.reviews import LISTED, Review, review
from cribbage.coach.wording import WORDING

# The page is given these, as it is the engine's constants.
from cribbage.coach.facts import FINE
from cribbage.coach.parts import RACE
from cribbage.coach.position import COURSE, ENDING, HOPED, NEAR, USUAL_CRIB, USUAL_HAND, USUAL_PONE
from cribbage.coach.reasons import DECIDED, LEVEL_GAMES, LEVEL_POINTS, PRICE, SLIGHT
from cribbage.coach.reviews import LEAST_COST, LEAST_POINTS
