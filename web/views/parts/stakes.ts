// The choice of what a game is played for.

import { NAMED_STAKES, plural, type Stakes, sameStakes, WIN_ALONE } from "../../engine";
import { h } from "./dom";

/** A note of the stakes, or none for a game that is played for the win alone. */
export function stakesNote(stakes: Stakes) {
  if (sameStakes(stakes, WIN_ALONE)) return [];
  const worth = plural(stakes.skunk, "win");
  const note = `A skunk is worth ${worth} in this game, and being skunked costs ${stakes.skunked}.`;
  return [h("p.assumed", {}, note)];
}

/** A menu of the named stakes. It also lists any others that it is asked to `show`. */
export function stakesMenu(choose: (stakes: Stakes) => void) {
  const select = h("select", { "aria-label": "Stakes" });
  function show(now: Stakes) {
    const offered = Object.entries(NAMED_STAKES);
    const place = () => offered.findIndex(([, each]) => sameStakes(each, now));
    if (place() < 0) offered.push([`Skunk +${now.skunk}, −${now.skunked}`, now]);
    select.replaceChildren(...offered.map(([name]) => h("option", {}, name)));
    select.selectedIndex = place();
    select.onchange = () => choose(offered[select.selectedIndex][1]);
  }
  show(WIN_ALONE);
  return { select, show };
}
