"""The report card and the reader's own drills, on a phone."""

import json
import re
from time import time
from urllib.parse import parse_qs, urlsplit

import history
import pytest
from at_table import GAMES, dealt, entries, finish, saved
from playwright.sync_api import expect
from reader import button, choose_file, headlined, in_sight, settled, shown, tap, upload
from shadow import book_pages

import cribbage as cb
from cribbage.coach.ideas import IDEAS

HABITS = {idea.name: idea.habit for idea in IDEAS}
TYPED = (GAMES / "typed-v1.txt").read_text("utf-8")
LATER = "{{ const now = Date.now; Date.now = () => now() + {} * 3600000; }}"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return book_pages(tmp_path_factory.mktemp("pages"))


@pytest.fixture
def go(phone, book):
    """A function that opens one of the reader's pages afresh, and gives its widget."""

    def go(name, after=""):
        phone.goto("about:blank")
        phone.goto(f"{book}/{name}.html{after}")
        return phone.locator(".cb-widget")

    return go


def link(widget, name):
    return widget.get_by_role("link", name=name).first


def restore(card, text, games):
    choose_file(card, "Restore", text)
    expect(card.get_by_role("region", name="Throws against")).to_contain_text(f"over {games} game")


def choices(advice):
    return list(advice.table["throw" if "throw" in advice.table else "card"])


def answer(trainer, best):
    """Make the best choice or the worst, in a position that is played for the win."""
    expect(trainer.locator(".cb-stack button").first).to_be_enabled()
    prompt = trainer.locator(".cb-prompt").inner_text()
    scores = tuple(map(int, re.findall(r"\d+", prompt)[:2])) if "You have" in prompt else None
    six, held, mine, thrown, starter, played = (
        shown(trainer.locator(f".cb-stack .cb-{part}[data-card]"))
        for part in ("six ", "held ", "player-0", "assumed ", "cut ", "laid ")
    )
    position = {} if six else {"thrown": thrown, "starter": starter[0], "played": played}
    dealt = six or held + mine + thrown
    advice = cb.advise(dealt, dealer="Dealer" in prompt, scores=scores, **position)
    for card in cb.cards(choices(advice)[0 if best else -1]):
        tap(button(trainer, card.name))
    if six:
        tap(button(trainer, "Throw these"))
    expect(button(trainer, "Next deal")).to_be_visible()
    return advice


def test_the_card_is_pythons_and_a_backup_carries_it_whole(go, browser, book):
    played, card = history.games(9), go("progress")
    expect(card).to_contain_text("No grade yet")
    restore(card, history.backup(played), 9)
    text = saved(card, "Back up")
    theirs = cb.report_card(text, progress=False)
    assert theirs.enough
    low, rate, high = (round(100 * n) for n in sorted([theirs.win_rate, *theirs.interval]))
    expect(card).to_contain_text(f"{rate} games in 100Very likely {low} to {high}.")
    expect(card.locator(".cb-habits .cb-prompt")).to_have_text(list(theirs.habits.index[:3]))
    shown_here = card.locator(".cb-screen").text_content()

    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{book}/progress.html")
        fresh = page.locator(".cb-widget")
        for added in (9, 0):
            restore(fresh, text, 9)
            expect(fresh).to_contain_text(f"Added {added} finished games")
        assert fresh.locator(".cb-screen").text_content() == shown_here


