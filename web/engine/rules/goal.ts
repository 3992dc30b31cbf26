// The score that wins, and the highest scores at which the loser is skunked.

import { constants } from "../kernels";

/** The short game is the end of the long one: add `GOAL` less `SHORT_GOAL` to both scores. */
export const { GOAL, SHORT_GOAL, STREET } = constants;
export const SKUNK = constants.SKUNK_LINE - 1;
export const DOUBLE_SKUNK = SKUNK - STREET;

/** What each player still needs. */
export const needsOf = (scores: number[]) => scores.map((points) => GOAL - points);
