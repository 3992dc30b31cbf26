"""The adviser follows a real game to its end, and loses nothing to a slip or a reload."""

import re

import pytest
from playwright.sync_api import expect
from reader import (
    box,
    button,
    enter,
    follow_by_touch,
    note,
    problem,
    settled,
    shown,
    tap,
    tap_cards,
)
from told import advised_game

import cribbage as cb
from cribbage import widgets
from cribbage.coach import with_pips

DEAL = "7C 8D 9H 9S 2C KD"
THROWN = f"cards={DEAL.replace(' ', '-')}&score=95-110&thrown=2C-KD"
PONE, DEALER = f"?seat=pone&{THROWN}", f"?seat=dealer&{THROWN}"
PLAY = "The play so far"
HELD_UP = """() => {
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (message) { held.push([this, message]) };
    window.goOn = () => {
        Worker.prototype.postMessage = post;
        for (const [worker, message] of held) worker.postMessage(message);
    };
}"""


@pytest.fixture
def ask(phone, bare):
    """A function that opens the adviser with a query, on a page of its own."""
    address = bare(widgets.Adviser())

    def ask(query=""):
        phone.goto(address + query)
        return phone.locator(".cb-adviser")

    return ask


def scores(adviser):
    return [int(box(adviser, f"{whose} score").input_value()) for whose in ("Your", "Their")]


def headline(adviser):
    return settled(adviser).locator(".cb-headline").inner_text()


def said(adviser):
    return float(re.search(r"You win ([\d.]+)%", settled(adviser).text_content())[1]) / 100


def press(adviser, *names):
    for name in names:
        tap(button(adviser, name))


def play(adviser, cards):
    for card in cb.cards(cards):
        place = "Your hand" if str(card) in DEAL else "Deck"
        tap(button(adviser.get_by_role("group", name=place), card.name))


def test_they_may_have_the_last_card_and_the_show_follows_in_order(ask):
    adviser = ask(PONE)
    play(adviser, "3H 9S KH 9H QS 7C 4C 8D")
    assert (headline(adviser), scores(adviser)) == ("Their turn, at 29", [96, 110])
    play(adviser, "TD")
    mine, theirs = (cb.score(four, "3H").total for four in ("7C 8D 9H 9S", "KH QS 4C TD"))
    assert (headline(adviser), scores(adviser)) == (f"Your hand: {mine} points", [97, 111])
    press(adviser, f"Peg {mine} for me", f"Peg {theirs} for them")
    tap_cards(adviser, "KC 6S")
    crib = cb.score("2C KD KC 6S", "3H", crib=True).total
    assert headline(adviser) == f"Their crib: {crib} points"
    press(adviser, "2")
    assert (headline(adviser), scores(adviser)) == ("Choose 6 cards", [97 + mine, 113 + theirs])
    expect(button(adviser, "Dealer")).to_have_attribute("aria-pressed", "true")


def test_without_the_play_their_hand_is_taken_as_cards(ask):
    adviser = ask(f"{DEALER}&starter=5H")
    press(adviser, "Skip to the show")
    tap_cards(adviser, "5C 5D 7C")
    expect(adviser.get_by_text("The seven of clubs is already on the table")).to_be_visible()
    tap_cards(adviser, "5S JH")
    press(adviser, "Peg 29 for them")
    assert (headline(adviser), scores(adviser)) == ("They have won", [95, 121])


def test_a_reload_or_a_link_still_asks_for_the_starter(phone, ask):
    adviser = ask(DEALER.replace("&thrown=2C-KD", "&why=2C-KD"))
    tap(adviser.get_by_role("button", name="Go on with my throw"))
    for reopen in (phone.reload, lambda: ask(DEALER)):
        reopen()
        assert headline(adviser) == "Tap the starter"
        tap_cards(adviser, "JS")
        assert (headline(adviser), scores(adviser)) == ("Their lead", [97, 110])


def test_four_tapped_cards_are_no_keep_after_a_reload(phone, ask):
    adviser = ask()
    tap_cards(adviser, "7C 8D 9H 9S")
    phone.reload()
    assert headline(adviser) == "Choose 2 more cards"


