import copy
import itertools
import pickle
import random
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cribbage as cb

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("TH 10d 0s", "TH TD TS"),
        ("5♥ 6♡ 7♥\ufe0f 8♠\ufe0e", "5H 6H 7H 8S"),
        ("🂵🂡🃛🃍🃞", "5H AS JC QD KC"),
        ("7c9h5h5c5djs", "7C 9H 5H 5C 5D JS"),
        ("5h10h0d", "5H TH TD"),
        ("5H,5D;5S-JC – 2C", "5H 5D 5S JC 2C"),
        ("\ufeff 5H\u00a05D\t5S\r\nJC\u3000\u200b", "5H 5D 5S JC"),
        ("['5H', \"5D\"]", "5H 5D"),
        ("(‘5H’, “5D”)", "5H 5D"),
        ("[Card('5H'), Card('5D')]", "5H 5D"),
        ("cards('5H 5D')", "5H 5D"),
        ("Five of Hearts, JACK OF CLUBS", "5H JC"),
        ("the ace of spades and the 10 of diamonds.", "AS TD"),
        ("five hearts six spades seven club", "5H 6S 7C"),
        ("5 H, 10 ♦", "5H TD"),
        ("５Ｈ", "5H"),
        ("as ad ah ac", "AS AD AH AC"),
        ("5S + 5H & JC", "5S 5H JC"),
        ("H5 D5 SJ c10", "5H 5D JS TC"),
        ("♥5♦5 ♠ J, hearts 9", "5H 5D JS 9H"),
        ("5❤\ufe0f ❤6", "5H 6H"),
        ("5 ♥and 6 ♦Q♦", "5H 6D QD"),
        ("7H! 8D", "7H 8D"),
        ("a jack of clubs and an ace of spades", "JC AS"),
        ("", ""),
    ],
)
def test_cards_as_people_type_them(text, clean):
    assert str(cb.cards(text)) == clean


@pytest.mark.parametrize(
    ("text", "ranks"),
    [
        ("5-5-5-J", [5, 5, 5, 11]),
        ("A49QKK", [1, 4, 9, 12, 13, 13]),
        ("2 3 4 5 10 J", [2, 3, 4, 5, 10, 11]),
        ("five six seven deuce", [5, 6, 7, 2]),
        ("three fives and a jack", [5, 5, 5, 11]),
        ("A pair of Sixes, two 7's and an eight", [6, 6, 7, 7, 8]),
        ("three 5s and a 10", [5, 5, 5, 10]),
        ("two threes, one four", [3, 3, 4]),
        ("a five", [5]),
        ("A king", [1, 13]),
        ("a two three four", [1, 2, 3, 4]),
        ("a 5 and a 10", [1, 5, 1, 10]),
        ("7-8-9-9 (2-K)", [7, 8, 9, 9, 2, 13]),
        ("5.6.0.J", [5, 6, 10, 11]),
        ("4/6/10/J [2 K]", [4, 6, 10, 11, 2, 13]),
    ],
)
def test_ranks_alone(text, ranks):
    assert [card.rank for card in cb.cards(text)] == ranks


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5H 6D 5h", "5H appears twice"),
        ("5 5 5 5 5", "only four of a rank"),
        ("5H ZH", '"ZH": unknown rank'),
        ("5H 6Z", '"6Z": unknown suit'),
        ("five of cups", '"of cups": unknown suit'),
        ("1H", '"1H": 1 is not a rank. Type A'),
        ("11H", '"11H": 1 is not a rank'),
        ("5-5-x-x", "any ten-card"),
        ("5 ♥6", "6H has a suit but 5 has none"),
        ("5H 5 JC", "5H has a suit but 5 has none"),
        ("fives", '"fives": unknown rank'),
        ("HZ", '"HZ": unknown rank'),
        ("5.0 6.0", '"5.0": that is a decimal'),
        ("10.00", '"10.00": that is a decimal'),
        ("4-?-?-?", "must be known"),
        ("five fives", '"fives": unknown rank'),
        ("🂬", "unknown rank"),
        (" " * 1001, "limit is 1,000"),
        ([5, 5], "5 is not a card"),
        (None, "None is not a card"),
        (b"5H", "b'5H' is not a card"),
        (itertools.repeat("5H"), "over 1,000 items"),
    ],
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(cb.CardError, match=message):
        cb.cards(text)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cb.Card("5H 6H"), "needs 1 card, but got 2"),
        (lambda: cb.score("5H 5D 5S"), "needs 4 cards, but got 3"),
        (lambda: cb.score("5H 5D 5S JC 5C", "2C"), "needs 4 cards, but got 5"),
        (lambda: cb.score("5H 5D 5S JC", ""), "starter needs 1 card, but got none"),
        (lambda: cb.score("5H 5D 5S JC", "5H"), "5H appears twice"),
        (lambda: cb.score(cb.cards("5H 5D 5S JC"), cb.Card("5H")), "5H appears twice"),
        (lambda: cb.score("5 5 5 5", "5"), "only four"),
        (lambda: cb.score("5 5 5 J", "5C"), "5C has a suit but 5 has none"),
        (lambda: cb.hand_value("5H 5D 5S JC", seen="JC"), "JC appears twice"),
        (lambda: cb.hand_value(cb.DECK[:4], seen=cb.DECK[4:]), "too few are left"),
        (lambda: cb.crib_value("5H"), "needs 2 cards"),
        (lambda: cb.crib_value(cb.DECK[:2], seen=cb.DECK[2:50]), "at least 3"),
        (lambda: cb.discards("A2345", dealer=True), "needs 6 cards, but got 5"),
    ],
)
def test_every_entry_point_checks_its_cards(call, message):
    with pytest.raises(cb.CardError, match=message):
        call()


