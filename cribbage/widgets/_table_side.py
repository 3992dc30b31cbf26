"""The widgets for a player at the table: two give advice, and one sets questions."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal

from traitlets import Bool, CUnicode, Enum, Float, Unicode, validate

from cribbage.deck import Card, Cards, CardsLike, spell, tossed
from cribbage.rules import GOAL, SHORT_GOAL, checked_scores, head_start, stakes_of
from cribbage.widgets._base import Widget
from cribbage.widgets._pickers import GamePicker


class Adviser(GamePicker):
    """What `advise` says of any position. It follows a game from there, and its traits keep up.

    `thrown`, `starter` and `played` are text, and so is the `score` trait, as in "115-110".
    `goal` is 121 or 61. In a `game` other than "six-card" it only ranks throws, as `discards` does.

    >>> Adviser("AD 7D 8C 9D JD KH", dealer=False)
    Adviser(cards='AD 7D 8C 9D JD KH', dealer=False)
    """

    _parts: ClassVar = {"Your six cards": 6}

    dealer = Bool(True).tag(sync=True)
    score = Unicode().tag(sync=True)
    skunk = Float(1).tag(sync=True)
    skunked = Float(None, allow_none=True).tag(sync=True)
    goal = Enum([GOAL, SHORT_GOAL], GOAL).tag(sync=True)
    thrown, starter, played = (CUnicode().tag(sync=True) for _ in range(3))

    def __init__(
        self,
        cards: CardsLike = (),
        *,
        dealer: bool = True,
        scores: Sequence[int] | None = None,
        thrown: str | Cards = "",
        starter: str | Card = "",
        played: str | Cards = "",
        skunk: float = 1,
        skunked: float | None = None,
        goal: int = GOAL,
        **options: Any,
    ) -> None:
        options["goal"] = GOAL - head_start(goal)
        if scores is not None:
            options["score"] = "{}-{}".format(*checked_scores(scores, goal))
        if not thrown and (starter or played):
            thrown = " ".join(spell(tossed(cards)))
        play = {"thrown": thrown, "starter": starter, "played": played}
        stakes = stakes_of(skunk, skunked)
        options |= {"skunk": stakes.skunk, "skunked": skunked and stakes.skunked}
        super().__init__(cards=cards, dealer=dealer, **play, **options)

    @validate("skunk", "skunked")
    def _check_stakes(self, proposal: dict[str, Any]) -> Any:
        stakes_of(**{proposal["trait"].name: proposal["value"]})
        return proposal["value"]


class PeggingPicker(Widget):
    """What `advise` says of a position in the play, for points.

    `keep`, `starter` and `played` are text, and `dealer` is whether you dealt. A card without a
    suit that could be either player's is taken as theirs, unless a go says otherwise.
    """

    keep, starter, played = (CUnicode().tag(sync=True) for _ in range(3))
    dealer = Bool(True).tag(sync=True)

    def __init__(
        self,
        keep: str | Cards = "",
        *,
        dealer: bool = True,
        starter: str | Cards = "",
        played: str | Cards = "",
        **options: Any,
    ) -> None:
        super().__init__(keep=keep, dealer=dealer, starter=starter, played=played, **options)


class Progress(Widget):
    """The report card of the games that a browser keeps. It is for the site, which has them."""


class Trainer(Widget):
    """Random questions. The browser keeps your average loss at each kind.

    `mode` is "throw", "count", "play" (a card in the play) or "score" (a throw at a score).

    >>> Trainer(mode="count")
    Trainer(mode='count')
    """

    mode = Enum(["throw", "count", "play", "score"], "throw").tag(sync=True)

    def __init__(
        self, *, mode: Literal["throw", "count", "play", "score"] = "throw", **options: Any
    ) -> None:
        super().__init__(mode=mode, **options)
