"""The pickers in the built book, opened from file:// with no kernel and no network."""

import gzip
import re
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import ipywidgets
import nbformat
import pytest
from ipywidgets.embed import dependency_state
from playwright.sync_api import expect
from reader import box, button, enter, in_sight, problem, settled, shown, tap, tap_cards

import cribbage as cb

CHAPTERS = [
    ("01-counting-a-hand", "HandPicker"),
    ("03-average-hand-value", "KeepPicker"),
    ("04-best-discard", "DiscardPicker"),
    ("05-crib-tables", "CribPicker"),
    ("06-dealer-and-pone", "DiscardPicker"),
    ("07-skilled-opponent", "DiscardPicker"),
    ("07-skilled-opponent", "CribPicker"),
]
SKILLED = ("DiscardPicker", "CribPicker")


@pytest.fixture
def chapter(visit):
    return lambda name, kind: visit(kind, name=f"notebooks/{name}")


def assert_answers(picker, kind):
    """The picker's answer is the package's, for whatever cards and switches it shows."""
    cards = cb.cards(box(picker).input_value())
    on = picker.locator(".cb-toggle [aria-pressed=true]").all_inner_texts()
    seat = {"dealer": "Dealer" in on, "opponent": "skilled" if "Skilled" in on else "random"}
    if kind == "HandPicker":
        answer = f"{cb.score(cards[:4], cards[4], crib='Crib' in on).total} point"
    elif kind == "KeepPicker":
        answer = f"{cb.hand_value(cards[:4], seen=cards[4:]).mean:.2f} points"
    elif kind == "CribPicker":
        answer = f"{cb.crib_value(cards[:2], seen=cards[2:], **seat).mean:.2f} points"
    else:
        answer = f"net {cb.discards(cards, **seat).expected[0]:z.2f}."
    expect(picker.get_by_role("status")).to_contain_text(re.compile(rf"\b{re.escape(answer)}"))


@pytest.mark.parametrize(("name", "kind"), CHAPTERS)
def test_every_picker_answers_clicks_and_keys(phone, chapter, name, kind):
    loaded = set()
    phone.on("requestfinished", lambda request: loaded.add(urlsplit(request.url).path))
    picker = chapter(name, kind)
    assert_answers(picker, kind)

    button(picker, "Clear").click()
    expect(picker.get_by_role("status")).to_contain_text("Choose")
    enter(picker, "2h 4h 6h 8h")
    tap_cards(picker, "JS" if kind == "HandPicker" else "JS 5S")
    expect(button(picker, "jack of spades")).to_have_attribute("aria-pressed", "true")
    assert_answers(picker, kind)

    button(picker, "five of spades").focus()
    for key in ("ArrowRight", "ArrowUp", "ArrowUp", "Enter"):
        phone.keyboard.press(key)
    expect(box(picker)).to_have_value(re.compile("^2H 4H 8H"))
    phone.keyboard.press("Space")
    expect(box(picker)).to_have_value(re.compile("^2H 4H 6H 8H"))
    for switch in picker.locator(".cb-toggle button").all():
        switch.press("Enter")
        expect(switch).to_have_attribute("aria-pressed", "true")
        assert_answers(picker, kind)

    assert picker.evaluate("(el) => el.scrollWidth <= el.clientWidth")
    assert phone.evaluate("document.documentElement.scrollWidth") == 375
    files = [Path(url2pathname(path)) for path in loaded]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 1_500_000
    assert ("policy.js" in [file.name for file in files]) == (kind in SKILLED)


def test_a_combination_lights_its_cards(chapter):
    picker = chapter(*CHAPTERS[0])
    enter(picker, "4H 5C 6D JS 5S")
    lit = picker.locator(".cb-again .cb-lit")
    tap(picker.get_by_role("button", name="a pair is ten"))
    names = [card.get_attribute("aria-label") for card in lit.all()]
    assert names == ["five of clubs", "five of spades"] and in_sight(*lit.all())
    tap(picker.get_by_role("button", name="a pair is ten"))
    expect(lit).to_have_count(0)


def test_random_cards_are_six_with_fifteen_discards(chapter):
    picker = chapter("04-best-discard", "DiscardPicker")
    button(picker, "Clear").click()
    button(picker, "Random cards").click()
    assert len(cb.cards(box(picker).input_value())) == 6
    expect(picker.locator("tbody tr")).to_have_count(15)


