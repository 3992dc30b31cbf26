"""Playing a game, and what its log says afterwards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from inspect import signature
from operator import index
from secrets import randbits

import pandas as pd

from cribbage.deck import Cards, CardsLike
from cribbage.events import Event, NewDeal, NewGame, Played, Scored, Thrown
from cribbage.referee import saved
from cribbage.referee.moves import stacked
from cribbage.referee.state import State
from cribbage.referee.view import Player
from cribbage.rules import GOAL, capped, checked_scores, skunks

STAGES = ("pegging", "heels", "hand", "crib")
_BLANKS = {"player": None, "cards": (), "count": None, "stage": None, "reason": None, "points": 0}
_SKUNKS = ("", ", a skunk", ", a double skunk")
_GAMES = {
    "play": "cribbage. Use cb.play_game, and leave `rules` out of a match or a tournament",
    "take": "gin rummy. Use gin.play_game, and give a match or a tournament rules=gin.play_game",
}


@dataclass(frozen=True, repr=False)
class Game:
    """A game's log of `events`. Player 0 dealt first."""

    events: tuple[Event, ...]

    @property
    def _start(self) -> NewGame:
        assert isinstance(self.events[0], NewGame)
        return self.events[0]

    @property
    def names(self) -> tuple[str, str]:
        """Each player's `name` attribute or, without one, the name of its class."""
        return self._start.names

    @cached_property
    def scores(self) -> tuple[int, int]:
        """Where the two pegs stand, at most 121."""
        scores = list(self._start.scores)
        for event in self.events:
            if type(event) is Scored:
                scores[event.player] += event.points
        return capped(scores)

    @property
    def winner(self) -> int | None:
        """0 or 1, or None for a game that was saved part-way."""
        return self.scores.index(GOAL) if GOAL in self.scores else None

    @property
    def skunk(self) -> int:
        """1 if the loser finished on 90 or fewer, 2 if on 60 or fewer, and otherwise 0."""
        return 0 if self.winner is None else skunks(min(self.scores))

    @property
    def totals(self) -> pd.DataFrame:
        """Each player's points for pegging, heels, hand and crib; the last score counts in full."""
        rows = [dict.fromkeys(STAGES, 0) for _ in range(2)]
        for event in self.events:
            if isinstance(event, Scored):
                rows[event.player][event.stage] += event.points
        return pd.DataFrame(rows, pd.RangeIndex(2, name="player"))

    def to_frame(self) -> pd.DataFrame:
        """The log as a table, with a row for each event.

        Every row has its `deal`, that deal's `dealer`, the event's `kind`, such as "Played", and
        where the pegs stood after it, `score_0` and `score_1`. `player`, `cards`, `count`, `stage`,
        `reason` and `points` are the event's own; where it has none, `cards` is empty, `points` is
        0 and the others are missing.
        """
        rows, scores, deal, dealer = [], list(self._start.scores), 0, None
        for event in self.events:
            if isinstance(event, NewDeal):
                deal, dealer = event.number, event.dealer
            elif isinstance(event, Scored):
                scores[event.player] += event.points
            own = {name: getattr(event, name, blank) for name, blank in _BLANKS.items()}
            own["cards"] = Cards(getattr(event, "card", getattr(event, "cards", ())))
            rows.append((deal, dealer, type(event).__name__, *own.values(), *capped(scores)))
        columns = ["deal", "dealer", "kind", *_BLANKS, "score_0", "score_1"]
        whole = dict.fromkeys(["dealer", "player", "count"], "Int64")
        return pd.DataFrame(rows, columns=columns).astype(whole)

    def to_json(self) -> str:
        """The whole log, as text that `from_json` opens in this and every later release."""
        return saved.dump(self.events, self.winner is not None)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Game":
        """Open a saved game, or raise a `GameError` that names its first bad event."""
        return cls(saved.load(text))

    def _repr_html_(self) -> str:
        return f"<p>{escape(repr(self)[1:-1])}</p>"

    def __repr__(self) -> str:
        deals = sum(isinstance(event, NewDeal) for event in self.events)
        result = ", ".join(f"{name} {n}" for name, n in zip(self.names, self.scores, strict=True))
        note = ", unfinished" if self.winner is None else _SKUNKS[self.skunk]
        return f"<{result} in {deals} deal{'s' * (deals != 1)}{note}>"


def name_of(player: object) -> str:
    """What to call a player."""
    return str(getattr(player, "name", type(player).__name__))


def check_player(player: object, move: str = "discard") -> None:
    """Refuse what is not a player, or is one for a game that has no such `move`."""
    name, discard = name_of(player), getattr(player, "discard", None)
    if discard is None:
        raise TypeError(f"Give a player, such as cb.players.Hoyle(): {name} has no `discard`.")
    if isinstance(player, type) and "self" in signature(discard).parameters:
        raise TypeError(f"{player.__name__} is a class. Give a player: {player.__name__}().")
    for other, game in _GAMES.items():
        if not hasattr(player, move) and hasattr(player, other):
            raise TypeError(f"{name} plays {game}.")


def fault_of(error: BaseException) -> str:
    """A player's error in words, even if it cannot put itself into any."""
    try:
        return f"{type(error).__name__}: {error!s:.300}".removesuffix(": ")
    except BaseException:
        return type(error).__name__


def seed_of(seed: int | None) -> int:
    """The seed given, or a fresh one, so that every run can be repeated."""
    return randbits(48) if seed is None else index(seed)


def play_game(
    a: Player,
    b: Player,
    *,
    seed: int | None = None,
    scores: Sequence[int] = (0, 0),
    deals: Iterable[Sequence[CardsLike]] = (),
) -> Game:
    """Play to 121, from `scores`, with `a` dealing first. An illegal move raises `IllegalMove`.

    `deals` stacks the first deals, each (pone's six, dealer's six, starter). `seed` fixes the
    rest, and each player's `view.rng`.
    """
    for player in (a, b):
        check_player(player, "play")
    start = NewGame((name_of(a), name_of(b)), checked_scores(scores), seed_of(seed))
    state = State(start, [stacked(deal) for deal in deals])
    while not state.over:
        view, player = state.view(), b if state.player else a
        state.push(player.play(view) if view.thrown else player.discard(view))
    return Game(tuple(state.events))


def moves_in(game: Game) -> Iterator[tuple[State, Cards]]:
    """Each move in a game, with the state in which it was made."""
    state = State(game._start, saved.layouts([saved.record(event) for event in game.events]))
    for event in game.events:
        if isinstance(event, Thrown | Played):
            move = event.cards if isinstance(event, Thrown) else Cards([event.card])
            yield state, move
            state = state.after(move)
