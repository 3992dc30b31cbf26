// A game's log as the JSON that Python saves. Opening it replays it, so only a legal game opens.

import { type Card, DECK, deal, seeded } from "../deck/cards";
import { ifReadable } from "../deck/notation";
import { constants } from "../kernels";
import { unique, without } from "../lists";
import { checkedScores } from "../rules/scores";
import { checkedStakes } from "../rules/stakes";
import { cardsIn, type GameEvent, type Log, type NewGame, opening } from "./events";
import { type Deals, IllegalMove, State } from "./state";

const [FORMAT, VERSION] = ["cribbage-game", 2];
export const { MAX_SIZE } = constants;

export class GameError extends Error {}

const quoted = (value: unknown) => String(JSON.stringify(value)).slice(0, 150);
const wrong = (at: number, event: unknown, why = "It is not an event that fits here.") =>
  new GameError(`Event ${at + 1} is wrong: ${quoted(event)}. ${why}`);

/** The cards that an event names, or none if it is spoilt, so that the replay differs there. */
function readable(event: GameEvent) {
  const { card, cards = card } = event as { card?: unknown; cards?: unknown };
  return (typeof cards === "string" && ifReadable(() => cardsIn({ cards }))) || [];
}

/** The deals in a log, as far as it goes, and after that those which its seed fixes. */
function dealsOf(events: Log): Deals {
  return (number) => {
    const start = events.findIndex((each) => each?.event === "NewDeal" && each.number === number);
    const known: Card[] = (start < 0 ? [] : events.slice(start, start + 6)).flatMap((each) =>
      each?.event === "Dealt" || each?.event === "Starter" ? readable(each) : [],
    );
    const drawn = deal(DECK.length, seeded(`${opening(events).seed} ${number}`));
    return [...unique(known), ...without(drawn, known)].slice(0, 13);
  };
}

const isSame = (a: object, b: object) =>
  JSON.stringify(a, Object.keys({ ...a, ...b })) === JSON.stringify(b, Object.keys({ ...a, ...b }));

/** The state after a log, if it is right. `moving` hears of each move before it is made. */
export function replay(events: Log, moving?: (state: State, move: Card[]) => void) {
  const { names, scores, seed, skunk, skunked } = opening(events);
  const start: NewGame = { event: "NewGame", names, scores, seed, skunk, skunked };
  const state = new State(start, dealsOf(events));
  for (const [at, event] of events.entries()) {
    if (at === state.events.length && (event?.event === "Thrown" || event?.event === "Played")) {
      const move = readable(event);
      moving?.(state, move);
      try {
        state.push(move);
      } catch (error) {
        throw error instanceof IllegalMove ? wrong(at, event, error.message) : error;
      }
    }
    if (!state.events[at] || !isSame(event, state.events[at])) throw wrong(at, event);
  }
  return state;
}

/** The log as JSON, with an event to a line. */
export function dump(events: Log, finished: boolean) {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, finished }).slice(0, -1);
  return `${head},"events":[\n${events.map((event) => JSON.stringify(event)).join(",\n")}\n]}\n`;
}

const STAKES_IN_NAME = /^Expert\((?:(board=False), )?skunk=([1-9]\.\d+|10\.0)\)$/;

/** Version 1's first event. Its stakes were in a name, if anywhere: `Expert(skunk=2.0)`. */
function withStakes(first: NewGame): NewGame {
  let skunk = 1;
  const names = first.names.map((name) =>
    name.replace(STAKES_IN_NAME, (_, setting, worth) => {
      skunk = Number(worth);
      return setting ? `Expert(${setting})` : "Expert";
    }),
  );
  return { ...first, names, skunk, skunked: skunk };
}

function parsed(text: string) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    throw new GameError(
      text.trimStart().startsWith("{")
        ? "The saved game is damaged or cut short: it is not JSON."
        : "This is not a saved game. Choose a .json file that Save made, here or in Python.",
    );
  }
}

/** The first event, as this version has it. */
function checkedStart(first: NewGame, version: number) {
  const { names, scores, seed } = first ?? {};
  const kinds = Array.isArray(names) ? names.map((name) => typeof name).join() : "";
  if (kinds !== "string,string" || !Array.isArray(scores) || !Number.isInteger(seed)) {
    throw wrong(0, first, "A game starts with two names, two scores and a whole-number seed.");
  }
  const start = version === 1 ? withStakes(first) : first;
  try {
    checkedScores(scores);
    return { ...start, ...checkedStakes(start.skunk ?? Number.NaN, start.skunked ?? Number.NaN) };
  } catch (error) {
    throw wrong(0, first, (error as Error).message);
  }
}

/** The events in a saved game. */
export function load(text: string): Log {
  const { format, version, finished, events: listed } = parsed(text);
  if (format !== FORMAT)
    throw new GameError(`This is not a saved game: it has no "format": "${FORMAT}".`);
  if (!Number.isInteger(version) || version < 1 || version > VERSION) {
    throw new GameError(
      `The saved game is version ${quoted(version)}, and this page reads versions 1 to ${VERSION}.`,
    );
  }
  if (!Array.isArray(listed) || !listed.length)
    throw new GameError("The saved game has no events.");
  const events = [checkedStart(listed[0], version), ...listed.slice(1)];
  const state = replay(events);
  if (finished !== false && !(state.over && state.events.length === events.length)) {
    throw new GameError(`Event ${events.length + 1} is missing: the saved game is cut short.`);
  }
  return events;
}
