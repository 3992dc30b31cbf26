"""A game's decisions graded, and its result split into luck and skill."""

from dataclasses import dataclass
from html import escape
from textwrap import fill

import numpy as np
import pandas as pd

from cribbage.coach.advice import advice_for
from cribbage.coach.reasons import Reason, with_pips
from cribbage.deck import Cards, Ranks, Table, small_print, table
from cribbage.engine import skunk_probability, win_probability
from cribbage.events import NewDeal
from cribbage.referee import (
    DealRecord,
    Game,
    GameError,
    Record,
    Source,
    moves_in,
    opened,
    read_typed,
)
from cribbage.rules import Stakes

LEAST_COST, LEAST_POINTS = 0.001, 0.25
"""A choice is a mistake if it costs so much of a game, or so many points."""
LISTED = 5
"""How many mistakes a review spells out."""


def _value_at(mine: int, theirs: int, dealer: bool, stakes: Stakes) -> float:
    given = skunk_probability(mine, theirs, dealer=dealer)
    suffered = skunk_probability(theirs, mine, dealer=not dealer)
    return float(stakes.value(win_probability(mine, theirs, dealer=dealer), given, suffered))


def record_of(game: Game | str) -> Record:
    """The deals and the moves in a game, or in a typed one's text."""
    if isinstance(game, str):
        return read_typed(game)
    found = Record(game.names, end=None if game.winner is None else game.scores)
    for number, event in enumerate(game.events):
        if isinstance(event, NewDeal):
            found.deals.append(DealRecord(event.dealer, Game(game.events[:number]).scores))
    for state, move in moves_in(game):
        found.deals[state.number - 1].moves.append((state.player, state.view(), move))
    if len(found.deals) > 1 and not found.deals[-1].moves:
        found.end = found.deals.pop().scores
    if not found.deals:
        raise GameError("The game has not started, so there is nothing to review.")
    return found


def check_side(player: object) -> None:
    """Refuse what could pick a player in no game."""
    if not isinstance(player, str) and player not in (None, 0, 1):
        raise ValueError(f"player must be 0 or 1, or a name, not {player!r:.40}.")


def seat_of(record: Record, player: int | str) -> int:
    """A player's number, given that or their name."""
    if not isinstance(player, str):
        return int(player)
    if player not in record.names:
        raise GameError(f"The game is between {' and '.join(record.names)}, without {player:.40}.")
    return record.names.index(player)


def mistakes_in(decisions: pd.DataFrame) -> pd.DataFrame:
    """See `Review.mistakes`."""
    found = decisions.query(f"mine and (cost >= {LEAST_COST} or points >= {LEAST_POINTS})")
    return found.sort_values(["cost", "points"], ascending=False, kind="stable")


