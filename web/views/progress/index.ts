// The reader's own page. After its # comes a kept `game`, a `typed` one, or `add` for the form.

import { CardError } from "../../engine";
import { judged } from "../live/game";
import { explain } from "../parts/answers";
import { askFirst } from "../parts/asking";
import { frame, h, problemBox } from "../parts/dom";
import { hashFields } from "../parts/links";
import { Unavailable, withTables } from "../parts/loading";
import type { View } from "../parts/model";
import { singleTaps } from "../parts/touch";
import { contents } from "../store/backup";
import { onChange } from "../store/changes";
import { all, one } from "../store/database";
import { deleteAll, isFresh, keepReview } from "../store/games";
import { safekeeping } from "../store/safekeeping";
import { cardScreen, section } from "./card";
import { reviewable } from "./games";
import { backToCard, keptReview, typedReview } from "./review";
import { draft, typingForm } from "./typing";

const SCREENS = ["game", "typed", "add"];
/** How many games are graded between drawings. Each drawing may take a button from under a thumb. */
const BATCH = 20;

/** Grade a kept game whose tab was closed too soon, or that another release graded. */
async function gradeKept(id: string) {
  const entry = await one("game", id);
  // Another tab may have got there first.
  if (!entry || isFresh(await one("tally", id))) return;
  const { choices, stakes } = await withTables(() => reviewable(entry.game, entry.stakes));
  const mine = choices.filter((choice) => choice.mine);
  const decisions = await judged(mine, stakes);
  // It may have been deleted meanwhile.
  if (await one("result", id)) await keepReview(id, decisions, stakes);
}

async function clearingQuestion() {
  const held = contents([...(await all("result")), ...(await all("answer"))]);
  return `Delete your ${held} from this browser? Only a backup can bring them back.`;
}

export function Progress({ el, adviser = new URL(location.href) }: View<object>) {
  const [screen, problem, unread] = [h("div.screen"), problemBox(), problemBox()];
  const grading = h("p.assumed.grading", { role: "status" });
  const safe = safekeeping();
  const clearing = askFirst({
    button: "Clear everything",
    question: clearingQuestion,
    act: () => deleteAll().then(draft.remove),
  });
  const promise = h("p", {}, "All of this stays in your browser. A backup takes it to another.");
  const data = section("Your data", promise, safe.element, clearing);
  /** A visit tries each game once: it may be spoilt, or a tab of another release may undo it. */
  const tried = new Set<string>();
  let [drawings, isGrading] = [0, false];
  const wanted = () => SCREENS.find((name) => hashFields().has(name));

  function countDown(left: number) {
    const note = `Grading your games: ${left} to go. The card may change until then.`;
    grading.textContent = left ? note : "";
  }

  /** Grade the next games that need it. The card is then drawn again, which comes back here. */
  async function catchUp(waiting: string[]) {
    if (isGrading) return;
    countDown(waiting.length);
    if (!waiting.length) return;
    isGrading = true;
    try {
      for (const [done, id] of waiting.slice(0, BATCH).entries()) {
        if (wanted()) break;
        countDown(waiting.length - done);
        tried.add(id);
        await gradeKept(id);
      }
    } catch (error) {
      if (error instanceof Unavailable) for (const id of waiting) tried.add(id);
      unread.textContent = `A game could not be graded. ${(error as Error).message}`;
    }
    isGrading = false;
    if (!wanted()) draw();
  }

  async function parts(): Promise<Node[]> {
    const fields = hashFields();
    if (wanted() === "game") return withTables(() => keptReview(fields.get("game") ?? "", adviser));
    if (wanted() === "add") return [backToCard(), ...typingForm(adviser)];
    if (!wanted()) {
      const card = await cardScreen(adviser, tried);
      catchUp(card.ungraded);
      return card.parts;
    }
    return withTables(() => typedReview(fields, adviser)).catch((error) => {
      if (!(error instanceof CardError)) throw error;
      return [backToCard(), ...typingForm(adviser, fields.get("typed") ?? "", error.message)];
    });
  }

  async function draw() {
    const ticket = ++drawings;
    const found = await parts().catch((error: Error) => error);
    if (ticket !== drawings) return;
    problem.replaceChildren();
    if (found instanceof Error) explain(problem, found, draw);
    screen.replaceChildren(...(found instanceof Error ? [backToCard()] : found));
    data.hidden = grading.hidden = Boolean(wanted());
    root.ariaBusy = "false";
  }

  const root = frame(".progress", safe.warning, problem, unread, grading, screen, data);
  [root.ariaBusy, data.hidden] = ["true", true];
  el.append(singleTaps(root));
  onChange(["result"], () => wanted() || draw());
  onChange(["tally"], () => wanted() || isGrading || draw());
  addEventListener("hashchange", async ({ oldURL }) => {
    const old = new URLSearchParams(new URL(oldURL).hash.slice(1));
    // A link from the card to one of the page's sections is the browser's to follow.
    if (!wanted() && !SCREENS.some((name) => old.has(name))) return;
    await draw();
    if (wanted() || !location.hash) scrollTo({ top: 0, behavior: "instant" });
  });
  draw();
}
