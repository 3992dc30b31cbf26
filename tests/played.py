"""Play whole games on the published table, and hold each to Python's referee and review."""

import random

import pytest
from shadow import ENTRIES, bare_page, mapped

import cribbage as cb
from cribbage.coach import with_pips
from cribbage.widgets import Play

OPPONENTS = ("Gentler", "Expert", "Easy")

# A player who takes about half the hints, and otherwise the first cards that come to hand.
_PLAY = """async ([seed, choices, stakes]) => {
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const all = (selector) => [...document.querySelectorAll(selector)];
    const named = (name) => all("button").find((button) => button.textContent === name);
    const until = async (done) => {
        while (!done()) await new Promise((resolve) => setTimeout(resolve));
        const fault = all("[role=alert]").map((alert) => alert.textContent).join("");
        if (fault) throw new Error(fault);
    };
    const cards = () => all(".cb-cloth button:enabled");
    await until(() => cards().length);
    // Painting the table at this pace would cost more than all the rest.
    all(".cb-game")[0].style.display = "none";
    all("select")[0].selectedIndex = stakes;
    all("select")[0].dispatchEvent(new Event("change"));
    for (const name of ["New game", ...choices, "Start"]) named(name).click();
    await until(() => all(".cb-setup")[0].hidden);
    for (;;) {
        await until(() => !all("[aria-busy=true]").length);
        const main = () => all(".cb-steps button")[0];
        await until(() => cards().length || main().ariaDisabled === "false");
        if (main().textContent === "Review") return (await entries("table")).at(-1).game;
        let chosen = cards().slice(0, cards().length > 4 ? 2 : 1);
        if (chosen.length && Math.random() < 0.5) {
            named("Hint").click();
            await until(() => (chosen = all("button.cb-lit")).length);
        }
        for (const card of chosen) card.click();
        if (chosen.length !== 1) main().click();
    }
}"""
PLAY = f"(given) => {{ const entries = {ENTRIES}; return ({_PLAY})(given); }}"
_REVIEW = """([text, me]) => choicesMade(load(text), me)
    .map(({ view, ...choice }) => ({ ...choice,
        ...judge(view, choice.chose, stakesOf(load(text))) }))"""


def check_game(page, folder, seed):
    """Play one game, check it, and return how many decisions it had."""
    me, stakes = seed % 2, seed // 3 % 3
    page.goto(bare_page(folder, Play()))
    choices = [OPPONENTS[seed % 3], ("Yours", "Theirs")[me]]
    text = page.evaluate(PLAY, [random.Random(seed).randrange(1, 2**31 - 1), choices, stakes])
    game = cb.Game.from_json(text)
    assert game.winner is not None and game.names[me] == "You"

    review = cb.review(game, player=me)
    assert (review.skunk, review.skunked) == [(1, 1), (2, 1), (2, 2)][stakes]
    (found,) = mapped(page, _REVIEW, [[text, me]])
    for ours, row in zip(found, review.decisions.itertuples(), strict=True):
        cards = [{cb.DECK[n] for n in ours[name]} for name in ("chose", "best")]
        said = [ours["deal"], ours["mine"], *cards]
        assert said == [row.deal, row.mine, set(row.chose), set(row.best)], (ours, row)
        assert ours["reason"].replace("\ufe0e", "") == with_pips(row.reason)
        assert ours["idea"] == row.idea
        for name in ("points", "cost", "chance"):
            assert ours[name] == pytest.approx(getattr(row, name), abs=1e-3)

    deals, listed = review.deals, page.locator(".cb-report li").all_text_contents()
    ledger = page.get_by_role("table", name="Luck against skill").locator("td:last-child")
    figures = [float(text[:-1].replace("−", "-")) / 100 for text in ledger.all_text_contents()]
    sums = [deals.luck.sum(), -deals.my_cost.sum(), deals.their_cost.sum()]
    assert figures == pytest.approx([deals.before.iloc[0], *sums, deals.after.iloc[-1]], abs=1e-3)
    for item, reason in zip(listed, review.mistakes.reason.head(5), strict=True):
        assert with_pips(reason) in item.replace("\ufe0e", "")
    return len(found)
