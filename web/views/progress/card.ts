// The report card, from what is stored of each game's review.

import { plural, type ReportCard, reportCard, table } from "../../engine";
import { recordInWords } from "../live/game-record";
import { type Child, h } from "../parts/dom";
import { toPractice } from "../parts/links";
import { withTables } from "../parts/loading";
import { ids } from "../store/database";
import { counted, entriesOf, isFresh, results } from "../store/games";
import { habitList } from "./habits";
import { gameList } from "./list";
import { in100, ladder, throwsAndPegging, trendChart } from "./pictures";

export const section = (title: string, ...parts: Child[]) =>
  h("section", { "aria-label": title }, h("h2", {}, title), parts);

function grade(card: ReportCard, isWaiting: boolean) {
  const { games, winRate, interval, enough } = card;
  const { fewest } = table("grades");
  if (!enough && isWaiting)
    return h("div.grade", {}, h("p.headline", {}, "Working out your grade…"));
  if (!enough) {
    const needed =
      games < fewest ? `at least ${plural(fewest - games, "more game")}` : "a few more games";
    const words = games
      ? `Finish ${needed}, and this will say how often you would beat Expert.`
      : "Finish a game, and this page shows what your choices cost and which habits to mend. " +
        "After several, it says how often you would beat Expert.";
    const headline = games ? "Too few games for a grade" : "No grade yet";
    return h("div.grade", {}, h("p.headline", {}, headline), h("p", {}, words));
  }
  const [low, high] = interval.map((rate) => in100(rate));
  const basis = `That goes by your choices in ${plural(games, "game")}, and not by who won.`;
  return h(
    "div.grade",
    {},
    h("p", {}, "Against Expert, you would win"),
    h("p.headline", {}, h("span.figure", {}, in100(winRate)), " games in 100"),
    h("p", {}, `Very likely ${low} to ${high}. ${basis}`),
    ladder(card),
  );
}

/** The card's parts, and the games yet to be graded afresh, but for those `tried`: latest first. */
export async function cardScreen(adviser: URL, tried: Set<string>) {
  const every = await results();
  const games = counted(every);
  const [tallies, costs, kept] = await Promise.all([
    entriesOf("tally", games),
    entriesOf("costs", games),
    ids("game"),
  ]);
  const card = await withTables(() => reportCard(tallies));
  const habits = await habitList(card.habits, tallies, adviser);
  const link = (selector: `a.${string}`, href: string, words: string) =>
    h(selector, { href }, words);
  const more = h(
    "div.steps",
    {},
    link("a.button.go", new URL("play.html", adviser).href, "Play a game"),
    link("a.button", "#add", "Add a real game"),
  );
  const again = link(
    "a.button",
    toPractice(adviser, { drill: "mistakes" }),
    "Try my mistakes again",
  );
  const listed = every.filter(({ id }) => kept.has(id));
  const key = h("p.assumed", {}, "Cost is the wins in 100 that you gave away.");
  const graded = new Set(tallies.filter(isFresh).map(({ id }) => id));
  const waits = (id: string) => kept.has(id) && !graded.has(id) && !tried.has(id);
  const ungraded = games.map(({ id }) => id).filter(waits);
  const parts = [
    grade(card, ungraded.length > 0),
    more,
    habits.length && section("Your dearest habits", h("ol.habits", {}, habits), again),
    card.enough &&
      tallies.length > table("grades").fewest &&
      section("Are you improving?", trendChart(tallies)),
    costs.length && section("Throws against pegging", throwsAndPegging(costs)),
    games.length &&
      section(
        "Your games",
        h("p.record", {}, recordInWords(games)),
        listed.length ? [key, gameList(listed, tallies)] : [],
      ),
  ];
  return { parts: parts.filter((part) => part instanceof Node), ungraded: ungraded.reverse() };
}