@dataclass(frozen=True, eq=False, repr=False)
class Review:
    """A game from one player's side; `review` makes one. Chances and costs run from 0 to 1.

    `decisions` has a row for each real choice: `deal`, `mine`, `kind` (throw or play), `chose`,
    `best`, the `points` and the chance of winning (`cost`) that it gave up beside `best`, if
    any, the chooser's `chance` after it, the `reason`, and the name of any `idea` in that.
    `at_stake` is the mean cost of all the choices that there were. `deals` has my chance `before`
    and `after` each deal, and the change is `luck` - `my_cost` + `their_cost`.
    `names` is (mine, theirs).

    Where a `skunk` is worth more than a win, or being `skunked` costs more than a loss, every
    chance and cost is in game value instead. A loss is still 0 and a win 1; a skunk lies
    (`skunk` - 1) / 2 above them, and being skunked (`skunked` - 1) / 2 below.
    """

    title: str
    names: tuple[str, str]
    decisions: pd.DataFrame
    deals: pd.DataFrame
    notes: tuple[str, ...]
    _unsuited: frozenset[int] = frozenset()  # the decisions whose suits were assumed
    skunk: float = 1
    skunked: float = 1

    @property
    def _stakes(self) -> Stakes:
        return Stakes(self.skunk, self.skunked)

    @property
    def _unit(self) -> str:
        return "game value" if self._stakes != Stakes() else "chance of winning"

    @property
    def mistakes(self) -> pd.DataFrame:
        """My decisions that cost at least 0.1% of a game or a quarter of a point, worst first."""
        return mistakes_in(self.decisions)

    def _summary(self) -> list[str]:
        said = []
        for name, mine in zip(self.names, (True, False), strict=True):
            own = self.decisions[self.decisions["mine"] == mine]
            if len(own):
                said.append(
                    f"{name} gave up {own['points'].sum():z.2f} points and {own['cost'].sum():.1%} "
                    f"in {self._unit}, in {len(own)} decision{'s' * (len(own) > 1)}."
                )
        if len(done := self.deals.dropna()):
            said.append(
                f"The {self._unit} went from {done['before'].iloc[0]:z.1%} to "
                f"{done['after'].iloc[-1]:z.1%}, with luck worth {done['luck'].sum():+z.1%}."
            )
        clean = bool(said) and self.mistakes.empty
        return [" ".join(said) or "Nothing is graded."] + ["No mistake is worth listing."] * clean

    def _worst(self) -> list[tuple[str, Cards, str, str]]:
        return [
            (
                f"Deal {row['deal']}, {'threw' if row['kind'] == 'throw' else 'played'}",
                Ranks(row["chose"]) if number in self._unsuited else row["chose"],
                f"cost {row['cost']:.1%} and {row['points']:z.2f} points.",
                row["reason"],
            )
            for number, row in self.mistakes.head(LISTED).iterrows()
        ]

    def _ledger(self) -> list[Table]:
        done = self.deals.dropna()
        names = {"luck": "Luck", "my_cost": "Own cost", "their_cost": "Their cost"}
        shown = done[[*names, "after"]].map("{:z.1%}".format).reset_index()
        after = "Value after" if self._stakes != Stakes() else "Chance after"
        shown.columns = pd.Index(["Deal", *names.values(), after])
        return [table(shown)] * (len(done) > 1)

    def __repr__(self) -> str:
        worst = [
            fill(f"{number}. {what} {cards}: {cost} {why}", 80, subsequent_indent="   ")
            for number, (what, cards, cost, why) in enumerate(self._worst(), 1)
        ]
        top = [fill(text, 80) for text in (self.title, *self._summary())]
        notes = [fill(note, 80) for note in self.notes]
        return "\n".join([*top, *worst, *map(repr, self._ledger()), *notes])

    def _repr_html_(self) -> str:
        worst = "".join(
            f"<li><strong>{what} {cards._chips()}: {cost}</strong> {escape(with_pips(why))}</li>"
            for what, cards, cost, why in self._worst()
        )
        return (
            '<div class="cribbage-review" style="max-width:44em;overflow-wrap:break-word">'
            f"<p><strong>{escape(self.title)}</strong></p>"
            + "".join(f"<p>{escape(text)}</p>" for text in self._summary())
            + f"<ol>{worst}</ol>" * bool(worst)
            + "".join(ledger._repr_html_() for ledger in self._ledger())
            + f"{small_print(*self.notes)}</div>"
        )


def graded(deals: list[DealRecord], me: int, stakes: Stakes) -> pd.DataFrame:
    """`Review.decisions` for these deals, and whether each one's view was `suited`."""
    rows = []
    for number, deal in enumerate(deals, 1):
        for player, view, choice in deal.moves:
            if len({card._rank for card in view.legal}) > 1:
                advice = advice_for(view, stakes)
                row = advice._row(choice)
                choices = advice.table
                points = choices["expected"]
                value = stakes.value(choices["win"], choices["skunk"], choices["skunked"])
                # A choice that best play mixes in costs nothing.
                row *= not ("mix" in advice.table and advice.table["mix"][row])
                why = advice._against(row) if row else Reason("", {})
                rows.append((
                    number, player == me, "throw" if len(choice) == 2 else "play", choice,
                    advice.best, max(points[0] - points[row], 0.0),
                    max(value[0] - value[row], 0.0), value[row],
                    why.text, why.idea.name if why.idea else "", max(value[0] - value.mean(), 0.0),
                    view._suited,
                ))  # fmt: skip
    columns = ["deal", "mine", "kind", "chose", "best", "points", "cost", "chance", "reason"]
    kinds = {"mine": bool, "cost": float, "suited": bool}
    return pd.DataFrame(rows, columns=[*columns, "idea", "at_stake", "suited"]).astype(kinds)


