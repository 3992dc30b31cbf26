// What the opponent throws to the crib, and how that goes with the starter.

import { type Card, DECK, RANKS, rankOf } from "../deck/cards";
import { count, sum } from "../lists";
import { keyOfRanks, rankPoints, SCORES } from "../rules/score";
import { lazy, table } from "../tables";

export type Opponent = "random" | "skilled";

/** By ranks, the relative chance that they throw two cards and that a third is cut. */
type Model = (low: number, high: number, starter: number) => number;

const byRank = (cards: Card[]) => RANKS.map((rank) => count(cards, (c) => rankOf(c) === rank));

/** The ways to draw a stretch of sorted ranks in order, with `copies` of each rank left. */
function draws(copies: number[], ranks: Uint8Array, start: number, length: number) {
  let ways = 1;
  for (let at = start, gone = 0; at < start + length; at++) {
    gone = at > start && ranks[at] === ranks[at - 1] ? gone + 1 : 0;
    ways *= copies[ranks[at]] - gone;
  }
  return ways;
}

/** Each throw that a skilled opponent makes: where its six ranks start in the table, its two ranks
 * in base 13, and the times that it is made for each way to draw the six. */
const habits = lazy((dealer: boolean) => {
  const { sixes, throws, ...seats } = table("policy");
  const [made, whole] = [dealer ? seats.pone : seats.dealer, byRank(DECK)];
  const found: { start: number; pair: number; often: number }[] = [];
  for (let at = 0; at < made.length; at++) {
    if (!made[at]) continue;
    const start = 6 * Math.floor(at / 15);
    const pair = 13 * sixes[start + throws[at % 15][0]] + sixes[start + throws[at % 15][1]];
    found.push({ start, pair, often: made[at] / draws(whole, sixes, start, 6) });
  }
  return found;
});

/** A skilled opponent's odds, over all the cards of those ranks, with `copies` of each left. */
function skilled(copies: number[], dealer: boolean): Model {
  const { sixes } = table("policy");
  // For each throw: how often it is made, and how many cards of each rank its six then hold.
  const [times, held] = [new Float64Array(13 * 13), new Float64Array(13 * 13 * 13)];
  for (const { start, pair, often } of habits(dealer)) {
    const weight = often * draws(copies, sixes, start, 6);
    times[pair] += weight;
    for (let at = start; at < start + 6; at++) held[13 * pair + sixes[at]] += weight;
  }
  return (low, high, cut) =>
    Math.max(times[13 * low + high] * copies[cut] - held[13 * (13 * low + high) + cut], 0);
}

/** The odds of three given cards, for a player who has not seen the cards `left`. */
export function opponentModel(left: Card[], dealer: boolean, opponent: Opponent): Model {
  if (opponent === "random") return () => 1;
  const copies = byRank(left);
  const odds = skilled(copies, dealer);
  return (low, high, starter) => {
    const ways = draws(copies, Uint8Array.of(low, high, starter).sort(), 0, 3);
    return ((low === high ? 2 : 1) * odds(low, high, starter)) / ways;
  };
}

const overAllDeals = lazy((dealer: boolean) => skilled(byRank(DECK), dealer));

/** The chance of each crib score by ranks alone, if they throw as a skilled player usually does. */
export function cribByRank(dealer: boolean, thrown: Card[], starter: number) {
  const [odds, weights] = [overAllDeals(dealer), Array<number>(SCORES).fill(0)];
  const known = keyOfRanks([...thrown.map(rankOf), starter]);
  for (const low of RANKS) {
    for (const high of RANKS.slice(low)) {
      weights[rankPoints(known + keyOfRanks([low, high]))] += odds(low, high, starter);
    }
  }
  const all = sum(weights);
  return weights.map((weight) => weight / all);
}
