// Where the pegs stand, as chapter 12 teaches it, and the chance that decides a choice there.

import { JACK, rankOf } from "../deck/cards";
import { constants } from "../kernels";
import { range, ranked, round, sum, total } from "../lists";
import { pricesOf } from "../model/stakes";
import { kept, type View } from "../referee/view";
import { GOAL, needsOf, SKUNK } from "../rules/goal";
import { SCORES, score } from "../rules/score";
import type { Stakes } from "../rules/stakes";
import { percent } from "../words";
import { chances, type Fact, type Side, say } from "./facts";
import { byPart, largest, noShow, type Score } from "./parts";
import type { Option, Row } from "./rows";

const { COURSE, ENDING, FINE, HOPED, NEAR, USUAL_CRIB, USUAL_HAND, USUAL_PONE } = constants;

/** The hole that a player dealt from or is due to, and the last positional hole in reach of it. */
function courseOf(view: View, mine: boolean) {
  const dealer = view.dealer === mine;
  const heels = dealer && view.starter !== undefined && rankOf(view.starter) === JACK ? 2 : 0;
  const began = Math.max(view.scores[Number(!mine)] - view.play.points[Number(dealer)] - heels, 0);
  const due = dealer ? began : began + USUAL_PONE;
  const hole = COURSE.findLast((each) => each < due + USUAL_PONE) ?? COURSE[0];
  return { due, hole, behind: hole - due };
}

const isNear = ({ scores }: View) => GOAL - Math.max(...scores) <= NEAR;

/** Whether both players are so near home that this deal should end the game. */
export const isLastDeal = ({ scores }: View) => GOAL - Math.min(...scores) <= NEAR / 2;

/** What each player needs, and who counts first. */
export function finish(view: View) {
  const [need, other] = needsOf(view.scores);
  const short = need - (view.starter === undefined ? 0 : score(kept(view), view.starter));
  let phrase = isLastDeal(view) ? "last-deal" : "needs";
  if (need === 1 && other === 1) phrase = "first-point";
  else if (noShow(view)) phrase = view.dealer ? "my-point" : "their-point";
  else if (short <= 0) phrase = view.dealer ? "second" : "enough";
  else if (short < need && short <= HOPED) phrase = "short";
  const [first, second] = (view.dealer ? ["they", "you"] : ["you", "they"]).map((who) => say(who));
  return say(phrase, { need, other, short, first, second });
}

/** The position behind a figure. `start` was added to the scores of a short game. */
export function standing(view: View, { phrase, blanks }: Fact, start: number) {
  const [own, theirs] = [true, false].map((each) => Math.abs(courseOf(view, each).behind));
  const mine = Boolean(blanks?.mine ?? own <= theirs);
  const who = say(mine ? "you" : "they");
  if (phrase === "skunk" || phrase === "skunked") {
    return say("line", { who, short: SKUNK + 1 - view.scores[Number(!mine)] });
  }
  if (isNear(view)) return finish(view);
  const { due, hole, behind } = courseOf(view, mine);
  const place = behind > 0 ? "behind" : behind < 0 ? "ahead" : "on-course";
  const deal = say(view.dealer === mine ? "dealing" : "due", { who, due: due - start });
  return say(place, { deal, holes: Math.abs(behind), hole: hole - start });
}

/** The chance of whichever skunk counts for more between two choices. */
export function skunkFact(a: Row, b: Row, stakes: Stakes) {
  const [, worth, cost] = pricesOf(stakes);
  const given = chances("skunk", a.skunk, b.skunk, { mine: false });
  const suffered = chances("skunked", -a.skunked, -b.skunked, { mine: true });
  return worth * (given.x - given.y) >= cost * (suffered.x - suffered.y) ? given : suffered;
}

/** Ways to say that a part of a throw wins so many more games, best first. */
export function throwFacts(view: View, part: string, worth: number, a: Option, b: Option): Fact[] {
  if (part !== "hand" && part !== "crib") {
    return [chances(noShow(view) ? "race" : "pegging-here", a.win, b.win)];
  }
  const mine = part === "hand" || view.dealer;
  const need = GOAL - view.scores[Number(!mine)];

  /** How often my count reaches so many points, or theirs falls short of them. */
  const reach = (phrase: string, points: number) => {
    const reached = [a, b].map((row) => sum(row[part].chances.slice(Math.max(points, 0))));
    const [x, y] = reached.map((chance) => (mine ? chance : 1 - chance));
    return chances(phrase, x, y, { points, mine });
  };
  const leadIn = ({ x, y }: Fact) => round(x - y, 9);

  const goals = part === "hand" ? [reach("hand-out", need)] : [];
  if (!isNear(view) && (part === "hand" || !mine)) {
    const usual = mine ? USUAL_HAND : USUAL_CRIB;
    goals.push(reach(`${part}-course`, usual + courseOf(view, mine).behind));
  }
  const counts = range(Math.min(need, SCORES)).reverse();
  const facts = counts.map((below) => reach(mine ? `${part}-reach` : "crib-held", below + 1));
  const [clearest] = ranked(facts, leadIn);
  // A keep that averages less, and is better only at the low counts, is no attack.
  const isSafe = part === "hand" && round(a.hand.mean - b.hand.mean, 9) < 0 && clearest.x > 0.5;
  return [
    ...goals.filter((goal) => leadIn(goal) >= Math.max(worth / 2, FINE)),
    isSafe ? { ...clearest, phrase: "hand-sure" } : clearest,
  ];
}

type End = "out" | "home";

/** Ways to say why a card wins more games, best first: by my points, or else by theirs. */
export function cardFacts(a: Side, b: Side): Fact[] {
  /** For each card, the mean of one player's scores, or of those that come to this `end`. */
  function totals(of: (score: Score) => number, mine: boolean, end?: End) {
    const counts = (s: Score) => s.points > 0 === mine && (!end || s[end]);
    return [a, b].map(({ scores }) => total(scores, (s) => (counts(s) ? s.chance * of(s) : 0)));
  }
  function lead(mine: boolean, end?: End) {
    const [x, y] = totals(({ worth }) => worth, mine, end);
    return round(x - y, 9);
  }
  function ending(mine: boolean, end: End) {
    const [x, y] = totals(({ points }) => Math.sign(points), mine, end);
    return chances(mine ? end : `their-${end}`, x, y, { mine });
  }

  function pegged(mine: boolean, gap: number, when: string): Fact {
    const wins = { win_a: percent(a.row.win), win_b: percent(b.row.win) };
    const blanks = { ...wins, mine, when: say(`when-${when}`) };
    return { phrase: mine ? "offence" : "defence", x: gap, y: 0, blanks };
  }

  return ranked([true, false], (mine) => lead(mine)).flatMap((mine) => {
    const leadIn = (end: End) => lead(mine, end);
    const ends = ranked<End>(["out", "home"], leadIn).filter((end) => leadIn(end) > 0);
    const part = largest(byPart(a.scores, b.scores, "worth", mine));
    const points = byPart(a.scores, b.scores, "points", mine);
    const facts = [
      ...ends.filter((end) => leadIn(end) >= ENDING * lead(mine)).map((end) => ending(mine, end)),
      pegged(mine, sum(Object.values(points)), "all"),
      ...ends.map((end) => ending(mine, end)),
      // The points may be no more in all, and yet come where they count for more.
      pegged(mine, points[part], part),
    ];
    return facts.map((fact) => ({ ...fact, part }));
  });
}