@pytest.mark.parametrize("form", [list, tuple, iter, np.array, pd.Series])
def test_any_sequence_will_do(form):
    assert cb.cards(form(["5H", cb.Card("JC")])) == cb.cards("5H JC")


def test_a_fifth_card_is_the_starter():
    assert cb.score("5h 5d 5s Jc 5c") == cb.score("5h 5d 5s Jc", "5c")
    assert cb.score("5 5 5 J 5").total == 28


def test_cards_slice_and_join_like_a_tuple():
    some = cb.cards("5H 6D JC")
    assert str(some[1:] + some) == "6D JC 5H 6D JC"


def test_text_given_to_cards_or_added_to_them_is_read():
    some = cb.cards("5H 6H")
    assert some + "7H" == some + cb.Card("7H") == some + ["7H"] == cb.cards("5H 6H 7H")  # noqa: RUF005
    assert cb.Cards("5H 6H") == cb.Cards(["5H", "6H"]) == pickle.loads(pickle.dumps(some)) == some
    assert type(some[1:]) is type(some + some) is type(cb.Cards()) is cb.Cards
    for bad in (lambda: some + "5H", lambda: some + "7", lambda: cb.Cards([5, 6])):
        with pytest.raises(cb.CardError):
            bad()


def test_a_card_is_a_frozen_ordered_value():
    card = cb.Card("JH")
    assert (card.rank, card.suit, card.value) == (11, "H", 10)
    assert cb.Card("AS") < cb.Card("2C") < cb.Card("2D")
    assert {card, pickle.loads(pickle.dumps(card)), copy.deepcopy(card), cb.Card(card)} == {card}
    with pytest.raises(AttributeError):
        card.rank = 5


@seeded
@given(st.lists(st.sampled_from(cb.DECK), unique=True, max_size=12))
def test_every_printed_form_reads_back(some):
    typed = cb.cards(some)
    in_words = ", ".join(card.name for card in some)
    for text in (str(typed), repr(typed), repr(some), typed.pips, in_words):
        assert cb.cards(text) == tuple(some)


