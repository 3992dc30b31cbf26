"""The adviser, as a player with a phone meets it."""

import random
import re
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect
from reader import (
    box,
    button,
    column,
    double_tap,
    enter,
    headlined,
    in_sight,
    note,
    problem,
    settled,
    shown,
    tap,
    tap_cards,
)

import cribbage as cb
from cribbage.coach import with_pips

DEAL = "AD 7D 8C 9D JD KH"
CARDS = f"cards={DEAL.replace(' ', '-')}"
DEALS = [str(cb.cards(random.Random(seed).sample(cb.DECK, 6))) for seed in range(6)]
DEALS += ["5C 5D 5H JS 5S JC", "AH 2H 3H 4H 5H 6H"]


def assert_says(adviser, cards=DEAL, **position):
    """The choice, the reason and the figures are the package's, and the answer is in sight."""
    advice = cb.advise(cards, **position)
    expect(settled(adviser)).to_contain_text(re.compile("^(Throw|Lead|At)"))
    assert (headlined(adviser), note(adviser)) == (advice.best, with_pips(advice.reason))
    expect(column(adviser, "Net")).to_have_text([f"{n:z.2f}" for n in advice.table.expected])
    if "scores" in position:
        chance = re.search(r"You win \D*([\d.]+)% of games", settled(adviser).text_content())[1]
        assert float(chance) / 100 == pytest.approx(advice.table.win[0], abs=0.001)
    assert in_sight(settled(adviser))
    return advice


def test_no_line_breaks_within_a_keep_or_a_throw(phone, visit):
    adviser = visit("Adviser", "?seat=pone&cards=5H-6D-7S-QC-2D-9H")
    groups = settled(adviser).locator(".cb-ranks")
    assert groups.all_inner_texts() == re.findall(r"\w+(?:-\w+)+", note(adviser)) != []
    for width in range(320, 420, 11):
        phone.set_viewport_size({"width": width, "height": 667})
        assert groups.evaluate_all("(all) => all.every((el) => el.getClientRects().length === 1)")


@pytest.mark.parametrize("seat", ["Dealer", "Pone"])
def test_typed_cards_get_the_packages_throw(visit, seat):
    adviser = visit("Adviser")
    tap(button(adviser, seat))
    for deal in DEALS:
        enter(adviser, deal)
        advice = assert_says(adviser, deal, dealer=seat == "Dealer")
        for name, heading in {"hand": "Hand", "crib": "Crib", "pegging": "Peg"}.items():
            expect(column(adviser, heading)).to_have_text([f"{n:z.2f}" for n in advice.table[name]])


@pytest.mark.parametrize(
    ("query", "position"),
    [
        ("", {}),
        ("&score=115-110", {"scores": (115, 110)}),
        ("&score=70-112*&skunk=1.5", {"scores": (70, 112), "skunk": 1.5}),
        ("&score=86-111*&skunk=1.5&skunked=1", {"scores": (86, 111), "skunk": 1.5, "skunked": 1}),
        (
            "&score=95-110&thrown=AD-KH&starter=2C&played=7D-8H",
            {"scores": (95, 110), "thrown": "AD KH", "starter": "2C", "played": "7D 8H"},
        ),
    ],
)
def test_a_link_opens_with_the_seat_the_cards_and_the_answer_on_one_screen(visit, query, position):
    adviser = visit("Adviser", f"?seat=pone&{CARDS}{query}")
    assert_says(adviser, dealer=False, **position)
    assert adviser.page.evaluate("scrollY") == 0
    assert in_sight(button(adviser, "Pone"), adviser.locator(".cb-tray"))
    expect(adviser.page.locator("[role=status]").first).to_have_text(
        settled(adviser).text_content()
    )


def test_a_deal_is_followed_by_touch_with_slips(visit):
    adviser = visit("Adviser")
    tap(button(adviser, "Pone"))
    enter(adviser, "100", "Your score")
    expect(settled(adviser)).to_contain_text("Choose 6 cards")
    box(adviser, "Their score").fill("104")
    tap_cards(adviser, "AD 7D 8D 9D JD 8D 8C")
    double_tap(button(adviser.get_by_role("group", name="Deck"), "king of hearts"))
    expect(box(adviser)).to_have_value(DEAL)
    position = {"dealer": False, "scores": (100, 104)}
    thrown = assert_says(adviser, **position).best
    assert in_sight(button(adviser, "Pone"), adviser.locator(".cb-tray"))

    tap(adviser.get_by_role("button", name="and go on"))
    tap_cards(adviser, "JS")
    position |= {"thrown": thrown, "starter": "JS", "scores": (100, 106)}
    assert assert_says(adviser, **position).best == shown(adviser.locator(".cb-lit"))
    tap(button(adviser.get_by_role("group", name="Your hand"), "seven of diamonds"))
    expect(settled(adviser)).to_contain_text("Their turn, at 7")
    tap_cards(adviser, "7S")
    expect(box(adviser, "Their score")).to_have_value("108")
    tap(button(adviser, "Undo"))
    tap_cards(adviser, "JS")
    expect(adviser.get_by_text("The jack of spades is already on the table")).to_be_in_viewport()
    tap_cards(adviser, "8H")
    position |= {"played": "7D 8H", "scores": (100, 108)}
    assert_says(adviser, **position)

    assert_says(visit("Adviser", f"?{urlsplit(adviser.page.url).query}"), **position)
    tap(button(adviser, "Next deal"))
    expect(button(adviser, "Dealer")).to_have_attribute("aria-pressed", "true")
    expect(box(adviser)).to_be_empty()
    tap(button(adviser, "Undo"))
    assert_says(adviser, **position)