def _notes(found: Record, me: int, stakes: Stakes) -> list[str]:
    notes = ["Luck is all that the costs leave unexplained: the cards, the cuts and the guesses."]
    seen = [any(who != me and len(move) == 2 for who, _, move in d.moves) for d in found.deals]
    blind = [n + 1 for n, deal in enumerate(found.deals) if deal.scores and not seen[n]]
    if found.typed and blind:
        notes.append(
            f"Their six cards are unknown in deal{'s' * (len(blind) > 1)} "
            f"{', '.join(map(str, blind))}, so any mistake in their throw counts as your luck. "
            "So does their play, unless all four of their cards are known."
        )
    if found.end is None:
        notes = notes * (len(found.deals) > 1)
        notes.append("The last deal's luck is left out, as the score after it is unknown.")
    if stakes != Stakes():
        notes.append(
            f"A skunk is worth {stakes.skunk:g} wins. In game value a loss is 0% and a win 100%, "
            f"so a skunk is {stakes.value(1, 1, 0):.0%} and being skunked "
            f"{stakes.value(0, 0, 1):z.0%}."
        )
    unsuited = ["Missing suits were filled in so as to make no flush or nobs."] * found.unsuited
    return notes + unsuited + found.notes


def review(
    game: Source,
    *,
    player: int | str | None = None,
    skunk: float | None = None,
    skunked: float | None = None,
) -> Review:
    """Grade each decision as `advise` would have, from what its maker could see at the time.

    `game` is a Game, finished or not, or a typed or saved game as text, bytes or a file's name.
    `player` is a name, 0 or 1: by default the one called "You", or else whoever dealt first.
    `skunk` and `skunked` are as in `advise`: by default the game's own, or 1 for a typed game.

    >>> review("dealer: them \\n hand: 5 5 6 7 Q K \\n throw: 5 5").mistakes["best"].item()
    cards('QC KD')
    """
    game = opened(game)
    own = game._start._stakes if isinstance(game, Game) else Stakes()
    stakes = own.unless(skunk, skunked)
    found = record_of(game)
    check_side(player)
    usual = "You" if "You" in found.names else 0
    me = seat_of(found, usual if player is None else player)
    decisions = graded(found.deals, me, stakes)
    unsuited = frozenset(decisions.index[~decisions.pop("suited")])
    stops = [(deal.scores, deal.dealer) for deal in found.deals]
    chances = [
        _value_at(scores[me], scores[1 - me], dealer == me, stakes) if scores else np.nan
        for scores, dealer in (*stops, (found.end, 1 - stops[-1][1]))
    ]
    numbers = pd.RangeIndex(1, len(chances), name="deal")
    deals = pd.DataFrame({"before": chances[:-1], "after": chances[1:]}, numbers)
    for name, rows in ("my_cost", decisions["mine"]), ("their_cost", ~decisions["mine"]):
        deals[name] = decisions[rows].groupby("deal")["cost"].sum().reindex(numbers, fill_value=0.0)
    deals["luck"] = deals["after"] - deals["before"] + deals["my_cost"] - deals["their_cost"]
    names, first, last = (found.names[me], found.names[1 - me]), stops[0][0], found.end
    ends = (" from", first), (" to", last)
    span = "".join(f"{word} {at[me]}-{at[1 - me]}" for word, at in ends if at)
    title = f"{found.title}{': ' * bool(found.title)}{names[0]} against {names[1]}"
    title += "," * bool(span) + span
    return Review(
        title, names, decisions, deals, tuple(_notes(found, me, stakes)), unsuited, *stakes
    )
