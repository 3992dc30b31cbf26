// The answer to a position: the choice, its chance, the reason, and every alternative with its own.

import {
  assumption,
  type Card,
  chanceOf,
  countIn,
  distinct,
  GOAL,
  handOf,
  isThrow,
  legal,
  mySeat,
  type Row,
  type readView,
  type Stakes,
  type View,
  WIN_ALONE,
} from "../../engine";
import { explain } from "./answers";
import { chips, hideSuits } from "./cards";
import { type Answer, h, labelled, prose } from "./dom";
import { lesson } from "./lesson";
import { think } from "./thinker";
import { adviceTable, markMine } from "./throws";
import { reveal } from "./touch";

export type Reading = ReturnType<typeof readView>;

interface Options {
  board?: boolean;
  stakes?: Stakes;
  /** The score that wins. The view's scores are those of a game to 121 all the same. */
  goal?: number;
  /** The reader's own choice, which is marked, and explained in place of the runner-up. */
  why?: Card[];
  /** Makes a button that goes on with a throw, which may be the reader's own. */
  throwing?(choice: Card[], mine: boolean): Node;
}

const isMyTurn = ({ view }: Reading) =>
  isThrow(view) || (view.play.turn === mySeat(view) && legal(view).length > 0);

/** Small pictures of some cards, with no suits unless all were given. */
export function drawn(view: View, cards: Card[]) {
  const pictures = chips(cards);
  if (!view.suited) hideSuits(pictures, cards);
  return pictures;
}

function chances({ win, skunk, skunked }: Row, goal: number) {
  const skunks = [
    skunk >= 0.005 && `skunk them ${chanceOf(skunk)}`,
    skunked >= 0.005 && `are skunked ${chanceOf(skunked)}`,
  ];
  const games = goal === GOAL ? "games" : `games to ${goal}`;
  return `You win ${[`${chanceOf(win)} of ${games}`, ...skunks.filter(Boolean)].join(", ").replace(/,(?=[^,]*$)/, " and")}.`;
}

export async function answerTo(
  reading: Reading,
  { board = false, stakes = WIN_ALONE, goal = GOAL, why, throwing }: Options,
): Promise<Answer & { best?: Card[] }> {
  const { view, unsure, assumesGo } = reading;
  const count = countIn(view.play);
  if (!handOf(view).length) return { headline: "Played out", note: "You have no cards left." };
  if (!isMyTurn(reading)) {
    return {
      headline: count ? `Their turn, at ${count}` : "Their lead",
      note: "Add the card that they play.",
    };
  }

  /** A button that opens the reason for a row, just under it. */
  function whyNot(row: Row) {
    const button = h("button.why", { "aria-expanded": false }, drawn(view, row.choice));
    const cell = h("td", { colspan: 9, "aria-live": "polite" });
    const opened = h("tr.reason", {}, cell);
    const fill = () =>
      think("advise", view, board, stakes, row.choice, goal)
        .then(({ reason, idea, parts }) =>
          cell.replaceChildren(
            h("p", {}, prose(reason)),
            lesson(idea, parts, board),
            isThrow(view) && throwing ? throwing(row.choice, false) : "",
          ),
        )
        .catch((error) => explain(cell, error, fill))
        .then(() => reveal(opened));
    button.onclick = () => {
      button.ariaExpanded = String(!opened.isConnected);
      if (opened.isConnected) return opened.remove();
      button.closest("tr")?.after(opened);
      fill();
    };
    return button;
  }

  const { rows, reason, idea, parts } = await think("advise", view, board, stakes, why, goal);
  const verb = isThrow(view) ? "Throw" : count ? `At ${count}, play` : "Lead";
  const shown = distinct(rows, view.suited && isThrow(view));
  const listed = adviceTable(shown, board, whyNot);
  const choices = shown.map((row) => row.choice);
  if (why) markMine(listed, choices, why);
  const next = isThrow(view) && throwing?.(why ?? rows[0].choice, Boolean(why));
  const assumes = [
    assumesGo && "That is if they say go. If they play on, add their card.",
    unsure &&
      "A card that could be either player's is taken as theirs. If it was yours, put go before it.",
    !view.suited && (isThrow(view) || board) && assumption("suits"),
  ];
  return {
    best: rows[0].choice,
    headline: [`${verb} `, drawn(view, rows[0].choice)],
    chance: board ? chances(rows[0], goal) : "",
    note: reason,
    assumes: assumes.filter((line) => line !== false),
    details: [
      ...(next ? [h("div.steps", {}, next)] : []),
      lesson(idea, parts, board),
      labelled("Why not another? Tap it.", listed),
    ],
  };
}
