"""Whole games, recounted by rules that share no code with the package."""

import json
import random
from collections import Counter

import pandas as pd
import pytest
import slow

import cribbage as cb
from cribbage import events
from cribbage.players import Hoyle, Random

END = {case["about"]: (case["input"], case["expected"]) for case in slow.cases("game_end")}
DEAL = "AC 2C 3C 9D KD KH", "4D 6D 8S TS QS QH", "7H"


class First:
    def discard(self, view):
        return view.hand[4:]

    def play(self, view):
        return view.legal[0]


def of(game, kind):
    return [event for event in game.events if isinstance(event, kind)]


def names(cards):
    return str(cards).split()


def worth(event, pile):
    """What a score's own cards are worth for the reason given."""
    cards = names(event.cards)
    if event.stage == "pegging":
        assert cards == pile[-len(cards) :]
    count = sum(map(slow.value, cards))
    match event.reason:
        case "fifteen" | "thirty-one":
            return 2 * (count == (15 if event.reason == "fifteen" else 31))
        case "pair":
            return len(cards) * (len(cards) - 1) * (len({card[0] for card in cards}) == 1)
        case "run":
            return len(cards) * slow.consecutive(cards)
        case "flush":
            return len(cards) * (len({card[1] for card in cards}) == 1)
        case "nobs" | "heels":
            return (cards[0][0] == "J") * (1 + (event.reason == "heels"))
    return 1


class Recount:
    """Reads a log, and insists at each step on the event that the rules call for."""

    def __init__(self, game):
        self.log, self.scores = list(game.events[:0:-1]), list(game.events[0].scores)
        self.totals, self.pile = Counter(), []
        with pytest.raises(StopIteration):
            for number in range(100):
                assert self.log.pop() == events.NewDeal(number + 1, number % 2)
                self.deal(number % 2, 1 - number % 2)
        assert not self.log

    def take(self, kind, player):
        event = self.log.pop()
        assert type(event) is kind and event.player == player
        return event

    def score(self, player, stage, due, reason=None):
        while due:
            event = self.take(events.Scored, player)
            assert event.stage == stage and 0 < event.points == worth(event, self.pile) <= due
            assert reason in (None, event.reason)
            due -= event.points
            self.scores[player] += event.points
            self.totals[player, stage] += event.points
            if self.scores[player] >= 121:
                raise StopIteration

    def deal(self, dealer, pone):
        dealt = {p: names(self.take(events.Dealt, p).cards) for p in (pone, dealer)}
        thrown = {p: names(self.take(events.Thrown, p).cards) for p in (pone, dealer)}
        keeps = {p: [card for card in dealt[p] if card not in thrown[p]] for p in dealt}
        starter, crib = str(self.log.pop().card), thrown[pone] + thrown[dealer]
        assert [len(four) for four in (*keeps.values(), crib)] == [4, 4, 4]
        assert len({*keeps[0], *keeps[1], *crib, starter}) == 13
        self.score(dealer, "heels", 2 * (starter[0] == "J"), "heels")
        self.play({p: list(keeps[p]) for p in keeps}, pone)
        shows = (pone, "hand", keeps[pone]), (dealer, "hand", keeps[dealer]), (dealer, "crib", crib)
        for player, stage, four in shows:
            shown = self.take(events.Shown, player)
            assert (shown.stage, names(shown.cards)) == (stage, four)
            self.score(player, stage, slow.show(four, starter, stage == "crib"))

    def play(self, hands, me):
        count, said, self.pile = 0, False, []
        while hands[0] or hands[1]:
            me = me if hands[me] else 1 - me
            event = self.take(events.Played, me)
            hands[me].remove(card := str(event.card))
            self.pile.append(card)
            count += slow.value(card)
            assert event.count == count <= 31
            self.score(me, "pegging", slow.peg(self.pile))
            can = [any(count + slow.value(card) <= 31 for card in hands[p]) for p in (0, 1)]
            if count < 31 and hands[1 - me] and not can[1 - me] and not said:
                said = self.take(events.Go, 1 - me)
            if not any(can):
                reason = "go" if hands[0] or hands[1] else "last card"
                self.score(me, "pegging", int(count < 31), reason)
                count, said, self.pile = 0, False, []
            if can[1 - me] or not can[me]:
                me = 1 - me


@pytest.mark.slow
def test_two_thousand_games_agree_with_a_recount_and_survive_a_round_trip():
    rng, endings = random.Random(0), Counter()
    for seed in range(2000):
        # Most games start late, which keeps this quick and tries every way to finish.
        start = (0, 0) if seed % 10 == 0 else (rng.randrange(121), rng.randrange(95, 121))
        a, b = rng.choices([Hoyle(), Random()], k=2)
        game = cb.play_game(a, b, seed=seed, scores=start[:: rng.choice([1, -1])])
        recount = Recount(game)
        assert game.scores == tuple(min(score, 121) for score in recount.scores)
        assert game.winner == game.events[-1].player
        assert cb.Game.from_json(game.to_json()) == game
        if seed % 50 == 0:
            assert Counter(game.totals.stack().to_dict()) == recount.totals
        endings[game.events[-1].stage] += 1
    assert endings.keys() == {"heels", "pegging", "hand", "crib"}


def test_his_heels_can_win_the_game():
    given, expected = END["His heels can win the game"]
    scores, deal = (given["dealer"], given["pone"]), (*DEAL[:2], given["starter"])
    game = cb.play_game(First(), First(), scores=scores, deals=[deal])
    assert ("dealer", "pone")[game.winner] == expected["winner"]
    assert len(of(game, events.Played)) == expected["cards_played"]


