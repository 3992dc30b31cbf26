"""Every widget holds its widest contents, from a small phone up, in the wide font of `fonts`."""

import nbformat
import pytest
from playwright.sync_api import expect
from reader import settled, spilt

import cribbage as cb
from cribbage import widgets

# A small phone, a common one, the narrowest screen that gets the wide layout, and a desktop.
WIDTHS = [320, 375, 600, 1300]
TENS, FIVES = "TC TD TH TS QC QD", "5C 5D 5H 5S TC TD"


def widest():
    game = cb.play_game(cb.players.Hoyle(), cb.players.Greedy(), seed=12, scores=(100, 100))
    yield widgets.HandPicker("TC TD TH TS 5C")
    yield widgets.HandPicker("8C 9D TH JS QS", crib=True)
    yield widgets.KeepPicker("5C 5D 5H JS")
    yield widgets.CribPicker("5C 5D TC TD TH TS")
    yield widgets.LeadPicker("TC TD QH QS")
    yield widgets.PeggingPicker("10C 5D 4H 9S (QC QD)", starter="10H", played="10D 5D (15-2) 10S")
    yield widgets.PeggingPicker("10 J Q K", dealer=False)
    yield widgets.BoardPicker(120, 100)
    yield widgets.Trainer()
    yield from (widgets.Trainer(mode=mode) for mode in ("count", "play", "score"))
    yield widgets.Replay(game, step=3)
    yield widgets.Replay(game, step=-1)
    yield widgets.Play(cb.players.Hoyle())
    yield widgets.Adviser(TENS, dealer=False, scores=(85, 110), skunk=1.5)
    yield widgets.Adviser(FIVES, scores=(110, 85), thrown="5C TC", starter="TH", played="TS")
    for cards in (TENS, FIVES):
        for dealer in (True, False):
            yield widgets.DiscardPicker(cards, dealer=dealer)
            yield widgets.Adviser(cards, dealer=dealer)


@pytest.fixture(scope="module")
def built(chromium, build_book):
    cells = [nbformat.v4.new_markdown_cell("# Widgets")]
    for widget in widest():
        output = nbformat.v4.new_output("display_data", {"text/html": widget._html()})
        cells.append(nbformat.v4.new_code_cell("widget", outputs=[output]))
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"language_info": {"name": "python"}})
    files = {"all.ipynb": nbformat.writes(notebook), "_toc.yml": "format: jb-book\nroot: all\n"}
    return build_book(files) / "all.html"


@pytest.mark.parametrize("width", WIDTHS)
def test_nothing_spills_from_its_box(built, page, width):
    page.set_viewport_size({"width": width, "height": 667})
    # This deals the trainer nines and tens.
    page.add_init_script("Math.random = () => 0.72")
    page.goto(built.as_uri())
    for waiting in ("[data-cribbage-widget]:not(:has(.cb-widget))", "[aria-busy=true]"):
        expect(page.locator(waiting)).to_have_count(0)
    shown = page.locator("[data-cribbage-widget]").all()
    assert {one.get_attribute("data-cribbage-widget") for one in shown} == set(widgets.__all__)
    assert [part for one in shown for part in spilt(one)] == []

    throwing, counting, *_ = page.locator(".cb-trainer").all()
    for button in throwing.locator(".cb-six button").all()[:2]:
        button.click()
    throwing.get_by_role("button", name="Throw these").click()
    counting.get_by_role("button", name="29").click()
    settled(throwing)
    assert spilt(throwing) + spilt(counting) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