def test_a_finished_game_opens_again_and_stays_deleted(phone, go):
    game = cb.play_game(cb.players.Random(), cb.players.Hoyle(), seed=1, scores=(100, 100))
    table = go("play")
    dealt(table)
    upload(table, cb.Game(game.events[:-1]).to_json())
    finish(table)
    expect(button(table, "Review")).to_have_attribute("aria-disabled", "false")
    review = table.locator(".cb-report").text_content()
    tap(link(table, "Your report card"))
    card = phone.locator(".cb-progress")
    expect(card).to_contain_text("Too few games")
    mine = cb.review(game).decisions.query("mine")
    for kind, name in {"throw": "Throws", "play": "Pegging"}.items():
        expect(card).to_contain_text(f"{name}{100 * mine[mine.kind == kind].cost.sum():.1f}")
    tap(link(card, "Hoyle"))
    expect(card.locator(".cb-report")).to_have_text(review)
    tap(button(card, "Delete this game"))
    tap(button(card, "Delete"))
    expect(card).to_contain_text("No grade yet")
    expect(button(go("play"), "Review")).to_have_attribute("aria-disabled", "false")
    assert entries(phone, "result") == entries(phone, "tally") == []


def test_version_1s_record_is_shown_and_clearing_asks_first(phone, go):
    stored = json.loads((GAMES / "browser-v1.json").read_text("utf-8"))
    last = json.loads(stored["cribbage-record"].splitlines()[-1])
    go("progress").wait_for()
    phone.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    card = go("progress")
    expect(card).to_contain_text(f"{last['won']:d} won of 1 game")
    expect(card).to_contain_text(f"Throws{100 * last['throws'][1]:.1f}")
    for reply, left in (("Cancel", 1), ("Delete", 0)):
        tap(button(card, "Clear everything"))
        expect(card).to_contain_text("Delete your 1 finished game and")
        assert in_sight(button(card, reply))
        tap(button(card, reply))
        expect(button(card, "Clear everything")).to_be_visible()
        assert len(entries(phone, "result")) == left
    expect(go("progress")).to_contain_text("No grade yet")
    assert entries(phone, "answer") == entries(phone, "costs") == []


def test_a_pasted_game_is_reviewed_and_counts_once(phone, go):
    card = go("progress", "#add")
    card.get_by_role("textbox").fill(TYPED.replace("throw: 7 9", "throw: 7 8"))
    tap(button(card, "Review it"))
    expect(card.get_by_role("alert").last).to_contain_text('Line 12, "throw: 7 8"')
    box = go("progress", "#add").get_by_role("textbox")
    box.fill(box.input_value().replace("7 8", "7 9").replace("Sunday", "<b>Sunday"))
    tap(button(card, "Review it"))
    expect(card.locator(".cb-headline")).to_have_text("<b>Sunday at the kitchen table")
    cost = cb.review(TYPED).deals.my_cost.sum()
    expect(card).to_contain_text(f"Your mistakes−{cost:.1%}")
    tap(button(card, "Add it to my card"))
    expect(card).to_contain_text("1 won of 1 game")
    assert cb.review(entries(phone, "game")[0]["game"]).deals.my_cost.sum() == pytest.approx(cost)

    tap(link(card, "Add a real game"))
    card.get_by_role("textbox").fill(TYPED.upper())
    tap(button(card, "Review it"))
    expect(card).to_contain_text("This game is on your card")


def test_blocked_storage_is_said_at_once_and_the_game_can_be_backed_up(phone, go):
    phone.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException() }")
    card = go("progress", "#add")
    card.get_by_role("textbox").fill(TYPED)
    tap(button(card, "Review it"))
    tap(button(card, "Add it to my card"))
    expect(card).to_contain_text("1 won of 1 game")
    assert in_sight(card.get_by_text("blocked, so your latest results will be lost"))
    assert len(cb.report_card(saved(card, "Back up"), progress=False).decisions) > 0
    expect(go("progress", "#add").get_by_role("textbox")).to_have_value(TYPED)


def test_a_game_that_the_adviser_followed_goes_on_the_card(phone, go):
    log = "seat_pone.score_110-118.cards_AH_3D_4C_8D_TH_JS.thrown_3D_8D.starter_JC"
    tap(link(go("at-the-table", f"?log={log}.play_TH.5C&skunk=2"), "Review this game"))
    card = phone.locator(".cb-progress")
    tap(button(card, "Add it to my card"))
    expect(card).to_contain_text("0 won of 1 game")
    (kept,) = entries(phone, "game")
    assert kept["stakes"] == {"skunk": 2, "skunked": 2}
    assert len(cb.review(kept["game"]).decisions.query("mine")) == 2


