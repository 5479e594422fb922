import { language } from "../js/language.js";
import { openCache } from "./packs.js";
import { root } from "./root.js";

let asked = false;

/** Call this once the engine is up, so that no download of the service worker's delays it. */
export async function keepForOffline() {
  if (asked) return;
  asked = true;
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", root));
    if (language === "en") return;
    const [cache, catalogue] = [
      await openCache(),
      new URL(`../locale/${language}.js`, import.meta.url),
    ];
    if (!(await cache.match(catalogue))) await cache.add(catalogue);
  } catch {
    // On plain HTTP, or with storage refused, the site works while there is a network.
  }
}
