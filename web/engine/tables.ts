// The tables that Python exports, by their names in `_exports.py`. An array of several axes is flat.
// No module reads one as it loads, so a table may arrive at any time before its first use.

type Seats<T> = { dealer: T; pone: T };
type Reply = [rank: number, chance: number, value: number];
type Arrays<Names extends string, Kind> = Record<Names, Kind>;

/** Something that a reason may name, as in Python's `Idea`. */
export interface Idea {
  name: string;
  words: string;
  habit: string;
  section: string;
  parts: string[];
  test: Record<string, string>;
  unless: Record<string, string>;
}

/** As in Python. `seats` says, for each player, whether the crib is their side's. */
export interface Form {
  name: string;
  dealt: number;
  kept: number;
  seats: boolean[];
  rivals: number;
  spellings: string;
}

export interface Tables
  extends Record<`policy${string}`, Seats<Uint16Array>>,
    Record<`cribs${string}`, Record<string, Seats<number[][]>>> {
  worker: { script: string };
  kernels: { module: Uint8Array };
  notation: {
    ranks: string;
    suits: string;
    rankNames: string[];
    suitNames: string[];
    rankSpellings: Record<string, number>;
    suitSpellings: Record<string, string>;
    glyphs: Record<string, string>;
    invisible: string;
    gap: string;
    card: string;
    copies: Record<string, number>;
    several: string;
    sentence: string;
    article: string;
    notCards: Record<string, string>;
    dashes: string;
    rules: Record<string, Record<string, string>>;
    parts: Record<string, string>;
    keys: Record<string, string[]>;
    numberSpellings: Record<string, number>;
    hints: Record<string, string>;
    notes: Record<string, string>;
    forms: Form[];
    filler: string;
    maxText: number;
    numbers: string[];
    wording: Record<string, string>;
    ideas: Idea[];
    hoyleLeads: string[];
  };
  grades: Record<"fewest" | "widest" | "recent" | "blunder" | "doubt" | "z", number> & {
    curve: [slope: number, power: number];
    ladder: [name: string, winRate: number][];
  };
  points: { keys: Int32Array; points: Uint8Array };
  leads: Record<string, [...Reply, replies: Reply[]][]>;
  keeps: { values: Float64Array };
  board: Arrays<"wins" | "shows", Float64Array>;
  network: Arrays<"rows" | "heads", Int16Array> & { zero: number };
  piles: { room: Int8Array; points: Int8Array; next: Uint16Array };
}

const provided: Partial<Tables> = {};

/** Names tables that a question needs. The caller may provide them and ask again. */
export class MissingTables extends Error {
  constructor(readonly tables: (keyof Tables)[]) {
    super(`These tables have not been provided: ${tables.join(", ")}.`);
  }
}

export function provide(tables: Partial<Tables>) {
  Object.assign(provided, tables);
}

/** Ask for several tables at once, so that they can be fetched side by side. */
export function need(...names: (keyof Tables)[]) {
  const missing = names.filter((name) => !provided[name]);
  if (missing.length) throw new MissingTables(missing);
}

export function table<Name extends keyof Tables>(name: Name): Tables[Name] {
  const found = provided[name];
  if (!found) throw new MissingTables([name]);
  return found as Tables[Name];
}

/** Something made from tables when it is first wanted: once, or once for each key. */
export function lazy<T extends object, Key = void>(make: (key: Key) => T): (key: Key) => T {
  const made = new Map<Key, T>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as T);
}
