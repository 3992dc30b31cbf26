"""The lead picker: its numbers, its place in the built chapter, and JupyterLab."""

import gzip

import pytest
from playwright.sync_api import expect
from reader import enter, settled, tap_cards

import cribbage as cb
from cribbage.widgets import LeadPicker

CELLS = """(table) => [...table.tBodies[0].rows].map((row) =>
  [...row.cells].map((cell) => cell.querySelector("[role=img]")?.ariaLabel ?? cell.textContent))"""


def feared(keep, lead):
    replies = cb.solver.replies(keep, lead).itertuples(index=False)
    return [reply for reply in replies if reply.chance >= 0.01][:3]


def figures(row):
    return [f"{round(row.chance, 2):.0%}", f"{row.value:z.2f}"]


def assert_shows(picker, keep):
    """The headline and both tables are the package's, to the last digit."""
    leads = sorted(cb.solver.leads(keep).itertuples(), key=lambda row: not row.chance)
    expect(picker.get_by_role("textbox", name="Cards")).to_have_value(keep)
    headline = settled(picker).get_by_role("img")
    assert headline.evaluate_all("(cards) => cards.map((card) => card.ariaLabel)") == [
        row.lead.name for row in leads if row.chance
    ]
    assert picker.get_by_role("table", name="Each lead").evaluate(CELLS) == [
        [row.lead.name, *figures(row)] for row in leads
    ]
    assert picker.get_by_role("table", name="replies to fear").evaluate(CELLS) == [
        [row.lead.name, reply.reply.replace("T", "10"), *figures(reply)]
        for row in leads
        for reply in feared(keep, row.lead)
    ]


def test_a_fifth_card_is_refused():
    with pytest.raises(cb.CardError, match="room for 4"):
        LeadPicker("A2345")


def test_every_keep_has_pythons_numbers(engine):
    keeps = [cb.cards(cb.cards(keep)[::-1]) for keep in cb.solver.keeps().index]
    found = engine(
        """(keep) => {
            const figures = (row) => [`${row.chance}%`, decimals(row.value)];
            const reply = (row) => [rankText(row.rank), ...figures(row)];
            const lead = (row) => [cardsText([row.card]), ...figures(row), row.replies.map(reply)];
            return leads(keep).map(lead);
        }""",
        [[cb.DECK.index(card) for card in keep] for keep in keeps],
    )
    for keep, rows in zip(keeps, found, strict=True):
        assert rows == [
            [str(row.lead), *figures(row), [[r.reply, *figures(r)] for r in feared(keep, row.lead)]]
            for row in cb.solver.leads(keep).itertuples()
        ], keep


def test_the_published_picker_answers_taps_and_typing(visit, phone):
    picker = visit("LeadPicker", name="notebooks/10-pegging-solved")
    assert_shows(picker, "6C 7H 8D QS")
    tap_cards(picker, "7H")
    expect(picker.get_by_role("status")).to_contain_text("Choose 1 more card")
    tap_cards(picker, "TC")
    assert_shows(picker, "6C TC 8D QS")

    # From the last of these, the best-valued lead is one that the solution never makes.
    for keep in ("5C 5D 5H 5S", "KH 4S 4D QC", "AC AD 9H TS"):
        enter(picker, keep)
        assert_shows(picker, keep)
    assert phone.evaluate("document.documentElement.scrollWidth") <= 375


def test_the_published_table_is_small(site):
    table = site / "_static" / "widgets" / "tables" / "leads.js"
    assert len(gzip.compress(table.read_bytes())) < 250_000


def test_it_answers_in_jupyterlab(lab):
    picker = lab("import cribbage as cb\ncb.widgets.LeadPicker()").locator(".jp-OutputArea")
    tap_cards(picker, "QS 6H")
    assert_shows(picker, "6C 7H 8D 6H")
