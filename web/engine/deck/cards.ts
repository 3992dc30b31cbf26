// Cards, their names, and drawing them from the deck.

import { constants } from "../kernels";
import { range, without } from "../lists";
import { table } from "../tables";

/** A place in the deck: 4 x rank + suit, both counted from 0. */
export type Card = number;

export const DECK: Card[] = range(52);
export const RANKS = range(13);
export const SUITS = range(4);
export const { JACK } = constants;

export const cardOf = (rank: number, suit: number): Card => 4 * rank + suit;
export const rankOf = (card: Card) => card >> 2;
export const suitOf = (card: Card) => card & 3;
/** What a rank adds to the count. Past the king there is no card, and that never fits. */
export const rankValue = (rank: number) => (rank < 9 ? rank + 1 : rank < 13 ? 10 : 99);
export const pips = (card: Card) => rankValue(rankOf(card));
export const isRed = (card: Card) => suitOf(card) === 1 || suitOf(card) === 2;
export const oneSuit = (cards: Card[]) => cards.every((card) => suitOf(card) === suitOf(cards[0]));
export const ofRank = (rank: number) => SUITS.map((suit) => cardOf(rank, suit));
export const unseen = (known: Card[]) => without(DECK, known);

export const rankText = (rank: number) => table("notation").ranks[rank];
export const rankFace = (rank: number) => rankText(rank).replace("T", "10");
export const rankName = (rank: number) => table("notation").rankNames[rank];
export const ranksText = (cards: Card[]) => cards.map(rankOf).map(rankText).join("");
export const cardsText = (cards: Card[]) =>
  cards.map((card) => rankText(rankOf(card)) + table("notation").suits[suitOf(card)]).join(" ");
export const cardName = (card: Card) =>
  `${rankName(rankOf(card))} of ${table("notation").suitNames[suitOf(card)]}`;

// U+FE0E stops phones from swapping the pip for an emoji.
export const cardFace = (card: Card) => [rankFace(rankOf(card)), `${"♣♦♥♠"[suitOf(card)]}\ufe0e`];
export const faces = (cards: Card[]) => cards.map((card) => cardFace(card).join("")).join(" ");

/** Some cards from a shuffled deck. `random` gives numbers from 0 up to 1. */
export function deal(size: number, random: () => number) {
  const pack = [...DECK];
  return range(size).flatMap(() => pack.splice(Math.floor(random() * pack.length), 1));
}

/** A `random` that gives the same numbers for the same seed: a counter, with its bits stirred. */
export function seeded(seed: string) {
  function stir(bits: number) {
    const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  }
  let drawn = 0;
  return () =>
    [...`${drawn++} ${seed}`].reduce((n, char) => stir(n + char.charCodeAt(0)), 0) / 2 ** 32;
}
