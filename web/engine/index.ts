// The browser's shadow of the package, and all that the views may import of it.
// Arguments and answers are plain data, and the folders are named for Python's: `model/` is its
// `engine/`.

export type { Entry, Kind } from "./adviser/entries";
export * from "./adviser/log";
export { handText, maySayGo, nextChoice, nextCount, type Standing } from "./adviser/standing";
export * from "./coach/advice";
export { ideaNamed } from "./coach/marks";
export * from "./coach/practice";
export type { Reason } from "./coach/reasons";
export * from "./coach/report-card";
export * from "./coach/review";
export * from "./coach/revision";
export * from "./coach/rows";
export * from "./coach/tempting";
export * from "./counting/crib";
export * from "./counting/discard";
export * from "./counting/hand";
export type { Opponent } from "./counting/opponent";
export * from "./deck/cards";
export { CardError, ifReadable, parse, type Typed } from "./deck/notation";
export * from "./deck/places";
export * from "./deck/reading";
export { asCards, isSuited, spell, typedOf } from "./deck/suits";
export { KINDS } from "./kernels";
export * from "./lists";
export { skunkProbability, winProbability } from "./model/board";
export * from "./players";
export * from "./real/game";
export * from "./real/typed";
export * from "./referee/events";
export * from "./referee/layout";
export * from "./referee/narration";
export * from "./referee/saved";
export * from "./referee/state";
export * from "./referee/view";
export { readPlay } from "./rules/calls";
export * from "./rules/forms";
export * from "./rules/goal";
export { countIn, pointsIn } from "./rules/play";
export { SCORES, score } from "./rules/score";
export { checkedScores, readScore } from "./rules/scores";
export * from "./rules/show";
export * from "./rules/stakes";
export * from "./solver/leads";
export {
  type Form,
  type Idea,
  lazy,
  MissingTables,
  need,
  provide,
  type Tables,
  table,
} from "./tables";
export * from "./words";
