// A game's one state: whose move it is, what they may see, and what follows from a move.

import { type Card, cardsText, JACK, pips, rankOf } from "../deck/cards";
import { without } from "../lists";
import { GOAL } from "../rules/goal";
import { after, countIn, DEALER, GO, PONE, START } from "../rules/play";
import { itemise } from "../rules/show";
import type { Log, NewGame, Scored } from "./events";
import { legal, type View } from "./view";

export class IllegalMove extends Error {}

/** The thirteen cards of a deal, given its number: pone's six, the dealer's six and the starter. */
export type Deals = (number: number) => Card[];

/** A game when someone has to choose, or at its end. Goes are said for the players. */
export class State {
  readonly events: Log;
  /** By player. All other pairs are by seat. */
  readonly scores: number[];
  number = 0;
  private dealer = 1;
  private seat = PONE;
  private cards: Card[] = [];
  private thrown: Card[][] = [];
  private played: Card[] = [];
  private play = START;

  constructor(
    start: NewGame,
    private readonly deals: Deals,
  ) {
    [this.events, this.scores] = [[start], [...start.scores]];
    this.deal();
  }

  get over() {
    return Math.max(...this.scores) >= GOAL;
  }

  get player() {
    return this.playerIn(this.seat);
  }

  /** All that the seat whose move it is may know. */
  view(): View {
    const { seat, player, played, play } = this;
    return {
      dealt: this.dealt(seat),
      dealer: seat === DEALER,
      scores: [this.scores[player], this.scores[1 - player]],
      thrown: this.thrown[seat] ?? [],
      starter: this.thrown[DEALER] && this.cards[12],
      played,
      play,
      suited: true,
    };
  }

  /** Throw two cards, or play one. An illegal move changes nothing. */
  push(move: Card[]) {
    const [allowed, size] = [legal(this.view()), this.thrown[DEALER] ? 1 : 2];
    if (
      this.over ||
      move.length !== size ||
      without(allowed, move).length + size > allowed.length
    ) {
      throw new IllegalMove(`The move must be ${size} of ${cardsText(allowed)}.`);
    }
    if (size === 2) this.toss(move);
    else this.lay(move[0]);
  }

  private playerIn = (seat: number) => (seat === DEALER ? this.dealer : 1 - this.dealer);
  private dealt = (seat: number) => this.cards.slice(6 * seat, 6 * seat + 6);

  /** Peg each score in turn, until the game is won. */
  private score(
    seat: number,
    stage: Scored["stage"],
    found: { reason: string; points: number; cards: Card[] }[],
  ) {
    const player = this.playerIn(seat);
    for (const { reason, points, cards } of found) {
      if (this.over) return;
      this.events.push({ event: "Scored", player, stage, reason, points, cards: cardsText(cards) });
      this.scores[player] += points;
    }
  }

  private deal() {
    [this.number, this.dealer, this.seat] = [this.number + 1, 1 - this.dealer, PONE];
    [this.cards, this.thrown, this.played, this.play] = [this.deals(this.number), [], [], START];
    this.events.push({ event: "NewDeal", number: this.number, dealer: this.dealer });
    for (const seat of [PONE, DEALER]) {
      const cards = cardsText(this.dealt(seat));
      this.events.push({ event: "Dealt", player: this.playerIn(seat), cards });
    }
  }

  private toss(cards: Card[]) {
    this.events.push({ event: "Thrown", player: this.player, cards: cardsText(cards) });
    this.thrown[this.seat] = cards;
    this.seat = 1 - this.seat;
    if (!this.thrown[DEALER]) return;
    const cut = this.cards.slice(12);
    this.events.push({ event: "Starter", card: cardsText(cut) });
    if (rankOf(cut[0]) === JACK) {
      this.score(DEALER, "heels", [{ reason: "heels", points: 2, cards: cut }]);
    }
  }

  private lay(card: Card) {
    const count = countIn(this.play) + pips(card);
    this.events.push({ event: "Played", player: this.player, card: cardsText([card]), count });
    this.played = [...this.played, card];
    for (let action = rankOf(card); ; action = GO) {
      this.play = after(this.play, action);
      const { calls, last, turn } = this.play;
      const found = calls.map((call) => ({ ...call, cards: this.played.slice(-call.size) }));
      this.score(last, "pegging", found);
      this.seat = turn;
      if (this.over || legal(this.view()).length) return;
      if (this.played.length === 8) return this.show();
      // Whoever stops second does not say go: the point is theirs.
      if (turn !== last) this.events.push({ event: "Go", player: this.player });
    }
  }

  private show() {
    const keeps = [PONE, DEALER].map((seat) => without(this.dealt(seat), this.thrown[seat]));
    for (const [at, four] of [...keeps, this.thrown.flat()].entries()) {
      const [seat, stage] = at < 2 ? ([at, "hand"] as const) : ([DEALER, "crib"] as const);
      this.events.push({
        event: "Shown",
        player: this.playerIn(seat),
        stage,
        cards: cardsText(four),
      });
      this.score(seat, stage, itemise(four, this.cards[12], stage === "crib"));
      if (this.over) return;
    }
    this.deal();
  }
}
