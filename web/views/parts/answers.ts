// The place for a widget's answer, which never shows an old one: while it waits or fails, it says so.

import { CardError } from "../../engine";
import { type Answer, h, problemBox, say, statusBox } from "./dom";
import { withTables } from "./loading";

/** Milliseconds before a wait is worth a word, and before it is put down to the download. */
const [NOTICED, LONG] = [120, 1200];

/** Put an error into words, with a way to try again unless it is the reader's cards. */
export function explain(problem: Element, error: unknown, again: () => void) {
  const retry = h("button", { onclick: again }, "Try again");
  problem.replaceChildren(
    (error as Error).message,
    ...(error instanceof CardError ? [] : [" ", retry]),
  );
}

export function answerBox() {
  const [problem, status, details] = [problemBox(), statusBox(), h("div.details")];
  let [asked, timers] = [0, [] as number[]];

  function settle(busy: boolean) {
    timers.forEach(clearTimeout);
    status.ariaBusy = details.ariaBusy = String(busy);
    problem.replaceChildren();
    return ++asked;
  }

  function put(answer?: Answer) {
    if (answer) say(status, answer);
    else status.replaceChildren();
    details.replaceChildren(...(answer?.details ?? []));
  }

  /** Show what some work finds, unless more has been asked for since; and say whether it was shown.
   * While the reader is still `typing`, a fault in their cards is a note, and not an alarm.
   * What can be said `meanwhile` is said at once, and stays. */
  async function show(work: () => Answer | Promise<Answer>, typing = false, meanwhile?: Answer) {
    const ticket = settle(true);
    if (meanwhile) put(meanwhile);
    else
      timers = [
        setTimeout(() => put({ headline: "Thinking…", note: "" }), NOTICED),
        setTimeout(() => put({ headline: "Loading…", note: "Each table is fetched once." }), LONG),
      ];
    const found = await withTables(work).catch((error: Error) => error);
    if (ticket !== asked) return false;
    settle(false);
    if (!(found instanceof Error)) put(found);
    else if (typing && found instanceof CardError)
      put({ headline: "Keep typing", note: found.message });
    else {
      put();
      explain(problem, found, () => show(work));
    }
    return true;
  }

  function clear() {
    settle(false);
    put();
  }

  return { problem, status, details, show, clear };
}
