// What a browser keeps, and a backup holds. Later releases must read it all: add to it, change nothing.

import type { Asked, Mistake, Stakes, Tally } from "../../engine";

/** What some choices gave up: points, and game value. */
export type Cost = [points: number, value: number];

/** A mistake, to be asked again. Its `name` stays the same however often its game is graded. */
export type Made = Mistake & { position: Asked; chose: string; name?: string };

/** The first mistakes went by their places. */
export const nameOf = ({ name, at }: Made) => name ?? String(at);

/** The fields of each kind of entry. A `game` is a saved or typed game's text, and a time is `Date.now()`. */
export interface Fields {
  /** The game on the table. Each write has the next `id`. It `ended` if it was finished by play. */
  table: { id: number; game: string; inProgress: boolean; ended?: number };
  /** A table that could not be read, set aside. */
  unread: { id: string; game: string };
  /** A finished game is several entries with one `id`, so that a page reads only what it shows. */
  result: { id: string; seed: string; time: number; won: boolean; against?: string };
  /** A typed game has no stakes of its own, so they are beside it. */
  game: { id: string; game: string; stakes?: Stakes };
  costs: { id: string; throws: Cost; play: Cost };
  /** A game is graded again unless its tally is of this `release`. The first tallies had none. */
  tally: { id: string; release?: number } & Tally;
  mistakes: { id: string; stakes: Stakes; made: Made[] };
  /** One of the trainer's answers or, from version 1, the total of `count` of them.
   * A past `mistake` is named by its game's id and its `nameOf`. */
  answer: {
    id: string;
    drill: string;
    time: number;
    count: number;
    loss: number;
    mistake?: string;
  };
}

export type Kind = keyof Fields;
type AnyEntry = { [K in Kind]: { kind: K } & Fields[K] }[Kind];
export type Entry<K extends Kind = Kind> = Extract<AnyEntry, { kind: K }>;

export const keyOf = ({ kind, id }: Pick<Entry, "kind" | "id">) => `${kind} ${id}`;

const isText = (value: unknown) => typeof value === "string";
const isFlag = (value: unknown) => typeof value === "boolean";
const isAmount = (value: unknown) => Number.isFinite(value) && (value as number) >= 0;
const isCount = (value: unknown) => Number.isInteger(value) && (value as number) > 0;
const isCost = (value: unknown) =>
  Array.isArray(value) && value.length === 2 && value.every(isAmount);

type Check = (value: unknown) => boolean;
type Checks = Record<string, Check>;

const maybe = (check: Check) => (value: unknown) => value === undefined || check(value);
const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);
const having = (checks: Checks) => (value: unknown) =>
  Object.entries(checks).every(([name, check]) => check(Object(value)[name]));

const isStakes = having({ skunk: isAmount, skunked: isAmount });
const isPosition = having({
  dealer: isFlag,
  scores: listOf(isAmount),
  cards: isText,
  thrown: isText,
  starter: isText,
  played: isText,
});
const MISTAKE = { at: isAmount, idea: isText, cost: isAmount };

const CHECKS: Record<Kind, Checks> = {
  table: { id: isAmount, game: isText, inProgress: isFlag },
  unread: { game: isText },
  result: { seed: isText, time: isAmount, won: isFlag, against: maybe(isText) },
  game: { game: isText, stakes: maybe(isStakes) },
  costs: { throws: isCost, play: isCost },
  tally: {
    release: maybe(isAmount),
    decisions: isAmount,
    throws: isAmount,
    play: isAmount,
    atStake: isAmount,
    mistakes: listOf(having(MISTAKE)),
  },
  mistakes: {
    stakes: isStakes,
    made: listOf(having({ ...MISTAKE, position: isPosition, chose: isText, name: maybe(isText) })),
  },
  answer: { drill: isText, time: isAmount, count: isCount, loss: isAmount, mistake: maybe(isText) },
};

/** Whether something from outside is an entry. One of a later release's kinds is taken on trust. */
export function isEntry(value: unknown): value is Entry {
  return having({ kind: isText, id: isText, ...CHECKS[Object(value).kind as Kind] })(value);
}
