// The play: what a card scores, who scores the go, and whose turn it is.

import { rankValue } from "../deck/cards";
import { constants } from "../kernels";
import { sorted, total, unique } from "../lists";

/** `GO` is the one action in the play that is not a rank. */
export const { DEALER, FIFTEEN, GO, MAX_COUNT, PONE } = constants;

/** Something that scores, and how many of the last cards make it. */
type Pegged = { reason: string; size: number; points: number };

/** All that both seats can see of the play, as in Python's `Pegging`. Pairs are by seat. */
export interface Pegging {
  turn: number;
  line: [seat: number, rank: number][];
  pile: number[];
  room: number;
  held: number[];
  floors: number[];
  last: number;
  calls: Pegged[];
  points: number[];
}

export const START: Pegging = {
  turn: PONE,
  line: [],
  pile: [],
  room: MAX_COUNT,
  held: [4, 4],
  floors: [0, 0],
  last: DEALER,
  calls: [],
  points: [0, 0],
};

export const countIn = (play: Pegging) => MAX_COUNT - play.room;

export const isRun = (ranks: number[]) => sorted(ranks).every((r, at, all) => r === all[0] + at);

/** Whatever the last rank scores, without the go. */
export function rankScores(ranks: number[]): Pegged[] {
  const count = total(ranks, rankValue);
  const reason = { [FIFTEEN]: "fifteen", [MAX_COUNT]: "thirty-one" }[count];
  const found = reason ? [{ reason, size: ranks.length, points: 2 }] : [];
  const alike = ranks.length - 1 - ranks.findLastIndex((rank) => rank !== ranks.at(-1));
  if (alike > 1) return [...found, { reason: "pair", size: alike, points: alike * (alike - 1) }];
  for (let size = ranks.length; size > 2; size--) {
    if (isRun(ranks.slice(-size))) return [...found, { reason: "run", size, points: size }];
  }
  return found;
}

export const pointsIn = (calls: { points: number }[]) => total(calls, ({ points }) => points);
export const pegPoints = (ranks: number[]) => pointsIn(rankScores(ranks));

/** What a rank would score now, without the go. */
export const pegs = (play: Pegging, rank: number) => pegPoints([...play.pile, rank]);

/** The different ranks, out of these, that can be played now; lowest first. */
export const fitting = (play: Pegging, ranks: number[]) =>
  sorted(unique(ranks.filter((rank) => rankValue(rank) <= play.room)));

/** Whether the other seat has no cards or, since this one follows its own, has said go. */
export const isAlone = ({ held, turn, last, room }: Pegging) =>
  !held[1 - turn] || (last === turn && room < MAX_COUNT);

/** The play after a rank, or `GO`; unchecked. */
export function after(play: Pegging, action: number): Pegging {
  const [seat, alone] = [play.turn, isAlone(play)];
  const [held, floors, points] = [[...play.held], [...play.floors], [...play.points]];
  let { line, pile, room, last } = play;
  let calls: Pegged[] = [];
  if (action === GO) floors[seat] = Math.max(floors[seat], room);
  else {
    held[seat]--;
    line = [...line, [seat, action]];
    [pile, room, last] = [[...pile, action], room - rankValue(action), seat];
    calls = rankScores(pile);
  }
  let turn = alone ? seat : 1 - seat;
  if (!room || (alone && (action === GO || !held[seat]))) {
    if (room) calls.push({ reason: held.some(Boolean) ? "go" : "last card", size: 1, points: 1 });
    [turn, pile, room] = [held[1 - last] ? 1 - last : last, [], MAX_COUNT];
  }
  points[last] += pointsIn(calls);
  return { turn, line, pile, room, held, floors, last, calls, points };
}
