// One game's review: a game that is kept, or one that may be added to the card.

import { checkedStakes, type Review, reviewOf } from "../../engine";
import { excursions } from "../live/excursions";
import { judged } from "../live/game";
import { mistakeList, report } from "../live/report";
import { explain } from "../parts/answers";
import { askFirst } from "../parts/asking";
import { h, problemBox } from "../parts/dom";
import { withTables } from "../parts/loading";
import { stakesNote } from "../parts/stakes";
import { one } from "../store/database";
import { deleteGame, keepGame, keepReview, results } from "../store/games";
import { type Reviewable, reviewable } from "./games";
import { dayOf, outcome } from "./list";
import { draft } from "./typing";

export const backToCard = () => h("a.back", { href: "#" }, "‹ Your report card");

/** The review, once it is worked out; and under its heading, whatever `offer` makes of it. */
function reviewScreen(
  game: Reviewable,
  heading: string,
  adviser: URL,
  offer: (review: Review) => Promise<Node[]>,
) {
  const { text, stakes, choices, pegs, against, notes } = game;
  const [status, problem] = [h("p", { role: "status" }), problemBox()];
  const [offered, body] = [h("div.stack"), h("div.report")];
  const away = excursions(adviser);
  const played = { events: text, stakes };

  async function workOut() {
    const decisions = await judged(choices, stakes, (done, all) => {
      status.textContent = `Reviewing: ${done} of ${all} decisions…`;
    });
    return withTables(() => reviewOf(pegs, stakes, decisions));
  }

  async function draw() {
    problem.replaceChildren();
    try {
      const review = away.reviewOf(played) ?? (await workOut());
      const link = (mistake: Review["decisions"][0]) => away.link(played, review, mistake);
      offered.replaceChildren(...(await offer(review)));
      // Without the last score there is no chart to draw.
      const parts = pegs.length
        ? report(review, against, stakes, link)
        : [mistakeList(review, link)];
      body.replaceChildren(...parts);
    } catch (error) {
      explain(problem, error, draw);
    }
    status.textContent = "";
  }

  draw();
  const small = notes.map((note) => h("p.assumed", {}, note));
  return [
    backToCard(),
    h("p.headline", {}, h("bdi", {}, heading)),
    ...small,
    ...stakesNote(stakes),
    status,
    problem,
    offered,
    body,
  ];
}

export async function keptReview(id: string, adviser: URL) {
  const [result, entry] = [await one("result", id), await one("game", id)];
  if (!result || !entry) return [backToCard(), h("p", {}, "That game is not in this browser.")];
  const game = reviewable(entry.game, entry.stakes);
  const deleting = askFirst({
    button: "Delete this game",
    question: async () => "Delete this game, and take it off your card? This cannot be undone.",
    async act() {
      await deleteGame(result);
      location.hash = "";
    },
  });
  const heading = game.title || `${outcome(result)}, ${dayOf(result.time)}`;
  return [...reviewScreen(game, heading, adviser, async () => []), deleting];
}

/** It throws if the text cannot be read. */
export function typedReview(fields: URLSearchParams, adviser: URL) {
  const typed = fields.get("typed") ?? "";
  const [skunk, skunked] = ["skunk", "skunked"].map((name) => Number(fields.get(name) ?? 1));
  const game = reviewable(typed, checkedStakes(skunk, skunked));
  const { seed, won, against, stakes } = game;

  async function offer({ decisions }: Review) {
    if (won === undefined) {
      return [h("p", {}, 'Only a finished game can go on your card. End it with "final score:".')];
    }
    if ((await results()).some((each) => each.seed === seed)) {
      return [h("p", {}, "This game is on your card.")];
    }
    const result = { id: seed, seed, won, against };
    async function keep() {
      button.disabled = true;
      await keepGame({ ...result, time: Date.now() }, { game: game.text, stakes });
      const isSafe = await keepReview(seed, decisions, stakes);
      if (isSafe && draft.read() === typed) draft.remove();
      location.hash = "";
    }
    const button = h("button.go", { onclick: keep }, "Add it to my card");
    return [button];
  }

  const heading =
    game.title || (won === undefined ? "An unfinished game" : outcome({ won, against }));
  return reviewScreen(game, heading, adviser, offer);
}
