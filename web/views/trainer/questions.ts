// The trainer's kinds of question, and how each is marked.

import {
  aloud,
  type Card,
  capital,
  countIn,
  dealToCount,
  decimals,
  isThrow,
  itemise,
  plural,
  type Stakes,
  score,
  sorted,
  type View,
  without,
} from "../../engine";
import { linkTo } from "../adviser/address";
import { cardButton, chips, drawCard, row } from "../parts/cards";
import { type Answer, group, h, labelled, numberPad, press, table } from "../parts/dom";
import { lesson } from "../parts/lesson";
import { playTray } from "../parts/play-tray";
import { stakesNote } from "../parts/stakes";
import { think } from "../parts/thinker";
import { adviceTable } from "../parts/throws";

export type Question = { prompt: string; parts: Node[]; choices: HTMLButtonElement[] };
/** A verdict, with its `link` to the adviser, and the past `mistake` that was asked again, if any. */
type Marked = Answer & { loss: number; link?(adviser: URL): string; mistake?: string };
export type Marker = () => Promise<Marked>;
export type Grade = (mark: Marker) => void;
type Choose = (choice: Card[]) => void;

/** The least loss that shows at two decimals. */
const NOTICED = 0.005;

/** A loss is in games out of 100 or, with no `stakes`, in points. */
const marker =
  (view: View, stakes: Stakes | undefined, choice: Card[]): Marker =>
  async () => {
    const board = Boolean(stakes);
    const { rows, at, points, cost, reason, idea, parts } = await think(
      "mark",
      view,
      choice,
      stakes,
    );
    const [noun, loss] = [isThrow(view) ? "throw" : "card", board ? 100 * cost : points];
    const listed = adviceTable(rows, board);
    const mine = rows.findIndex((row) => !without(row.choice, choice).length);
    listed.tBodies[0].rows[mine].setAttribute("aria-current", "true");
    const praise = at || mine ? "As good as the best" : `The best ${noun}`;
    return {
      loss,
      headline:
        loss < NOTICED ? praise : `You lose ${decimals(loss)}${board ? " wins in 100" : ""}`,
      note: reason,
      link: (adviser) => linkTo(adviser, view, choice, stakes),
      details: [lesson(idea, parts, board), labelled(`Your ${noun} is outlined`, listed)],
    };
  };

function throwQuestion(view: View, choose: Choose): Question {
  const six = sorted(view.dealt);
  let thrown: Card[] = [];

  function tap(card: Card) {
    thrown = thrown.includes(card) ? without(thrown, [card]) : [...thrown.slice(-1), card];
    for (const [at, button] of choices.entries()) press(button, thrown.includes(six[at]));
    confirm.disabled = thrown.length < 2;
  }

  function answer() {
    confirm.remove();
    choose(thrown);
  }

  const choices = six.map((card) => cardButton(card, () => tap(card)));
  for (const button of choices) press(button, false);
  const confirm = h("button.go", { disabled: "", onclick: answer }, "Throw these");
  return {
    prompt: view.dealer ? "Dealer: throw two to your crib." : "Pone: throw two to their crib.",
    parts: [group("div.six", "Your six cards", choices), confirm],
    choices,
  };
}

function playQuestion(view: View, choose: Choose, aim: string): Question {
  const tray = h("div.tray", {}, playTray(view, { view, play: (card) => choose([card]) }));
  const threw = view.thrown.length ? ["You threw ", chips(view.thrown), ". "] : [];
  const asked = view.play.pile.length
    ? `the count is ${countIn(view.play)}. What do you play?`
    : "what do you lead?";
  return {
    prompt: `${view.dealer ? "Dealer" : "Pone"}: ${asked}`,
    parts: [tray, h("p.assumed", {}, threw, aim)],
    choices: [...tray.querySelectorAll("button")],
  };
}

/** A throw or a card: at its score and for these `stakes` or, with none, for points. */
export function choiceQuestion(view: View, stakes: Stakes | undefined, grade: Grade): Question {
  const choose: Choose = (choice) => grade(marker(view, stakes, choice));
  const question = isThrow(view)
    ? throwQuestion(view, choose)
    : playQuestion(view, choose, stakes ? "Play to win." : "Play for points.");
  if (!stakes) return question;
  return {
    ...question,
    prompt: `You have ${view.scores[0]} and they have ${view.scores[1]}. ${question.prompt}`,
    parts: [...stakesNote(stakes), ...question.parts],
  };
}

export function countQuestion(grade: Grade): Question {
  const { hand, starter, crib } = dealToCount(Math.random);

  function answer(claim: number) {
    const [total, combos] = [score(hand, starter, crib), itemise(hand, starter, crib)];
    const loss = Math.abs(claim - total);
    const calls = combos.map((combo) => [combo.call, chips(combo.cards)]);
    pad.remove();
    grade(async () => ({
      loss,
      headline: loss ? `It is ${total}, and you said ${claim}` : `Right: ${plural(total, "point")}`,
      note: `${capital(aloud(combos))}.`,
      details: calls.length ? [table("table", "The count", ["Call", "Cards"], calls)] : [],
    }));
  }

  const part = (name: string, cards: Card[]) =>
    labelled(name, row(cards.map((card) => drawCard("span.card", card))));
  const pad = numberPad(answer);
  const tray = h("div.tray", {}, part(crib ? "Crib" : "Hand", hand), part("Starter", [starter]));
  const choices = [...pad.querySelectorAll("button")];
  return { prompt: `What does this ${crib ? "crib" : "hand"} score?`, parts: [tray, pad], choices };
}
