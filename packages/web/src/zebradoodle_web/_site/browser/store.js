// The data folder's files in IndexedDB, under a revision that changes with every write.
//
// Beside them are the `journal` of games that Python has yet to replay, a count of its `edits`, and
// Python's `summary` of one revision. early.js works from those.

import { say } from "../js/language.js";
import { storageName } from "./root.js";

const STORES = ["files", "state"];
const EMPTY = { revision: "new", journal: [], edits: 0, summary: null };

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function connect() {
  const request = indexedDB.open(storageName, 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  return result(request);
}

class BrowserStore {
  #database = null;

  look() {
    return this.#transact("readonly", (files, state) => stateIn(state));
  }

  /** As `look`, with the `files`. */
  read() {
    return this.#transact("readonly", async (files, state) => {
      const [seen, names, contents] = await Promise.all([
        stateIn(state),
        result(files.getAllKeys()),
        result(files.getAll()),
      ]);
      return { ...seen, files: new Map(names.map((name, index) => [name, contents[index]])) };
    });
  }

  /** Resolves to false, and writes nothing, if the save or its journal has changed since `seen`. */
  write(seen, { files: changed = [], ...values }) {
    return this.#transact("readwrite", async (files, state) => {
      if (!isUnchanged(seen, await stateIn(state))) return false;
      for (const [name, bytes] of changed) {
        if (bytes) files.put(bytes, name);
        else files.delete(name);
      }
      for (const [name, value] of Object.entries(counted(seen, values))) state.put(value, name);
      return true;
    });
  }

  async #transact(mode, work) {
    try {
      const transaction = await this.#begin(mode);
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const done = work(...STORES.map((name) => transaction.objectStore(name)));
      // Half of a write must not be committed.
      done.catch(() => transaction.abort()).catch(() => {});
      return (await Promise.all([done, ended]))[0];
    } catch (cause) {
      const message =
        mode === "readonly"
          ? say("Your progress could not be read: this browser’s storage refused.")
          : cause?.name === "QuotaExceededError"
            ? say("That was not saved: this browser’s storage has no room left.")
            : say("That was not saved: this browser’s storage refused.");
      throw new Error(message, { cause });
    }
  }

  async #begin(mode) {
    const begin = () => this.#database.transaction(STORES, mode, { durability: "strict" });
    try {
      if (this.#database) return begin();
    } catch {
      // Browsers close a connection when site data is cleared, and Safari also when it is idle.
    }
    const database = (this.#database = await connect());
    database.onversionchange = () => database.close();
    return begin();
  }
}

async function stateIn(state) {
  const entry = async ([name, usual]) => [name, (await result(state.get(name))) ?? usual];
  return Object.fromEntries(await Promise.all(Object.entries(EMPTY).map(entry)));
}

const isUnchanged = (seen, now) => seen.revision === now.revision && seen.edits === now.edits;
const counted = ({ edits }, values) => (values.journal ? { ...values, edits: edits + 1 } : values);

/** Stands in for as long as the page is open. */
export class MemoryStore {
  #save = { ...EMPTY, files: new Map() };

  look() {
    return { ...this.#save, files: undefined };
  }

  read() {
    return this.#save;
  }

  write(seen, { files: changed = [], ...values }) {
    if (!isUnchanged(seen, this.#save)) return false;
    const files = [...new Map([...this.#save.files, ...changed])].filter(([, bytes]) => bytes);
    this.#save = { ...this.#save, ...counted(seen, values), files: new Map(files) };
    return true;
  }
}

/** Calls `refused` if the browser allows no storage at all. */
export async function openStore(refused) {
  const store = new BrowserStore();
  try {
    await store.look();
    return store;
  } catch {
    refused();
    return new MemoryStore();
  }
}
