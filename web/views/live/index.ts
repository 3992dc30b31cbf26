// The table as one seat sees it. Every button asks the host, which sends back the scene.

import {
  type Card,
  cardsText,
  faces,
  GOAL,
  layout,
  namesIn,
  narrate,
  onShow,
  range,
  sorted,
  stakesOf,
  without,
} from "../../engine";
import { drawCard, light } from "../parts/cards";
import { frame, h, numberPad, press, problemBox, say, statusBox } from "../parts/dom";
import { type View, watch } from "../parts/model";
import { stakesNote } from "../parts/stakes";
import { stored } from "../parts/storage";
import { gameTable } from "../parts/table";
import { reveal, singleTaps } from "../parts/touch";
import { lastMove } from "./game";
import { pageHost } from "./page-host";
import { report } from "./report";
import type { Action, Host, Scene } from "./scene";

type State = { _scene: Scene };

function kernelHost({ model, kernel }: View<State>, show: (scene: Scene) => void): Host {
  queueMicrotask(() => watch(model, ["_scene"], () => show(model.get("_scene"))));
  return {
    act(action, cards = []) {
      const at = model.get("_scene").events.length;
      // If this gets no reply, the widget says that the kernel has gone.
      kernel?.("reply", { do: action, at, cards: cardsText(cards) });
    },
    extras: [],
  };
}

const isOver = ({ events, me }: Scene) => layout(events, 1 - me).pegs.some(([at]) => at === GOAL);

const handOnShow = ({ events }: Scene) =>
  onShow(events) && JSON.stringify(events.filter(({ event }) => event === "Shown").pop());

/** What was played and pegged from an event on. */
function story({ events, me }: Scene, since: number) {
  return range(events.length)
    .slice(Math.min(since, events.length - 1))
    .filter((at) => ["Starter", "Played", "Go", "Scored"].includes(events[at].event))
    .map((at) => `${narrate(events.slice(0, at + 1), 1 - me).headline}.`)
    .join(" ");
}

function title(scene: Scene) {
  const { events, me, task, count } = scene;
  if (isOver(scene)) return narrate(events, 1 - me).note;
  const whose = layout(events, 1 - me).dealer === me ? "your" : "their";
  if (task === "throw") return `Choose two cards for ${whose} crib`;
  if (task === "play") return count ? `Your play: the count is ${count}` : "Your lead";
  return task === "wait" ? "Their turn…" : narrate(events, 1 - me).headline;
}

