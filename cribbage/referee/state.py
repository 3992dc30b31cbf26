"""A game's one state: whose move it is, what they may do and see, and what follows from a move."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache
from itertools import combinations
from random import Random

from cribbage import events
from cribbage.deck import DECK, JACK, Card, Cards, bunch
from cribbage.referee.moves import IllegalMove, Layout, chosen
from cribbage.referee.view import View, view_of
from cribbage.rules import DEALER, GO, GOAL, PONE, Pegging, scoring

_NONE, _DECK = Cards(), list(DECK)
_START, _NO_ORDER = Pegging(), tuple[Card, ...]()
# Frozen events are slow to make, and games can share these: there are under 3,000.
_played = cache(lambda player, place, count: events.Played(player, _DECK[place], count))


class State:
    """A game at a moment when someone has to choose, or at its end. Goes are said for the players.

    `scores` is by player; `dealt`, `thrown` and `hands` are by seat. It is `player`'s move, from
    `seat`. `deals` stacks the first deals, and `dealer` is the player who deals first.
    """

    seat: int
    player: int
    hands: tuple[Cards, Cards]

    def __init__(self, start: events.NewGame, deals: Sequence[Layout] = (), dealer: int = 0):
        self.events: list[events.Event] = [start]
        self.scores, self.over, self.number, self.dealer = start.scores, False, 0, 1 - dealer
        self._names, self._stacked = start.names, deals
        # The deck has a generator of its own, so nothing that a player draws can change a deal.
        self._deck, *self.rngs = (Random(f"{start.seed} {use}") for use in ("deck", 0, 1))
        self._deal()

    def player_in(self, seat: int) -> int:
        """Who has a seat in this deal."""
        return self.dealer if seat == DEALER else 1 - self.dealer

    def moves(self) -> list[Cards]:
        """Every legal move: two cards to throw, or one to play."""
        size = 1 if self.thrown[DEALER] else 2
        return [] if self.over else list(map(bunch, combinations(self._legal, size)))

    def view(self, seat: int | None = None) -> View:
        """All that a seat may know; by default, the one whose move it is."""
        seat, player = (self.seat, self.player) if seat is None else (seat, self.player_in(seat))
        play, order = self.play, self._order
        return view_of({
            "dealt": self.dealt[seat], "dealer": seat == DEALER, "thrown": self.thrown[seat],
            "scores": self.scores[::-1] if player else self.scores, "rng": self.rngs[player],
            "starter": self._starter if self.thrown[DEALER] else None, "hand": self.hands[seat],
            "played": bunch(order), "pile": bunch(order[-len(play.pile) :]) if play.pile else _NONE,
            "count": 31 - play.room, "legal": self._legal if seat == self.seat else self._fit(seat),
            "_play": play,
        })  # fmt: skip

    def after(self, move: object) -> "State":
        """The state after a move; this one stays as it is."""
        new = copy(self)
        new.events = list(self.events)
        new._deck, *new.rngs = map(copy, (self._deck, *self.rngs))
        new.push(move)
        return new

    def push(self, move: object) -> None:
        """Make a move in place, which is quicker than `after`. An illegal one changes nothing."""
        if self.over:
            raise IllegalMove("The game is over.")
        if not self.thrown[DEALER]:
            return self._throw(chosen(move, self._legal, 2, self._names[self.player]))
        for card in self._legal:
            if card is move:
                return self._play(card)
        return self._play(chosen(move, self._legal, 1, self._names[self.player])[0])

    def _fit(self, seat: int) -> Cards:
        room = self.play.room
        return bunch([card for card in self.hands[seat] if card.value <= room])

    def _turn_to(self, seat: int) -> None:
        self.seat, self._legal = seat, self.hands[seat] if self.play.room >= 10 else self._fit(seat)
        self.player = self.dealer if seat == DEALER else 1 - self.dealer

    def _give_up(self, one: Card, other: Card | None = None) -> None:
        left = bunch([c for c in self.hands[self.seat] if c is not one and c is not other])
        self.hands = (self.hands[0], left) if self.seat else (left, self.hands[1])

    def _score(self, seat: int, stage: str, found: Iterable[tuple[str, Cards, int]]) -> None:
        """Peg each (reason, cards, points) in turn, until the game is won."""
        player = self.player_in(seat)
        total = self.scores[player]
        for reason, some, points in found:
            if total < GOAL:
                self.events.append(events.Scored(player, stage, reason, points, some))
                total += points
        self.scores = (self.scores[0], total) if player else (total, self.scores[1])
        self.over = total >= GOAL

    def _deal(self) -> None:
        drawn = self._deck.sample(_DECK, 13)
        layout: Layout = bunch(drawn[:6]), bunch(drawn[6:12]), drawn[12]
        pone, dealer, cut = (
            self._stacked[self.number] if self.number < len(self._stacked) else layout
        )
        self._starter = cut or next(card for card in drawn[::-1] if card not in pone + dealer)
        self.dealt, self.hands, self.thrown = (pone, dealer), (pone, dealer), (_NONE, _NONE)
        self.number, self.dealer = self.number + 1, 1 - self.dealer
        self.play, self._order = _START, _NO_ORDER
        self._turn_to(PONE)
        self.events.append(events.NewDeal(self.number, self.dealer))
        self.events += [events.Dealt(1 - self.dealer, pone), events.Dealt(self.dealer, dealer)]

    def _throw(self, throw: Cards) -> None:
        self.events.append(events.Thrown(self.player, throw))
        self._give_up(*throw)
        self.thrown = (self.thrown[0], throw) if self.seat else (throw, _NONE)
        self._keeps = self.hands
        self._turn_to(1 - self.seat)
        if self.thrown[DEALER]:
            self.events.append(events.Starter(self._starter))
            if self._starter._rank == JACK:
                self._score(DEALER, "heels", [("heels", bunch([self._starter]), 2)])

    def _play(self, card: Card) -> None:
        self.events.append(_played(self.player, card._place, 31 - self.play.room + card.value))
        self._give_up(card)
        self._order += (card,)
        action = card._rank
        while True:
            play = self.play = self.play.after(action)
            if play.calls:
                found = [(why, bunch(self._order[-size:]), n) for why, size, n in play.calls]
                self._score(play.last, "pegging", found)
            self._turn_to(play.turn)
            if self._legal or self.over:
                return
            if len(self._order) == 8:
                return self._show()
            # Whoever stops second does not say go: the point is theirs.
            if play.turn != play.last:
                self.events.append(events.Go(self.player))
            action = GO

    def _show(self) -> None:
        hands = [(seat, "hand", keep) for seat, keep in enumerate(self._keeps)]
        for seat, stage, four in *hands, (DEALER, "crib", self.thrown[PONE] + self.thrown[DEALER]):
            self.events.append(events.Shown(self.player_in(seat), stage, four))
            self._score(seat, stage, scoring((*four, self._starter), stage == "crib"))
            if self.over:
                return
        self._deal()
