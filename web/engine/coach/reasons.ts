// Put the gap between two rows of advice into Python's words: an idea, and one figure for it.

import { type Card, faces, oneSuit, rankFace, rankOf } from "../deck/cards";
import { constants } from "../kernels";
import { ranked, round, sorted, sum } from "../lists";
import { WORTH } from "../model/asking";
import { pricesOf } from "../model/stakes";
import { hasChoice, type View } from "../referee/view";
import { GOAL } from "../rules/goal";
import { gameValue, type Stakes } from "../rules/stakes";
import type { Idea } from "../tables";
import { capital, percent } from "../words";
import {
  cardClues,
  type Fact,
  names,
  phraseFor,
  pipsOf,
  pointsFact,
  type Side,
  say,
  shows,
  words,
} from "./facts";
import { boardIdea, cardIdea } from "./marks";
import { byPart, cardParts, cardScores, largest, noShow, type Parts, throwParts } from "./parts";
import { cardFacts, finish, isLastDeal, skunkFact, standing, throwFacts } from "./position";
import { isOption, type Row } from "./rows";

const { DECIDED, FINE, LEVEL_GAMES, LEVEL_POINTS, PRICE, SLIGHT } = constants;
/** The figures about getting home, which are the story even where points would choose the same. */
const FINISHES = ["hand-out", "race", "out", "home", "their-out", "their-home"];

/** Why one choice beats another, with the `parts` of the gap and any `idea` in it. */
export type Reason = { text: string; parts: Parts; idea?: Idea };

function nameOf(cards: Card[], suits = false) {
  const ranks = sorted(cards).map((card) => rankFace(rankOf(card)));
  if (suits) return faces(sorted(cards));
  return ranks.length === 1 ? say("card", { rank: ranks[0] }) : ranks.join("-");
}

const sentences = (...said: string[]) =>
  said
    .filter(Boolean)
    .map((each) => `${capital(each)}.`)
    .join(" ");

function sidesOf(view: View, rows: Row[], stakes?: Stakes): Side[] {
  const [first, second] = rows.map(({ keep }) => keep);
  // Suits are named only when they may be what makes the difference.
  const matter = nameOf(first) === nameOf(second) || oneSuit(first) || oneSuit(second);
  return rows.map((row) => {
    const suits = isOption(row) && matter && view.suited;
    const prices = stakes && pricesOf(stakes);
    const scores = isOption(row) ? [] : cardScores(view, rankOf(row.choice[0]), prices);
    return { row, name: nameOf(row.choice, suits), keep: nameOf(row.keep, suits), scores };
  });
}

function partsOf(view: View, a: Side, b: Side, stakes?: Stakes): Parts {
  const parts =
    isOption(a.row) && isOption(b.row)
      ? throwParts(view, a.row, b.row, stakes && pricesOf(stakes))
      : cardParts(a.scores, b.scores, Boolean(stakes));
  const [skunk, skunked] = [a.row.skunk - b.row.skunk, a.row.skunked - b.row.skunked];
  return stakes ? { ...parts, skunk: gameValue({ win: 0, skunk, skunked }, stakes) } : parts;
}

/** How the game is all but over, if it is. */
function decided(a: Row, b: Row) {
  if (b.win > 1 - DECIDED) return "safe";
  return a.win < DECIDED ? "lost" : "";
}

/** Why there is nothing to choose between them, if there is not. */
function levelOf(a: Row, b: Row, gap: number, board: boolean) {
  if (!board) return gap < LEVEL_POINTS ? "level" : "";
  if (gap >= (isChanged(a, b) ? LEVEL_GAMES : SLIGHT)) return "";
  if (decided(a, b)) return decided(a, b);
  if (b.mix) return "mixed";
  return gap < LEVEL_GAMES ? "level-here" : "";
}

/** Whether the score has put the best row above one that is better for points. */
export const isChanged = (best: Row, other: Row) =>
  round(other.expected - best.expected, 9) >= LEVEL_POINTS;

/** Whether a skunk is the story, and does not just go along with more points and more wins. */
function isForSkunk(a: Row, b: Row, parts: Parts, stakes: Stakes, level: string) {
  const skunk = skunkFact(a, b, stakes);
  if (level) return round(skunk.x - skunk.y, 9) >= FINE && !b.mix;
  const isApart = isChanged(a, b) || a.win - b.win < SLIGHT;
  return shows(skunk) && isApart && parts.skunk > sum(Object.values(parts)) / 2;
}

