// Many games' graded decisions as one grade, and as habits. Python's `coach/grade.py` says why.

import { count, grouped, ranked, total } from "../lists";
import { table } from "../tables";
import { type Decision, mistakes } from "./review";

/** One of my mistakes: its place among the game's decisions, and the idea that it missed, if any. */
export interface Mistake {
  at: number;
  idea: string;
  cost: number;
}

/** All that a card needs of one game: plain data, and small enough to store beside the game. */
export interface Tally {
  /** How many choices I had. */
  decisions: number;
  /** What my throws and my play cost, and what choosing at random would have. */
  throws: number;
  play: number;
  atStake: number;
  /** Worst first. */
  mistakes: Mistake[];
}

/** The mistakes that missed one idea. `cost` is their total, and `game` a place in the tallies. */
export interface Habit {
  idea: string;
  count: number;
  cost: number;
  worst: Mistake & { game: number };
}

/** How often I would beat Expert, with its 95% interval, and whether there are `enough` games. */
export interface Grade {
  winRate: number;
  interval: [low: number, high: number];
  enough: boolean;
}

export interface ReportCard extends Grade {
  games: number;
  decisions: number;
  /** What each cost, in a mean game. */
  throws: number;
  play: number;
  /** Dearest first. */
  habits: Habit[];
  /** How often each ready-made player beats Expert, best first. */
  ladder: [name: string, winRate: number][];
}

/** A game's tally. Only my decisions count, so theirs need not be graded. */
export function tally(decisions: Decision[]): Tally {
  const mine = decisions.filter((each) => each.mine);
  const costOf = (cards: number) =>
    total(mine, ({ chose, cost }) => (chose.length === cards ? cost : 0));
  return {
    decisions: mine.length,
    throws: costOf(2),
    play: costOf(1),
    atStake: total(mine, ({ at_stake }) => at_stake),
    mistakes: mistakes({ decisions, deals: [] }).map((each) => ({
      at: decisions.indexOf(each),
      idea: each.idea,
      cost: each.cost,
    })),
  };
}

/** Python's `grade_of`. With nothing at stake, the interval is all that is possible. */
export function gradeOf(tallies: Tally[]): Grade {
  const { curve, fewest, widest, blunder, doubt, z } = table("grades");
  const [slope, power] = curve;
  const games = count(tallies, ({ atStake }) => atStake > 0);
  if (!games) return { winRate: 0.5, interval: [0, 0.5], enough: false };
  const costOf = ({ throws, play }: Tally) => throws + play;
  const stake = total(tallies, ({ atStake }) => atStake);
  const share = total(tallies, costOf) / stake;
  const squares = total(tallies, (game) => (costOf(game) - share * game.atStake) ** 2);
  const margin = (z * Math.sqrt((squares * games) / Math.max(games - 1, 1) + blunder ** 2)) / stake;
  const shares = [share, share + margin, Math.max(share - margin, 0)];
  const [odds, most, least] = shares.map((lost) => slope * lost ** power);
  const [above, below] = [most - odds, odds - least].map((gap) => Math.hypot(gap, doubt));
  const [winRate, low, high] = [odds, odds + above, odds - below].map(
    (against) => 1 / (1 + Math.exp(against)),
  );
  return { winRate, interval: [low, high], enough: games >= fewest && high - low <= widest };
}

function habitsIn(tallies: Tally[]): Habit[] {
  const all = tallies.flatMap((each, game) => each.mistakes.map((one) => ({ ...one, game })));
  const named = all.filter(({ idea }) => idea);
  const habits = [...grouped(named, ({ idea }) => idea)].map(([idea, some]) => ({
    idea,
    count: some.length,
    cost: total(some, ({ cost }) => cost),
    worst: ranked(some, ({ cost }) => cost)[0],
  }));
  return ranked(habits, ({ cost }) => cost);
}

/** Python's `report_card`, for games that are already graded. It needs the table `grades`. */
export function reportCard(tallies: Tally[]): ReportCard {
  const mean = (kind: "throws" | "play") => total(tallies, (game) => game[kind] / tallies.length);
  return {
    ...gradeOf(tallies),
    games: tallies.length,
    decisions: total(tallies, ({ decisions }) => decisions),
    throws: mean("throws"),
    play: mean("play"),
    habits: habitsIn(tallies),
    ladder: table("grades").ladder,
  };
}
