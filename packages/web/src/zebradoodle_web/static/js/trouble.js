// What a page says when the API fails it, and the way back from a damaged save.

import { ApiError, call, get } from "./api.js";
import { dismissal, hideNotice, showNotice } from "./notices.js";
import { longDate } from "./wording.js";

const retries = new Set();
let unreachable = false;

function retryAll() {
  const waiting = [...retries];
  hideTrouble();
  for (const retry of waiting) retry();
}

/** One Retry button runs all that has failed since the notice appeared. */
export function showTrouble(error, retry) {
  retries.add(retry);
  unreachable = !(error instanceof ApiError);
  showNotice("trouble", error.message, { actions: [{ label: "Retry", run: retryAll }] });
  if (error instanceof ApiError && error.status === 503) {
    Promise.all([get("home"), get("status")]).then(
      ([home, status]) => offerBackup(home, status),
      () => {}, // The notice above already says what is wrong with the save.
    );
  }
}

export function hideTrouble() {
  retries.clear();
  hideNotice("trouble");
}

/** The API has replied. What it said earlier, such as that a save was damaged, stays to be read. */
export function reachedAgain() {
  if (unreachable) hideTrouble();
}

/** Runs `work`, and if it fails, says why and offers to run it again. */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    showTrouble(error, () => attempt(work));
  }
}

export function offerBackup({ restorable }, { allowed }) {
  if (!restorable || !allowed.includes("import")) return hideNotice("backup");
  const answer = (method) => () =>
    attempt(async () => {
      const { message } = await call(method, "backup");
      hideNotice("backup");
      if (message) showNotice("restored", message, { actions: [dismissal("restored")] });
      dispatchEvent(new Event("zebradoodle:changed"));
    });
  const text = `Your save was lost or damaged. There is a backup from ${longDate(restorable)}.`;
  showNotice("backup", text, {
    actions: [
      { label: "Restore it", run: answer("POST") },
      { label: "No, thanks", run: answer("DELETE") },
    ],
  });
}
