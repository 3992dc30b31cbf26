// A seat's cards once the throw is made: those held, the starter, and the play so far.

import { type Card, countIn, kept, legal, sorted, type View } from "../../engine";
import { drawCard, hideSuits, row } from "./cards";
import { group, h, label } from "./dom";

/** My next choice, which a go of theirs may have to come before, and what hears of it. */
type Choice = { view: View; play(card: Card): void };

export function playTray(view: View, choice?: Choice) {
  const held = sorted(kept(view)).map((card) => {
    if (view.played.includes(card)) return h("span.card.empty");
    const onclick = () => choice?.play(card);
    const button = drawCard("button.card", card, { role: "button", onclick });
    button.disabled = !(choice && legal(choice.view).includes(card));
    return button;
  });
  const cut = view.starter === undefined ? [] : [drawCard("span.card", view.starter)];
  const laid = view.played.map((card, at) => {
    const spent = at < view.played.length - view.play.pile.length ? ".spent" : "";
    return drawCard(`span.chip.player-${view.dealt.includes(card) ? 0 : 1}${spent}`, card);
  });
  const parts = [
    group("div.held", "Your hand", row(held)),
    group("div.cut", "Starter", label("Starter", { "aria-hidden": true }), row(cut, 1)),
    group("div.laid", "Cards played", label(`Count ${countIn(view.play)}`), laid),
  ];
  for (const part of view.suited ? [] : parts)
    hideSuits(part, [...view.dealt, ...view.played, view.starter ?? -1]);
  return parts;
}
