// A game that the page runs itself, as `_live.py` does in a kernel.

import {
  type Card,
  choicesMade,
  countIn,
  type Decision,
  isThrow,
  type Log,
  legal,
  opening,
  PLAYERS,
  type PlayerName,
  pausesBefore,
  pegsAtEachDeal,
  replay,
  reviewOf,
  type Stakes,
  type State,
  stakesOf,
} from "../../engine";
import { withTables } from "../parts/loading";
import { think } from "../parts/thinker";
import type { Scene } from "./scene";

export const seatIn = (events: Log) => Number(opening(events).names.indexOf("You") === 1);

/** The place in a log of a player's last throw or card, or -1. */
export const lastMove = (events: Log, player: number) =>
  events.findLastIndex(
    (e) => (e.event === "Thrown" || e.event === "Played") && e.player === player,
  );

type Progress = (done: number, all: number) => void;

/** Some choices, graded one by one in the worker. */
export async function judged(
  choices: ReturnType<typeof choicesMade>,
  stakes: Stakes,
  progress?: Progress,
) {
  const decisions: Decision[] = [];
  for (const choice of choices) {
    progress?.(decisions.length, choices.length);
    decisions.push({ ...choice, ...(await think("judge", choice.view, choice.chose, stakes)) });
  }
  return decisions;
}

/** The `events` that the reader has seen. The referee runs on past them, to the next choice. */
export class Game {
  readonly me: number;
  readonly stakes: Stakes;
  private readonly state: State;

  constructor(readonly events: Log) {
    this.state = replay(events);
    this.me = seatIn(events);
    this.stakes = stakesOf(events);
  }

  private get isAllSeen() {
    return this.events.length === this.state.events.length;
  }

  get over() {
    return this.state.over && this.isAllSeen;
  }

  /** Whether the reader has made a move, and has yet to finish. */
  get inProgress() {
    return !this.over && lastMove(this.events, this.me) >= 0;
  }

  /** The opponent's name in the log, and who plays for it: Expert, if the page has no such player. */
  get opponent() {
    const name = opening(this.events).names[1 - this.me];
    return { name, player: (Object.hasOwn(PLAYERS, name) ? name : "Expert") as PlayerName };
  }

  /** What a player knows, if the table is waiting for that player. */
  view(player = this.me) {
    const { state } = this;
    return !state.over && state.player === player && this.isAllSeen ? state.view() : undefined;
  }

  /** Whether the opponent is to move, and need not let the reader look at a finished count first. */
  get awaitsReply() {
    const view = this.view(1 - this.me);
    const clearsPile = !view?.play.pile.length && this.events.at(-1)?.event === "Scored";
    return Boolean(view) && !clearsPile;
  }

  scene(): Scene {
    const view = this.view();
    return {
      events: this.events,
      me: this.me,
      task: !view ? "next" : isThrow(view) ? "throw" : "play",
      legal: view ? legal(view) : [],
      count: view ? countIn(view.play) : null,
      review: null,
    };
  }

  /** The opponent's move, if it is their turn. */
  async reply() {
    const view = this.view(1 - this.me);
    // The same position gets the same luck, so taking back a move changes nothing else.
    const seed = `${opening(this.events).seed} move ${this.events.length}`;
    return view && think("move", this.opponent.player, view, seed, this.stakes);
  }

  /** The game after a move, if one is due, as far as the next thing to decide or to see. */
  after(move: Card[] | undefined, wholeCount: boolean) {
    const state = replay(this.events);
    if (move) state.push(move);
    const stop = state.events.findIndex(
      (event, at) => at > this.events.length && pausesBefore(event, wholeCount),
    );
    return new Game(stop < 0 ? state.events : state.events.slice(0, stop));
  }

  /** The game before my last move. */
  takenBack() {
    const at = lastMove(this.events, this.me);
    return at < 0 ? this : new Game(this.events.slice(0, at));
  }

  async review(progress: Progress) {
    const { events, me, stakes } = this;
    const decisions = await judged(choicesMade(events, me), stakes, progress);
    return withTables(() => reviewOf(pegsAtEachDeal(events, me), stakes, decisions));
  }
}
