// A score as players write it: `95*-110`, `Bob needs 4, me 110`. `rules/scores.py` explains each step.

import { numbersIn, type Phrase, scan, wordIn } from "../deck/grammar";
import { CardError, tidy } from "../deck/notation";
import { constants } from "../kernels";
import { count, unique } from "../lists";
import { GOAL, STREET } from "./goal";

export const { ME, THEM } = constants;

const isNumber = ({ kind }: Phrase) => kind === "number" || kind === "holes";
const isLabel = ({ kind }: Phrase) => kind === "player" || kind === "other";
const isStar = ({ kind }: Phrase) => /^(star|pone) /.test(kind);
const has = (row: string, text: string) => Boolean(wordIn(row, text));

/** The player that a word such as "opp" or "pone" names, given whether I deal. */
export function playerNamed(word: string, dealer: boolean) {
  if (has("seat", word)) return has("pone", word) !== dealer ? ME : THEM;
  return has("them", word) ? THEM : ME;
}

function unclear(text: string, why = "") {
  const hint = 'Type yours and then theirs, as in "45-52" or "me 45, them 52".';
  return new CardError(`Cannot read the score "${text.slice(0, 40)}". ${why || hint}`);
}

function scoreOf({ kind, text }: Phrase, goal: number) {
  const [number] = numbersIn(text);
  return kind === "holes" ? goal - number : number;
}

/** The two scores, in the order written. */
function numbers(text: string, phrases: Phrase[], goal: number) {
  const found = phrases.filter(isNumber);
  if (found.length === 1 && phrases.some(({ kind }) => kind === "level")) found.push(found[0]);
  const scores = found.map((each) => scoreOf(each, goal));
  if (scores.length !== 2 || scores.some((n) => n < 0 || n >= 1000) || text.startsWith("-")) {
    throw unclear(text);
  }
  const plain = scores.filter((_, at) => found[at].kind === "number");
  if (plain.length === 1 && plain[0] <= STREET) {
    throw unclear(text, 'Are both numbers holes to go? If so, put "needs" before each.');
  }
  return scores;
}

/** Whether the first of one or two labels is me. With two names, the first is. */
function firstIsMine(text: string, labels: string[], dealer?: boolean) {
  for (const rows of [["me", "them"], ["you"], ["seat"]]) {
    const place = labels.findIndex((label) => rows.some((row) => has(row, label)));
    if (place < 0) continue;
    if (rows[0] === "seat" && dealer === undefined) {
      throw unclear(text, "Say who deals, or put your own score first with no names.");
    }
    return playerNamed(labels[place], Boolean(dealer)) === place;
  }
  return true;
}

/** Which of the two numbers is mine. */
function mySide(text: string, phrases: Phrase[], scores: number[], dealer?: boolean) {
  const kinds = phrases.map(({ kind }) => kind);
  const labels = phrases.filter(isLabel).map((label) => label.text);
  const twice = ["me", "them"].some((row) => count(labels, (label) => has(row, label)) > 1);
  const lone = labels.length === 1;
  const hasRival = count(kinds, (kind) => kind === "player") === 1 && has("rival", text);
  const doubtful = (lone && kinds.includes("other")) || hasRival;
  if (twice || labels.length > 2 || doubtful) throw unclear(text);
  const side = Number(!firstIsMine(text, labels, dealer));
  const higher = Number(scores[1] > scores[0]);
  if (labels.length < 2 && (kinds.includes("ahead") || kinds.includes("behind"))) {
    return kinds.includes("ahead") === (side === 0) ? higher : 1 - higher;
  }
  const before = lone ? count(phrases.slice(0, kinds.indexOf("player")), isNumber) : 0;
  if (!before) return side;
  if (side !== (before === 1 ? 1 : higher)) throw unclear(text);
  return 0;
}

/** Whether I deal, by each star and each seat beside a number. */
function marked(phrases: Phrase[], mine: number) {
  const labels = phrases.filter(isLabel).map((label) => label.text);
  const said = labels.flatMap((label, side) =>
    labels.length === 2 && has("seat", label) ? [(side === mine) !== has("pone", label)] : [],
  );
  if (count(phrases, (phrase) => isStar(phrase) && phrase.text === "*") > 1) return said;
  for (const [place, star] of phrases.entries()) {
    if (!isStar(star)) continue;
    const upTo = phrases.slice(0, star.kind === "star before" ? place + 2 : place);
    const afterLoneName = labels.length === 1 && upTo.some(isLabel) && isNumber(phrases[0]);
    const second = count(upTo, isNumber) > 1 || count(upTo, isLabel) > 1 || afterLoneName;
    said.push((Number(second) === mine) !== (star.kind === "pone after"));
  }
  return said;
}

/** Two scores, mine first, and whether I deal if the text says. `dealer` is what is known already. */
export function readScore(typed: string, dealer?: boolean, goal = GOAL) {
  const text = tidy(typed);
  const phrases = scan("score", text).filter(
    (each) => each.kind !== "mark" && (each.kind !== "other" || /[\p{L}\p{N}]/u.test(each.text)),
  );
  const scores = numbers(text, phrases, goal);
  const stated = phrases
    .filter(({ kind }) => kind === "who deals")
    .map((words) => has("them", words.text) === has("pone", words.text));
  const mine = mySide(text, phrases, scores, stated[0] ?? dealer);
  const said = unique([...stated, ...marked(phrases, mine)]);
  if (said.length > 1) throw unclear(text, "It makes both players the dealer.");
  return { scores: [scores[mine], scores[1 - mine]], dealer: said.at(0) };
}

/** One player's score, as a number or as holes to go; NaN if the text is neither. */
export function oneScore(text: string, goal: number) {
  const [only, ...more] = scan("score", tidy(text));
  return only && isNumber(only) && !more.length ? scoreOf(only, goal) : Number.NaN;
}

/** Two scores from a game that is still going. */
export function checkedScores(scores: number[], goal = GOAL) {
  if (scores.length === 2 && scores.every((n) => Number.isInteger(n) && n >= 0 && n < goal)) {
    return scores;
  }
  throw new CardError(`Scores must be from 0 to ${goal - 1}. The game ends at ${goal}.`);
}
