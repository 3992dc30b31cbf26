// Any position, tapped or typed, and a whole game from it. All that is drawn follows from one log.

import {
  CardError,
  cardOf,
  cardsText,
  type Entry,
  entriesTo,
  type Fault,
  facesIn,
  followed,
  type Kind,
  nowIn,
  replayed,
  SIX_CARD,
  type Standing,
  seatName,
  type TableLog,
  typedGame,
  undone,
  withEntry,
  withNewGame,
} from "../../engine";
import { answerBox } from "../parts/answers";
import { frame, h } from "../parts/dom";
import { gameMenu } from "../parts/games";
import { toProgress, typedFields } from "../parts/links";
import { toggle, type View } from "../parts/model";
import { refusals } from "../parts/picker";
import { deckOf } from "../parts/places";
import { SWITCHES } from "../parts/throws";
import { reveal, singleTaps } from "../parts/touch";
import { entriesIn, stakesIn, withLog } from "./address";
import { type BoxName, entryBoxes } from "./boxes";
import { screenFor } from "./screens";
import { STAKES, setStakes, stakesChoice, stakesHeld } from "./stakes";
import { POSITION, positionIn, storePosition, type Traits } from "./traits";

/** The entries that put a peg somewhere, and do not score. */
const SETTINGS: Kind[] = ["new", "start", "you", "them", "score", "seat"];

/** What the last entry scored for each player. */
function gainsIn({ entries, states }: TableLog) {
  const [kind] = entries.at(-1) ?? [];
  if (!kind || SETTINGS.includes(kind)) return [0, 0];
  const [before, now] = states.slice(-2);
  return now.scores.map((score = 0, who) => score - (before.scores[who] ?? 0));
}

/** The cards of the deck that are known to be out of it. */
function seenIn({ deal, table }: Standing) {
  const faces = facesIn([
    ...deal.hand,
    ...deal.shown,
    ...deal.counts.flatMap(({ shown }) => shown),
  ]);
  const given = faces.flatMap(({ rank, suit }) => (suit === undefined ? [] : cardOf(rank, suit)));
  return table?.view.suited ? [...given, ...table.view.played, table.view.starter ?? -1] : given;
}

/** The log that some reading leads to or, if the reading fails, an empty one. */
function opened(read: () => Entry[]): { log: TableLog; fault?: Fault } {
  try {
    return replayed(read());
  } catch (error) {
    if (!(error instanceof CardError)) throw error;
    return { ...replayed([]), fault: { error } };
  }
}

