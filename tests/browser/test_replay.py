"""The replay: as a Python object, in a built page with no kernel, and in JupyterLab."""

import json
from itertools import combinations
from math import dist

import nbformat
import numpy as np
import pytest
from playwright.sync_api import expect
from reader import tap
from traitlets import TraitError

import cribbage as cb
from cribbage.events import NewDeal, Played, Scored, Shown
from cribbage.widgets import Replay

MARKUP = '<img src=x onerror="throw 1">&amp;</div>' + "W" * 60
HOYLE = cb.players.Hoyle()


class Named(cb.players.Random):
    name = MARKUP


GAME = cb.play_game(HOYLE, cb.players.Random(), seed=3)
GAMES = {
    "whole": GAME,
    "markup": cb.play_game(Named(), HOYLE, seed=1, scores=(100, 100)),
    "heels": cb.play_game(
        HOYLE, HOYLE, seed=1, scores=(120, 60), deals=[("A23456", "A23456", "J")]
    ),
}
STARTS = [at for at, event in enumerate(GAME.events) if isinstance(event, NewDeal)]

# What a reader can see: the cards in each place, the lit cards, the count and the pegs.
LOOK = """(root) => {
  const all = (selector, from = root) => [...from.querySelectorAll(selector)];
  const cards = (selector, from) => all(selector, from).map((card) => card.ariaLabel);
  return {
    places: all(".cb-cloth > *").map((place) => cards("[role=img]", place)),
    lit: cards(".cb-lit"),
    count: Number(root.querySelector(".cb-pile .cb-total").textContent),
    front: all(".cb-front").map((peg) => Number(peg.dataset.hole)),
    back: all(".cb-back").map((peg) => Number(peg.dataset.hole)),
    words: root.querySelector("[role=status]").textContent,
  };
}"""


def names(cards):
    return sorted(card.name for card in cards)


@pytest.fixture(scope="module")
def built(chromium, build_book):
    cells = []
    for game in GAMES.values():
        data, _ = Replay(game)._repr_mimebundle_()
        cells.append(nbformat.v4.new_code_cell("cb.widgets.Replay(game)"))
        cells[-1].outputs = [nbformat.v4.new_output("display_data", data)]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell("# Games"), *cells])
    notebook.metadata.language_info = {"name": "python"}
    files = {"games.ipynb": nbformat.writes(notebook), "_toc.yml": "format: jb-book\nroot: games\n"}
    return build_book(files) / "games.html"


@pytest.fixture
def replays(built, page):
    page.set_viewport_size({"width": 375, "height": 800})
    page.goto(built.as_uri())
    expect(page.locator(".cb-widget")).to_have_count(len(GAMES))
    return dict(zip(GAMES, page.locator("[data-cribbage-widget=Replay]").all(), strict=True))


def test_step_is_an_index_into_the_events():
    replay = Replay(GAME, step=np.int64(5))
    assert (replay.game, repr(replay)) == (GAME, "Replay(step=5)")
    replay.step = -1
    assert replay.step == len(GAME.events) - 1


@pytest.mark.parametrize("bad", [len(GAME.events), -len(GAME.events) - 1, 1.5, "3", None])
def test_a_step_outside_the_game_is_refused(bad):
    replay = Replay(GAME, step=4)
    with pytest.raises(TraitError, match="whole number from 0 to"):
        replay.step = bad
    assert replay.step == 4
    with pytest.raises(TraitError, match="whole number from 0 to"):
        Replay(GAME, step=bad)


def test_only_a_game_can_be_replayed():
    with pytest.raises(TypeError, match="from_json"):
        Replay(GAME.to_json())


def test_every_step_agrees_with_the_referee(replays):
    looks = replays["whole"].evaluate(
        f"""(root, steps) => Array.from({{ length: steps }}, () => {{
          const seen = ({LOOK})(root);
          root.querySelector("[aria-label=Next]").click();
          return seen;
        }})""",
        len(GAME.events),
    )
    for step, (event, look) in enumerate(zip(GAME.events, looks, strict=True)):
        first, _, crib, pile, second = look["places"]
        assert tuple(look["front"]) == cb.Game(GAME.events[: step + 1]).scores
        assert sorted(look["lit"]) == names(event.cards if isinstance(event, Scored) else [])
        if isinstance(event, Played):
            assert pile[-1] == event.card.name and pile[-1] not in first + second
            assert look["count"] == event.count == sum(card.value for card in cb.cards(pile))
        if isinstance(event, Shown):
            place = crib if event.stage == "crib" else (first, second)[event.player]
            assert sorted(place) == names(event.cards)
        if isinstance(event, Scored):
            began = max(at for at in range(step) if not isinstance(GAME.events[at], Scored))
            assert look["back"][event.player] == looks[began]["front"][event.player]
    assert f"Hoyle won by 121 to {GAME.scores[1]}" in looks[-1]["words"]


