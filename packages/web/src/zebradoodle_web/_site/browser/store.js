// The data folder's files in IndexedDB, under a revision that changes with every write.

import { say } from "../js/language.js";
import { storageName } from "./root.js";

const STORES = ["files", "state"];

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

  revision() {
    return this.#transact("readonly", (files, state) => revisionIn(state));
  }

  read() {
    return this.#transact("readonly", async (files, state) => {
      const [revision, names, contents] = await Promise.all([
        revisionIn(state),
        result(files.getAllKeys()),
        result(files.getAll()),
      ]);
      return { revision, files: new Map(names.map((name, index) => [name, contents[index]])) };
    });
  }

  /** Resolves to false, and writes nothing, if the save is no longer at revision `seen`. */
  write(seen, changes) {
    return this.#transact("readwrite", async (files, state) => {
      if ((await revisionIn(state)) !== seen) return false;
      for (const [name, bytes] of changes.files) {
        if (bytes) files.put(bytes, name);
        else files.delete(name);
      }
      state.put(changes.revision, "revision");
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

const revisionIn = async (state) => (await result(state.get("revision"))) ?? "new";

/** Stands in for as long as the page is open. */
class MemoryStore {
  #save = { revision: "new", files: new Map() };

  revision() {
    return this.#save.revision;
  }

  read() {
    return this.#save;
  }

  write(seen, changes) {
    const files = [...new Map([...this.#save.files, ...changes.files])];
    this.#save = { ...changes, files: new Map(files.filter(([, bytes]) => bytes)) };
    return true;
  }
}

/** Calls `refused` if the browser allows no storage at all. */
export async function openStore(refused) {
  const store = new BrowserStore();
  try {
    await store.revision();
    return store;
  } catch {
    refused();
    return new MemoryStore();
  }
}
