// The tables that Python exports, by their names in `_exports.py`. An array of several axes is flat.
// No module reads one as it loads, so a table may arrive at any time before its first use.

type Seats<T> = { dealer: T; pone: T };
type Reply = [rank: number, chance: number, value: number];
type Arrays<Names extends string, Kind> = Record<Names, Kind>;
type Seat = 0 | 1;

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
    Record<`cribs${string}`, Record<string, Seats<number[][]>>>,
    Record<`joint${Seat}`, { joint: Float32Array }>,
    Record<`kept${Seat}`, Arrays<"mixes" | "shapes", Float32Array>> {
  worker: { script: string };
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
    decimal: string;
    call: string;
    score: string;
    hints: Record<string, string>;
    notes: Record<string, string>;
    forms: Form[];
    filler: string;
    maxText: number;
    numbers: string[];
    wording: Record<string, string>;
    hoyleLeads: string[];
  };
  points: { keys: Float64Array; points: Uint8Array };
  leads: Record<string, [...Reply, replies: Reply[]][]>;
  board: Arrays<"wins" | "shows", Float64Array>;
  keeps: Arrays<"values" | "priors", Float64Array> & { flushes: Float32Array };
  graph: {
    nodes: Arrays<"offset" | "edge" | "pile", Int32Array> &
      Arrays<"actor" | "room" | "alone" | "final" | "slot" | "held", Int8Array>;
    edges: { node: Int32Array; points: Int8Array };
    piles: { room: Int8Array; points: Int8Array; next: Uint16Array };
  };
  opponent: { pairs: Uint8Array };
  network: { weights: Float32Array; starts: number[] };
  endgame: Arrays<"shifts" | "throws", Float64Array> & { stance: Int16Array; bands: number[] };
  fitted: Arrays<"traits" | "stances" | "scores" | "shorts", Float32Array>;
}

const provided: Partial<Tables> = {};

/** Names the table that a question needs. The caller may provide it and ask again. */
export class MissingTable extends Error {
  constructor(readonly table: keyof Tables) {
    super(`The table "${table}" has not been provided.`);
  }
}

export function provide(tables: Partial<Tables>) {
  Object.assign(provided, tables);
}

export function table<Name extends keyof Tables>(name: Name): Tables[Name] {
  const found = provided[name];
  if (!found) throw new MissingTable(name);
  return found as Tables[Name];
}

/** Something made from tables when it is first wanted: once, or once for each key. */
export function lazy<T, Key = void>(make: (key: Key) => T): (key: Key) => T {
  const made = new Map<Key, T>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as T;
  };
}
