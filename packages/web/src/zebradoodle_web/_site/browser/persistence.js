// A browser that is short of room clears the storage of sites that have not asked it not to.

import { localStore } from "../js/browser-storage.js";
import { hideNotice, showNotice } from "../js/notices.js";
import { say } from "../js/language.js";
import { storageName } from "./root.js";

const ANSWERED = `${storageName}:persistence-answered`;
const EXPLANATION = say(
  "Firefox may clear your progress here when it is short of room. It will ask you before it agrees to keep it.",
);

const persist = () => navigator.storage.persist().catch(() => {});

/** Call this once the player has something to lose. */
export async function askToKeepStorage() {
  if (!navigator.storage?.persist) return;
  // Other browsers decide in silence. Firefox raises a prompt, and no feature test tells of that.
  if (!navigator.userAgent.includes("Firefox/")) return persist();
  if (localStore.get(ANSWERED) || (await navigator.storage.persisted())) return;
  const answer = (label, wanted) => ({
    label,
    run() {
      localStore.set(ANSWERED, true);
      hideNotice("persistence");
      if (wanted) persist();
    },
  });
  const actions = [answer(say("Keep my progress"), true), answer(say("No, thanks"), false)];
  showNotice("persistence", EXPLANATION, { actions });
}