def test_their_go_can_win_me_the_game_which_then_stays_over(phone, ask):
    adviser = ask("?seat=pone&cards=TC-9D-QH-KS&score=120-119&starter=2D")
    for name in ("king of spades", "seven of hearts", "nine of diamonds"):
        tap(button(adviser, name).first)
    assert (headline(adviser), scores(adviser)) == ("Their turn, at 26", [120, 119])
    press(adviser, "Go")
    assert (headline(adviser), scores(adviser)) == ("You have won", [121, 119])
    press(adviser, "New game")
    assert (headline(adviser), scores(adviser)) == ("Choose 6 cards", [0, 0])
    expect(button(adviser, "Pone")).to_have_attribute("aria-pressed", "true")
    press(adviser, "New game")
    phone.reload()
    press(adviser, "Undo")
    assert headline(adviser) == "You have won"


def test_the_deck_stays_under_the_finger_while_a_slow_phone_thinks(phone, ask):
    adviser = ask(f"{PONE}&starter=3H&played=9S-4H")
    settled(adviser)
    phone.evaluate(HELD_UP)
    play(adviser, "9H")
    expect(adviser.locator(".cb-headline")).to_have_text("Their turn, at 22")
    deck = adviser.get_by_role("group", name="Deck")
    place = deck.bounding_box()
    phone.evaluate("goOn()")
    expect(settled(adviser)).to_contain_text("If they say go")
    assert deck.bounding_box() == pytest.approx(place, abs=1)


def test_their_go_is_pegged_after_a_pasted_play_as_after_a_tapped_one(ask):
    position = {"thrown": "2 K", "played": "8 7 J", "scores": (95, 111)}
    chance = cb.advise("7 8 9 9 2 K", dealer=True, **position).table.win[0]
    for score in ("95-110", "93-110"):
        adviser = ask(f"?seat=dealer&cards=7-8-9-9-2-K&thrown=2-K&score={score}")
        if score == "95-110":
            enter(adviser, "8 7 (15-2) J", PLAY)
        else:
            press(adviser, "Go on without it", "eight of hearts", "seven", "jack of spades")
        assert (said(adviser), scores(adviser)) == (pytest.approx(chance, abs=0.001), [95, 110])
        press(adviser, "Go")
        assert (said(adviser), scores(adviser)) == (pytest.approx(chance, abs=0.001), [95, 111])


def test_a_typed_play_is_added_to_scores_that_did_not_include_it(ask):
    adviser = ask(DEALER)
    enter(adviser, "JS", "Starter")
    enter(adviser, "8H 7C", PLAY)
    assert scores(adviser) == [95, 110]
    press(adviser, "Add it to them")
    assert scores(adviser) == [99, 110]
    enter(adviser, "8H 7C 7D", PLAY)
    assert scores(adviser) == [99, 112]


def test_a_links_score_counts_the_go_that_leads_to_my_choice(ask):
    adviser = ask(f"{DEALER}&starter=3H&played=8H-7C-JS")
    position = {"thrown": "2C KD", "starter": "3H", "played": "8H 7C JS", "scores": (95, 110)}
    assert note(adviser) == with_pips(cb.advise(DEAL, dealer=True, **position).reason)
    assert scores(adviser) == [95, 110]


def test_undo_puts_back_a_card_that_was_taken_off(ask):
    adviser = ask()
    tap_cards(adviser, "7C 8D 9H 9S 2C")
    tap(adviser.locator(".cb-tray .cb-card").nth(1))
    expect(box(adviser)).to_have_value("7C 9H 9S 2C")
    press(adviser, "Undo")
    expect(box(adviser)).to_have_value("7C 8D 9H 9S 2C")


def test_undo_puts_back_the_score_after_typed_heels_or_a_change_of_seat(ask):
    adviser = ask(DEALER)
    box(adviser, "Starter").press_sequentially("JS")
    assert scores(adviser) == [97, 110]
    press(adviser, "Undo")
    assert (headline(adviser), scores(adviser)) == ("Tap the starter", [95, 110])
    play(adviser, "JS 8H 7C")
    press(adviser, "Pone")
    assert scores(adviser) == [95, 112]
    press(adviser, "Undo")
    assert (headline(adviser), scores(adviser)) == ("Their turn, at 15", [99, 110])


def test_whoever_is_home_first_has_won(ask):
    adviser = ask(f"{PONE.replace('95-110', '118-119')}&starter=3H")
    enter(adviser, "7C 8H 9H", PLAY)
    press(adviser, "Add it to them")
    assert (headline(adviser), scores(adviser)) == ("They have won", [118, 121])
    expect(adviser.get_by_role("group", name="Deck")).to_be_hidden()
    expect(adviser.locator(".cb-held button:enabled")).to_have_count(0)
    press(adviser, "Dealer")
    expect(adviser.get_by_text("The game is over")).to_be_visible()
    enter(adviser, "90", "Your score")
    assert note(adviser).startswith("121 to 90, a skunk.")
    enter(adviser, "120", "Their score")
    assert (headline(adviser), scores(adviser)) == ("Their turn, at 24", [93, 120])


