"""The printable card."""

import re

import pytest
from playwright.sync_api import expect

import cribbage as cb


def test_its_tables_fit_a_phone(phone, site):
    phone.goto((site / "book/card.html").as_uri())
    edges = phone.locator("article table").evaluate_all(
        "(all) => all.map((table) => table.scrollWidth + table.getBoundingClientRect().left)"
    )
    assert max(edges) <= phone.evaluate("document.documentElement.scrollWidth") == 375


def test_the_card_holds_the_packages_tables(page, site):
    page.goto((site / "book/at-the-table.html").as_uri())
    page.get_by_role("article").get_by_role("link", name="card", exact=True).click()

    def cells(section):
        return page.locator(f"#{section} tbody td").all_inner_texts()

    for section, dealer in {"your-crib": True, "their-crib": False}.items():
        values = cb.crib_table(dealer=dealer, opponent="skilled").to_numpy()
        expect(page.locator(f"#{section} tbody td")).to_have_text([f"{v:.1f}" for v in values.flat])
    chart, holes = cb.solver.lead_chart(), cb.positional_holes()
    assert cells("the-opening-lead") == list(chart[["holding", "lead"]].to_numpy().flat)
    assert cells("the-reply") == list(cb.solver.reply_chart()[["holding", "reply"]].to_numpy().flat)
    assert cells("positional-holes")[::2] == [str(hole) for hole in holes["hole"]]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_card_prints_on_one_sheet(page, site, paper):
    page.goto((site / "book/card.html").as_uri())
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
