// What every stage of the adviser is given, and what it puts on the screen.

import type { Entry, Stakes, Standing } from "../../engine";
import { type Answer, h } from "../parts/dom";

export interface Asking {
  now: Standing;
  stakes: Stakes;
  tell(entry: Entry): void;
  newGame(): void;
  /** On a published page: the address of the game's review, if there is anything to review. */
  review?(): string | undefined;
}

export interface Screen {
  tray: HTMLElement[];
  answer(): Answer | Promise<Answer>;
  /** What stands in for a slow answer. The last answer, or a wait, would later move the deck. */
  meanwhile?: Answer;
  /** A button that shares the answer's line. It does not wait for the answer. */
  beside?: HTMLElement;
  /** Whether the next card may come from the deck. */
  deck?: boolean;
}

export const button = ({ tell }: Asking, entry: Entry, words: string) =>
  h("button.quiet", { onclick: () => tell(entry) }, words);

/** The one wide button that takes the game on. */
export const step = (words: string, onclick: () => void) =>
  h("div.steps", {}, h("button.go", { onclick }, words));
