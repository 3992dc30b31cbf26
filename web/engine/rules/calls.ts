// A play as articles and forums write it, with calls among the cards: `10 5 (15-2) J 4 (29-1)`.

import { rankFace, rankValue } from "../deck/cards";
import { numbersIn, type Phrase, scan, wordIn } from "../deck/grammar";
import { CardError, parse, type Typed, tidy } from "../deck/notation";
import { sum, total, unique } from "../lists";
import { after, countIn, GO, MAX_COUNT, type Pegging, pointsIn, rankScores } from "./play";

/** As in Python: a go, a player, or a claim about the last card, which may instead be `cards`. */
export interface Call {
  text: string;
  kind: string;
  means: { count?: number; points?: number }[];
  makes?: { kind: string; size?: number };
  cards?: Typed[];
}
export type Step = Typed | Call;

const ALIKE = { quads: 4, trips: 3, pair: 2 };
const NUMBERED = ["count and points", "count or points", "count", "card or call"];

const claim = (text: string, said: Partial<Call>) => ({
  text,
  kind: "claim",
  means: [{}],
  ...said,
});
const figures = (numbers: number[]) => numbers.filter((n) => n > 1).map((n) => ({ rank: n - 1 }));

/** The 2 of `31 2` may be the points or the next card. In brackets it is the points. */
const pointsAfter = (text: string, numbers: number[]) =>
  numbers.map((points) =>
    claim(text, { means: [{ points }], cards: /[)\]]$/.test(text) ? [] : figures(numbers) }),
  );

function combination(text: string) {
  const alike = Object.entries(ALIKE).find(([name]) => wordIn(name, text));
  const numbers = numbersIn(text);
  const size = / of |card/i.test(text) ? numbers.shift() : undefined;
  const makes = alike ? { kind: "pair", size: alike[1] } : { kind: "run", size };
  return [claim(text, { makes }), ...pointsAfter(text, numbers)];
}

/** What one of the grammar's phrases says. */
function calls({ kind, text }: Phrase): Call[] {
  if (kind === "go" || kind === "player") return [claim(text, { kind })];
  if (kind === "ace or article") return [claim(text, { cards: [{ rank: 0 }] })];
  if (kind === "combination") return combination(text);
  const [first, ...rest] = numbersIn(text);
  const either = [{ count: first }, { points: first }];
  if (kind === "points") return [claim(text, { means: [{ points: first }] })];
  if (kind === "count") {
    return [claim(wordIn("count", text), { means: either }), ...pointsAfter(text, rest)];
  }
  const cards = kind === "card or call" ? figures([first, ...rest]) : [];
  return [
    claim(text, { means: rest.length ? [{ count: first, points: rest[0] }] : either, cards }),
  ];
}

/** The cards and the calls in a play, in order. Marks such as `!` and `last` are dropped. */
export function readPlay(played: string) {
  const steps: Step[] = [];
  for (const phrase of scan("play", tidy(played))) {
    // With no card before them, figures are cards, as they are in a printed list.
    const listed = NUMBERED.includes(phrase.kind) && !steps.some((step) => "rank" in step);
    if (phrase.kind === "other" || listed) steps.push(...parse(phrase.text));
    else if (phrase.kind !== "mark") steps.push(...calls(phrase));
  }
  return steps;
}

/** Whether a claim includes the point for a go. It must fit the pile. */
export function takesAGo({ text, means, makes }: Call, pile: number[]) {
  const [count, scored] = [total(pile, rankValue), rankScores(pile)];
  const parts = scored.map(({ points }) => points);
  const made = scored.some(
    ({ reason, size }) => reason === makes?.kind && size === (makes.size ?? size),
  );
  const withAGo: (number | undefined)[] = count < MAX_COUNT ? [1, sum(parts) + 1] : [];
  const possible = [undefined, sum(parts), ...parts, ...withAGo];
  const meant = means.find(
    (said) => (said.count ?? count) === count && possible.includes(said.points),
  );
  if (meant && (made || !makes)) return withAGo.includes(meant.points);
  throw new CardError(
    `${text} does not fit ${pile.map(rankFace).join(" ") || "the start of the play"}, which counts ` +
      `${count} and pegs ${sum(parts)}. Check for a card that is left out or mistyped.`,
  );
}

/** The question to ask when the cards do not settle what a figure is. */
export function cardOrCall(steps: Step[]) {
  const texts = steps.flatMap((step) =>
    "means" in step && step.cards?.length ? `"${step.text}"` : [],
  );
  return new CardError(
    `Is there a card in ${unique(texts).slice(0, 3).join(" or ")}, or only a call? Put a call in ` +
      "brackets, and any card after it: (31-2) 2.",
  );
}

/** The ranks that follow `play`, each with its count and points if it scores. */
export function writePlay(start: Pegging, actions: number[]) {
  const rows: { rank: number; count: number; points: number }[] = [];
  let play = start;
  for (const action of actions) {
    for (let step = -1; step !== action; ) {
      step = rankValue(action) > play.room ? GO : action;
      if (step !== GO) rows.push({ rank: step, count: countIn(play) + rankValue(step), points: 0 });
      play = after(play, step);
      if (rows.length) rows[rows.length - 1].points += pointsIn(play.calls);
    }
  }
  return rows
    .map(({ rank, count, points }) => rankFace(rank) + (points ? ` (${count}-${points})` : ""))
    .join(" ");
}