export function Play(view: View<State>) {
  let scene: Scene;
  let picked: Card[] = [];
  /** Where the story starts; and the reader's own count of the hand on show, once they have made it. */
  let since = Infinity;
  let claim: number | undefined;
  const counting = stored("count-own");

  function act(action: Action, cards?: Card[]) {
    if (action !== "hint" && action !== "save") {
      since = action === "back" ? Infinity : scene.events.length;
      status.ariaBusy = "true";
    }
    host.act(action, cards);
  }

  function choose(card: Card) {
    if (scene.task === "play") return act("move", [card]);
    picked = picked.includes(card) ? without(picked, [card]) : [...picked, card].slice(-2);
    draw();
  }

  function held(card: Card, player: number) {
    if (player !== scene.me || !scene.legal.length) return;
    const element = drawCard("button.card", card, { role: "button", onclick: () => choose(card) });
    element.disabled = !scene.legal.includes(card);
    element.classList.toggle("cb-lit", scene.best?.includes(card) ?? false);
    if (scene.task === "throw") press(element, picked.includes(card));
    return element;
  }

  function draw() {
    const { events, me, task } = scene;
    const [focused, over, shown] = [
      root.querySelector<HTMLElement>(":focus"),
      isOver(scene),
      onShow(events),
    ];
    const asking = own.checked && shown?.player === me && !shown.started && claim === undefined;
    game.draw(events, { hidden: 1 - me, held, fresh: scene.count === 0 });
    const verdict =
      claim === undefined ? "" : claim === shown?.total ? "Right. " : `You said ${claim}. `;
    const [headline, news] = [title(scene), shown ? verdict + shown.said : story(scene, since)];
    if (asking) {
      const note = `${faces(sorted(shown.cards))}, with the starter ${faces([shown.starter])}.`;
      say(status, { headline: `What does your ${shown.stage} score?`, note });
      light(game.element, [...shown.cards, shown.starter]);
    } else say(status, { headline, note: scene.note ?? (news === `${headline}.` ? "" : news) });
    stakes.replaceChildren(...stakesNote(stakesOf(events)));
    main.toggleAttribute("data-repeats", task === "next" && !over);
    [pad.hidden, steps.hidden] = [!asking, asking];
    main.textContent = over ? "Review" : task === "throw" ? "Throw" : "Next";
    main.ariaDisabled = String(over ? !scene.review : task !== "next" && picked.length < 2);
    help.textContent = shown ? "Count it all" : "Hint";
    help.ariaDisabled = String(over || (shown ? shown.done : !scene.legal.length));
    back.ariaDisabled = String(over || lastMove(events, me) < 0);
    problem.textContent = scene.problem ?? "";
    // Redrawing the cards drops the keyboard's focus.
    if (focused && !focused.offsetParent) {
      const same = `button[data-card="${focused.dataset.card}"]:enabled`;
      (
        root.querySelector<HTMLElement>(same) ?? (asking ? pad.querySelector("button") : main)
      )?.focus({ preventScroll: true });
    }
    if (touched) reveal(asking ? pad : status, problem.textContent ? problem : null);
  }

  function show(next: Scene) {
    root.style.visibility = "";
    status.ariaBusy = "false";
    if (next.legal.join() !== scene?.legal.join()) picked = [];
    if (!scene || handOnShow(next) !== handOnShow(scene)) claim = undefined;
    if (next.review !== scene?.review) {
      const { review, events, me } = next;
      const parts = review && report(review, namesIn(events)[1 - me], stakesOf(events), host.link);
      reviewed.replaceChildren(...(parts ?? []));
    }
    scene = next;
    draw();
  }

  function button(text: string, onclick: () => void) {
    const element = h("button", {}, text);
    element.onclick = () => element.ariaDisabled === "true" || onclick();
    return element;
  }

  const main = button("", () => {
    if (scene.review) reviewed.scrollIntoView({ behavior: "instant" });
    else act(scene.task === "next" ? "next" : "move", picked);
  });
  const help = button("", () => act(onShow(scene.events) ? "count" : "hint"));
  const back = button("Take back", () => act("back"));
  const pad = numberPad((points) => {
    claim = points;
    if (onShow(scene.events)?.done) draw();
    else act("count");
  });
  const own = h("input", { type: "checkbox" });
  own.checked = counting.read() === "yes";
  own.onchange = () => {
    counting.write(own.checked ? "yes" : "no");
    draw();
  };
  const [game, status, problem, reviewed] = [
    gameTable(),
    statusBox(),
    problemBox(),
    h("div.report"),
  ];
  const stakes = h("div");
  const steps = h("div.steps", {}, main, help, back);
  const host = (view.kernel ? kernelHost : pageHost)(view, show);
  const [first, ...rest] = host.extras;
  const table = h("div.controls", {}, game.element, steps, status, pad, problem);
  const files = h(
    "div.steps",
    {},
    button("Save", () => act("save")),
    first ?? [],
  );
  const root = frame(
    ".live",
    table,
    stakes,
    reviewed,
    files,
    h("label.tick-box", {}, own, "Count my own hands"),
    rest,
  );
  // There is nothing to draw or to tap until the host has found the game.
  root.style.visibility = "hidden";
  // Until the reader plays, the table must not pull the page about.
  let touched = false;
  root.addEventListener("click", ({ target }) => (touched = table.contains(target as Node)), {
    capture: true,
  });
  view.el.append(singleTaps(root));
}
