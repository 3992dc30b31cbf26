"""The pickers as Python objects. What they draw is tested in tests/browser."""

import json
import re
from html import unescape

import ipywidgets
import pytest

import cribbage as cb
from cribbage.widgets import CribPicker, DiscardPicker, HandPicker, KeepPicker

PICKERS = [HandPicker, KeepPicker, DiscardPicker, CribPicker]


@pytest.mark.parametrize("kind", PICKERS)
@pytest.mark.parametrize("given", ["5h, jack of clubs", ["5H", cb.Card("JC")], cb.cards("5H JC")])
def test_cards_are_set_in_any_form_and_read_as_cards(kind, given):
    picker = kind()
    picker.cards = given
    assert isinstance(picker.cards, cb.Cards)
    assert picker.cards == kind(given).cards == cb.cards("5H JC")


@pytest.mark.parametrize("kind", PICKERS)
@pytest.mark.parametrize(
    ("bad", "cause"),
    [("1H", "not a rank"), ("5H 5H", "twice"), ("A234567", "room for"), (5, "not a card")],
)
def test_bad_cards_are_refused_and_change_nothing(kind, bad, cause):
    picker = kind("5H")
    with pytest.raises(cb.CardError, match=cause):
        picker.cards = bad
    assert picker.cards == cb.cards("5H")
    with pytest.raises(cb.CardError, match=cause):
        kind(bad)


def test_ranks_alone_get_the_suits_that_the_functions_give():
    assert HandPicker("J345 2").cards == cb.score("J345", "2").cards
    value = cb.crib_value("5J", seen="2346")
    assert CribPicker("5J 2346").cards == value.cards + value.seen
    value = cb.hand_value("3455", seen="2J")
    assert KeepPicker("3455", seen="2J").cards == value.cards + value.seen


def test_seen_cards_need_a_whole_keep():
    with pytest.raises(cb.CardError, match="A keep needs 4"):
        KeepPicker("3C 4D 5H", seen="2C")


def test_a_choice_in_the_browser_reaches_observers():
    picker, heard = DiscardPicker(), []
    picker.observe(lambda change: heard.append(change.new), ["cards", "opponent"])
    picker.set_state({"cards": "5H 5D"})
    picker.set_state({"opponent": "skilled"})
    assert heard == [cb.cards("5H 5D"), "skilled"]


def test_pickers_link_to_each_other_and_to_ordinary_widgets():
    deal, crib = DiscardPicker(), CribPicker()
    text, tick = ipywidgets.Text(), ipywidgets.Checkbox()
    ipywidgets.link((deal, "cards"), (crib, "cards"))
    ipywidgets.link((deal, "cards"), (text, "value"), (str, str))
    ipywidgets.link((deal, "dealer"), (tick, "value"))
    text.value, tick.value = "five of hearts", False
    assert (crib.cards, deal.dealer) == (cb.cards("5H"), False)
    crib.cards = "2c3d"
    assert text.value == "2C 3D"


@pytest.mark.parametrize("kind", PICKERS)
def test_a_saved_output_is_small_and_the_same_every_time(kind):
    first, second = (kind()._repr_mimebundle_()[0] for _ in range(2))
    assert (first["text/plain"], first["text/html"]) == (second["text/plain"], second["text/html"])
    assert len(first["text/html"]) < 1000
    # The whole state, which some tools save too, has the styles but no bundle or tables.
    assert len(json.dumps(kind().get_state())) < 30_000


@pytest.mark.parametrize("name", cb.widgets.__all__)
def test_every_widget_is_shown_and_sends_its_tables(name, monkeypatch):
    game = cb.play_game(cb.players.Hoyle(), cb.players.Greedy(), seed=1)
    given = {"Replay": [game], "Play": [cb.players.Hoyle()]}
    widget, sent = getattr(cb.widgets, name)(*given.get(name, [])), []
    assert "data-cribbage-widget" in widget._repr_mimebundle_()[0]["text/html"]
    assert json.loads(json.dumps(widget.get_state())).keys() >= widget._state().keys()
    monkeypatch.setattr(widget, "send", sent.append)
    for want in ("script", "points", "anything else"):
        widget._handle_custom_msg({"want": want}, [])
    script, table, other = sent
    assert script["name"] == name and name in script["text"]
    assert list(json.loads(table["text"])) == ["keys", "points"]
    assert other == {"sent": "anything else", "text": ""}


def test_the_output_carries_the_current_choices():
    picker = DiscardPicker("5H 5D", dealer=False)
    picker.opponent = "skilled"
    assert repr(picker) == "DiscardPicker(cards='5H 5D', dealer=False, opponent='skilled')"
    html = picker._repr_mimebundle_()[0]["text/html"]
    state = json.loads(unescape(re.search('data-state="(.*?)"', html)[1]))
    assert (state["cards"], state["dealer"], state["opponent"]) == ("5H 5D", False, "skilled")
