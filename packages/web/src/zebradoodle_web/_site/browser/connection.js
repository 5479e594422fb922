// A page's line to the engine's worker. Requests go one at a time.
//
// A browser may stop a worker that pages share, and tells nobody. So while a page waits, it checks
// that the worker is alive, and if not, starts another and asks again. That is safe, since the
// worker stores nothing.

import { say } from "../js/language.js";
import { ownWorker, workerKinds } from "./workers.js";

const CHECK_EVERY = 500;
// Where there is no lock to go by, a worker that is silent for this long is taken for dead.
const LONGEST_SILENCE = 20_000;
// A kind of worker that dies this often over one request is given up.
const MOST_DEATHS = 3;
// A worker knows no language, so it names its error.
const ERRORS = {
  start: () => say("The game could not be started. Is there a connection?"),
  download: () => say("That needs a download, which failed. Is there a connection?"),
  missing: () => say("Part of this site is missing or has been renewed. Reload the page."),
  python: (cause) => say("The game failed in this browser: {cause}", { cause }),
};

export class Connection {
  #kinds = workerKinds();
  /** `{port, ready, lock}` of the worker in use. It holds `lock` for as long as it lives. */
  #worker = null;
  #waiting = null;
  #lastHeard = 0;
  #onProgress;

  /** `onProgress(part, fraction)` is told of downloads, and given null when one is over. */
  constructor(onProgress) {
    this.#onProgress = onProgress;
    this.#open();
    // A browser may close the ports of a page in its back/forward cache.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#isShared && this.#open());
  }

  ask(request) {
    return new Promise((resolve, reject) => {
      this.#waiting = { request, resolve, reject, deaths: 0 };
      this.#lastHeard = performance.now();
      if (!this.#worker) this.#open();
      else if (this.#worker.ready) this.#worker.port.postMessage(request);
      this.#watch(this.#waiting);
    });
  }

  get #isShared() {
    return this.#kinds[0] !== ownWorker;
  }

  async #open() {
    const worker = (this.#worker = { port: null, ready: false, lock: null });
    const failed = () => worker === this.#worker && this.#tryNextKind();
    this.#lastHeard = performance.now();
    try {
      worker.port = await this.#kinds[0](failed);
      worker.port.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    } catch {
      failed();
    }
  }

  #tryNextKind() {
    if (this.#isShared) {
      this.#kinds.shift();
      this.#open();
    } else {
      this.#worker = null;
      this.#receive({ error: "start" });
    }
  }

  async #watch(waiting) {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, CHECK_EVERY));
      if (waiting !== this.#waiting || !this.#isShared) return;
      const worker = this.#worker;
      const alive = await this.#isAlive(worker);
      if (alive || waiting !== this.#waiting || worker !== this.#worker) continue;
      if (++waiting.deaths < MOST_DEATHS) this.#open();
      else this.#tryNextKind();
    }
  }

  // A worker that is deep in Python can't answer a ping, but its lock shows that it is there.
  async #isAlive({ lock }) {
    if (!lock) return performance.now() - this.#lastHeard < LONGEST_SILENCE;
    const { held } = await navigator.locks.query();
    return held.some(({ name }) => name === lock);
  }

  #receive(message) {
    this.#lastHeard = performance.now();
    const waiting = this.#waiting;
    if (message.ready) {
      Object.assign(this.#worker, message);
      if (waiting) this.#worker.port.postMessage(waiting.request);
    } else if (message.loading) {
      this.#onProgress(message.loading, message.progress);
    } else {
      this.#onProgress(null, null);
      this.#waiting = null;
      if (message.error) waiting?.reject(new Error(ERRORS[message.error](message.cause)));
      else waiting?.resolve(message);
    }
  }
}
