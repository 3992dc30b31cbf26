"""The ideas that a reason may name, as one table. The browser is sent the same table."""

from collections.abc import Mapping
from typing import NamedTuple

from cribbage.deck import RANKS


class Idea(NamedTuple):
    """Something that a player can take to the next game.

    A reason says it in these `words`. It is true of a choice that has one of the marks listed
    under each heading of its `test`, and none of those in `unless`; `marks.py` has the headings.
    It is named only if one of its `parts` decides the gap. `section` is the page and the heading
    that teach it, and `habit` is the name of missing it.
    """

    name: str
    words: str
    habit: str
    section: str
    parts: tuple[str, ...]
    test: Mapping[str, str]
    unless: Mapping[str, str]

    def __repr__(self) -> str:
        return f"<{self.name}: {self.words}. See {self.section}>"


def _idea(
    name: str,
    words: str,
    habit: str,
    section: str,
    parts: str,
    unless: Mapping[str, str] | None = None,
    **test: str,
) -> Idea:
    return Idea(name, words, habit, section, tuple(parts.split()), test, unless or {})


def _counts(low: int, high: int) -> str:
    return " ".join(map(str, range(low, high + 1)))


_RUNS = [RANKS[low : low + 3] for low in range(11)]
_LONG_RUNS = " ".join(RANKS[low : low + 4] for low in range(10))
_DOUBLE_RUNS = " ".join(run[: at + 1] + run[at:] for run in _RUNS for at in range(3))
_PAIRS = " ".join(2 * rank for rank in RANKS)
_TENS, _LOW = "T J Q K", "A 2 3 4"
_FIVE_AND_TEN, _ELEVENS = "5T 5J 5Q 5K", "29 38 47 56"
_FIFTEENS = f"69 78 {_FIVE_AND_TEN}"
_DEFENDING = {"figure": "defence their-out their-home"}
"""A way for me to score does not explain why they score less."""

_BEST_KEEPS = "03-average-hand-value#the-best-and-worst-keeps"
_SUITS = "03-average-hand-value#when-suits-matter"
_TEN_CARDS = "03-average-hand-value#the-chance-of-a-ten-card"
_KEEPS = "04-best-discard#fifteen-ways-to-keep"
_CUTS = "04-best-discard#what-the-cut-adds"
_CRIBS = "05-crib-tables#the-whole-table"
_CRIB_SUITS = "05-crib-tables#what-suits-and-jacks-add"
_PEGGING = "08-the-play#pegging"
_RISK = "08-the-play#the-back-of-an-envelope"
_PARTNERS = "08-the-play#every-lead-with-every-partner"
_BEYOND = "08-the-play#beyond-the-third-card"
_LEADS = "10-pegging-solved#the-old-rules-on-trial"
_PEGGERS = "10-pegging-solved#what-the-seat-is-worth"
_REPLIES = "11-after-the-lead#every-reply"
_PAIRING = "11-after-the-lead#pairing-or-not"
_ELEVEN = "11-after-the-lead#the-magic-eleven"
_PLAYING_ON = "11-after-the-lead#playing-on-and-playing-off"
_TRAPS = "11-after-the-lead#the-trap-for-a-5"
_DUMPING = "11-after-the-lead#dumping-a-lone-5-or-jack"
_WHOSE_POINTS = "12-playing-the-board#third-street-whose-points-matter"
_SURE = "12-playing-the-board#when-the-best-average-loses"
_LAST_DEAL = "13-the-last-deal#both-players-know-the-score"
_OUTS = "13-the-last-deal#count-their-outs"
_SKUNKS = "14-skunks#when-to-go-for-one-and-when-to-run"

