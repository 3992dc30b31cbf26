// The question that the adviser asks, or the advice that it gives, at each stage of a game.

import {
  asCards,
  assumption,
  type Card,
  capital,
  cardsText,
  countIn,
  DOUBLE_SKUNK,
  type Entry,
  faceOf,
  facesIn,
  formOf,
  GOAL,
  isSuited,
  maySayGo,
  mySeat,
  named,
  nextChoice,
  SIX_CARD,
  SKUNK,
  type Standing,
  spell,
  type View,
} from "../../engine";
import { answerTo, drawn, type Reading } from "../parts/advice";
import { hideSuits, light } from "../parts/cards";
import { type Answer, type Child, h, prose } from "../parts/dom";
import { pegBoard } from "../parts/pegboard";
import { chooseMore } from "../parts/picker";
import { drawPlaces } from "../parts/places";
import { playTray } from "../parts/play-tray";
import { bestThrow } from "../parts/throws";
import { type Asking, button, type Screen, step } from "./screen";
import { showScreen } from "./show";

function handTray({ now, tell }: Asking) {
  const { hand } = now.deal;
  const [cards] = asCards([facesIn(hand)]);
  const off = (place: number) => tell(["off", String(place)]);
  const row = h("div.part", {}, drawPlaces(hand, cards, formOf(now.game).dealt, off));
  const suited = facesIn(hand).every(isSuited);
  if (!suited) hideSuits(row, cards);
  return { tray: [row], cards, suited };
}

function dealScreen(asking: Asking): Screen {
  const { now } = asking;
  const { tray, cards } = handTray(asking);
  const headline = chooseMore(formOf(now.game).dealt - cards.length, cards.length > 0);
  const isKeep = cards.length === 4 && now.game === SIX_CARD;
  const beside = isKeep ? button(asking, ["on", "cut"], "I kept these four") : undefined;
  return { tray, beside, deck: true, answer: () => ({ headline, note: "" }) };
}

/** The throws of a game that deals five cards, which is as far as the adviser follows it. */
function otherGame({ deal, game }: Standing, cards: Card[], suited: boolean): Answer {
  const form = formOf(game);
  const mine = deal.proposed ? cards.slice(form.kept) : [];
  const answer = bestThrow(cards, suited, deal.dealer, "skilled", form, mine);
  const [first, ...more] = answer.assumes ?? [];
  // The menu is out of sight from here, so the answer names the game.
  const assumes = [`${capital(form.name)} cribbage. ${first}`, ...more];
  if (suited) return { ...answer, assumes };
  const headline = h("span", {}, answer.headline);
  for (const part of [headline, ...(answer.details ?? [])]) hideSuits(part as Element, cards);
  return { ...answer, headline, assumes: [...assumes, assumption("suits")] };
}

async function advice(asking: Asking, choice: Reading): ReturnType<typeof answerTo> {
  const { now, stakes } = asking;
  const given = now.scores.filter((score) => score !== undefined).length;
  if (given === 1) {
    return { headline: "Add the other score", note: "Or leave both out, to play for points." };
  }
  const { view } = choice;
  function throwing(cards: Card[], mine: boolean) {
    const pictures = drawn(view, cards);
    const entry: Entry = ["thrown", spell(cards.map((card) => faceOf(card, view.suited)))];
    const words: Child = mine
      ? ["Go on with my throw, ", pictures]
      : ["Throw ", pictures, " and go on"];
    return h("button.go", { onclick: () => asking.tell(entry) }, words);
  }
  const why = named(view, now.why || (now.table ? "" : now.deal.proposed));
  return answerTo(choice, { board: given === 2, stakes, goal: now.goal, why, throwing });
}

function throwScreen(asking: Asking): Screen {
  const { now } = asking;
  const { tray, cards, suited } = handTray(asking);
  const choice = now.game === SIX_CARD && nextChoice(now);
  return { tray, answer: () => (choice ? advice(asking, choice) : otherGame(now, cards, suited)) };
}

function cutScreen(asking: Asking, view: View): Screen {
  return {
    tray: playTray(view),
    beside: button(asking, ["on", "play"], "Go on without it"),
    deck: true,
    answer: () => ({ headline: "Tap the starter", note: "" }),
  };
}

function playScreen(asking: Asking, view: View): Screen {
  const choice = nextChoice(asking.now);
  const play = (card: Card) => asking.tell(["play", cardsText([card])]);
  const tray = playTray(view, choice && { view: choice.view, play });
  const count = countIn(view.play);
  const theirs = { headline: count ? `Their turn, at ${count}` : "Their lead", note: "" };

  async function advised(reading: Reading) {
    const found = await advice(asking, { ...reading, assumesGo: false });
    light(tray[0], found.best ?? []);
    return found;
  }

  /** The deck needs the room, so the reason goes below it. */
  async function waiting(): Promise<Answer> {
    const found = choice && (await advised(choice));
    if (!found?.best) return theirs;
    const best = drawn(view, found.best);
    const reason = [found.note, ...(found.assumes ?? [])].map((line) => h("p", {}, prose(line)));
    return {
      ...theirs,
      chance: [
        `If they say go, ${choice?.view.play.pile.length ? "play" : "lead"} `,
        best,
        ". ",
        found.chance ?? "",
      ],
      details: [...reason, ...(found.details ?? [])],
    };
  }

  if (choice && view.play.turn === mySeat(view)) return { tray, answer: () => advised(choice) };
  const beside = maySayGo(view) ? button(asking, ["go", ""], "Go") : undefined;
  return { tray, beside, deck: true, answer: waiting, meanwhile: theirs };
}

/** What the loser's score makes of the win. */
function margin(loser: number, goal: number) {
  if (loser + GOAL - goal > SKUNK) return "";
  if (goal < GOAL) return ", a lurch";
  return loser <= DOUBLE_SKUNK ? ", a double skunk" : ", a skunk";
}

function overScreen({ now, newGame, review }: Asking, view: View): Screen {
  const won = now.scores[0] === now.goal;
  const loser = now.scores[won ? 1 : 0];
  const result = loser === undefined ? "" : `${now.goal} to ${loser}${margin(loser, now.goal)}. `;
  const board = pegBoard();
  const holes = now.scores.map((score = 0) => [score, score]);
  board.peg(holes, `Cribbage board: you ${holes[0][0]}, them ${holes[1][0]}`);
  const href = review?.();
  const reviewing = href ? [h("a.button", { href }, "Review this game")] : [];
  const isOnBoard = now.goal === GOAL && loser !== undefined;
  return {
    tray: playTray(view),
    answer: () => ({
      headline: won ? "You have won" : "They have won",
      note: `${result}The loser deals first in the next game.`,
      details: [step("New game", newGame), ...reviewing, ...(isOnBoard ? [board.element] : [])],
    }),
  };
}

export function screenFor(asking: Asking): Screen {
  const { stage, table } = asking.now;
  if (!table) return stage === "deal" ? dealScreen(asking) : throwScreen(asking);
  if (stage === "cut") return cutScreen(asking, table.view);
  if (stage === "play") return playScreen(asking, table.view);
  return stage === "show" ? showScreen(asking, table.view) : overScreen(asking, table.view);
}
