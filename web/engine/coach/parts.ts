// Split what a choice is worth into a player's parts: in points or, given scores, in games.

import { constants } from "../kernels";
import { ranked, round, sum, total } from "../lists";
import { type Scoring, scoringsAfter, throwValues, WIN, WORTH } from "../model/asking";
import { FOR_POINTS, type Prices } from "../model/stakes";
import { theirSeat, type View } from "../referee/view";
import { GOAL } from "../rules/goal";
import { DEALER } from "../rules/play";
import { type Option, partsOf } from "./rows";

export type Parts = Record<string, number>;

const CARD_PARTS = ["now", "reply", "back", "go", "later"];
const { RACE } = constants;

export type Score = Omit<Scoring, "part"> & { part: string };

export type Column = "points" | "worth";

/** The part that gains most. Of those that only a rounding error parts, it is the first. */
export const largest = (parts: Parts) =>
  ranked(Object.keys(parts), (part) => round(parts[part], 9))[0];

/** All that may be scored from a rank on: for the game at these `prices`, or else for points. */
export const cardScores = (view: View, rank: number, prices?: Prices, measure = WIN): Score[] =>
  scoringsAfter(view, prices ?? FOR_POINTS, prices ? measure : WORTH, rank).map((scoring) =>
    Object.assign(scoring, { part: CARD_PARTS[scoring.part] }),
  );

/** The gap between two cards in a column, by part: from all scores, or from one player's. */
export function byPart(best: Score[], other: Score[], column: Column, mine?: boolean) {
  const gaps: Parts = Object.fromEntries(CARD_PARTS.map((part) => [part, 0]));
  const counts = (s: Score) => mine === undefined || s.points > 0 === mine;
  for (const s of best) if (counts(s)) gaps[s.part] += s.chance * s[column];
  for (const s of other) if (counts(s)) gaps[s.part] -= s.chance * s[column];
  return gaps;
}

/** The gap between two cards, by part: in points or, on the `board`, in games. */
export function cardParts(best: Score[], other: Score[], board: boolean): Parts {
  const points = byPart(best, other, "points");
  if (!board) return points;
  // Goes and later points count at an even rate or, in a race, not at all. The rest of their
  // worth is the score's doing.
  const [both, worth] = [best.concat(other), byPart(best, other, "worth")];
  const stakeIn = (s: Score) => s.chance * Math.abs(s.worth);
  const stake = total(both, stakeIn);
  const calm = total(both, (s) => (s.out || s.home ? stakeIn(s) : 0)) < RACE * stake;
  const rate = calm ? stake / total(both, (s) => s.chance * Math.abs(s.points)) : 0;
  const parts = { ...worth, go: rate * points.go, later: rate * points.later };
  return { ...parts, score: sum(Object.values(worth)) - sum(Object.values(parts)) };
}

/** Whether the game must end in the play: the dealer needs 1, and always pegs at least that. */
export const noShow = (view: View) =>
  view.scores[theirSeat(view)] === GOAL - 1 && !view.play.points[DEALER];

/** The gap between two throws, by part: in games at these `prices`, or else in points.
 *
 * For games, the hand, the crib and the pegging are swapped from one throw's to the other's in
 * turn. The order matters a little, so it is done from both ends. */
export function throwParts(
  view: View,
  best: Option,
  other: Option,
  prices?: Prices,
  measure = WIN,
): Parts {
  if (!prices) {
    const [a, b] = [best, other].map(partsOf);
    const crib = (a.crib - b.crib) * (view.dealer ? 1 : -1);
    return { hand: a.hand - b.hand, crib, pegging: a.pegging - b.pegging };
  }
  const swapped = ["000", "100", "110", "111", "011", "001"].map((sources) => {
    const [hand, crib, pegs] = [...sources].map((digit) => (+digit ? best : other));
    return { keep: hand.keep, thrown: crib.thrown, pegs: pegs.keep };
  });
  const win = throwValues(view, prices, measure, swapped).values;
  const step = (at: number) => win[(at + 1) % win.length] - win[at];
  const [hand, crib, pegging] = [0, 1, 2].map((at) => (step(at) - step(at + 3)) / 2);
  // A hand that will never be counted matters only for how it pegs.
  return noShow(view) ? { hand: 0, crib, pegging: hand + pegging } : { hand, crib, pegging };
}
