// The figure that backs a reason, and how each part of a gap is put in points.

import { type Card, ofRank, RANKS, rankFace, rankOf, rankValue } from "../deck/cards";
import { constants } from "../kernels";
import { count, round, total, without } from "../lists";
import type { View } from "../referee/view";
import { score } from "../rules/score";
import { table } from "../tables";
import { decimals, percent } from "../words";
import type { Column, Score } from "./parts";
import { isOption, type Row } from "./rows";

type Blanks = Record<string, string | number | boolean>;

/** A choice: its row, its name and that of the cards left, and a card's scores. */
export type Side = { row: Row; name: string; keep: string; scores: Score[] };

/** A phrase that favours one choice if its figure, `x`, is above the other's. */
export type Fact = {
  phrase: string;
  x: number;
  y: number;
  form?: (figure: number) => string;
  blanks?: Blanks;
  /** For the board, the part of the gap that it mostly comes from. */
  part?: string;
};

/** A phrase, with its blanks filled. */
export const say = (phrase: string, blanks: Blanks = {}) =>
  table("notation").wording[phrase].replace(/\{(\w+)\}/g, (_, blank) => String(blanks[blank]));

/** The blanks that every phrase may use. */
export function names(a: Side, b: Side) {
  const verb = isOption(a.row) ? "throw" : "play";
  return { a: a.name, b: b.name, keep_a: a.keep, verb };
}

const figures = ({ x, y, form = (points) => decimals(points, 1) }: Fact) =>
  [x, y, x - y].map((figure) => form(Math.abs(round(figure, 9))));

/** Whether a fact favours its choice by enough to be seen. */
export function shows(fact: Fact) {
  const [x, y, gap] = figures(fact);
  return fact.x > fact.y && x !== y && /[1-9]/.test(gap);
}

export function words(fact: Fact, a: Side, b: Side) {
  const [x, y, gap] = figures(fact);
  return say(fact.phrase, { ...names(a, b), ...fact.blanks, x, y, gap });
}

/** A fact that compares two chances. */
export function chances(phrase: string, x: number, y: number, blanks: Blanks = {}): Fact {
  const places = x - y >= constants.FINE ? 0 : 1;
  return { phrase, x, y, blanks, form: (share) => percent(share, places) };
}

/** For each rank of starter, the least that a keep will count. */
export const cutCounts = (keep: Card[]) =>
  RANKS.map((rank) => Math.min(...without(ofRank(rank), keep).map((cut) => score(keep, cut))));

/** Some ranks, as in "4, 6 or ten-card". */
function listed(ranks: number[]) {
  const tens = RANKS.filter((rank) => rankValue(rank) === 10);
  const faces = without(tens, ranks).length
    ? ranks.map(rankFace)
    : [...without(ranks, tens).map(rankFace), say("ten-card")];
  const last = faces.pop() ?? say("no card");
  return faces.length ? say("list", { some: faces.join(", "), last }) : last;
}

function bestCuts({ dealt }: View, keep: Card[]) {
  const counts = cutCounts(keep);
  const possible = RANKS.filter((rank) => count(dealt, (card) => rankOf(card) === rank) < 4);
  const most = Math.max(...possible.map((rank) => counts[rank]));
  return { cuts: listed(possible.filter((rank) => counts[rank] === most)), most };
}

/** The count that `a` makes, and the replies on which it gains at least half its most on `b`. */
export function cardClues(view: View, part: string, a: Side, b: Side, column: Column) {
  const replyIn = ({ line }: Score) => (Math.floor(line / 32) % 32) - 17;
  const [ours, theirs] = [a, b].map(({ scores }) => scores.filter((s) => s.part === part));
  const on = (rank: number, scores: Score[]) =>
    total(scores, (s) => (replyIn(s) === rank ? s.chance * s[column] : 0));
  const gains = RANKS.map((rank) => round(on(rank, ours) - on(rank, theirs), 9));
  const most = RANKS.filter((rank) => gains[rank] > Math.max(...gains, 0) / 2);
  return { replies: listed(most), count: 31 - view.play.room + pipsOf(a) };
}

export const pipsOf = ({ row }: Side) => rankValue(rankOf(row.choice[0]));

/** A part's name among the phrases, where a crib is someone's. */
export function phraseFor(view: View, part: string) {
  if (part !== "crib") return part;
  return view.dealer ? "your-crib" : "their-crib";
}

/** That a part favours `a` by so many points. */
export function pointsFact(view: View, part: string, gap: number, a: Side, b: Side): Fact {
  const fact = { phrase: phraseFor(view, part), x: gap, y: 0 };
  if (part === "hand") return { ...fact, blanks: bestCuts(view, a.row.keep) };
  if (part !== "now") return { ...fact, blanks: cardClues(view, part, a, b, "points") };
  const phrase = round(gap) === a.row.points ? "now" : "now-more";
  return { ...fact, phrase, form: (points) => decimals(points, 0) };
}
