"""Two tabs race to play one game, each choosing at random, while one is paused now and then."""

import random
import re
from collections import Counter

from shadow import ENTRIES, mapped

import cribbage as cb

# It taps whatever can be tapped, and notes every table that it is shown.
_RACER = """(seed) => {
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const all = (selector) => [...document.querySelectorAll(selector)];
    const cardsIn = (selector) => all(`${selector} [data-card]`).map((el) => +el.dataset.card);
    const race = (window.race = { tables: [], takeovers: 0, over: false });
    // A suspended tab misses news. With all of it, a tab would seldom tap an old table.
    const post = BroadcastChannel.prototype.postMessage;
    BroadcastChannel.prototype.postMessage = function (news) {
        if (random() < 0.5) post.call(this, news);
    };
    // Painting the table at this pace would cost more than all the rest.
    all(".cb-controls")[0].style.display = "none";
    function note() {
        const scores = all(".cb-seat .cb-total").map((el) => +el.textContent).reverse();
        const table = [scores, cardsIn(".cb-seat:last-child"), cardsIn(".cb-crib")];
        race.tables.push([JSON.stringify(table), cardsIn(".cb-pile").join()]);
        const watching = all(".cb-note")[0].textContent.includes("elsewhere");
        race.takeovers += Boolean(watching && !race.watching);
        race.watching = watching;
        race.over = all(".cb-headline")[0].textContent.includes("won by");
    }
    new MutationObserver(note).observe(all(".cb-cloth")[0], { childList: true });
    function tap() {
        const cards = all(".cb-cloth button:enabled");
        const size = Math.min(cards.length, cards.length > 4 ? 2 : 1);
        for (let n = 0; n < size; n++) cards.splice(random() * cards.length, 1)[0].click();
        if (size !== 1 && !race.over) all(".cb-steps button")[0].click();
        setTimeout(tap, 40 * random());
    }
    tap();
}"""
# The same for each moment of a log, as player 0 sees it.
_TABLES = """(text) => load(text).map((_, at, events) => {
    const { pegs, hands, crib, pile } = layout(events.slice(0, at + 1), 1);
    const table = [pegs.map(([front]) => front), hands[0], crib.filter((card) => card !== null)];
    return [JSON.stringify(table), pile.map(({ card }) => card).join()];
})"""


def _opened(context, address):
    tab = context.new_page()
    # Only a review needs the worker's tables, and it would take longer than the race.
    tab.route(re.compile("tables/(?!notation|points|worker)"), lambda route: route.abort())
    tab.goto(address)
    tab.locator(".cb-live [aria-busy=false]").wait_for()
    return tab


def race(context, address, seed, scores=(0, 0)):
    """Play a game against Random, check that no move was lost, and count what happened."""
    rng, start = random.Random(seed), cb.events.NewGame(("You", "Random"), scores, seed)
    first = _opened(context, address)
    game = {"name": "game.json", "mimeType": "", "buffer": cb.Game((start,)).to_json().encode()}
    first.locator(".cb-setup input").set_input_files(game)
    first.get_by_role("group", name="Random").wait_for()
    tabs = [first, _opened(context, address)]
    debuggers = [context.new_cdp_session(tab) for tab in tabs]
    stops = []
    for tab, debugger in zip(tabs, debuggers, strict=True):
        debugger.on("Debugger.paused", lambda stop: stops.append(stop))
        debugger.send("Debugger.enable")
        tab.evaluate(_RACER, rng.randrange(1, 2**31 - 1))

    tally = Counter(games=1)
    while not all(tab.evaluate("race.over") for tab in tabs):
        first.wait_for_timeout(rng.uniform(0, 150))
        debugger = rng.choice(debuggers)
        debugger.send("Debugger.pause")
        first.wait_for_timeout(rng.uniform(0, 250))
        # A tab stops at its next statement, and a racer always has one coming.
        while not stops:
            first.wait_for_timeout(5)
        stops.clear()
        debugger.send("Debugger.resume")
        tally["pauses"] += 1

    text = first.evaluate(ENTRIES, "table")[-1]["game"]
    (moments,) = mapped(first, _TABLES, [text])
    for tab in tabs:
        at = 0
        # Whatever a tab showed is in the final game, and in the same order.
        for table, pile in tab.evaluate("race.tables"):
            # A finished pile is cleared from the screen before it is from the log.
            fits = (n for n in range(at, len(moments)) if moments[n][0] == table)
            at = next((n for n in fits if pile in ("", moments[n][1])), None)
            assert at is not None, f"Seed {seed} lost {table}, with {pile} played."
        tally["takeovers"] += tab.evaluate("race.takeovers")
        tab.get_by_text("of 1 game").wait_for()
    assert [entry["game"] for entry in first.evaluate(ENTRIES, "game")] == [text]
    events = cb.Game.from_json(text).events
    tally["moves"] = sum(isinstance(e, cb.events.Thrown | cb.events.Played) for e in events)
    return tally
