"""A reader's main paths in Firefox and in WebKit. `make test-other-browsers` runs these.

Playwright drives only its own builds of them, so Selenium drives Debian's.
"""

import shutil
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from played import PLAY
from reader import SEEDED, button, follow_by_touch, served, tap
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait
from told import advised_game, steps, taps

import cribbage as cb
from cribbage.coach import with_pips
from cribbage.widgets import Play

DEAL = "AD 7D 8C 9D JD KH"
LINK = f"book/at-the-table.html?seat=pone&cards={DEAL.replace(' ', '-')}&score=95-110"
CARD = f"{LINK}&thrown=AD-KH&starter=2C&played=7D-8H"
THROWN = {"dealer": False, "scores": (95, 110)}
PLAYED = THROWN | {"thrown": "AD KH", "starter": "2C", "played": "7D 8H"}


def program(name):
    return shutil.which(name) or pytest.fail(f"Install {name}: see the contributing page.")


def firefox(preferences=()):
    options = webdriver.FirefoxOptions()
    options.preferences.update(preferences)
    options.binary_location = program("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(500, 800)
        driver.set_script_timeout(600)
        driver.implicitly_wait(60)
        yield driver


def click(driver, selector):
    """WebKit's driver does not wait for the theme's smooth scrolling."""
    target = driver.find_element("xpath" if selector.startswith("/") else "css selector", selector)
    driver.execute_script(
        "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", target
    )
    target.click()


def shows(driver, selector, text):
    script = "return document.querySelector(arguments[0])?.textContent.replaceAll('\\ufe0e', '')"
    WebDriverWait(driver, 60).until(
        lambda _: text in (driver.execute_script(script, selector) or "")
    )


def answered(driver):
    """Wait for the adviser, and until the next click cannot be half of a double one."""
    driver.find_element("css selector", ".cb-adviser [role=status][aria-busy=false]")
    time.sleep(0.36)


def advises(driver, position):
    shows(driver, "[role=status]", with_pips(cb.advise(DEAL, **position).reason))


def test_links_are_answered_from_disk(driver, site):
    for link, position in ((LINK, THROWN), (CARD, PLAYED)):
        driver.get(f"{site.as_uri()}/{link}")
        advises(driver, position)


def test_tapped_cards_are_answered_and_the_trainer_marks(driver, site):
    driver.get(f"{site.as_uri()}/book/at-the-table.html")
    for card in cb.cards(DEAL):
        click(driver, f".cb-adviser [aria-label=Deck] [aria-label='{card.name}']")
    advises(driver, {"dealer": True})
    driver.get(f"{site.as_uri()}/book/practise.html")
    for place in (1, 6):
        click(driver, f".cb-trainer .cb-six button:nth-of-type({place})")
    click(driver, "//button[.='Throw these']")
    shows(driver, ".cb-average", "over 1 throw")


def test_chromium_follows_the_same_game_by_touch(visit):
    adviser = visit("Adviser")
    tap(button(adviser, "New game"))
    follow_by_touch(adviser, advised_game(seed=1))


def test_the_adviser_follows_a_whole_game(driver, site):
    game = advised_game(seed=1)
    told = steps(game)
    driver.get(f"{site.as_uri()}/book/at-the-table.html")
    click(driver, "//button[.='New game']")
    click(driver, f"//button[.='{'Dealer' if told[0].dealer else 'Pone'}']")
    scores = "return [...document.querySelectorAll('.cb-standing input')].map((box) => +box.value)"
    for step in told:
        for path in taps(step):
            answered(driver)
            click(driver, path)
        assert driver.execute_script(scores) == step.scores, step
    driver.refresh()
    shows(driver, "[role=status]", f"{'They' if game.winner else 'You'} have won")
    click(driver, "//button[.='Undo']")
    assert driver.execute_script(scores) == told[-2].scores


def test_a_game_is_played_reviewed_and_kept(driver, site):
    with served(site) as address:
        driver.get(f"{address}book/play.html")
        script = f"({PLAY})(arguments[0]).then(arguments[1], (error) => arguments[1](`${{error}}`))"
        game = cb.Game.from_json(driver.execute_async_script(script, [29, ["Expert"], 1]))
        driver.refresh()
        shows(driver, ".cb-record", f"{int(game.winner == 0)} won of 1 game")
        shows(driver, ".cb-report li", with_pips(cb.review(game).mistakes.reason.iloc[0]))


@pytest.fixture
def lone_game(bare):
    path = Path(urlsplit(bare(Play())).path)
    # At a chance cut of a jack, the table would wait on his heels.
    path.write_text(f"{path.read_text('utf-8')}<script>{SEEDED}</script>", "utf-8")
    with served(path.parents[1]) as root:
        yield f"{root}book/{path.name}"


def throw(driver):
    shows(driver, ".cb-headline", "Choose two cards")
    for place in (1, 6):
        click(driver, f".cb-cloth button:nth-of-type({place})")
    click(driver, "//button[.='Throw']")
    shows(driver, ".cb-headline", "Your play")


def test_a_second_window_follows_the_game(driver, lone_game):
    driver.get(lone_game)
    shows(driver, ".cb-headline", "Choose two cards")
    first = driver.current_window_handle
    driver.switch_to.new_window("window")
    driver.get(lone_game)
    throw(driver)
    driver.switch_to.window(first)
    shows(driver, ".cb-headline", "Your play")
    click(driver, "//button[.='Take back']")
    shows(driver, ".cb-headline", "Choose two cards")


def test_firefox_with_all_cookies_blocked_plays_and_says_so(lone_game):
    with firefox({"network.cookie.cookieBehavior": 2}) as driver:
        driver.get(lone_game)
        throw(driver)
        shows(driver, ".cb-problem", "storage is blocked")


def test_the_adviser_answers_with_no_signal(driver, site):
    with served(site) as address:
        driver.get(f"{address}book/intro.html")
        ready = "return navigator.serviceWorker.controller?.state === 'activated'"
        WebDriverWait(driver, 120).until(lambda _: driver.execute_script(ready))
    driver.get(address + CARD)
    advises(driver, PLAYED)