const led = (idea: string | undefined, rest: string) => (idea ? say("idea", { idea, rest }) : rest);

/** How a card gains in a part, where that can be said without an idea. */
function clue(view: View, part: string, a: Side, b: Side) {
  const isTold = ["reply", "back"].includes(part) || (part === "go" && pipsOf(a) !== pipsOf(b));
  return isTold ? say(`how-${part}`, cardClues(view, part, a, b, "worth")) : "";
}

/** Why the best row beats another: for the `stakes` or, with none, for points. */
export function explain(view: View, rows: Row[], stakes?: Stakes, start = 0): Reason {
  const [a, b] = sidesOf(view, rows, stakes);
  const [parts, blanks] = [partsOf(view, a, b, stakes), names(a, b)];

  function told(idea: Idea | undefined, ...rest: string[]) {
    const verdict = say(isChanged(a.row, b.row) ? "changed" : "rather", blanks);
    return { text: sentences(led(idea?.words, verdict), ...rest), parts, idea };
  }
  /** What to aim at, where the pegs stand, and how the cards bring the figure about. */
  function byBoard(fact: Fact, part: string, [best, other] = [a, b]) {
    let line = standing(view, fact, start);
    if (fact.phrase.startsWith("skunk")) {
      if (Math.abs(a.row.win - b.row.win) < SLIGHT) line = say("even", { line });
    } else if (decided(a.row, b.row)) line = say(`nearly-${decided(a.row, b.row)}`, { line });
    const how = cardIdea(view, part, a.row, b.row, fact.phrase)?.words;
    const figure = led(how ?? clue(view, part, best, other), words(fact, a, b));
    return told(boardIdea(fact.phrase), line, figure);
  }
  /** The `parts` are of the win, so the gap is split again with the skunks in it. */
  function bySkunk(stakes: Stakes) {
    const [fact, prices] = [skunkFact(a.row, b.row, stakes), pricesOf(stakes)];
    if (isOption(a.row) && isOption(b.row)) {
      return byBoard(fact, largest(throwParts(view, a.row, b.row, prices, WORTH)));
    }
    const [best, other] = [a, b].map((side) => ({
      ...side,
      scores: cardScores(view, rankOf(side.row.choice[0]), prices, WORTH),
    }));
    return byBoard(fact, largest(byPart(best.scores, other.scores, "worth")), [best, other]);
  }

  if (stakes && !isOption(a.row) && view.scores[0] + a.row.points >= GOAL) {
    return { text: say("wins", { ...blanks, x: a.row.points }), parts, idea: boardIdea("out") };
  }
  if (a.name === b.name) {
    return { text: sentences(say(hasChoice(view) ? "itself" : "forced", blanks)), parts };
  }

  const gap = round(sum(Object.values(parts)), 9);
  const level = levelOf(a.row, b.row, gap, Boolean(stakes));
  if (stakes && isForSkunk(a.row, b.row, parts, stakes, level)) return bySkunk(stakes);
  if (level) {
    const either = say("either", { ...blanks, why: say(level) });
    const usual = isChanged(a.row, b.row) ? say("usual", blanks) : "";
    return { text: sentences(either, usual, stakes && noShow(view) ? finish(view) : ""), parts };
  }

  const { skunk: _, ...ofTheWin } = parts;
  const part = largest(ofTheWin);
  const points = partsOf(view, a, b);
  const plain = pointsFact(view, part, points[part] ?? 0, a, b);
  if (stakes) {
    const facts =
      isOption(a.row) && isOption(b.row)
        ? throwFacts(view, part, parts[part], a.row, b.row)
        : cardFacts(a, b);
    const form = (share: number) => percent(share, 2);
    const fact: Fact = facts.find(shows) ?? { phrase: "games", x: a.row.win, y: b.row.win, form };
    const isFinish = FINISHES.includes(fact.phrase) || isLastDeal(view);
    if (isChanged(a.row, b.row) || isFinish || !shows(plain))
      return byBoard(fact, fact.part ?? part);
  }
  if (!shows(plain)) return told(undefined, words({ phrase: "slight", x: gap, y: 0 }, a, b));
  const [worst] = ranked(Object.keys(points), (each) => -round(points[each], 9));
  const isDear = -round(points[worst], 9) >= PRICE * round(points[part], 9);
  const price = isDear ? say("price", { price: say(`price-${phraseFor(view, worst)}`) }) : "";
  return told(cardIdea(view, part, a.row, b.row), words(plain, a, b), price);
}
