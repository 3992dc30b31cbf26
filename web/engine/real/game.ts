// A game that was played with real cards, as one player knows it: its choices, and its typed form.

import { type Deal, handText, type Standing, tallies } from "../adviser/standing";
import { CardError } from "../deck/notation";
import { facesIn } from "../deck/places";
import { isSuited } from "../deck/suits";
import { askedOf, hasChoice, readView, type View } from "../referee/view";
import { GOAL } from "../rules/goal";
import { START } from "../rules/play";

/** `scores` are mine and then theirs, before the deal, in a game to 121. */
export type RealDeal = { scores: number[]; deal: Deal };

export interface RealGame {
  title?: string;
  opponent?: string;
  deals: RealDeal[];
  /** The scores after the last deal, if they are known. */
  end?: number[];
}

export const viewOf = (deal: Deal) => readView({ ...deal, cards: handText(deal) }).view;

/** My throw and my cards in a deal, each with what I could see. It throws if the play passes 121. */
export function choicesInDeal({ scores, deal }: RealDeal) {
  const whole = viewOf(deal);
  const suited = facesIn(deal.hand).every(isSuited);
  const dealt = { ...whole, scores, suited, thrown: [], starter: undefined, played: [] };
  const found = whole.thrown.length
    ? [{ view: { ...dealt, play: START }, chose: whole.thrown }]
    : [];
  const cards = whole.played.flatMap((card, at) => {
    if (!whole.dealt.includes(card)) return [];
    const { view } = readView(askedOf({ ...whole, played: whole.played.slice(0, at) }));
    const [made] = tallies(deal, view, view.play).slice(-1);
    const now = scores.map((score, who) => score + made[who]);
    if (Math.max(...now) >= GOAL) {
      throw new CardError(`Someone reached ${GOAL} before this play ended. Check the score.`);
    }
    const seen: View = { ...view, scores: now, suited: whole.suited };
    return [{ view: seen, chose: [card] }];
  });
  return [...found, ...cards].filter(({ view }) => hasChoice(view));
}

/** Whether the adviser is still on a deal, though a card, the seat or a score may have been mended. */
const isSameDeal = (a: RealDeal, b: RealDeal) =>
  handText(a.deal) === handText(b.deal) ||
  (a.deal.dealer === b.deal.dealer && a.scores.join() === b.scores.join());

/** The game that the adviser has followed to its last state. Deals without a score are left out. */
export function followed(states: Standing[]): RealGame {
  const onBoard = (scores: Standing["scores"], goal: number) =>
    scores.map((score = 0) => Math.max(score, 0) + GOAL - goal);
  let deals: RealDeal[] = [];
  for (const { table, start, goal, deal } of states) {
    if (!table || start.includes(undefined)) continue;
    const now = { scores: onBoard(start, goal), deal };
    if (deals.length && isSameDeal(deals[deals.length - 1], now)) deals.pop();
    // Pegs only go forward, so a lower score is another game's.
    if (deals.at(-1)?.scores.some((score, who) => score > now.scores[who])) deals = [];
    deals.push(now);
  }
  const { scores, goal } = states[states.length - 1];
  return { deals, end: scores.includes(undefined) ? undefined : onBoard(scores, goal) };
}

/** The game in the plainest typed form, which Python and the page read alike. */
export function typedGame({ title, opponent, deals, end }: RealGame) {
  const lines = (values: Record<string, string | undefined>) =>
    Object.entries(values)
      .map(([key, value]) => (value ? `${key}: ${value}\n` : ""))
      .join("");
  const paragraphs = deals.map(({ scores, deal }) =>
    lines({
      dealer: deal.dealer ? "me" : "them",
      score: scores.join("-"),
      hand: handText(deal),
      throw: deal.thrown,
      starter: deal.starter,
      [deal.starter ? "play" : "# This needs its starter. play"]: deal.played,
    }),
  );
  const all = [lines({ title, opponent }), ...paragraphs, lines({ "final score": end?.join("-") })];
  return all.filter(Boolean).join("\n");
}
