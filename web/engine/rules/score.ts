// A hand's total. Python's table has the fifteens, pairs and runs; the suits are scored here.

import { type Card, cardOf, JACK, oneSuit, RANKS, rankOf, suitOf } from "../deck/cards";
import { constants } from "../kernels";
import { lazy, table } from "../tables";

/** How many totals there are, from 0 to 29. */
export const { SCORES } = constants;

export const KEYS = RANKS.map((rank) => 5 ** rank);
const pointsByKey = lazy(() => {
  const { keys, points } = table("points");
  const found = new Map<number, number>();
  for (let at = 0; at < keys.length; at++) found.set(keys[at], points[at]);
  return found;
});

/** A number that stands for some ranks, in any order. The keys of two parts add up. */
export const keyOfRanks = (ranks: number[]) => ranks.reduce((key, rank) => key + KEYS[rank], 0);
export const keyOf = (cards: Card[]) => keyOfRanks(cards.map(rankOf));

/** The points for fifteens, pairs and runs, from a key. Five of a kind count as nothing. */
export const rankPoints = (key: number) => pointsByKey().get(key) ?? 0;

/** The points for a flush, which is the first so many of the hand and then the starter. */
export function flush(hand: Card[], starter: Card | undefined, crib: boolean) {
  if (!oneSuit(hand)) return 0;
  if (starter !== undefined && suitOf(starter) === suitOf(hand[0])) return hand.length + 1;
  return crib ? 0 : hand.length;
}

/** The point for the jack of the starter's suit. */
export const nobs = (hand: Card[], starter: Card | undefined) =>
  starter !== undefined && hand.includes(nobsCard(starter)) ? 1 : 0;
export const nobsCard = (starter: Card) => cardOf(JACK, suitOf(starter));

export const suitPoints = (hand: Card[], starter: Card | undefined, crib: boolean) =>
  flush(hand, starter, crib) + nobs(hand, starter);

/** The total for a hand or a crib, with the starter if it has been cut. */
export const score = (hand: Card[], starter?: Card, crib = false) =>
  rankPoints(keyOf(starter === undefined ? hand : [...hand, starter])) +
  suitPoints(hand, starter, crib);
