// Counting a hand aloud.

import { type Card, pips, rankOf } from "../deck/cards";
import { combinations, sorted, sum } from "../lists";
import { table } from "../tables";
import { FIFTEEN } from "./play";
import { flush, nobs, nobsCard } from "./score";

export type Combo = { reason: string; cards: Card[]; points: number; call: string };

/** Each combination, in the order that a player calls them. */
export function itemise(hand: Card[], starter: Card | undefined, crib: boolean) {
  const { numbers } = table("notation");
  const cards = starter === undefined ? hand : [...hand, starter];
  const subsets = [2, 3, 4, 5].flatMap((size) => combinations(sorted(cards), size));
  const climbs = (some: Card[], by: number) =>
    some.every((card, at) => rankOf(card) === rankOf(some[0]) + by * at);
  const runs = subsets.filter((some) => some.length >= 3 && climbs(some, 1));
  const suited = flush(hand, starter, crib);
  const found: Combo[] = [];
  let total = 0;
  function add(reason: string, some: Card[], points: number, words: string) {
    total += points;
    found.push({ reason, cards: some, points, call: `${words} ${numbers[total]}` });
  }

  for (const some of subsets)
    if (sum(some.map(pips)) === FIFTEEN) add("fifteen", some, 2, "fifteen");
  for (const some of subsets)
    if (some.length === 2 && climbs(some, 0)) add("pair", some, 2, "a pair is");
  for (const run of runs.filter(({ length }) => length === runs.at(-1)?.length)) {
    add("run", run, run.length, `a run of ${numbers[run.length]} is`);
  }
  if (suited) add("flush", cards.slice(0, suited), suited, `a flush of ${numbers[suited]} is`);
  if (starter !== undefined && nobs(hand, starter)) add("nobs", [nobsCard(starter)], 1, "nobs is");
  return found;
}

/** The combinations as one sentence. */
export function aloud(combos: Combo[]) {
  const calls = combos.map(({ call }) => call);
  const last = calls.pop() ?? "no points";
  return [...calls, (calls.length && !last.startsWith("fifteen") ? "and " : "") + last].join(", ");
}
