"""A game on the published page, on a phone."""

import json
import re

import pytest
from at_table import GAMES, dealt, entries, finish, hand, headline, kept, saved
from played import check_game
from playwright.sync_api import expect
from reader import button, choose_file, double_tap, headlined, in_sight, note, shown, tap, upload

import cribbage as cb
from cribbage.coach import with_pips
from cribbage.events import Played, Scored, Shown, Starter, Thrown
from cribbage.players import Hoyle


@pytest.fixture
def resumed(table):
    """A function that opens the first so many events of a game from Python, with me as player 0."""

    def resumed(game, stop=None):
        start = json.loads(cb.Game(game.events[:stop]).to_json())
        start["events"][0]["names"] = ["You", "Hoyle"]
        upload(table, json.dumps(start))
        expect(table.get_by_role("group", name="Hoyle")).to_be_visible()
        return table

    return resumed


def game_with(test, **options):
    """A game, and the place of the first event in it that passes a test of (events, place)."""
    for seed in range(100):
        game = cb.play_game(Hoyle(), Hoyle(), seed=seed, **options)
        for at in range(2, len(game.events) - 1):
            if test(game.events, at):
                return game, at
    raise LookupError


def my_card(events, at):
    return isinstance(events[at], Played) and events[at].player == 0


@pytest.mark.parametrize("seed", [0, 7])
def test_a_whole_game_replays_in_python_and_gets_the_same_review(page, tmp_path, seed):
    assert check_game(page, tmp_path, seed) > 20


def test_a_hint_a_move_taken_back_and_a_reload(visit):
    table = visit("Play")
    expect(headline(table)).to_have_text("Choose two cards for your crib")
    six, start = shown(hand(table)), kept(table)
    advice = cb.advise(six, dealer=True, scores=(0, 0))
    tap(button(table, "Hint"))
    expect(table.locator(".cb-lit")).to_have_count(2)
    assert shown(table.locator(".cb-lit")) == advice.best
    assert table.locator(".cb-note").text_content().replace("\ufe0e", "") == with_pips(
        advice.reason
    )
    assert in_sight(table.locator(".cb-game"), button(table, "Throw"), table.get_by_role("status"))

    def throw():
        for card in advice.best:
            tap(button(table, card.name))
        tap(button(table, "Throw"))
        expect(headline(table)).to_contain_text("Your play")
        return kept(table)

    after = throw()
    assert Thrown(0, advice.best) in after.events
    tap(button(table, "Take back"))
    assert kept(table) == start and throw() == after
    table = visit("Play")
    expect(headline(table)).to_contain_text("Your play")
    assert kept(table) == after


def test_a_double_tap_plays_one_card(resumed):
    game, at = game_with(my_card)
    table = resumed(game, at)
    double_tap(hand(table).first)
    events = kept(table).events
    assert sum(my_card(events, n) for n in range(len(events))) == 1


def test_a_lead_after_31_starts_from_nothing(resumed):
    def after_31(events, at):
        return my_card(events, at) and getattr(events[at - 2], "count", 0) == 31

    table = resumed(*game_with(after_31))
    expect(headline(table)).to_have_text("Your lead")
    expect(table.get_by_role("group", name="Pile")).to_have_text("Count0")


def test_quick_taps_on_next_all_count(resumed):
    game, at = game_with(lambda events, at: isinstance(events[at], Shown))
    table = resumed(game, at + 1)
    double_tap(button(table, "Next"))
    assert kept(table).events[1:] == game.events[1 : at + 3]


def test_the_words_beside_the_box_tick_it(table):
    tap(table.get_by_text("Count my own hands"))
    expect(table.get_by_role("checkbox")).to_be_checked()
    double_tap(table.get_by_text("Count my own hands"))
    expect(table.get_by_role("checkbox")).not_to_be_checked()


@pytest.mark.parametrize(("stage", "error"), [("hand", 0), ("crib", 1)])
def test_you_may_count_your_own_cards(resumed, stage, error):
    def is_mine(events, at):
        return isinstance(events[at], Shown) and (events[at].player, events[at].stage) == (0, stage)

    game, at = game_with(is_mine)
    starter = next(event.card for event in game.events if isinstance(event, Starter))
    score = cb.score(game.events[at].cards, starter, crib=stage == "crib")
    table = resumed(game, at + 1)
    table.get_by_label("Count my own hands").check()
    expect(headline(table)).to_have_text(f"What does your {stage} score?")
    five = [*sorted(game.events[at].cards), starter]
    assert set(shown(table.locator(".cb-lit"))) == set(five)
    named = re.findall(r"\w+[♣♦♥♠]", table.locator(".cb-note").text_content())
    assert cb.cards(named) == cb.cards(five)
    tap(button(table, str(score.total + error)))
    verdict = f"You said {score.total + error}." if error else "Right."
    expect(table.locator(".cb-note")).to_have_text(f"{verdict} {str(score).capitalize()}.")
    counted = kept(table).events[at + 1 :]
    assert sum(event.points for event in counted if isinstance(event, Scored)) == score.total
    upload(table, game.to_json())
    expect(table.get_by_role("status")).to_contain_text("won by")
    expect(table.locator(".cb-note")).not_to_contain_text(verdict)


