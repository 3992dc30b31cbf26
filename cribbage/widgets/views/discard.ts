// The fifteen ways to discard, best first.

import { assumption, decimals, discards, distinct } from "../engine";
import { chips } from "./parts/cards";
import type { View } from "./parts/model";
import { picker } from "./parts/picker";
import { discardTable, SWITCHES, type Throwing } from "./parts/throws";

export function DiscardPicker(view: View<Throwing>) {
  picker(view, {
    needs: 6,
    prompt: "A deal is six cards. Tap them, or type them.",
    switches: SWITCHES,
    answer(cards, suited) {
      const dealer = view.model.get("dealer");
      const opponent = view.model.get("opponent");
      const rows = distinct(discards(cards, dealer, opponent), suited);
      const [{ thrown, hand, crib, expected }, next] = rows;
      const lead = decimals(expected - next.expected);
      const behind = lead === "0.00" ? "throw is as good" : `best throw is ${lead} behind`;
      return {
        headline: ["Throw ", chips(thrown)],
        note:
          `On average the hand scores ${decimals(hand.mean)} and ${dealer ? "your" : "their"} ` +
          `crib ${decimals(crib.mean)}, for a net ${decimals(expected)}. The next ${behind}.`,
        assumes: [assumption(opponent)],
        details: [discardTable(rows)],
      };
    },
  });
}
