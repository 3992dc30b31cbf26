"""What the book changes in its theme: the weight, the drawers, and printing the card."""

import gzip
import re
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

PAGES = ("book/at-the-table", "book/card", "notebooks/01-counting-a-hand")


@pytest.fixture
def card(site):
    return (site / "book" / "card.html").as_uri()


@pytest.fixture
def phone(browser):
    faults = []
    screen = {"width": 375, "height": 667}
    with browser.new_context(viewport=screen, has_touch=True, is_mobile=True) as context:
        context.on("weberror", lambda error: faults.append(str(error.error)))
        yield context.new_page()
    assert faults == []


@pytest.mark.parametrize("name", PAGES)
def test_the_theme_is_light_and_its_icons_show(phone, site, name):
    asked = set()
    phone.on("request", lambda request: asked.add(request.url))
    phone.goto((site / f"{name}.html").as_uri())
    fonts = "document.fonts.ready.then((all) => [...all].map((f) => [f.weight, f.status]))"
    assert ["900", "loaded"] in phone.evaluate(fonts)
    glyphs = phone.locator(".bd-header-article :is(.fas, .fa-solid):visible").evaluate_all(
        "(all) => all.map((icon) => getComputedStyle(icon, '::before').content)"
    )
    assert len(glyphs) >= 5 and "none" not in glyphs

    assert all(url.startswith("file:") for url in asked)
    files = {Path(url2pathname(urlsplit(url).path)) for url in asked}
    theme = [f for f in files if not {"widgets", "_images"} & set(f.relative_to(site).parts)]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in theme) < 400_000
    assert site / "searchindex.js" not in files


def test_nothing_floats_over_the_page_after_scrolling_up(phone, card):
    phone.goto(card)
    for top in (1200, 900):
        phone.evaluate("(top) => scrollTo({ top, behavior: 'instant' })", top)
        phone.evaluate("new Promise(requestAnimationFrame)")
    expect(phone.get_by_text("Back to top")).to_have_count(0)
    assert phone.evaluate("""[...Array(56).keys()].every(
        (step) => document.elementFromPoint(187, 100 + 10 * step).closest("article"))""")


@pytest.mark.parametrize(
    ("toggle", "name"),
    [(".secondary-toggle", "The reply"), (".primary-toggle", "A cribbage card to print")],
)
def test_a_drawer_closes_on_the_section_chosen(phone, card, toggle, name):
    phone.goto(card + "#the-model")
    drawer, heading = phone.locator("dialog[open]"), phone.get_by_role("heading", name=name)
    for _ in range(2):
        phone.tap(toggle)
        drawer.get_by_role("link", name=name).tap()
        expect(drawer).to_have_count(0)
        expect(heading).to_be_in_viewport(ratio=1)
        expect(phone.locator(".tooltip:visible")).to_have_count(0)


def test_the_card_has_a_print_button_that_is_not_printed(phone, card):
    phone.goto(card)
    phone.evaluate("() => { window.print = () => { window.printed = true; }; }")
    button = phone.get_by_role("article").get_by_role("button", name="Print")
    expect(button).to_be_in_viewport(ratio=1)
    assert button.bounding_box()["height"] >= 44
    button.tap()
    assert phone.evaluate("window.printed")
    phone.emulate_media(media="print")
    expect(button).to_be_hidden()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", phone.pdf(format=paper))) == 1


def test_the_themes_print_button_does_not_print_its_tooltip(page, card):
    page.goto(card)
    page.get_by_label("Download this page").click()
    page.locator(".btn-download-pdf-button").hover()
    tooltip = page.locator(".tooltip", has_text="Print to PDF")
    expect(tooltip).to_be_visible()
    page.emulate_media(media="print")
    # Asked at once: the tooltip soon goes of its own accord, but a printer does not wait.
    assert not tooltip.is_visible()
