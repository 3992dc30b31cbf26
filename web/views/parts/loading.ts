// Fetch each of the engine's tables when a question first needs it.

import { MissingTables } from "../../engine";
import { unpack } from "./unpack";

/** Something that could not be fetched. Its message says what to do. */
export class Unavailable extends Error {}

type Supply = (name: string) => Promise<string>;

const [texts, given] = [new Map<string, Promise<string>>(), new Map<string, Promise<void>>()];
let supply: Supply;

export function supplyFrom(source: Supply) {
  supply = source;
}

/** Do something once for each name, but let a failure be tried again. */
function once<T>(done: Map<string, Promise<T>>, name: string, act: () => Promise<T>) {
  const result = done.get(name) ?? act();
  done.set(name, result);
  result.catch(() => done.delete(name));
  return result;
}

export const tableText = (name: string) => once(texts, name, () => supply(name));
const load = (name: string) => once(given, name, async () => unpack(name, await tableText(name)));

/** The result of some work, which is started again whenever it has to wait for a table. */
export async function withTables<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof MissingTables)) throw error;
    await Promise.all(error.tables.map(load));
    return withTables(work);
  }
}

/** A site's fingerprint of all that its engine computes from. A notebook has none. */
export let release: number | undefined;

/** A site's tables, which lie beside its script and must be of the same release. */
export function fromSite(script: URL, published: number): Supply {
  release = published;
  return (name) =>
    new Promise((resolve, reject) => {
      const tag: HTMLScriptElement & { table?: [number, string] } =
        document.createElement("script");
      tag.src = new URL(`tables/${name}.js${script.search}`, script).href;
      tag.onload = tag.onerror = () => {
        tag.remove();
        if (tag.table?.[0] === published) return resolve(tag.table[1]);
        const why = tag.table
          ? "The book has been updated. Reload the page."
          : "A table could not be loaded. Check your connection.";
        reject(new Unavailable(why));
      };
      document.head.append(tag);
    });
}
