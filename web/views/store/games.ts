// The finished games: which of them count, and what is kept of each one's review.

import {
  type Asked,
  askedOf,
  cardsText,
  type Decision,
  type Stakes,
  tally,
  total,
  type View,
} from "../../engine";
import { release } from "../parts/loading";
import { add, all, erase, one } from "./database";
import { type Cost, type Entry, type Fields, type Kind, nameOf } from "./entries";
import { latestTable, replaceTable } from "./table";

const OF_A_GAME: Kind[] = ["result", "game", "costs", "tally", "mistakes"];

/** Every result, oldest first. */
export const results = async () => (await all("result")).sort((a, b) => a.time - b.time);

/** Those that count. A seed fixes the cards, and only their first ending counts. */
export function counted(every: Entry<"result">[]) {
  const first = new Map<string, Entry<"result">>();
  for (const result of every) if (!first.has(result.seed)) first.set(result.seed, result);
  return [...first.values()];
}

/** The entries of a kind that belong to these games, in the games' order. */
export async function entriesOf<K extends Kind>(kind: K, games: Entry<"result">[]) {
  const byId = new Map((await all(kind)).map((each) => [each.id, each]));
  return games.flatMap(({ id }) => byId.get(id) ?? []) as Entry<K>[];
}

/** Keep a finished game, and say whether it counts. */
export async function keepGame(result: Fields["result"], game: Omit<Fields["game"], "id">) {
  await add([
    { kind: "result", ...result },
    { kind: "game", id: result.id, ...game },
  ]);
  return counted(await results()).some(({ id }) => id === result.id);
}

/** Whether a game has been graded, and by the engine that is here now. */
export const isFresh = (tally?: Entry<"tally">) => Boolean(tally) && tally?.release === release;

/** What tells a position from the others in its game. */
const placeOf = ({ scores, cards, played }: Asked) => `${scores} ${cards} ${played}`;

/** Keep what the card and the trainer need of a game's graded decisions. */
export async function keepReview(id: string, decisions: Decision[], stakes: Stakes) {
  function costOf(cards: number): Cost {
    const mine = decisions.filter(({ mine, chose }) => mine && chose.length === cards);
    return [total(mine, ({ points }) => points), total(mine, ({ cost }) => cost)];
  }
  const tallied = tally(decisions);
  // The trainer's answers name these mistakes, so one that is found again keeps its name.
  const earlier = (await one("mistakes", id))?.made ?? [];
  const names = new Map(earlier.map((each) => [placeOf(each.position), nameOf(each)]));
  const made = tallied.mistakes.map((mistake) => {
    const { view, chose } = decisions[mistake.at];
    const position = askedOf(view as View);
    const name = names.get(placeOf(position)) ?? placeOf(position);
    return { ...mistake, position, chose: cardsText(chose), name };
  });
  return add([
    { kind: "costs", id, throws: costOf(2), play: costOf(1) },
    { kind: "tally", id, release, ...tallied },
    { kind: "mistakes", id, stakes, made },
  ]);
}

/** A finished game that is still on the table would be kept again when it was next seen. */
async function disownTable(isGone: (ended: number) => boolean) {
  const table = await latestTable();
  if (!table?.ended || !isGone(table.ended)) return;
  await replaceTable(table.id, { game: table.game, inProgress: false });
}

/** Delete one game. It throws if the browser refuses. */
export async function deleteGame({ id, time }: Entry<"result">) {
  await erase(OF_A_GAME, id);
  await disownTable((ended) => ended === time);
}

/** Delete every finished game and every answer. It throws if the browser refuses. */
export async function deleteAll() {
  await erase([...OF_A_GAME, "answer", "unread"]);
  await disownTable(() => true);
}