def test_skunk_lines():
    given, expected = END["Skunk lines"]
    games = [
        cb.play_game(First(), First(), scores=(119, low), deals=[(*DEAL[:2], "JC")])
        for low in given["loser_scores"]
    ]
    assert [("win", "skunk", "double skunk")[game.skunk] for game in games] == expected["result"]


def test_pegging_out_stops_the_play():
    given, expected = END["Take the winning card"]
    deal = [*given["pile"], "2C 3C 4C 6D 7D"], [*given["dealer_hand"], "8C 9C"], "2D"
    dealer = Hoyle()
    dealer.discard = First().discard
    game = cb.play_game(dealer, First(), scores=(given["dealer"], given["pone"]), deals=[deal])
    played, scored = game.events[-2:]
    assert (str(played.card), scored.points) == (expected["best"], expected["points"])
    assert ("dealer", "pone")[game.winner] == expected["winner"]


def test_pone_counts_first():
    given, expected = END["Pone counts first"]
    deal = [*given["pone_hand"], "AC 3D"], [*given["dealer_hand"], "4C 6D"], given["starter"]
    # The case gives the scores at the show, so start short by what the play is worth.
    trial = cb.play_game(First(), First(), seed=0, deals=[deal])
    show = trial.events.index(of(trial, events.Shown)[0])
    pegged = cb.Game(trial.events[:show]).scores
    start = given["dealer"] - pegged[0], given["pone"] - pegged[1]
    game = cb.play_game(First(), First(), scores=start, deals=[deal])
    assert ("dealer", "pone")[game.winner] == expected["winner"]
    assert game.scores[0] == expected["dealer_final"]
    assert game.totals.hand.tolist() == [0, expected["pone_points"]]


def dealing(game):
    return of(game, events.Dealt | events.Starter)[:12]


def test_a_seed_fixes_the_deals_whatever_the_players_draw():
    class Restless(Hoyle):
        def discard(self, view):
            view.rng.seed(view.rng.random())
            return super().discard(view)

    state = random.getstate()
    for seed in range(20):
        plain = cb.play_game(First(), First(), seed=seed)
        assert dealing(cb.play_game(Restless(), Random(), seed=seed)) == dealing(plain)
        assert dealing(cb.play_game(First(), First(), seed=-seed - 1)) != dealing(plain)
        stacked = cb.play_game(First(), First(), seed=seed, deals=[DEAL])
        assert dealing(stacked)[3:] == dealing(plain)[3:]
    assert random.getstate() == state


def test_a_game_without_a_seed_can_be_repeated():
    game = cb.play_game(Random(), Random())
    assert game == cb.play_game(Random(), Random(), seed=game.events[0].seed)


@pytest.mark.parametrize(
    "throw",
    [None, 0, (0, 1), "", "AC", "AC AC", "AC 2C 3C", "AC 4D", "A A", "junk", [["AC", "2C"]]]
    + [cb.Cards(map(cb.Card, text.split())) for text in ("AC AC", "AC 4D", "AC 2C AC")],
)
def test_illegal_throws(throw):
    cheat = First()
    cheat.name, cheat.discard = "Cheat", lambda view: throw
    with pytest.raises(cb.IllegalMove, match=r"Cheat chose .* two different cards of AC 2C"):
        cb.play_game(First(), cheat, deals=[DEAL])


@pytest.mark.parametrize(
    "play",
    [
        lambda view: None,
        lambda view: "go",
        lambda view: view.thrown[0],
        lambda view: view.starter,
        lambda view: view.legal,
        lambda view: view.dealt[0],
        lambda view: view.hand[-1] if view.legal != view.hand else view.legal[0],
    ],
)
def test_illegal_cards(play):
    cheat = First()
    cheat.play = play
    with pytest.raises(cb.IllegalMove, match="must choose one card"):
        cb.play_game(First(), cheat, seed=0, deals=[DEAL])


def test_moves_may_be_typed():
    typist = First()
    typist.discard = lambda view: [card.name for card in view.hand[4:]]
    typist.play = lambda view: str(view.legal[0])[0].lower()
    assert cb.play_game(typist, typist, seed=3) == cb.play_game(First(), First(), seed=3)


@pytest.mark.parametrize(
    "deals", [DEAL, [DEAL[:2]], [5], [(*DEAL[:2], "AC")], [("AC", *DEAL[1:])], [(*DEAL[:2], "")]]
)
def test_impossible_stacks(deals):
    with pytest.raises(cb.CardError):
        cb.play_game(First(), First(), deals=deals)


@pytest.mark.parametrize("seed", range(4))
def test_the_log_as_a_table(seed):
    game = cb.play_game(Hoyle(), Random(), seed=seed, scores=(seed, 40))
    frame, saved = game.to_frame(), json.loads(game.to_json())["events"]
    scores, deal = [seed, 40], 0
    for row, event in zip(frame.to_dict("records"), saved, strict=True):
        deal += event["event"] == "NewDeal"
        scores[event.get("player", 0)] += event.get("points", 0)
        assert (row["kind"], row["deal"]) == (event["event"], deal)
        assert row["dealer"] == ((deal - 1) % 2 if deal else None)
        assert str(row["cards"]) == event.get("cards", event.get("card", ""))
        assert [row["score_0"], row["score_1"]] == [min(score, 121) for score in scores]
        for name in ("player", "count", "stage", "reason"):
            assert row[name] == event[name] if name in event else pd.isna(row[name])
    hands = frame[(frame.kind == "Shown") & (frame.deal == 1)]
    starter = frame[frame.kind == "Starter"].cards.iloc[0]
    counted = [
        slow.show(names(r.cards), str(starter), r.stage == "crib") for r in hands.itertuples()
    ]
    assert sum(counted) == frame.query("deal == 1 and stage in ('hand', 'crib')").points.sum()
