// A typed game's deals, with the dealer and the scores carried from each to the next.

import { type Deal, newDeal, standing } from "../adviser/standing";
import { wordIn } from "../deck/grammar";
import { CardError, parse } from "../deck/notation";
import { tossed } from "../deck/reading";
import { asCards, spell } from "../deck/suits";
import { without } from "../lists";
import { kept, remove, type View } from "../referee/view";
import { SIX_CARD } from "../rules/forms";
import { GOAL } from "../rules/goal";
import { SCORES, score } from "../rules/score";
import { checkedScores, readScore } from "../rules/scores";
import { choicesInDeal, type RealDeal, type RealGame, viewOf } from "./game";
import { type Line, type Lines, quote, sheetOf } from "./lines";

/** No hand scores this, so players say it to mean nothing. */
const NINETEEN = 19;

/** Use a line's value. Whatever is wrong with it is reported against that line. */
function reading<T>(line: Line, use: (value: string) => T) {
  try {
    return use(line.value);
  } catch (error) {
    throw error instanceof CardError ? new CardError(`${quote(line)}: ${error.message}`) : error;
  }
}

function refuse(lines: Lines, why: string): never {
  throw new CardError(`${quote(Object.values(lines)[0] as Line)}: ${why}`);
}

function iDeal(line: Line, opponent?: string) {
  const is = (row: string) => wordIn(row, line.value) === line.value;
  const isThem = is("them") || line.value.toLowerCase() === opponent?.toLowerCase();
  if (!isThem && !is("me") && !is("seat")) {
    refuse({ line }, 'It is not clear who dealt. Type "me" or "them" after "dealer:".');
  }
  return isThem === (line.label === "pone" || is("pone"));
}

/** My cards and the play. Each line is checked as it is added, so that a fault names its own. */
function dealOn(lines: Lines, dealer: boolean) {
  const held = lines.hand ?? lines.keep ?? refuse(lines, 'This deal has no "hand:".');
  const deal = newDeal(dealer);
  function add(line: Line | undefined, fields: (value: string) => Partial<Deal>) {
    if (line) reading(line, (value) => viewOf(Object.assign(deal, fields(value))));
  }
  add(held, (value) => ({ hand: parse(value), thrown: spell(tossed(value)) }));
  if (lines.hand) {
    add(lines.keep, (value) => ({ thrown: spell(remove(parse(value), parse(held.value))) }));
  }
  add(lines.throw, (value) => ({ thrown: spell(parse(value)) }));
  if (deal.hand.length > 4 && !deal.thrown) refuse({ held }, 'This deal has no "throw:".');
  if (lines.play && !lines.starter) refuse({ held }, 'This deal has no "starter:".');
  add(lines.starter, (value) => ({ starter: spell(parse(value)) }));
  add(lines.play, (played) => ({ played }));
  return deal;
}

/** What four typed cards count with the starter. Suits that are not given make nothing. */
function counted(four: string, deal: Deal, crib: boolean) {
  const [[starter], cards] = asCards([parse(deal.starter), parse(four)], 0);
  if (cards.length !== 4) throw new CardError(`This needs 4 cards, but has ${cards.length}.`);
  return score(cards, starter, crib);
}

function cribPoints({ crib, "their throw": theirs }: Lines, deal: Deal) {
  if (crib && /^\d\d?$/.test(crib.value)) {
    const points = Number(crib.value);
    if (points >= SCORES) refuse({ crib }, "No crib scores that.");
    return points === NINETEEN ? 0 : points;
  }
  if (crib) return reading(crib, (four) => counted(four, deal, true));
  if (theirs && deal.thrown) {
    return reading(theirs, (two) => counted(`${deal.thrown} ${two}`, deal, true));
  }
}

/** The points for each count of the show, as far as the cards are known. */
function show(lines: Lines, deal: Deal, view: View) {
  if (view.played.length < 8) return [];
  const told = lines["their keep"] ?? lines["their hand"];
  const theirs =
    told && reading(told, parse).length === 4
      ? reading(told, (four) => counted(four, deal, false))
      : score(without(view.played, view.dealt), view.starter);
  const hands = [score(kept(view), view.starter), theirs];
  const crib = cribPoints(lines, deal);
  return [...(deal.dealer ? hands.reverse() : hands), ...(crib === undefined ? [] : [crib])];
}

/** The scores after a deal, if its cards settle them. */
function scoresAfter(lines: Lines, { scores: start, deal }: RealDeal) {
  const counts = show(lines, deal, viewOf(deal)).map((points) => ({ points, shown: [] }));
  const facts = { game: SIX_CARD, goal: GOAL, start, why: "" };
  const { scores, stage } = standing({ ...facts, deal: { ...deal, counts, reached: "play" } });
  return stage === "over" || counts.length === 3 ? (scores as number[]) : undefined;
}

/** The game that some text describes, and notes on any score that its cards do not bear out. */
export function readGame(text: string): RealGame & { notes: string[] } {
  const { about, deals: groups } = sheetOf(text);
  const [title, opponent] = [about.title?.value, about.opponent?.value];
  const [deals, notes] = [[] as RealDeal[], [] as string[]];
  let end: number[] | undefined = [0, 0];

  /** Take a typed score for the one worked out, and give the dealer if it has a star. */
  function takeScore(line: Line, dealer?: boolean) {
    const typed = reading(line, (value) => readScore(value, dealer));
    const scores = typed.scores.map((each) => Math.min(each, GOAL));
    const before = deals.at(-1)?.scores;
    if (Math.min(...scores) === GOAL) refuse({ line }, `Only one player can reach ${GOAL}.`);
    if (before?.some((was, who) => was > scores[who]) || before?.join() === scores.join()) {
      const why = `The deal before began at ${before.join("-")}, and pegs only go forward.`;
      refuse({ line }, `${why} Put your own score first.`);
    }
    if (before && end && end.join() !== scores.join()) {
      const made = `${end.join("-")}; the typed ${scores.join("-")} is used.`;
      notes.push(`At line ${line.number} the cards make the score ${made}`);
    }
    end = scores;
    return typed.dealer;
  }

  for (const lines of groups) {
    const last = deals.at(-1)?.deal.dealer;
    const due = last === undefined ? undefined : !last;
    const told = lines.dealer && iDeal(lines.dealer, opponent);
    const starred = lines.score && takeScore(lines.score, told ?? due);
    // A score with no cards after it is the final one.
    if (deals.length && lines === groups.at(-1) && Object.keys(lines).join() === "score") break;
    const dealer = told ?? starred ?? due ?? refuse(lines, 'Who dealt? Put "dealer: me" above it.');
    if (starred === !dealer) refuse(lines, "The star on the score marks the other player.");
    if (dealer === last) refuse(lines, "Nobody deals twice running, so a deal is missing.");
    if (!end) refuse(lines, 'This deal needs a "score:", as the last lacks its play or its crib.');
    const scores = reading(Object.values(lines)[0] as Line, () => checkedScores(end ?? []));
    const deal = { scores, deal: dealOn(lines, dealer) };
    if (lines.play) reading(lines.play, () => choicesInDeal(deal));
    deals.push(deal);
    end = scoresAfter(lines, deal);
    if (lines["final score"]) takeScore(lines["final score"], dealer);
  }
  if (deals.length) return { title, opponent, deals, end, notes };
  throw new CardError('There is no deal here. Each needs "dealer:", "hand:" and "throw:".');
}
