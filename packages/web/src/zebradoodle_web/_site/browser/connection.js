// A page's line to the engine's worker. Requests go one at a time.

import { build } from "./build.js";
import { storageName } from "./root.js";

const script = new URL("engine-worker.js", import.meta.url);
const name = `${storageName}:${build.id}`;

export class Connection {
  #port = null;
  #waiting = null;
  #canShare = typeof SharedWorker === "function";
  #onProgress;

  /** `onProgress(part, fraction)` is told of downloads, and given null when one is over. */
  constructor(onProgress) {
    this.#onProgress = onProgress;
    this.#open();
    // A shared worker may end while this page is in the back/forward cache, and never say so.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#canShare && this.#open());
  }

  ask(request) {
    return new Promise((resolve, reject) => {
      this.#waiting = { request, resolve, reject };
      if (this.#port) this.#port.postMessage(request);
      else this.#open();
    });
  }

  #open() {
    if (this.#port) this.#port.onmessage = null;
    this.#port = this.#sharedPort() ?? this.#ownPort();
    this.#port.onmessage = ({ data }) => this.#receive(data);
    if (this.#waiting) this.#port.postMessage(this.#waiting.request);
  }

  // A shared worker serves every tab and, where the browser lets it, outlives a change of page.
  #sharedPort() {
    if (!this.#canShare) return null;
    try {
      const worker = new SharedWorker(script, { type: "module", name, extendedLifetime: true });
      worker.onerror = () => {
        this.#canShare = false;
        this.#open();
      };
      return worker.port;
    } catch {
      this.#canShare = false;
      return null;
    }
  }

  #ownPort() {
    const worker = new Worker(script, { type: "module" });
    worker.onerror = () => {
      worker.terminate();
      this.#port = null;
      this.#receive({ failure: "The game could not be started. Is there a connection?" });
    };
    return worker;
  }

  #receive(message) {
    if (message.loading) return this.#onProgress(message.loading, message.progress);
    this.#onProgress(null, null);
    const waiting = this.#waiting;
    this.#waiting = null;
    if (message.failure) waiting?.reject(new Error(message.failure));
    else waiting?.resolve(message);
  }
}
