// A game's decisions graded, and its result split into luck and skill.

import type { Card } from "../deck/cards";
import { constants } from "../kernels";
import { ranked, sum, total } from "../lists";
import { skunkProbability, winProbability } from "../model/board";
import type { Log } from "../referee/events";
import { layout } from "../referee/layout";
import { replay } from "../referee/saved";
import { hasChoice, type View } from "../referee/view";
import { gameValue, type Stakes } from "../rules/stakes";
import { grade } from "./advice";

/** A row of Python's `Review.decisions`. A game in this browser also has the chooser's `view`. */
export interface Decision {
  deal: number;
  mine: boolean;
  chose: Card[];
  best: Card[];
  points: number;
  cost: number;
  at_stake: number;
  chance: number;
  reason: string;
  /** The name of the idea in the reason, or nothing. */
  idea: string;
  view?: View;
}

/** As in Python, where each of the `deals` is a row of a table. All is in `gameValue`. */
export interface Review {
  decisions: Decision[];
  deals: Record<"before" | "after" | "my_cost" | "their_cost" | "luck", number>[];
}

/** One decision, graded from what its maker could see at the time. */
export function judge(view: View, chose: Card[], stakes: Stakes) {
  const { rows, at, why, points, cost } = grade(view, chose, true, stakes);
  const values = rows.map((row) => gameValue(row, stakes));
  const reason = at ? why(chose) : undefined;
  return {
    best: rows[0].choice,
    points,
    cost,
    at_stake: Math.max(values[0] - sum(values) / values.length, 0),
    chance: gameValue(rows[at], stakes),
    reason: reason?.text ?? "",
    idea: reason?.idea?.name ?? "",
  };
}

/** The real choices in a game, each for `judge` to grade. */
export function choicesMade(events: Log, me: number) {
  const found: { deal: number; mine: boolean; chose: Card[]; view: View }[] = [];
  replay(events, (state, chose) => {
    found.push({ deal: state.number, mine: state.player === me, chose, view: state.view() });
  });
  return found.filter(({ view }) => hasChoice(view));
}

/** The scores, mine first, and whether I deal. */
export type Pegs = { scores: number[]; dealer: boolean };

/** How a finished game stood before each deal, and at its end. */
export function pegsAtEachDeal(events: Log, me: number): Pegs[] {
  const stops = events.flatMap(({ event }, at) => (event === "NewDeal" ? at + 1 : []));
  return [...stops, events.length].map((stop) => {
    const { pegs, dealer } = layout(events.slice(0, stop));
    return { scores: [pegs[me][0], pegs[1 - me][0]], dealer: dealer === me };
  });
}

/** A game's review, given those and its graded decisions. */
export function reviewOf(pegs: Pegs[], stakes: Stakes, decisions: Decision[]): Review {
  const chances = pegs.map(({ scores: [mine, theirs], dealer }) => {
    const endings = {
      win: winProbability(mine, theirs, dealer),
      skunk: skunkProbability(mine, theirs, dealer),
      skunked: skunkProbability(theirs, mine, !dealer),
    };
    return gameValue(endings, stakes);
  });
  const deals = pegs.slice(1).map((_, at) => {
    const [before, after] = chances.slice(at);
    const [my_cost, their_cost] = [true, false].map((mine) =>
      total(decisions, (each) => (each.deal === at + 1 && each.mine === mine ? each.cost : 0)),
    );
    return { before, after, my_cost, their_cost, luck: after - before + my_cost - their_cost };
  });
  return { decisions, deals };
}

/** The least cost, in games, that makes a choice a mistake. */
export const SLIP = constants.LEAST_COST;

/** My decisions that cost at least that or enough points, worst first. */
export function mistakes({ decisions }: Review) {
  const found = decisions.filter(
    ({ mine, cost, points }) => mine && (cost >= SLIP || points >= constants.LEAST_POINTS),
  );
  return ranked(
    ranked(found, ({ points }) => points),
    ({ cost }) => cost,
  );
}
