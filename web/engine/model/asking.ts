// Put a seat's view to Python's kernels, which say what each argument and each answer is.

import type { Card } from "../deck/cards";
import { CardError } from "../deck/notation";
import { constants, Held, run } from "../kernels";
import { combinations, range, sorted, without } from "../lists";
import { kept, mineFirst, mySeat, type View } from "../referee/view";
import { lazy, need, table } from "../tables";
import { FOR_POINTS, type Prices } from "./stakes";

export const { ADVICE_HANDS, EXPERT_HANDS, MEASURES, SKUNK, SKUNKED, WIN, WORTH } = constants;
const { UNKNOWN } = constants;

/** The tables that any question to the model reads. */
export const MODEL_TABLES = ["kernels", "board", "network", "piles"] as const;

// A script has one thread, so one of each working space is enough.
const [cardWork, throwWork, found] = [new Held(), new Held(), new Held()];
let listed = { rows: 0, scorings: new Held(0) };

const model = lazy(() => {
  need(...MODEL_TABLES);
  const { room, points, next } = table("piles");
  // In the table a pile is its number plus 1 or, where it is first met, 0.
  let met = 0;
  const following = Array.from(next, (pile) => (pile ? pile - 1 : ++met));
  const made = new Held();
  const { rows, heads, zero } = table("network");
  run("load_model", {
    model: made,
    rows: rows.map((weight) => weight - zero),
    heads: heads.map((weight) => weight - zero),
    shows: table("board").shows,
    room,
    points,
    following,
  });
  return made;
});

const payoffsAt = lazy((prices: string) => {
  const [payoffs, { wins, shows }] = [new Held(), table("board")];
  run("fill_payoffs", { payoffs, board: wins, shows, prices: JSON.parse(prices) });
  return payoffs;
});

const tables = (prices: Prices) => ({ model: model(), payoffs: payoffsAt(JSON.stringify(prices)) });

function asking(view: View, prices: Prices) {
  const { play, played, thrown, starter = UNKNOWN } = view;
  const pegs = mineFirst(view, view.scores);
  const position = {
    seat: [mySeat(view)],
    scores: prices === FOR_POINTS ? [0, 0] : pegs.map((peg, seat) => peg - play.points[seat]),
    keep: kept(view),
    thrown: thrown.length ? thrown : [UNKNOWN, UNKNOWN],
    starter: [starter],
    count: [played.length],
    cards: played,
    seats: play.line.map(([seat]) => seat),
  };
  return { ...tables(prices), work: cardWork, position };
}

/** For each rank that fits, lowest first: its `values` by measure, its `gain`, and its `share`. */
export function searchCards(view: View, prices: Prices, hands: number, measures: number) {
  run("search", { ...asking(view, prices), hands, measures, found });
  if (found.read("impossible")[0]) {
    throw new CardError("No hand of theirs fits these cards and goes. Check the order of play.");
  }
  const [ranks, values, shares] = ["ranks", "values", "shares"].map((name) => found.read(name));
  return range(found.read("legal")[0]).map((at) => ({
    rank: ranks[at],
    values: range(MEASURES).map((measure) => values[ranks.length * measure + at]),
    gain: values[ranks.length * WORTH + at] - found.read("standing")[WORTH],
    share: shares[at],
  }));
}

const FIELDS = ["chance", "worth", "line", "points", "part", "out", "home"] as const;
export type Scoring = Record<(typeof FIELDS)[number], number>;

/** Each time that anyone may score from a rank on, in the advice's search. */
export function scoringsAfter(
  view: View,
  prices: Prices,
  measure: number,
  rank: number,
): Scoring[] {
  const { rows, scorings } = listed;
  const size = run("list_scorings", {
    ...asking(view, prices),
    hands: ADVICE_HANDS,
    measure,
    rank,
    scorings,
  });
  if (size > rows) {
    const more = Math.max(2 * size, 16 * ADVICE_HANDS);
    listed = { rows: more, scorings: new Held(more) };
    return scoringsAfter(view, prices, measure, rank);
  }
  const [chance, worth, line, points, part, out, home] = FIELDS.map((name) =>
    scorings.read(name, size),
  );
  return range(size).map((at) => ({
    chance: chance[at],
    worth: worth[at],
    line: line[at],
    points: points[at],
    part: part[at],
    out: out[at],
    home: home[at],
  }));
}

/** The cards that count in the hand, in the crib and in the play. */
export type Throw = Record<"keep" | "thrown" | "pegs", Card[]>;

/** The fifteen choices, in Python's order. */
export function throwsOf({ dealt }: View): Throw[] {
  return combinations(sorted(dealt), 2).map((thrown) => {
    const keep = without(sorted(dealt), thrown);
    return { keep, thrown, pegs: keep };
  });
}

/** A measure of the game after each of some throws, and the swing. */
export function throwValues(view: View, prices: Prices, measure: number, some: Throw[]) {
  const column = (name: keyof Throw) => some.flatMap((each) => each[name]);
  const throws = { keep: column("keep"), thrown: column("thrown"), pegs: column("pegs") };
  const [values, seat, scores] = [
    new Float64Array(some.length),
    mySeat(view),
    mineFirst(view, view.scores),
  ];
  const swing = run("value_throws", {
    ...tables(prices),
    work: throwWork,
    seat,
    scores,
    measure,
    throws,
    values,
  });
  return { values, swing };
}

/** What each of the fifteen throws is worth, and how often to make it. */
export function weighThrows(view: View, prices: Prices) {
  const { values, swing } = throwValues(view, prices, WORTH, throwsOf(view));
  const shares = new Float64Array(values.length);
  run("mix", { values, swing, shares });
  return { worth: values, shares };
}
