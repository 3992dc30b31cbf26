// The entries that every tab shares, in IndexedDB, which has room for thousands of games.

import { unique } from "../../engine";
import { announce } from "./changes";
import { type Entry, type Kind, keyOf } from "./entries";
import { oldEntries } from "./version-1";

const [NAME, STORE] = ["cribbage", "entries"];

/** Makes some requests, and returns the one whose result is wanted, if any. */
type Requests<T> = (store: IDBObjectStore) => IDBRequest<T> | undefined;

/** Entries that the browser has yet to take. They last for this visit, and go with the next write. */
const unsaved = new Map<string, Entry>();
/** Why it would not. */
let refusal = "";
let connection: Promise<IDBDatabase> | undefined;
let carriedOver: Promise<void> | undefined;

function connect() {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      const { transaction } = request.result.createObjectStore(STORE, { keyPath: ["kind", "id"] });
      // The request would say only that this was aborted, and not that the storage is full.
      transaction.onabort = () => reject(transaction.error);
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * Make some requests, all or none.
 *
 * They are committed at once, so none can depend on another's result. A transaction that waited for
 * a tab would hold up every other tab for as long as a phone kept that one suspended.
 */
async function transact<T>(mode: IDBTransactionMode, ask: Requests<T>) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    transaction.commit();
    return await new Promise<T>((resolve, reject) => {
      transaction.oncomplete = () => resolve(request?.result as T);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    // Browsers close a connection when they please, so the next try makes another.
    connection = undefined;
    throw error;
  }
}

/** An array sorts after every number and string. */
export const keysOf = (kind: Kind) => IDBKeyRange.bound([kind], [kind, []]);

/** Change entries of these kinds, and tell every tab. It throws if the browser refuses. */
export async function write<T>(kinds: Kind[], change: Requests<T>) {
  const waiting = [...unsaved.values()];
  const result = await transact("readwrite", (store) => {
    for (const entry of waiting) store.put(entry);
    return change(store);
  });
  for (const entry of waiting) unsaved.delete(keyOf(entry));
  refusal = "";
  announce(unique([...kinds, ...waiting.map(({ kind }) => kind)]));
  return result;
}

/** Keep some entries, and say whether they will outlast the visit. */
export async function add(entries: Entry[]) {
  for (const entry of entries) unsaved.set(keyOf(entry), entry);
  try {
    await write([], () => undefined);
    return true;
  } catch (error) {
    refusal = inWords(error);
    announce(unique(entries.map(({ kind }) => kind)));
    return false;
  }
}

/** Delete these entries of a kind, and none that another tab has added since they were read. */
export async function remove(kind: Kind, entries: Entry[]) {
  for (const entry of entries) unsaved.delete(keyOf(entry));
  await write([kind], (store) => {
    for (const entry of entries) store.delete([kind, entry.id]);
  }).catch(() => announce([kind]));
}

/** Delete every entry of these kinds, or those with one id. It throws if the browser refuses. */
export async function erase(kinds: Kind[], id?: string) {
  for (const [key, entry] of unsaved) {
    if (kinds.includes(entry.kind) && (id ?? entry.id) === entry.id) unsaved.delete(key);
  }
  try {
    // Not through `write`: a full store would refuse the unsaved entries, and so this too.
    await transact("readwrite", (store) => {
      for (const kind of kinds) store.delete(id === undefined ? keysOf(kind) : [kind, id]);
      return undefined;
    });
  } finally {
    announce(kinds);
  }
}

async function carryOver() {
  const { entries, forget } = oldEntries();
  if (entries.length && (await add(entries))) forget();
}

/** Every entry, or those of a kind: the stored ones by id, if they can be read, and the unsaved. */
export async function all<K extends Kind>(kind?: K) {
  carriedOver ??= carryOver();
  await carriedOver;
  const reading = transact<Entry[]>("readonly", (store) => store.getAll(kind && keysOf(kind)));
  const kept = await reading.catch(() => []);
  const waiting = [...unsaved.values()].filter((entry) => !kind || entry.kind === kind);
  return [...kept.filter((entry) => !unsaved.has(keyOf(entry))), ...waiting] as Entry<K>[];
}

/** One entry, if it is there. */
export async function one<K extends Kind>(kind: K, id: string) {
  const reading = transact("readonly", (store) => store.get([kind, id]));
  const kept = await reading.catch(() => undefined);
  return (unsaved.get(keyOf({ kind, id })) ?? kept) as Entry<K> | undefined;
}

/** The ids of a kind's entries, which is far quicker than reading them. */
export async function ids(kind: Kind) {
  const reading = transact("readonly", (store) => store.getAllKeys(keysOf(kind)));
  const keys = (await reading.catch(() => [])) as [Kind, Entry["id"]][];
  const waiting = [...unsaved.values()].filter((entry) => entry.kind === kind);
  return new Set([...keys.map(([, id]) => id), ...waiting.map(({ id }) => id)]);
}

/** Why the browser refused a write, as the start of a sentence. */
export const inWords = (error: unknown) =>
  (error as Error | null)?.name === "QuotaExceededError"
    ? "This browser’s storage is full"
    : "This browser’s storage is blocked";

/** Why some entries will not outlast the visit, if there are any. */
export const trouble = () => (unsaved.size ? refusal : "");
