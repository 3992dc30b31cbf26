"""What a reader does to a widget, and what they can see of it."""

import math
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect
from told import steps, taps

import cribbage as cb

SEEDED = "{ let seed = 29; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }"
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
_DOUBLE = 0.36
"""Seconds within which the widgets take two taps on one spot for one."""
_NEAR = 30
"""More than the pixels within which two taps are on one spot."""
_tapped, _spot = 0.0, (0, 0)

# Whether an element is all on the screen, with nothing over its top or its bottom.
_IN_SIGHT = """(el) => {
    const { left, right, top, bottom } = el.getBoundingClientRect();
    const at = (y) => document.elementFromPoint((left + right) / 2, y);
    const shows = (top) => top && (el.contains(top) || top.contains(el));
    return left >= 0 && right <= innerWidth && shows(at(top + 2)) && shows(at(bottom - 2));
}"""
_AIM = f"""(el) => {{
    const {{ x, y, width, height }} = el.getBoundingClientRect();
    const ready = !el.disabled && ({_IN_SIGHT})(el);
    return [navigator.maxTouchPoints, ready && [x + width / 2, y + height / 2]];
}}"""
# Contrast is slow to check, so it is checked on one of any texts that are painted alike.
_ONE_OF_EACH = """(within) => {
    const paint = (el) => {
        if (!el) return "";
        const { background, opacity } = getComputedStyle(el);
        const behind = paint(el.parentElement);
        return [el.tagName, el.className, el.disabled, background, opacity, behind];
    };
    const seen = new Set();
    for (const el of document.querySelectorAll(`${within} *`)) {
        const text = [...el.childNodes].map((node) => node.data ?? "").join("").trim();
        if (!/\\w/.test(text) || !el.checkVisibility()) continue;
        const { color, font } = getComputedStyle(el);
        // axe-core is more lenient with a lone character.
        const look = [color, font, text.length > 1, paint(el)].join();
        el.toggleAttribute("data-alike", seen.has(look));
        seen.add(look);
    }
    axe.configure({ rules: [{ id: "color-contrast", selector: ":not([data-alike])" }] });
}"""
_VIOLATIONS = """([within, options]) =>
    axe.run({ include: [within], exclude: [".highlight"] }, options).then((r) => r.violations)"""
# Highlighted code is the theme's work, and its many parts would slow every check.
_PLAIN = """for (const code of document.querySelectorAll(".highlight pre"))
    code.textContent = code.textContent"""
# What is too wide for its own box. A text box scrolls, and a label or marker may overhang.
_SPILT = """(el) => [el, ...el.querySelectorAll(":not(input, svg *, .cb-chart *)")]
    .filter((part) => !part.closest(".cb-axes"))
    .filter((part) => part.clientWidth && part.scrollWidth > part.clientWidth)
    .map((part) => `${part.className}: ${part.textContent.slice(0, 30)}`)"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(site):
    """The address of a folder on loopback, as a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=site.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def box(widget, name="Cards"):
    return widget.get_by_role("textbox", name=name, exact=True)


def tap(target):
    """Touch or click something, long enough after the last time to be a tap of its own."""
    global _tapped, _spot
    touch, spot = target.evaluate(_AIM)
    # A tap that has to scroll, or to wait for its target, may land anywhere.
    if not spot or not _spot or math.dist(spot, _spot) < _NEAR:
        time.sleep(max(_tapped + _DOUBLE - time.monotonic(), 0))
    (target.tap if touch else target.click)()
    _tapped, _spot = time.monotonic(), spot


def double_tap(target):
    """Touch a spot twice, with time between for the page to put something else there."""
    time.sleep(_DOUBLE)
    target.scroll_into_view_if_needed()
    where, start = target.bounding_box(), time.time()
    point = {"x": where["x"] + where["width"] / 2, "y": where["y"] + where["height"] / 2}
    session = target.page.context.new_cdp_session(target.page)
    # The times are stated, so that a busy machine cannot make two taps of them.
    for delay in (0, 0.2):
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + delay}
            session.send("Input.dispatchTouchEvent", touch)
        time.sleep(_DOUBLE)


def tap_cards(widget, cards):
    for (card,) in map(cb.cards, cards.split()):
        tap(button(widget.get_by_role("group", name="Deck"), card.name))


def enter(widget, text, name="Cards"):
    box(widget, name).fill(text)
    box(widget, name).press("Enter")


def choose_file(widget, name, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content.encode()}
    with widget.page.expect_file_chooser() as chooser:
        tap(button(widget, name))
    chooser.value.set_files(file)


def upload(table, content):
    tap(button(table, "New game"))
    choose_file(table, "Open a file", content)


def settled(widget):
    """The widget's answer, once it has one."""
    expect(widget.get_by_role("status")).to_have_attribute("aria-busy", "false")
    return widget.get_by_role("status")


def problem(widget):
    return widget.get_by_role("alert").first


def shown(pictures):
    places = pictures.evaluate_all("(all) => all.map((card) => Number(card.dataset.card))")
    return cb.cards([cb.DECK[place] for place in places])


def headlined(widget):
    return shown(settled(widget).locator(".cb-headline [data-card]"))


def note(widget):
    return settled(widget).locator(".cb-note").text_content().replace("\ufe0e", "")


def column(widget, heading):
    """A column of the table of choices."""
    table = widget.locator("table.cb-advice")
    place = table.locator("th").all_inner_texts().index(heading) + 1
    return table.locator(f"tbody tr:not(.cb-reason) td:nth-child({place})")


def in_sight(*parts):
    return all(part.evaluate(_IN_SIGHT) for part in parts)


def follow_by_touch(adviser, game):
    """Tell a game, with the answer, the next button, the scores and Undo in view at every tap."""
    scores, told = [box(adviser, "Your score"), box(adviser, "Their score")], steps(game)
    tap(button(adviser, "Dealer" if told[0].dealer else "Pone"))
    for step in told:
        for path in taps(step):
            target = adviser.locator(f"xpath=.{path}")
            assert in_sight(settled(adviser), target, *scores, button(adviser, "Undo")), step
            before = adviser.page.evaluate("location.href")
            tap(target)
            # A touch is over before its click arrives, and until then the last answer stands.
            adviser.page.wait_for_function("(before) => location.href !== before", arg=before)
        assert [int(score.input_value()) for score in scores] == step.scores, step
    expect(settled(adviser)).to_contain_text(f"{'They' if game.winner else 'You'} have won")


def spilt(widget):
    return widget.evaluate(_SPILT)


def barriers(page, within):
    """What axe-core finds seriously wrong in either theme, and any width that scrolls sideways."""
    size, found = page.viewport_size, []
    page.evaluate(_PLAIN)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    # Only the colours change in the dark, so that pass need check nothing else.
    for scheme, rules in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_function(f"document.documentElement.dataset.theme === '{scheme}'")
        page.evaluate(_ONE_OF_EACH, within)
        options = {"resultTypes": ["violations"], "preload": False, **rules}
        for fault in page.evaluate(_VIOLATIONS, [within, options]):
            if fault["impact"] in ("serious", "critical"):
                found.append((scheme, fault["id"], fault["nodes"][0]["html"][:200]))
    for width in (320, 375, 1300):
        page.set_viewport_size(size | {"width": width})
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append(("too wide", width))
    page.set_viewport_size(size)
    return found
