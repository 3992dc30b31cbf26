// What can be seen in a choice's cards, and so which ideas are true of it. `marks.py` has the key.

import { oneSuit, rankOf, rankText, rankValue, unseen } from "../deck/cards";
import { combinations, count, sorted, total } from "../lists";
import type { View } from "../referee/view";
import { FIFTEEN, isAlone, MAX_COUNT, pegPoints } from "../rules/play";
import { type Idea, table } from "../tables";
import { cutCounts } from "./facts";
import { isOption, type Row } from "./rows";

type Marks = Record<string, (string | number)[]>;
type Tallies = Record<string, number | boolean>;

const countOf = (ranks: number[]) => total(ranks, rankValue);
const subsets = (ranks: number[]) =>
  [1, 2, 3, 4].flatMap((size) => combinations(sorted(ranks), size));

/** What the last card scores, if it fits. */
const pegs = (...pile: number[]) => (countOf(pile) <= MAX_COUNT ? pegPoints(pile) : 0);
/** Only a run and a pair can score over 2. */
const makesRun = (...pile: number[]) => pegs(...pile) > 2 && pile.at(-1) !== pile.at(-2);

/** The rank of each card that they might hold. */
const unseenRanks = ({ dealt, played, starter }: View) =>
  unseen([...dealt, ...played, ...(starter === undefined ? [] : [starter])]).map(rankOf);

function throwTallies(view: View, { choice, keep, points }: Row): Tallies {
  const [low, high] = sorted(choice.map(rankOf));
  const counts = cutCounts(keep);
  return {
    flush: oneSuit(keep),
    fifteens: count(subsets(keep.map(rankOf)), (some) => countOf(some) === FIFTEEN),
    cuts: count(unseenRanks(view), (rank) => counts[rank] >= points + 2),
    width: high - low,
  };
}

function cardTallies(view: View, { choice, keep }: Row): Tallies {
  const [card, left, before] = [rankOf(choice[0]), keep.map(rankOf), view.play.pile];
  const pile = [...before, card];
  const theirs = isAlone(view.play) ? [] : unseenRanks(view);
  const follows = theirs.filter((rank) => left.some((mine) => pegs(...pile, rank, mine)));
  return {
    lead: !before.length,
    height: rankValue(card),
    run: makesRun(...pile),
    room: left.some((mine) => countOf([...pile, mine]) <= MAX_COUNT),
    eleven: countOf(before) === 10 && left.some((mine) => countOf([card, mine]) === 11),
    replies: count(theirs, (rank) => pegs(...pile, rank) > 0),
    runs: count(theirs, (rank) => makesRun(...pile, rank)),
    follows: follows.length,
    answers: count(follows, (rank) => pegs(...pile, rank) > 0),
    covers: count(follows, (rank) => makesRun(...pile, rank)),
  };
}

function talliesOf(view: View, row: Row): Tallies {
  const left = sorted(row.keep.map(rankOf));
  return {
    points: row.points,
    lows: count(left, (rank) => rankValue(rank) < 5),
    pairs: count(combinations(left, 2), ([low, high]) => high === low),
    close: count(combinations(left, 2), ([low, high]) => high - low <= 2),
    matches: count(unseenRanks(view), (rank) => left.includes(rank)),
    middle: total(left, (rank) => Math.min(rank + 1, 13 - rank, 3)),
    ...(isOption(row) ? throwTallies : cardTallies)(view, row),
  };
}

function marksOf(view: View, row: Row, own: Tallies, other: Tallies): Marks {
  const [chosen, left, pile] = [row.choice.map(rankOf), row.keep.map(rankOf), view.play.pile];
  const spelt = (ranks: number[]) => subsets(ranks).map((some) => some.map(rankText).join(""));
  return {
    seat: [view.dealer ? "dealer" : "pone"],
    choice: spelt(chosen),
    keep: spelt(left),
    apart: combinations([...pile.slice(-1), ...chosen], 2).map(([x, y]) => Math.abs(x - y)),
    beside: left.map((rank) => Math.abs(chosen[0] - rank)),
    count: [countOf([...pile, ...chosen])],
    has: Object.keys(own).filter((name) => own[name]),
    more: Object.keys(own).filter((name) => own[name] > other[name]),
    less: Object.keys(own).filter((name) => own[name] < other[name]),
  };
}

function isTrue({ test, unless }: Idea, marks: Marks) {
  const met = ([name, listed]: [string, string]) =>
    marks[name].some((mark) => listed.split(" ").includes(String(mark)));
  return Object.entries(test).every(met) && !Object.entries(unless).some(met);
}

const ideasOf = (part: string) =>
  table("notation").ideas.filter(({ parts }) => parts.includes(part));

/** The first idea of this part that is true of `a` and not of `b`. */
export function cardIdea(view: View, part: string, a: Row, b: Row, figure = "") {
  const [first, second] = [talliesOf(view, a), talliesOf(view, b)];
  const ours = { ...marksOf(view, a, first, second), figure: [figure] };
  const theirs = { ...marksOf(view, b, second, first), figure: [figure] };
  return ideasOf(part).find((idea) => isTrue(idea, ours) && !isTrue(idea, theirs));
}

/** The idea of the board that a figure bears out. */
export const boardIdea = (phrase: string) =>
  ideasOf("board").find((idea) => isTrue(idea, { figure: [phrase] }));

export const ideaNamed = (name?: string) =>
  table("notation").ideas.find((idea) => idea.name === name);