def test_the_end_brings_a_review_whose_mistakes_open_in_the_adviser(phone, visit):
    game = cb.play_game(cb.players.Random(), Hoyle(), seed=1, scores=(85, 85))
    table, review = visit("Play"), cb.review(game)
    upload(table, cb.Game(game.events[:-1]).to_json())
    tap(button(table, "Next"))
    expect(button(table, "Review")).to_have_attribute("aria-disabled", "false")
    tap(button(table, "Review"))
    assert in_sight(table.get_by_role("img", name="Your chance of winning"))

    for _ in range(2):  # A reload counts the game no second time.
        record = visit("Play").locator(".cb-record")
        expect(record).to_contain_text(f"{int(game.winner == 0)} won of 1 game")

    link = table.get_by_role("link", name="Open it in the adviser").nth(2)
    link.evaluate("(link) => link.scrollIntoView({ block: 'center', behavior: 'instant' })")
    place = link.bounding_box()["y"]
    tap(link)
    adviser, third = phone.locator(".cb-adviser"), review.mistakes.iloc[2]
    assert (headlined(adviser), note(adviser)) == (third.best, with_pips(third.reason))
    phone.go_back()
    expect(link).to_be_focused()
    assert link.bounding_box()["y"] == pytest.approx(place, abs=2)


def test_the_stakes_are_in_the_file_and_on_the_screen(table):
    tap(button(table, "New game"))
    tap(button(table, "Gentler"))
    table.get_by_role("combobox").select_option("Home")
    tap(button(table, "Start"))
    expect(table).to_contain_text("A skunk is worth 2 wins")
    six, text = dealt(table), saved(table, "Save")
    start = cb.Game.from_json(text).events[0]
    assert (start.names, start.skunk, start.skunked) == (("You", "Hoyle"), 2, 2)
    upload(table, (GAMES / "part-way-v1.json").read_text("utf-8"))
    expect(table).not_to_contain_text("A skunk is worth")
    upload(table, text)
    expect(table).to_contain_text("A skunk is worth 2 wins")
    assert dealt(table) == six


def test_a_review_at_those_stakes_is_in_one_unit(table):
    upload(table, (GAMES / "skunk-v2.json").read_text("utf-8"))
    ledger, deals = table.locator(".cb-report table"), cb.review(GAMES / "skunk-v2.json").deals
    expect(ledger).to_contain_text(f"Game valueAt the start{deals.before.iloc[0]:.1%}")
    expect(ledger).to_contain_text("At the end150%")
    expect(table.locator(".cb-report")).not_to_contain_text("Your chance")


def test_cards_that_are_finished_twice_count_as_they_first_ended(resumed):
    def ending(seed, player):
        return cb.play_game(player, Hoyle(), seed=seed, scores=(115, 115))

    pairs = ((ending(seed, cb.players.Random()), ending(seed, Hoyle())) for seed in range(100))
    lost, won = next((a, b) for a, b in pairs if (a.winner, b.winner) == (1, 0))
    for game in (lost, won):
        table = resumed(game, -1)
        finish(table)
        expect(button(table, "Review")).to_have_attribute("aria-disabled", "false")
        expect(table.locator(".cb-record")).to_contain_text("0 won of 1 game")
    expect(table.locator(".cb-note")).to_contain_text("finished these cards before")
    endings = [cb.Game.from_json(entry["game"]) for entry in entries(table.page, "game")]
    assert [game.winner for game in endings] == [1, 0]


@pytest.mark.parametrize("name", ["finished-v1", "part-way-v1", "live-v1", "skunk-v1", "skunk-v2"])
def test_a_file_from_python_opens_and_is_saved_again_whole(table, name):
    text = (GAMES / f"{name}.json").read_text("utf-8")
    upload(table, "\ufeff" + text.replace("\n", "\r\n"))
    expect(table.get_by_role("group", name="Another game")).to_be_hidden()
    events = cb.Game.from_json(text).events
    assert cb.Game.from_json(saved(table, "Save")).events[: len(events)] == events


def test_a_game_saved_here_goes_on_in_python(table):
    six = dealt(table)
    play = cb.widgets.Play.resume(saved(table, "Save"))
    assert cb.cards(sorted(cb.DECK[n] for n in play._scene["legal"])) == six
    assert isinstance(play.opponent, cb.players.Expert)


def test_a_bad_file_is_refused_and_the_game_goes_on(table):
    text = (GAMES / "skunk-v2.json").read_text("utf-8")
    bare = '"format":"cribbage-game","version":1'
    start, played = text.splitlines()[1], '"Played", "player": 1, "card"'
    causes = {
        text[:2000]: "damaged",
        text.replace('"points": 2', '"points": 3', 1): r"Event \d+ is wrong",
        text.replace('"version": 2', '"version": 3'): "version 3",
        text.replace('"skunk": 2.0', '"skunk": "2"'): "Event 1 .* from 1 to 10",
        text.replace('"skunked": 2.0', '"skunked": 0'): "Event 1 .* Being skunked",
        text.replace(start, f"{start} null,"): "Event 2 is wrong: null",
        text.replace(played, '"Played", "player": 1, "cord"'): r"Event \d+ .* must be 1 of",
        f"{{{bare}}}": "has no events",
        f'{{{bare},"events":[null]}}': "Event 1 .* two names",
        "null": "not a saved game",
        "hand: 5H 5D": "not a saved game",
        '{"format":"cribbage-backup"}': "Open it with Restore",
        text + " " * 1_000_000: "over 1 MB",
    }
    before, problem = kept(table), table.locator(".cb-setup").get_by_role("alert")
    tap(button(table, "New game"))
    for spoilt, cause in causes.items():
        choose_file(table, "Open a file", spoilt)
        expect(problem).to_contain_text(re.compile(cause))
        assert in_sight(problem) and kept(table) == before


def test_the_chapter_has_the_same_game(visit):
    assert dealt(visit("Play")) == dealt(visit("Play", name="notebooks/15-your-own-game"))
