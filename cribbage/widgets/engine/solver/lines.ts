// Each way that the rest of the play may go, as the search expects it, scored card by card.

import { rankValue } from "../deck/cards";
import { mySeat, type View } from "../referee/view";
import { graph } from "./graph";
import { NO_CARD } from "./hands";
import type { Lines } from "./search";

/** Hears of a card in a line: its points, whether it takes a go, and the count that it makes. */
type Listener = (rank: number, mine: boolean, points: number, go: boolean, count: number) => void;

/** Makes a function that plays out one of these lines, until someone has their `needs`. */
export function lineReader(view: View, { orders }: Lines, needs: number[], hear: Listener) {
  const [{ piles, pileOf }, { play }, me] = [graph(), view, mySeat(view)];
  const start = pileOf(play.pile);
  const [gone, need] = [new Int8Array(2), new Int16Array(2)];
  let row = 0;
  const next = (seat: number) =>
    gone[seat] < 4 ? (orders[seat][row] >> (4 * gone[seat])) & 15 : NO_CARD;

  return (line: number) => {
    row = line;
    for (let seat = 0; seat < 2; seat++) {
      gone[seat] = 4 - play.held[seat];
      need[seat] = needs[seat ^ me];
    }
    // The order of each seat's cards settles the rest: a seat says go if its next does not fit.
    for (let seat = me, pile = start; next(seat) !== NO_CARD && need[0] > 0 && need[1] > 0; ) {
      const rank = next(seat);
      const count = 31 - piles.room[pile] + rankValue(rank);
      const points = piles.points[13 * pile + rank];
      gone[seat]++;
      const follows = count + rankValue(next(1 - seat)) <= 31;
      const again = count + rankValue(next(seat)) <= 31;
      const go = !follows && !again && count < 31 && points < need[seat];
      hear(rank, seat === me, points, go, count);
      need[seat] -= points + Number(go);
      pile = follows || again ? piles.next[13 * pile + rank] : 0;
      if (follows || (!again && next(1 - seat) !== NO_CARD)) seat = 1 - seat;
    }
  };
}
