// The crib table, and the exact value of one throw from it.

import {
  cribCases,
  cribTable,
  cribValue,
  decimals,
  pickPair,
  RANKS,
  rankFace,
  rankName,
  rankOf,
  without,
} from "../engine";
import { chart, spread } from "./parts/chart";
import { group, h, labelled, press, rove } from "./parts/dom";
import { withTables } from "./parts/loading";
import { type View, watch } from "./parts/model";
import { picker } from "./parts/picker";
import { SWITCHES, type Throwing } from "./parts/throws";
import { reveal } from "./parts/touch";

export function CribPicker({ model, el }: View<Throwing>) {
  const seat = () => [model.get("dealer"), model.get("opponent")] as const;

  function throwRanks(row: number, column: number) {
    const kept = chosen().slice(2);
    const thrown = pickPair(row, column, kept);
    choose([...thrown, ...without(kept, thrown)]);
    reveal(status);
  }

  const cells = RANKS.map((row) =>
    RANKS.map((column) => h("button", { onclick: () => throwRanks(row, column) })),
  );
  const edge = (text: string) => h("span", { "aria-hidden": true }, text);
  const lines = cells.map((line, row) => [edge(rankFace(row)), line]);
  const grid = group("div.grid", "Crib table", ["", ...RANKS.map(rankFace)].map(edge), lines);
  rove(grid, cells.flat());

  const {
    cards: chosen,
    choose,
    status,
  } = picker(
    { model, el },
    {
      needs: 2,
      prompt: "Two are your throw. Add the four you kept, if you like.",
      switches: SWITCHES,
      extra: labelled("Average crib for each throw. Tap one.", grid),
      answer(cards) {
        fill();
        const value = cribValue(cards.slice(0, 2), cribCases(cards, ...seat()));
        const average = cribTable(...seat())[rankOf(cards[0])][rankOf(cards[1])];
        return {
          headline: `${decimals(value.mean)} points in ${model.get("dealer") ? "your" : "their"} crib`,
          note:
            "That is the average for these very cards; over all suits, with nothing else seen, " +
            `it is ${decimals(average)}. ${spread(value)}`,
          details: [chart(value)],
        };
      },
    },
  );
  function fill() {
    for (const [row, line] of cribTable(...seat()).entries()) {
      for (const [column, value] of line.entries()) {
        const [cell, text] = [cells[row][column], value.toFixed(1)];
        cell.textContent = text;
        cell.setAttribute("aria-label", `${rankName(row)} and ${rankName(column)}: ${text}`);
        // One scale for all four tables, so that a switch shows what it changes.
        cell.style.setProperty("--heat", String(Math.min(Math.max((value - 3) / 5, 0), 1)));
      }
    }
  }
  // If the table cannot be loaded, the answer says so, and fills this in when it is tried again.
  watch(model, ["dealer", "opponent"], () => withTables(fill).catch(() => {}));
  watch(model, ["cards"], () => {
    const [row, column] = chosen().map(rankOf);
    for (const cell of cells.flat()) press(cell, cell === cells[row]?.[column]);
  });
}