def test_buttons_slider_and_keys_move_through_the_game(replays, page):
    replay, last = replays["whole"], len(GAME.events) - 1
    slider = replay.get_by_role("slider")
    expect(replay.get_by_role("button", name="Back")).to_be_disabled()
    presses = [("Next deal", 1), ("Next deal", STARTS[1]), ("Next", STARTS[1] + 1)]
    for name, step in [*presses, ("Previous deal", STARTS[1]), ("Back", STARTS[1] - 1)]:
        tap(replay.get_by_role("button", name=name, exact=True))
        expect(slider).to_have_value(str(step))
    keys = [("End", last), ("ArrowRight", last), ("PageUp", STARTS[-1]), ("Home", 0)]
    for key, step in [*keys, ("ArrowLeft", 0), ("ArrowRight", 1), ("PageDown", STARTS[1])]:
        page.keyboard.press(key)
        expect(slider).to_have_value(str(step))
    slider.fill(str(STARTS[2]))
    expect(replay.get_by_role("status")).to_contain_text("Deal 3")
    slider.press("ArrowRight")
    expect(slider).to_have_value(str(STARTS[2] + 1))


def test_choosing_a_score_lights_its_cards(replays, page):
    replay = replays["whole"]
    scores = [event for event in GAME.events[: STARTS[1]] if isinstance(event, Scored)]
    assert {"pegging", "hand", "crib"} <= {event.stage for event in scores}
    for event, button in zip(scores, replay.locator(".cb-combo").all(), strict=True):
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
        expect(replay.locator(".cb-lit").first).to_be_in_viewport()
        assert sorted(replay.evaluate(LOOK)["lit"]) == names(event.cards)
    page.keyboard.press("PageDown")
    expect(replay.get_by_role("slider")).to_be_focused()


def test_the_board_has_a_hole_for_every_point(replays):
    centre = "(holes) => holes.map((hole) => [hole.cx.baseVal.value, hole.cy.baseVal.value])"
    holes = replays["whole"].locator(".cb-hole").evaluate_all(centre)
    assert len(holes) == 2 * (2 + 120) + 1
    assert min(dist(*two) for two in combinations(holes, 2)) > 5


def test_a_game_can_end_on_the_cut(replays):
    replay = replays["heels"]
    replay.get_by_role("button", name="His heels 2 to Hoyle (blue)").click()
    look = replay.evaluate(LOOK)
    assert (look["front"], look["back"][0], len(look["lit"])) == ([121, 60], 120, 1)
    assert "won by 121 to 60, a double skunk" in look["words"]


def test_names_stay_text_and_fit_a_phone(replays, page):
    replay = replays["markup"]
    expect(replay.get_by_role("status")).to_contain_text(MARKUP)
    replay.get_by_role("slider").press("End")
    assert replay.locator(".cb-name").first.text_content() == MARKUP
    assert replay.locator("img").count() == 0
    assert replay.locator(".cb-widget").evaluate("(root) => root.scrollWidth <= root.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


@pytest.mark.parametrize("hidden", [0, 1])
def test_a_hidden_seat_shows_only_what_it_has_played(replays, page, hidden):
    events = json.loads(GAME.to_json())["events"][: STARTS[1]]
    looks = page.evaluate(
        """([events, hidden]) => Promise.all(events.map(async (_, at) => {
          const el = document.createElement("div");
          const seat = { me: 1 - hidden, task: "play", legal: [0] };
          const scene = { ...seat, events: events.slice(0, at + 1) };
          await cribbage.mount("Play", { el, model: { get: () => scene, on() {} }, kernel() {} });
          return [el.innerHTML, el.querySelectorAll(".cb-cloth button").length];
        }))""",
        [events, hidden],
    )
    secret = set()
    for event, (html, _) in zip(events, looks, strict=True):
        named = set(cb.cards(event.get("cards", event.get("card", ()))))
        if event["event"] == "Dealt" and event["player"] == hidden:
            secret |= named
        elif event["event"] in ("Played", "Shown"):
            secret -= named
        for card in secret:
            face = str(card).translate(str.maketrans("CDHS", "♣♦♥♠")).replace("T", "10")
            assert card.name not in html and face not in html
    html, buttons = looks[3]
    assert (html.count("face-down card"), buttons) == (6, 6)
    assert "face-down" not in looks[-1][0]


WIRING = """
import ipywidgets
import cribbage as cb

hoyle = cb.players.Hoyle()
replay = cb.widgets.Replay(cb.play_game(hoyle, hoyle, seed=3))
echo, end = ipywidgets.Label(), ipywidgets.Button(description="To the end")
replay.observe(lambda change: setattr(echo, "value", f"Python has step {change.new}."), "step")
end.on_click(lambda button: setattr(replay, "step", -1))
ipywidgets.VBox([echo, end, replay])
"""


def test_the_replay_and_python_move_each_other(lab):
    page = lab(WIRING)
    output = page.locator(".jp-OutputArea")
    output.get_by_role("button", name="Next", exact=True).click()
    page.keyboard.press("ArrowRight")
    expect(output).to_contain_text("Python has step 2.")
    output.get_by_role("button", name="To the end").click()
    expect(output.get_by_role("status")).to_contain_text("won by 121")
