import { root } from "./root.js";

let asked = false;

/** Call this once the engine is up, so that no download of the service worker's delays it. */
export async function keepForOffline() {
  if (asked) return;
  asked = true;
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", root));
  } catch {
    // On plain HTTP, or with storage refused, the site works while there is a network.
  }
}