# Each has its name, words and habit on one line, and its section, parts and test on the next.
# fmt: off
IDEAS = (
    # The board. Its test is the figure that decides.
    _idea("count out", "At this score, keep enough to count out", "Not keeping enough to go out",
          _SURE, "board", figure="hand-out"),
    _idea("make sure", "At this score, make sure of your count", "Gambling without need",
          _SURE, "board", figure="hand-sure"),
    _idea("attack", "At this score, attack", "Playing safe when you need points",
          _WHOSE_POINTS, "board", figure="hand-course hand-reach crib-reach offence"),
    _idea("defend", "At this score, defend", "Taking risks when you should defend",
          _WHOSE_POINTS, "board", figure="crib-course crib-held defence"),
    _idea("peggers", "At this score, put the pegging first", "Forgetting that pegging may decide",
          _LAST_DEAL, "board", figure="race pegging-here"),
    _idea("peg out", "At this score, peg for home", "Missing chances to peg home",
          _LAST_DEAL, "board", figure="out home"),
    _idea("hold them", "At this score, keep them from pegging", "Letting them peg home",
          _OUTS, "board", figure="their-out their-home"),
    _idea("skunk", "At this score, go for the skunk", "Letting them off a skunk",
          _SKUNKS, "board", figure="skunk"),
    _idea("skunk line", "At this score, run for the skunk line", "Walking into a skunk",
          _SKUNKS, "board", figure="skunked"),
    # The hand.
    _idea("flush", "Keep the flush", "Breaking up a flush",
          _SUITS, "hand", has="flush"),
    _idea("double run", "Keep the double run", "Breaking up a double run",
          _BEST_KEEPS, "hand", keep=_DOUBLE_RUNS),
    _idea("open run", "Keep the open-ended run", "Breaking up an open-ended run",
          _CUTS, "hand", keep=" ".join(_RUNS[1:-1])),
    _idea("run", "Keep the run", "Breaking up a run",
          _BEST_KEEPS, "hand", keep=" ".join(_RUNS)),
    _idea("long run", "Keep the run of four", "Shortening a run of four",
          _BEST_KEEPS, "hand", keep=_LONG_RUNS),
    _idea("five and tens", "Keep the five with your ten-cards", "Parting a five from ten-cards",
          _TEN_CARDS, "hand", keep=_FIVE_AND_TEN),
    _idea("fifteens", "Keep your fifteens together", "Breaking up fifteens",
          _KEEPS, "hand", more="fifteens", unless={"less": "points"}),
    _idea("pair", "Keep the pair", "Giving up a pair",
          _KEEPS, "hand", more="pairs", unless={"less": "points"}),
    _idea("cuts", "Keep the cards that more cuts help", "Forgetting the cut",
          _CUTS, "hand", more="cuts"),
    _idea("nobs", "Keep the jack, for nobs", "Forgetting nobs",
          _SUITS, "hand", keep="J"),
    _idea("near run", "Keep close cards, for a run on the cut", "Keeping a scattered hand",
          _CUTS, "hand", more="close"),
    # Your crib.
    _idea("five to crib", "Give your crib a five", "Keeping a five from your crib",
          _CRIBS, "crib", seat="dealer", choice="5"),
    _idea("pair to crib", "Give your crib a pair", "Keeping a pair from your crib",
          _CRIBS, "crib", seat="dealer", apart="0"),
    _idea("fifteen to crib", "Give your crib a fifteen", "Keeping a fifteen from your crib",
          _CRIBS, "crib", seat="dealer", choice=_FIFTEENS),
    _idea("five in two", "Give your crib two cards that make five", "Overlooking 2-3 and A-4",
          _CRIBS, "crib", seat="dealer", choice="A4 23"),
    _idea("touching", "Give your crib touching cards", "Throwing wide to your own crib",
          _CRIBS, "crib", seat="dealer", apart="1"),
    _idea("close throw", "Give your crib closer cards", "Scattering your own crib",
          _CRIBS, "crib", seat="dealer", less="width", apart="1 2 3 4"),
    # Their crib.
    _idea("no five", "Keep fives out of their crib", "Giving their crib a five",
          _CRIBS, "crib", seat="pone", unless={"choice": "5"}),
    _idea("no pair", "Keep pairs out of their crib", "Giving their crib a pair",
          _CRIBS, "crib", seat="pone", unless={"apart": "0"}),
    _idea("no fifteen", "Keep fifteens out of their crib", "Giving their crib a fifteen",
          _CRIBS, "crib", seat="pone", unless={"choice": _FIFTEENS}),
    _idea("no five in two", "Keep 2-3 and A-4 out of their crib", "Giving their crib 2-3 or A-4",
          _CRIBS, "crib", seat="pone", unless={"choice": "A4 23"}),
    _idea("wide balk", "Balk their crib with wide cards", "Giving their crib close cards",
          _CRIBS, "crib", seat="pone", apart=_counts(3, 12)),
    _idea("no jack", "Keep jacks out of their crib", "Giving their crib a jack",
          _CRIB_SUITS, "crib", seat="pone", unless={"choice": "J"}),
    _idea("king balk", "Balk their crib with a king", "Not balking with a king",
          _CRIBS, "crib", seat="pone", choice="K"),
    # A keep, for the play.
    _idea("low cards", "Keep low cards to peg with", "Throwing your pegging cards",
          _PEGGERS, "pegging", more="lows"),
    # What a card pegs.
    _idea("take run", "Take the run", "Passing up a run",
          _PEGGING, "now", has="run"),
    _idea("take pair", "Pair the last card", "Passing up a pair",
          _PAIRING, "now", apart="0"),
    _idea("take fifteen", "Take the fifteen", "Passing up a fifteen",
          _REPLIES, "now", count="15"),
    _idea("take 31", "Take the 31", "Passing up a 31",
          _PEGGING, "now", count="31"),
    # What it gives away, and what it sets up.
    _idea("no five lead", "Do not lead a five", "Leading a five",
          _LEADS, "reply", has="lead", unless={"choice": "5"}),
    _idea("pair lead", "Lead from your pair", "Not leading from a pair",
          _LEADS, "reply back", has="lead", beside="0"),
    _idea("low lead", "Make a safe lead, under five", "Leading into a fifteen",
          _LEADS, "reply", has="lead", choice=_LOW),
    _idea("no pairing", "Decline the pair", "Pairing into three of a kind",
          _PAIRING, "reply", unless={"apart": "0"}),
    _idea("off 5 and 21", "Keep the count off 5 and 21", "Leaving the count at 5 or 21",
          _RISK, "reply", unless={"count": "5 21"}),
    _idea("play off", "Play off, and leave no run", "Opening a run",
          _PLAYING_ON, "reply", unless={"has": "runs"}),
    _idea("past fifteen", "Take the count past fifteen", "Leaving them a fifteen",
          _REPLIES, "reply", count=_counts(15, 31)),
    _idea("few replies", "Leave them fewer cards that score", "Not counting their scoring cards",
          _RISK, "reply", less="replies"),
    _idea("cover", "Play on, with the run covered", "Not covering a run",
          _PLAYING_ON, "back", has="covers"),
    _idea("trap", "Set a trap, to score if they do", "Missing a trap",
          _PARTNERS, "back", more="answers"),
    _idea("eleven", "Play half of your eleven", "Wasting an eleven",
          _ELEVEN, "back go", has="eleven"),
    _idea("set up", "Set up your next card", "Not looking a card ahead",
          _PARTNERS, "back", more="follows"),
    # The go, and the cards that are left.
    _idea("high count", "Run the count up, for the go", "Leaving them room for the go",
          _PEGGING, "go", count=_counts(22, 31), more="height"),
    _idea("low for go", "Save a low card for the go", "Spending low cards early",
          _PEGGING, "go later", more="lows"),
    _idea("room", "Leave room for your next card", "Shutting yourself out of the count",
          _PEGGING, "go", has="room"),
    _idea("keep eleven", "Keep your eleven together", "Breaking up an eleven",
          _ELEVEN, "go later pegging", keep=_ELEVENS, unless=_DEFENDING),
    _idea("dump five", "Dump your lone five", "Being trapped with a five",
          _DUMPING, "later pegging", choice="5", unless={"keep": "5"}),
    _idea("hold five", "Hold on to your five", "Spending a five early",
          _DUMPING, "later", keep="5", unless=_DEFENDING),
    _idea("hold pair", "Keep your pair to peg with", "Splitting a pegging pair",
          _TRAPS, "later pegging", keep=_PAIRS, unless=_DEFENDING),
    _idea("close cards", "Keep close cards together", "Parting close cards",
          _TRAPS, "later pegging", more="close", unless=_DEFENDING),
    _idea("dump ten", "Dump your lone ten-card", "Being stuck with a ten-card",
          _DUMPING, "go later", choice=_TENS, unless={"keep": _TENS}),
    _idea("big first", "Play the big card while it fits", "Holding big cards too long",
          _DUMPING, "go", more="height"),
    _idea("small first", "Play small, to get the last card in", "Running the count up early",
          _PEGGING, "go", less="height"),
    _idea("matches", "Keep more chances to pair them", "Keeping cards that cannot pair",
          _BEYOND, "later pegging", more="matches", unless=_DEFENDING),
    _idea("end cards", "Keep the cards that fit more runs", "Holding on to end cards",
          _BEYOND, "later pegging", more="middle", unless=_DEFENDING),
    _idea("hold fifteen", "Keep two cards that make fifteen", "Splitting a pegging fifteen",
          _PARTNERS, "later", keep=_FIFTEENS, unless=_DEFENDING),
)
"""Where several are borne out, a reason names the first."""
# fmt: on