def test_a_position_is_pasted_as_forums_write_it(visit):
    adviser = visit("Adviser", "?seat=pone")
    enter(adviser, "95*-110", "Your score")
    enter(adviser, "4-5-6-K (2-9)")
    tap(adviser.get_by_role("button", name="Go on with my throw"))
    enter(adviser, "3", "Starter")
    enter(adviser, "10 5 (15-2) J 4 (29-1)  9", "The play so far")
    position = {"thrown": "2 9", "starter": "3", "played": "10 5 J 4 9", "scores": (95, 110)}
    advice = cb.advise("4 5 6 K 2 9", dealer=True, **position)
    assert note(adviser) == advice.reason
    assert note(visit("Adviser", f"?{urlsplit(adviser.page.url).query}")) == advice.reason


def test_any_other_choice_says_why_not(visit):
    adviser = visit("Adviser", f"?seat=dealer&{CARDS}&score=60-70")
    advice = assert_says(adviser, dealer=True, scores=(60, 70))
    tap(adviser.locator(".cb-why").nth(9))
    reason = adviser.locator(".cb-reason p")
    expect(reason).to_be_in_viewport(ratio=1)
    assert reason.text_content().replace("\ufe0e", "") == with_pips(
        advice.versus(advice.table.throw[9])
    )


def test_without_suits_it_says_so_and_shows_ranks_alone(phone, visit):
    adviser = visit("Adviser", "?seat=pone&cards=2-3-6-7-K-K")
    advice = cb.advise("2 3 6 7 K K", dealer=False)
    assert note(adviser) == advice.reason
    expect(adviser.locator("tbody tr")).to_have_count(len(advice._shown(".1%")[0]))
    expect(settled(adviser)).to_contain_text("No suits were given")
    assert not re.search("[♣♦♥♠]", adviser.inner_text())
    tap(button(adviser, "Dealer"))
    assert phone.url.endswith("?log=seat_pone.cards_2_3_6_7_K_K.seat_dealer")
    enter(adviser, str(advice.view.dealt))
    expect(adviser.locator("tbody tr")).to_have_count(15)
    expect(settled(adviser)).not_to_contain_text("No suits")


def test_the_address_leaves_sections_alone(phone, visit):
    adviser = visit("Adviser")
    address = phone.url
    enter(adviser, "2C 3C")
    phone.locator("#asking > h2 .headerlink").dispatch_event("click")
    expect(phone).to_have_url(f"{address}?log=cards_2C_3C#asking")
    tap(button(adviser, "Pone"))
    expect(phone).to_have_url(f"{address}?log=cards_2C_3C.seat_pone#asking")
    phone.go_back()
    expect(phone).to_have_url(f"{address}?log=cards_2C_3C.seat_pone")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (f"?seat=pone&cards={quote('<b>5H</b>')}", 'Cannot read "<b>5H</b>"'),
        ("?seat=pone&cards=5H-5H", "5H appears twice"),
        ("?cards=%E2%9", "Cannot read"),
        ("?seat=po&cards=A49QKK", 'must be "dealer" or "pone"'),
        ("?seat=pone&cards=A49QKK&score=95*-110", "disagree"),
        ("?cards=A49QKK&skunk=lots", "skunk"),
        ("?cards=A49QKK&score=130-4", "0 to 120"),
        (f"?log={quote('<b>5H</b>')}", 'Cannot read "<b>5H</b>"'),
    ],
)
def test_a_mangled_address_gets_a_message_and_no_advice(visit, query, message):
    adviser = visit("Adviser", query)
    expect(problem(adviser)).to_contain_text(message)
    expect(adviser.locator("b, table")).to_have_count(0)
    enter(adviser, DEAL)
    expect(adviser.locator("tbody tr")).to_have_count(15)
    expect(problem(adviser)).to_be_empty()


def test_a_score_off_the_board_takes_the_answer_away(visit):
    adviser = visit("Adviser", f"?{CARDS}&score=12-100")
    settled(adviser)
    enter(adviser, "121", "Your score")
    expect(problem(adviser)).to_contain_text("120")
    expect(settled(adviser)).to_be_empty()


@pytest.mark.parametrize(("score", "said"), [("20-119", "under 0.1%"), ("119-20", "over 99.9%")])
def test_an_unfinished_game_is_never_called_certain(visit, score, said):
    adviser = visit("Adviser", f"?seat=pone&{CARDS}&score={score}")
    answer = settled(adviser)
    assert column(adviser, "Win").first.text_content() == {"u": "<0.1%", "o": ">99.9%"}[said[0]]
    expect(answer).to_contain_text(f"You win {said} of games")
    expect(answer).not_to_contain_text("100.0%")


def test_a_faint_chance_of_a_skunk_is_not_shown_as_none(visit):
    adviser = visit("Adviser", "?seat=pone&cards=2C-7C-8D-8H-9S-KD&score=64-70")
    settled(adviser)
    expect(column(adviser, "Skunk").last).to_have_text("<0.1%")