export function Adviser({ model, el, kernel, adviser }: View<Traits>) {
  /** In a notebook, the address is JupyterLab's. */
  const search = kernel ? "" : location.search;
  const query = new URLSearchParams(search);
  let { log, fault } = opened(() => {
    setStakes(model, stakesIn(query) ?? stakesHeld(model));
    return entriesIn(query, positionIn(model));
  });
  if (fault && search) {
    fault.error = new CardError(`The deal in this address is damaged. ${fault.error.message}`);
  }
  /** The box that is being typed in, and the log before that: all its keys make one entry. */
  let draft: { name: BoxName; from: TableLog } | undefined;
  let storing = false;

  function writeAddress() {
    if (!kernel)
      history.replaceState(
        history.state,
        "",
        withLog(location.href, log.entries, stakesHeld(model)),
      );
  }

  function storeTraits() {
    storing = true;
    storePosition(model, nowIn(log));
    storing = false;
  }

  function publish() {
    storeTraits();
    writeAddress();
    return draw();
  }

  /** Go to another log, and bring what comes next into view. */
  function go(next: () => TableLog) {
    refused.attempt(() => {
      [log, fault, draft] = [next(), undefined, undefined];
      publish().then(showNext);
      showNext();
    });
  }

  const tell = (entry: Entry) => go(() => withEntry(log, entry));
  const newGame = () => go(() => withNewGame(log));
  // Text that was refused never reached the log, so it is all that Undo takes.
  const undo = () => go(() => (fault ? log : undone(log)));

  function typed(name: BoxName, entry: Entry, typing: boolean) {
    const from = draft?.name === name ? draft.from : log;
    const unchanged = draft?.name === name && !typing && !fault;
    draft = typing ? { name, from } : undefined;
    // Leaving a box comes between a finger and its target, so the buttons must not be redrawn.
    if (unchanged) return boxes.show(nowIn(log));
    ({ log, fault } = replayed([entry], from));
    publish();
  }

  function review() {
    const game = followed(log.states);
    if (!adviser || !game.deals.length) return;
    return toProgress(adviser, typedFields(typedGame(game), stakesHeld(model)));
  }

  /** The button beside the cards, which starts afresh from wherever the game stands. */
  function restarting({ table, deal, game }: Standing): [words: string, act: () => void] {
    if (table) return ["Next deal", () => tell(["next", ""])];
    const isEmpty = game === SIX_CARD && !facesIn(deal.hand).length;
    return isEmpty ? ["New game", newGame] : ["Clear", () => tell(["cards", ""])];
  }

  async function draw() {
    const now = nowIn(log);
    const screen = screenFor({ now, stakes: stakesHeld(model), tell, newGame, review });
    boxes.show(now, fault, draft?.name);
    boxes.showGains(gainsIn(log));
    // A box stays while it has the reader's text, even if that undoes the throw or wins the game.
    const inUse = ["thrown", "starter", "played"].includes(draft?.name ?? fault?.entry?.[0] ?? "");
    const hasThrow = now.table || (now.deal.proposed && now.game === SIX_CARD);
    handBox.hidden = now.stage === "over" && !inUse;
    playBoxes.hidden = handBox.hidden || !(hasThrow || inUse);
    pasted.hidden = !now.unpegged;
    [restart.textContent, restart.onclick] = restarting(now);
    skip.hidden = now.stage !== "play";
    tray.replaceChildren(...screen.tray);
    // Before the cards, the menu of games is beside the question. Moving it would take its focus.
    const home = now.stage === "deal" && !screen.beside ? asked : foot;
    if (games.parentElement !== home) home.append(games);
    beside.replaceChildren(screen.beside ?? "");
    deck.mark(seenIn(now));
    deck.element.hidden = now.stage === "over" || (now.stage === "show" && !screen.deck);
    root.classList.toggle("cb-answered", !screen.deck);
    const error = fault?.error;
    const answer = () => (error ? Promise.reject(error) : screen.answer());
    await box.show(answer, Boolean(draft), screen.meanwhile);
  }

  function showNext() {
    const wanted = root.matches(".cb-answered") ? root.querySelector(".cb-steps") : deck.element;
    reveal(wanted, box.status, tray);
  }

  const [box, refused, boxes] = [answerBox(), refusals(), entryBoxes(typed)];
  const [tray, beside, restart] = [h("div.tray"), h("div.beside"), h("button")];
  const deck = deckOf((card) => tell(["tap", cardsText([card])]));
  const seat = toggle(model, "dealer", SWITCHES.dealer, (dealer) =>
    tell(["seat", seatName(dealer)]),
  );
  const games = gameMenu(model, ({ game, goal }) => tell(["game", `${game} ${goal}`]), true);
  const skip = h("button.quiet", { onclick: () => tell(["on", "show"]) }, "Skip to the show");
  const asked = h("div.asked", {}, box.status, beside);
  const foot = h("div.foot", {}, stakesChoice(model), skip);
  const handBox = h("div.entry.hand", {}, boxes.element("cards"), restart);
  const playBoxes = h(
    "div.entry.playing",
    {},
    (["thrown", "starter", "played"] as const).map(boxes.element),
  );
  const pegPlay = () => tell(["start", nowIn(log).unpegged?.join(" ") ?? ""]);
  const pasted = h(
    "div.entry.pasted",
    {},
    h("p.assumed", {}, "Your scores are taken to include this play."),
    h("button", { onclick: pegPlay }, "Add it to them"),
  );
  const root = frame(
    ".adviser",
    h(
      "div.standing",
      {},
      seat,
      boxes.element("you"),
      boxes.element("them"),
      h("button.quiet", { onclick: undo }, "Undo"),
    ),
    handBox,
    playBoxes,
    pasted,
    tray,
    box.problem,
    asked,
    box.details,
    deck.element,
    foot,
    refused.element,
  );
  el.append(singleTaps(root));

  if (search) storeTraits();
  draw().then(() => search && log.entries.length && !location.hash && reveal(box.status));
  for (const name of POSITION) {
    model.on(`change:${name}`, () => {
      if (storing) return;
      ({ log, fault } = opened(() => entriesTo(positionIn(model))));
      draft = undefined;
      draw();
    });
  }
  for (const name of STAKES) {
    model.on(`change:${name}`, () => {
      writeAddress();
      draw();
    });
  }
  // Going back from a #section would otherwise bring an earlier deal's address with it.
  addEventListener("popstate", writeAddress);
}
