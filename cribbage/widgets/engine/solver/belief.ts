// What the opponent may hold, and what it will count, from the cards that a seat has seen.

import { type Card, cardOf, JACK, RANKS, rankOf, SUITS, suitOf } from "../deck/cards";
import { clip, count, total, without } from "../lists";
import { theirSeat, type View } from "../referee/view";
import { keyOfRanks, rankPoints } from "../rules/score";
import { lazy, table } from "../tables";
import { hands, KEEPS, numberOf } from "./hands";

/** Keeps, their weights before the play is allowed for, and what each will show. */
export type Belief = { keep: number; weight: number; shown: number }[];

/** In reading their hand, the share of their keeps and cards taken to be random. */
export const SLIP = 0.05;
/** How often four different ranks are of one suit, before anyone has chosen to keep them. */
const FLUSH = 1 / 64;

/** How often a seat that ignores the score is taken to keep each four ranks. */
export const usualPrior = lazy((seat: number) =>
  table("keeps")
    .priors.subarray(seat * KEEPS, (seat + 1) * KEEPS)
    .map((chance) => (1 - SLIP) * chance + SLIP / KEEPS),
);

const seenBy = ({ dealt, starter }: View) => (starter === undefined ? dealt : [...dealt, starter]);

/** The keeps that they may have, given the ranks that I have seen. */
export function beliefOf(view: View, prior: Float64Array): Belief {
  const unseen = RANKS.map((rank) => 4 - count(seenBy(view), (card) => rankOf(card) === rank));
  const played = without(view.played, view.dealt).map(rankOf);
  return hands(4 - played.length).map((rest) => {
    const keep = numberOf([...played, ...rest]);
    const share = hands(4)[keep].reduce((product, rank, at, ranks) => {
      const copy = at - ranks.indexOf(rank);
      return product * (Math.max(unseen[rank] - copy, 0) / (4 - copy));
    }, 1);
    return { keep, weight: prior[keep] * share, shown: 0 };
  });
}

const counts = lazy((cut: number) =>
  hands(4).map((keep) => rankPoints(keyOfRanks([...keep, cut]))),
);

/** With each keep's fifteens, pairs and runs. Given several starters, the keeps take them in turn. */
export const counted = (belief: Belief, cuts: Card[]): Belief =>
  belief.map(({ keep, weight }) => {
    return { keep, weight, shown: counts(rankOf(cuts[keep % cuts.length]))[keep] };
  });

/** If suits fell by chance: how often some different ranks are a flush, what that adds, and nobs. */
function suitsOf(view: View) {
  const cut = view.starter;
  if (!view.suited) {
    const nob = cut !== undefined && rankOf(cut) === JACK ? 0 : 1 / 4;
    return { flush: () => FLUSH, extra: () => 4, nobs: (jacks: number) => jacks * nob };
  }
  const theirs = without(view.played, view.dealt);
  const seen = [...seenBy(view), ...theirs];
  // The chance that their card of each rank is of each suit; it is certain once they show it.
  const suit = RANKS.map((rank) => {
    const left = SUITS.filter((each) => !seen.includes(cardOf(rank, each)));
    return SUITS.map((each) => (left.includes(each) ? 1 / left.length : 0));
  });
  const nob = cut === undefined ? 1 / 4 : suit[JACK][suitOf(cut)];
  for (const card of theirs) suit[rankOf(card)] = SUITS.map((each) => +(each === suitOf(card)));
  const follows = (card: Card) => cut !== undefined && suitOf(card) === suitOf(cut);
  const shown = theirs.filter((card) => rankOf(card) === JACK);
  return {
    flush: (ranks: number[]) => total(SUITS, (s) => ranks.reduce((p, r) => p * suit[r][s], 1)),
    extra: (jacks: number) => (theirs.slice(0, 1).some(follows) ? 5 + jacks : 4),
    nobs: (jacks: number) => (jacks - shown.length) * nob + Number(shown.some(follows)),
  };
}

/** Split each counted keep three ways: as it is, with nobs, and as a flush. */
export function withSuits(belief: Belief, view: View): Belief {
  const [suits, { flushes }] = [suitsOf(view), table("keeps")];
  const ways: Belief[] = [[], [], []];
  for (const { keep, weight, shown } of belief) {
    const ranks = hands(4)[keep];
    const different = ranks.every((rank, at) => rank !== ranks[at + 1]);
    const jacks = count(ranks, (rank) => rank === JACK);
    const [flush, nobs] = [different ? suits.flush(ranks) : 0, suits.nobs(jacks)];
    // Players keep flushes on purpose, so some ranks are mostly kept as one.
    const usual = clip(flushes[theirSeat(view) * KEEPS + keep], FLUSH, Math.fround(0.9));
    const plain = different ? (Math.fround(1 - usual) * (1 - flush)) / (1 - FLUSH) : 1;
    const add = (way: number, share: number, more: number) => {
      if (weight * share > 0) ways[way].push({ keep, weight: weight * share, shown: shown + more });
    };
    add(0, plain * (1 - nobs), 0);
    add(1, plain * nobs, 1);
    add(2, (usual * flush) / FLUSH, suits.extra(jacks));
  }
  return ways[0].concat(ways[1], ways[2]);
}