def test_a_mistake_comes_back_in_other_suits_and_less_often(phone, go, engine):
    expect(go("practise", "#drill=mistakes")).to_contain_text("No mistakes yet")
    backup = json.loads(history.backup(history.games(1, scores=(60, 60)), engine))
    made = backup["entries"][-1]["made"]
    del made[1:]
    restore(go("progress"), json.dumps(backup), 1)
    was = cb.cards(made[0]["position"]["cards"])
    for hours, best, wait in [
        (0, False, "in 10 minutes"),
        (1, True, "tomorrow"),
        (24, True, "in 3 days"),
        (72, False, "in 10 minutes"),
    ]:
        phone.add_init_script(LATER.format(hours))
        trainer = go("practise")
        expect(trainer).to_contain_text("To try now: 1 of 1")
        advice = answer(trainer, best)
        asked = advice.view.dealt
        assert sorted(c.rank for c in asked) == sorted(c.rank for c in was)
        assert set(asked) != set(was)
        expect(settled(trainer)).to_contain_text(f"comes back {wait}")
        tap(button(trainer, "Next deal"))
        expect(trainer).to_contain_text("That is all for now")


def test_another_releases_grade_is_worked_out_again_and_keeps_its_answers(phone, go, engine):
    played = history.games(1, scores=(60, 60))
    backup = json.loads(history.backup(played, engine))
    *_, costs, tally, mistakes = backup["entries"]
    # As a table first stored them: with no release, and with their places counting both players.
    del tally["release"]
    tally["throws"] = costs["throws"][1] = 0.9
    for mistake in (*tally["mistakes"], *mistakes["made"]):
        mistake["at"] += 100
    right = {"kind": "answer", "drill": "mistakes", "time": time() * 1000, "count": 1, "loss": 0}
    for name in (f"game 0 {mistake['at']}" for mistake in mistakes["made"]):
        backup["entries"].append(right | {"id": name, "mistake": name})
    card = go("progress")
    restore(card, json.dumps(backup), 1)
    throws = cb.report_card(played, player=0, progress=False).games.throws.sum()
    expect(card).to_contain_text(f"Throws{100 * throws:.1f}")
    expect(go("practise", "#drill=mistakes")).to_contain_text("That is all for now")


def test_a_habit_is_drilled_and_its_answer_opens_in_the_adviser(phone, go, engine):
    text, card = history.backup(history.games(1), engine), go("progress")
    restore(card, text, 1)
    name = card.locator(".cb-habits .cb-prompt").first.inner_text()
    practise = link(card, "Practise it")
    (idea,) = parse_qs(urlsplit(practise.get_attribute("href")).fragment)["habit"]
    tap(practise)
    trainer = phone.locator(".cb-trainer")
    expect(trainer.locator(".cb-stack button:enabled").first).to_be_visible()
    phone.reload()
    expect(trainer.locator("option:checked")).to_have_text(name)
    advice = answer(trainer, best=False)
    assert HABITS[idea] == name
    assert idea in {getattr(advice.idea(choice), "name", "") for choice in choices(advice)[1:]}
    expect(trainer).to_contain_text("over 1 answer")
    tap(link(trainer, "Open in adviser"))
    assert headlined(phone.locator(".cb-adviser")) == cb.cards(advice.best)


@pytest.mark.parametrize("anchor", ["trainer", "the-trainer"])
def test_links_to_the_trainers_old_place_lead_to_it(phone, site, anchor):
    phone.goto(f"{site.as_uri()}/book/at-the-table.html?cards=5C#{anchor}")
    expect(phone.locator(".cb-trainer")).to_be_visible()
