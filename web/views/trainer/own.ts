// The two drills that are the reader's own: their past mistakes, and one habit.

import {
  type Attempt,
  count,
  DAY,
  dueAt,
  grouped,
  plural,
  ranked,
  readView,
  resuited,
  SLIP,
  waitAfter,
} from "../../engine";
import { h } from "../parts/dom";
import { think } from "../parts/thinker";
import { all } from "../store/database";
import { nameOf } from "../store/entries";
import { counted, entriesOf, results } from "../store/games";
import { choiceQuestion, type Grade, type Question } from "./questions";

/** A loss is stored in wins in 100. */
const attempt = (time: number, loss: number): Attempt => ({ time, right: loss < 100 * SLIP });

/** Each mistake in the games that count, dearest first, with the reader's attempts at it since. */
async function pastMistakes() {
  const games = await entriesOf("mistakes", counted(await results()));
  const answers = (await all("answer")).sort((a, b) => a.time - b.time);
  const tried = grouped(answers, ({ mistake }) => mistake);
  const mistakes = games.flatMap(({ id: game, stakes, made }) =>
    made.map((mistake) => {
      const id = `${game} ${nameOf(mistake)}`;
      const attempts = (tried.get(id) ?? []).map(({ time, loss }) => attempt(time, loss));
      return { ...mistake, id, stakes, attempts, due: dueAt(attempts) };
    }),
  );
  // One that lost only points would be marked right, since these are asked at their score.
  const dear = mistakes.filter(({ cost }) => cost >= SLIP);
  return ranked(dear, ({ cost }) => cost);
}

function inWords(wait: number) {
  const minutes = Math.ceil(wait / 60_000);
  if (minutes < 60) return `in ${plural(minutes, "minute")}`;
  if (wait < DAY / 2) return `in ${plural(Math.round(minutes / 60), "hour")}`;
  const days = Math.round(wait / DAY);
  return days === 1 ? "tomorrow" : `in ${days} days`;
}

export async function mistakesInWords() {
  const mistakes = await pastMistakes();
  const due = count(mistakes, (each) => each.due <= Date.now());
  return mistakes.length ? `To try now: ${due} of ${mistakes.length}` : "";
}

function noQuestion(prompt: string, why: string, adviser?: URL): Question {
  const href = adviser && new URL("play.html", adviser).href;
  const play = href ? [h("a.button.go", { href }, "Play a game")] : [];
  return { prompt, parts: [h("p", {}, why), ...play], choices: [] };
}

export async function mistakeQuestion(grade: Grade, adviser?: URL) {
  const mistakes = await pastMistakes();
  if (!mistakes.length) {
    const why = "Finish a game, and its mistakes come back here with the suits changed.";
    return noQuestion("No mistakes yet", why, adviser);
  }
  const due = mistakes.filter((each) => each.due <= Date.now());
  // Going back over one comes before meeting another, or a keen player would never go back.
  const next = due.find(({ attempts }) => attempts.length) ?? due.at(0);
  if (!next) {
    const [soonest] = ranked(mistakes, (each) => -each.due);
    const why = `The next one comes back ${inWords(soonest.due - Date.now())}.`;
    return noQuestion("That is all for now", why, adviser);
  }
  const view = resuited(readView(next.position).view, Math.random);
  return choiceQuestion(view, next.stakes, (mark) =>
    grade(async () => {
      const marked = await mark();
      const wait = waitAfter([...next.attempts, attempt(Date.now(), marked.loss)]);
      return { ...marked, mistake: next.id, assumes: [`This one comes back ${inWords(wait)}.`] };
    }),
  );
}

export async function habitQuestion(grade: Grade, idea: string) {
  const found = await think("tempt", idea, String(Math.random()));
  if (!found) throw new Error("That habit is rare, and no deal for it has turned up.");
  return choiceQuestion(found.view, found.stakes, grade);
}
