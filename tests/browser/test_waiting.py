"""What a widget says while its tables load, when one is lost, and when the kernel has gone."""

import pytest
from playwright.sync_api import expect
from reader import button, problem, settled, tap

THROW = "book/at-the-table.html?cards=AD-7D-8C-9D-JD-KH"
SLOW = """
import time, cribbage as cb

picker = cb.widgets.HandPicker()
send, delays = picker.send, [7]
picker.send = lambda reply: time.sleep(delays.pop() if delays else 0) or send(reply)
picker
"""


@pytest.mark.parametrize("table", ["notation", "policy"])
def test_a_slow_table_is_announced_and_a_lost_one_can_be_tried_again(phone, site, table):
    held, script = [], f"**/tables/{table}.js*"
    phone.route(script, lambda route: held.append(route))
    # The page says that it is loading before it has asked for this table.
    with phone.expect_request(script):
        phone.goto(f"{site.as_uri()}/{THROW}", wait_until="domcontentloaded")
    while not held:
        phone.wait_for_timeout(10)
    adviser = phone.locator("[data-cribbage-widget=Adviser]")
    expect(adviser).to_contain_text("Loading…")
    held.pop().abort()
    expect(problem(adviser)).to_contain_text("Check your connection")
    phone.unroute_all()
    tap(button(adviser, "Try again"))
    expect(settled(adviser)).to_contain_text("rather than")


def test_a_table_of_another_release_is_not_used(phone, site):
    other = "document.currentScript.table = [0, '{}']"
    phone.route("**/tables/policy.js*", lambda route: route.fulfill(body=other))
    phone.goto(f"{site.as_uri()}/{THROW}")
    expect(problem(phone.locator(".cb-adviser"))).to_contain_text("updated. Reload the page")


def test_an_opponent_without_its_tables_tries_again(phone, visit):
    phone.route("**/tables/graph.js*", lambda route: route.abort())
    table = visit("Play")
    for place in (0, 1):
        tap(table.locator(".cb-cloth button").nth(place))
    tap(button(table, "Throw"))
    expect(problem(table)).to_contain_text("Check your connection. Next tries again.")
    phone.unroute_all()
    tap(button(table, "Next"))
    expect(table.get_by_role("status")).to_contain_text("Your play")


def test_a_busy_kernel_is_announced_and_waited_for(lab):
    page = lab(SLOW)
    output = page.locator(".jp-OutputArea")
    expect(output).to_contain_text("The kernel has not answered")
    expect(output.get_by_role("status")).to_contain_text("points")
    expect(output).not_to_contain_text("kernel")


def test_after_a_restart_the_game_says_so(lab):
    page = lab("import cribbage as cb\ncb.widgets.Play(cb.players.Hoyle())")
    output = page.locator(".jp-OutputArea")
    expect(output).to_contain_text("Choose two cards")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    button(output, "Save").click()
    expect(output).to_contain_text("run this cell again")