def test_a_new_hand_is_a_new_deal_but_one_card_changed_is_a_slip_mended(ask):
    adviser = ask(f"{PONE}&starter=3H&played=7C-8H")
    enter(adviser, DEAL.replace("9S", "9D"))
    expect(box(adviser, PLAY)).to_have_value("7C 8H")
    enter(adviser, "AD 4S 5H 5C JD QS")
    assert (headline(adviser).split()[0], scores(adviser)) == ("Throw", [95, 110])
    expect(box(adviser, PLAY)).to_be_hidden()


def test_a_throw_in_brackets_is_used_and_marked_as_mine(ask):
    adviser = ask("?seat=pone")
    enter(adviser, "5-5-6-7 (2-K)")
    settled(adviser)
    expect(adviser.locator(".cb-go")).to_have_text([re.compile("my throw, 2K")])
    expect(adviser.locator("tr[aria-current]")).to_contain_text("2KYours")
    enter(adviser, "6 9", PLAY)
    assert note(adviser) == cb.advise("5-5-6-7 (2-K)", dealer=False, played="6 9").reason


@pytest.mark.parametrize(
    ("game", "kept", "thrown"),
    [
        ("six-card", "7C 8D 9H 9S", "2C KD"),
        ("five-card", "7C 8D 9H", "2C KD"),
        ("partners", "7C 8D 9H 9S", "KD"),
        ("three-player", "7C 8D 9H 9S", "KD"),
    ],
)
def test_every_picker_reads_brackets_as_the_throw(phone, bare, game, kept, thrown):
    places = {
        "CribPicker": f"{thrown} {kept}",
        "KeepPicker": f"{kept} {thrown}",
        "DiscardPicker": f"{kept} {thrown}",
        "Adviser": f"{kept} {thrown}",
        "HandPicker": kept,
    }
    pickers = [getattr(widgets, kind)(game=game) for kind in places]
    if game == "six-card":
        places["LeadPicker"] = kept
        pickers.append(widgets.LeadPicker())
    phone.goto(bare(*pickers))
    for kind, cards in places.items():
        picker = phone.locator(f"[data-cribbage-widget={kind}]")
        for text in (f"{kept} ({thrown})", f"[{thrown}] {kept}"):
            enter(picker, text)
            settled(picker)
            assert shown(picker.locator(".cb-tray").first.locator("[data-card]")) == cb.cards(cards)
            if kind in ("Adviser", "DiscardPicker"):
                marked = shown(picker.locator("tr[aria-current] [data-card]"))
                assert set(marked[-len(thrown.split()) :]) == set(cb.cards(thrown))
        enter(picker, "7C 8D (9H 9S 2C)")
        expect(problem(picker)).to_contain_text("Brackets hold the throw")


def test_chapter_5s_picker_values_the_ranks_in_brackets(phone, bare):
    phone.goto(bare(widgets.CribPicker()))
    enter(phone, "7-8-9-9 (2-K)")
    expect(settled(phone)).to_contain_text(
        f"{cb.crib_value('2 K', seen='7 8 9 9').mean:.2f} points"
    )


def test_a_damaged_log_opens_as_far_as_it_goes(ask):
    adviser = ask("?log=seat_pone.7C.8D.peg_4.9H")
    expect(problem(adviser)).to_contain_text("damaged")
    tap_cards(adviser, "2C")
    expect(box(adviser)).to_have_value("7C 8D 2C")


def test_a_log_has_a_limit(ask):
    expect(problem(ask("?log=" + "5H." * 2001))).to_contain_text("2000 entries at most")


def test_clearing_the_throw_asks_for_it_again(ask):
    adviser = ask(PONE)
    press(adviser, "Go on without it")
    enter(adviser, "", "Thrown")
    assert headline(adviser).startswith("Throw")


def test_the_end_of_a_game_is_followed_by_touch_with_no_scrolling(visit):
    game = advised_game(seed=3, scores=(100, 100))
    follow_by_touch(visit("Adviser", "?score=100-100"), game)
