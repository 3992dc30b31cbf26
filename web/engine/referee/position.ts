// Work out who played which card, and each go, from the cards that one seat has seen.

import { rankValue } from "../deck/cards";
import { CardError, type Typed } from "../deck/notation";
import { checkDeck, matches, spell } from "../deck/suits";
import { count } from "../lists";
import { type Call, cardOrCall, type Step, takesAGo } from "../rules/calls";
import { after, countIn, GO, type Pegging } from "../rules/play";
import { ME, playerNamed, THEM } from "../rules/scores";

/** What I know of a deal, from `seat`. Suits may be missing, and so may any of their cards.
 *
 * `keeps` is mine and then theirs, each starting with its cards played, in order. `players` is who
 * played each card, and `pile` is the ranks up to the last, even if the count is now back at 0. */
export interface Position {
  seat: number;
  aside: Typed[];
  keeps: Typed[][];
  players: number[];
  play: Pegging;
  pile: number[];
  /** Who lays the next card, if they have just been named. */
  nextBy?: number;
}

const turnOf = ({ play, seat }: Position) => (play.turn === seat ? ME : THEM);
const laid = ({ players }: Position, who: number) => count(players, (player) => player === who);
const held = (now: Position, who: number) => now.keeps[who].slice(laid(now, who));
const saidGo = (now: Position) => ({ ...now, play: after(now.play, GO) });

/** Why whoever is to play cannot say go, if they cannot. */
function mustPlay(now: Position) {
  const fits = held(now, turnOf(now)).find(({ rank }) => rankValue(rank) <= now.play.room);
  if (fits) return `${["you", "they"][turnOf(now)]} could play ${spell([fits])}`;
  return now.play.room >= 10 ? "it was their turn" : "";
}

/** The position at my next choice, if goes alone can lead to it; otherwise this one. */
export function myTurn(now: Position) {
  let later = now;
  while (!mustPlay(later)) later = saidGo(later);
  if (turnOf(later) === ME && held(later, ME).length) return later;
  return turnOf(now) === ME && now.play.pile.length ? saidGo(now) : now;
}

/** Each way for a player to lay this card next, after any goes that it implies. */
function laying(start: Position, face: Typed, who: number): Position[] {
  const [card, value, hand] = [spell([face]), rankValue(face.rank), held(start, who)];
  const ways = matches(face, hand);
  if (!ways.length && start.keeps[who].length === 4) {
    const theirs = held(start, THEM).length
      ? "is not left in either hand"
      : "would be their fifth card";
    const why = who === ME ? "is not left in your hand" : theirs;
    throw new CardError(`${card} ${why}. Check it against your own cards.`);
  }
  const found = (ways.length ? ways : [[face, ...hand]]).map((way) =>
    start.keeps.map((keep, at) =>
      at === who ? [...keep.slice(0, laid(start, who)), ...way] : keep,
    ),
  );
  for (const keeps of found) checkDeck([...start.aside, ...keeps.flat()]);
  let now = start;
  for (; turnOf(now) !== who || value > now.play.room; now = saidGo(now)) {
    if (!mustPlay(now)) continue;
    const lacked = turnOf(now) === ME && !matches(face, held(start, ME)).length;
    throw new CardError(
      `${card} cannot come at a count of ${countIn(now.play)}: ${mustPlay(now)}` +
        `${lacked ? `, and you hold no ${card}` : ""}. ` +
        "List both players' cards in the order played, starting with pone's lead.",
    );
  }
  if (value <= now.play.floors[now.play.turn]) {
    throw new CardError(
      `They cannot hold ${card}: they said go when it would have fitted. ` +
        "Check the order of the cards.",
    );
  }
  const [players, pile] = [
    [...start.players, who],
    [...now.play.pile, face.rank],
  ];
  return found.map((keeps) => ({
    ...start,
    keeps,
    players,
    pile,
    play: after(now.play, face.rank),
  }));
}

/** The position after a call: a go from whoever is to play or, for its point, from both. */
function hearing(start: Position, call: Call) {
  const { turn, last } = start.play;
  // Players also write "go" for its point, and repeat it while the other plays on.
  let goes = call.kind === "go" ? Number(turn !== last) : 2 * Number(takesAGo(call, start.pile));
  let now = start;
  for (; goes && now.play.pile.length; goes--) {
    if (mustPlay(now)) {
      throw new CardError(
        `There cannot be a go at a count of ${countIn(start.play)}: ${mustPlay(now)}. ` +
          "Check for a card that is left out or mistyped.",
      );
    }
    now = saidGo(now);
  }
  return now;
}

/** All that these attempts find. If none finds anything, the one at `blame` says why. */
function anyOf(attempts: (() => Position[])[], blame = 0) {
  const problems: CardError[] = [];
  const found = attempts.flatMap((attempt) => {
    try {
      return attempt();
    } catch (problem) {
      if (!(problem instanceof CardError)) throw problem;
      problems.push(problem);
      return [];
    }
  });
  if (!found.length) throw problems[blame];
  return [...new Map(found.map((each) => [JSON.stringify(each), each])).values()];
}

function following({ nextBy, ...now }: Position, step: Step) {
  if ("means" in step && step.kind === "player") {
    return [{ ...now, nextBy: playerNamed(step.text, Boolean(now.seat)) }];
  }
  if ("means" in step) return [hearing(now, step)];
  if (nextBy !== undefined) return laying(now, step, nextBy);
  const attempts = [THEM, ME].map((who) => () => laying(now, step, who));
  // A card that I hold was most likely meant as mine, and any other as theirs.
  return anyOf(attempts, matches(step, held(now, ME)).length ? 1 : 0);
}

const onward = (start: Position[], steps: Step[]) =>
  steps.reduce((found, step) => anyOf(found.map((now) => () => following(now, step))), start);

/** Every position that a play may lead to; never none. A doubtful card is likelier theirs. */
export function readings(start: Position, steps: Step[]) {
  let found = [start];
  for (const step of steps) {
    const ways = "means" in step && step.cards?.length ? [step.cards, [step]] : [[step]];
    const before = found;
    found = anyOf(ways.map((way) => () => onward(before, way)));
  }
  if (new Set(found.map(({ play }) => play.line.map(([, rank]) => rank).join())).size > 1) {
    throw cardOrCall(steps);
  }
  return found;
}