def test_pips_are_as_a_book_prints_them():
    assert cb.cards("AC TD QH 5S").pips == "A♣ 10♦ Q♥ 5♠"


@pytest.mark.slow
@seeded
@given(st.text("A2105TJxcdhs♥ ,-ofİß<", max_size=12) | st.text(max_size=8))
def test_any_text_is_cards_or_a_card_error(text):
    try:
        assert set(cb.cards(text)) <= set(cb.DECK)
    except cb.CardError as error:
        assert "Type" in str(error)


@pytest.mark.slow
def test_picked_suits_make_no_flush_and_no_nobs_that_can_be_avoided():
    for pattern in cb.rank_patterns().index:
        for starter in set(pattern) if "J" in pattern else pattern[0]:
            hand = pattern.replace(starter, "", 1)
            kinds = {combo.kind for combo in cb.score(hand, starter).combos}
            assert kinds & {"flush", "nobs"} == ({"nobs"} if hand == "JJJJ" else set())


def test_picked_suits_leave_no_flush_to_keep_and_ignore_the_order_typed():
    for six in itertools.combinations_with_replacement("A5JQKT", 6):
        if all(six.count(rank) <= 4 for rank in six):
            suits = [card.suit for card in cb.cards(six)]
            assert max(map(suits.count, suits)) == 2
            assert set(cb.cards(six)) == set(cb.cards(six[::-1]))


def test_tables_keep_text_as_text():
    tag = "<script>"
    frame = pd.DataFrame({tag: [tag], "cards": [cb.cards("5H")]}, pd.Index([tag], name=tag))
    html = cb.table(frame, best=0)._repr_html_()
    assert tag not in html
    assert html.count("&lt;script&gt;") == 4
    assert 'aria-label="five of hearts"' in html


def test_a_table_of_one_column_marks_its_best_row():
    html = cb.table(pd.DataFrame({"Value": [1.0, 2.0]}), best=1)._repr_html_()
    assert html.count("<strong") == 1 and '<strong class="best">2.00</strong>' in html


def test_importing_the_package_stays_light():
    heavy = "{'matplotlib', 'ipywidgets', 'numba'}"
    code = f"import sys, cribbage; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_text_is_in_cards_when_some_of_them_fit_it():
    rng, few = random.Random(1), [rank + suit for rank in "5TJ" for suit in "CDHS"]
    hands = [rng.sample(few, rng.randrange(6)) for _ in range(60)]
    column = pd.Series([cb.cards(hand) for hand in hands])
    for _ in range(40):
        wanted = [card[: rng.choice((1, 2))] for card in rng.choices(few, k=rng.randint(1, 3))]
        orders = (itertools.permutations(hand, len(wanted)) for hand in hands)
        fit = [any(all(map(str.startswith, one, wanted)) for one in each) for each in orders]
        assert [" ".join(wanted) in hand for hand in column] == fit
        assert cb.contains(column, wanted).tolist() == fit


def test_what_else_is_in_cards():
    hand = cb.cards("5H TD")
    assert all(some in hand for some in (cb.Card("5H"), hand[1:], "10♦", "five of hearts"))
    assert not any(some in hand for some in (cb.Card("5C"), cb.Cards(), "", "go", "1H", 5, None))


def test_picking_rows_by_their_cards():
    throws, keeps = cb.discards("AD 7D 8C 9D JD KH", dealer=True), cb.solver.keeps()
    assert throws[cb.contains(throws.throw, "K J")].index.tolist() == [0]
    assert keeps[cb.contains(keeps.index, "four fives")].index.tolist() == ["5555"]
    assert cb.contains([cb.Card("5H"), None, np.nan, pd.NA], "5").tolist() == [1, 0, 0, 0]
    for text in ("", "1H"):
        with pytest.raises(cb.CardError, match="Type"):
            cb.contains(throws.keep, text)
