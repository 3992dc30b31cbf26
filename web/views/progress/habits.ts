// The dearest habits, each with its worst example and the ways to mend it.

import { cardsIn, countIn, type Habit, type Idea, ideaNamed, readView } from "../../engine";
import { linkTo } from "../adviser/address";
import { chips } from "../parts/cards";
import { h } from "../parts/dom";
import { sectionOf } from "../parts/lesson";
import { toPractice } from "../parts/links";
import { one } from "../store/database";
import type { Entry } from "../store/entries";
import { in100 } from "./pictures";

const LISTED = 3;

async function worstExample({ worst }: Habit, id: string, adviser: URL) {
  const entry = await one("mistakes", id);
  const mistake = entry?.made.find(({ at }) => at === worst.at);
  if (!entry || !mistake) return [];
  const { view } = readView(mistake.position);
  const chose = cardsIn({ cards: mistake.chose });
  const count = countIn(view.play);
  const what =
    chose.length === 2
      ? ["throwing ", chips(chose), view.dealer ? " to your crib" : " to their crib"]
      : [count ? "playing " : "leading ", chips(chose), count ? ` at a count of ${count}` : ""];
  const why = h("a", { href: linkTo(adviser, view, chose, entry.stakes) }, "See why");
  return h("p", {}, "The worst was ", what, ". ", why);
}

export function habitList(habits: Habit[], tallies: Entry<"tally">[], adviser: URL) {
  async function item(habit: Habit, idea: Idea) {
    const cost = `${in100(habit.cost / tallies.length, 1)} wins in 100`;
    const times = ["once", "twice"][habit.count - 1] ?? `${habit.count} times`;
    return h(
      "li",
      {},
      h("p.prompt", {}, idea.habit),
      h("p", {}, "Costs ", h("strong", {}, cost), `. Seen ${times}.`),
      await worstExample(habit, tallies[habit.worst.game].id, adviser),
      h(
        "div.steps",
        {},
        h("a.button.go", { href: toPractice(adviser, { habit: habit.idea }) }, "Practise it"),
        h("a.button", { href: new URL(`../${sectionOf(idea)}`, adviser).href }, "Read about it"),
      ),
    );
  }
  // A backup from another release may name an idea that this one lacks.
  const known = habits.flatMap((habit) => {
    const idea = ideaNamed(habit.idea);
    return idea ? { habit, idea } : [];
  });
  return Promise.all(known.slice(0, LISTED).map(({ habit, idea }) => item(habit, idea)));
}