def test_the_crib_table_is_the_packages_and_a_tap_throws_those_ranks(chapter):
    picker = chapter("05-crib-tables", "CribPicker")
    for name in ("Pone", "Skilled"):
        button(picker, name).click()
    cells = picker.get_by_role("group", name="Crib table").get_by_role("button")
    expected = cb.crib_table(dealer=False, opponent="skilled")
    assert cells.all_inner_texts() == [f"{value:.1f}" for value in expected.to_numpy().flat]
    enter(picker, "2C 3C 7C 7D KH KS")
    picker.get_by_role("button", name="seven and eight").click()
    expect(box(picker)).to_have_value("7H 8C 7C 7D KH KS")
    marked = picker.locator(".cb-grid [aria-pressed=true]")
    expect(marked).to_have_accessible_name(f"seven and eight: {expected.loc['7', '8']:.1f}")
    assert_answers(picker, "CribPicker")


def test_typed_markup_stays_text_and_an_error_takes_the_answer_away(chapter):
    picker = chapter(*CHAPTERS[0])
    enter(picker, "<b>5H</b>")
    expect(problem(picker)).to_contain_text('Cannot read "<b>5H</b>"')
    expect(picker.locator("b, .cb-combo")).to_have_count(0)
    expect(settled(picker)).to_be_empty()
    enter(picker, "5H")
    expect(problem(picker)).to_be_empty()


def test_typing_counts_without_enter_and_the_answer_is_on_the_same_screen(chapter):
    picker = chapter("04-best-discard", "DiscardPicker")
    box(picker).fill("5C 5D 6H 7S JC KD")
    tap(button(picker, "Pone"))
    expect(box(picker)).to_have_value("5C 5D 6H 7S JC KD")
    assert_answers(picker, "DiscardPicker")
    picker.evaluate("(el) => el.scrollIntoView({ behavior: 'instant' })")
    assert in_sight(box(picker), button(picker, "Pone"), settled(picker))


def test_a_new_card_takes_the_empty_place_and_one_too_many_is_refused(chapter):
    picker = chapter(*CHAPTERS[0])
    enter(picker, "5C 5D 4H JS 5S")
    tap_cards(picker, "4H")
    expect(settled(picker)).to_contain_text("Choose 1 more card")
    tap_cards(picker, "5H")
    expect(picker.locator(".cb-headline")).to_have_text("29 points")
    tap_cards(picker, "2C")
    refusal = picker.get_by_text("Every place is taken")
    expect(refusal).to_be_in_viewport()
    assert shown(picker.locator(".cb-choice [data-card]")) == cb.cards("5C 5D 5H JS 5S")


@pytest.mark.parametrize(("name", "kind"), CHAPTERS[:4])
def test_ranks_alone_are_shown_without_suits_and_with_a_notice(chapter, name, kind):
    picker = chapter(name, kind)
    enter(picker, "2 4 8 Q 7" if kind == "HandPicker" else "2 4 8 Q 7 K")
    expect(settled(picker)).to_contain_text("No suits were given")
    for part in (settled(picker), picker.locator(".cb-choice")):
        assert not re.search("[♣♦♥♠]", part.inner_text())


def test_markdown_mounts_a_widget_and_kernel_state_stays_off_the_page(page, build_book):
    boxed = ipywidgets.VBox([cb.widgets.HandPicker()])
    output = nbformat.v4.new_output("display_data", boxed._repr_mimebundle_())
    cells = [nbformat.v4.new_markdown_cell("# Box"), nbformat.v4.new_code_cell(outputs=[output])]
    state = {"application/vnd.jupyter.widget-state+json": {"state": dependency_state(boxed)}}
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"widgets": state})
    site = build_book(
        {
            "_toc.yml": "format: jb-book\nroot: front\nchapters:\n- file: box\n",
            "front.md": '# Front\n\n```{widget} HandPicker\n{"cards": "5C 5D 5H JS 5S"}\n```\n',
            "box.ipynb": nbformat.writes(notebook),
        }
    )
    html = (site / "box.html").read_text("utf-8")
    assert "_esm" not in html and "_static/widgets" not in html
    page.goto((site / "front.html").as_uri())
    expect(page.locator(".cb-headline")).to_have_text("29 points")
