// The switches of the widgets that value a throw, and the tables of choices.

import {
  assumption,
  type Card,
  cardsText,
  chanceOf,
  type Discard,
  decimals,
  discards,
  distinct,
  type Form,
  formNotes,
  hasPartners,
  isOption,
  type Opponent,
  partsOf,
  percent,
  type Row,
  ranksText,
  sorted,
} from "../../engine";
import { chips } from "./cards";
import { type Answer, type Child, label, table } from "./dom";
import { inWords } from "./games";
import type { Choices } from "./model";
import type { Picked } from "./places";

export type Throwing = Picked & { dealer: boolean; opponent: Opponent };

export const SWITCHES: { dealer: Choices<boolean>; opponent: Choices<Opponent> } = {
  dealer: ["You are", { Dealer: true, Pone: false }],
  opponent: ["Opponent", { Random: "random", Skilled: "skilled" }],
};

export const whoseCrib = (dealer: boolean, form: Form) =>
  `${!dealer ? "their" : hasPartners(form) ? "your side's" : "your"} crib`;

const discardTable = (rows: Discard[], all: number) =>
  table(
    "table.discards.ranked",
    `The ${inWords(all)} discards, best first`,
    ["Keep", "Throw", "Sure points", "Low–high", "Hand", "Crib", "Net"],
    rows.map(({ keep, thrown, points, hand, crib, expected }) => [
      chips(keep),
      chips(thrown),
      points,
      `${hand.low}–${hand.high}`,
      ...[hand.mean, crib.mean, expected].map((figure) => decimals(figure)),
    ]),
  );

/** The place of the reader's choice among some or, where only ranks are listed, of its like. */
function placeOf(mine: Card[], choices: Card[][]) {
  const find = (text: (cards: Card[]) => string) =>
    choices.findIndex((choice) => text(sorted(choice)) === text(sorted(mine)));
  return find(cardsText) < 0 ? find(ranksText) : find(cardsText);
}

/** Outline the row of the reader's own choice, and say that it is theirs. */
export function markMine(listed: HTMLTableElement, choices: Card[][], mine: Card[]) {
  const row = listed.tBodies[0].rows[placeOf(mine, choices)];
  row.setAttribute("aria-current", "true");
  row
    .querySelector(`td:nth-child(${listed.matches(".cb-discards") ? 2 : 1})`)
    ?.append(label("Yours"));
}

/** The best throw by the hand and the crib alone, and the table of them all, with `mine` marked. */
export function bestThrow(
  cards: Card[],
  suited: boolean,
  dealer: boolean,
  opponent: Opponent,
  form: Form,
  mine: Card[],
): Answer {
  const all = discards(cards, dealer, opponent, form);
  const rows = distinct(all, suited);
  const [{ thrown, hand, crib, expected }] = rows;
  const throws = rows.map((row) => row.thrown);
  const listed = discardTable(rows, all.length);
  if (mine.length) markMine(listed, throws, mine);
  const at = mine.length ? placeOf(mine, throws) : 1;
  const lead = decimals(expected - rows[at].expected);
  const behind = lead === "0.00" ? "as good" : `${lead} behind`;
  const other = mine.length ? "Your" : lead === "0.00" ? "The next" : "The next best";
  const verdict = at ? `${other} throw is ${behind}.` : "That is your throw.";
  return {
    headline: ["Throw ", chips(thrown)],
    note:
      `On average the hand scores ${decimals(hand.mean)} and ${whoseCrib(dealer, form)} ` +
      `${decimals(crib.mean)}, for a net ${decimals(expected)}. ${verdict}`,
    assumes: formNotes(form, dealer, opponent).map(assumption),
    details: [listed],
  };
}

/** A row's figures, by their headings. On the `board` the parts of a throw give way to its chances. */
function figures(row: Row, board: boolean): Record<string, string> {
  const Net = decimals(row.expected);
  const inDoubt = (chance: number) => chanceOf(chance).replace("under ", "<").replace("over ", ">");
  const unlessSure = (chance: number) => (chance > 0 && chance < 1 ? inDoubt : percent)(chance);
  const [Win, Mix] = [inDoubt(row.win), percent(row.mix)];
  const [Skunk, Skunked] = [row.skunk, row.skunked].map(unlessSure);
  const chances: Record<string, string> = board ? { Win, Skunk, Skunked, Mix } : {};
  if (!isOption(row)) return { Pegs: String(row.points), Net, ...chances };
  const [Hand, Crib, Peg] = Object.values(partsOf(row)).map((figure) => decimals(figure));
  return { Hand, Crib, Peg, Net, ...chances };
}

/** Advice, best first. `first` draws each row's choice. */
export function adviceTable(
  rows: Row[],
  board: boolean,
  first = (row: Row): Child => chips(row.choice),
) {
  const cells = rows.map((row) => figures(row, board));
  // There is room only for the chances that tell the choices apart, and then for the parts.
  const idle = ["Skunk", "Skunked", "Mix"].filter((name) =>
    cells.every((row) => row[name] === cells[0][name]),
  );
  const spare = board && idle.length < 3 ? ["Hand", "Crib", "Peg", "Pegs"] : [];
  const names = Object.keys(cells[0]).filter((name) => ![...idle, ...spare].includes(name));
  const [heading, title] = isOption(rows[0]) ? ["Throw", "Each throw"] : ["Card", "Each card"];
  const body = rows.map((row, at) => [first(row), ...names.map((name) => cells[at][name])]);
  return table("table.advice.ranked", `${title}, best first`, [heading, ...names], body);
}
