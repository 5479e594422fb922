// What a page says when the API fails it, and the way back from a damaged save.

import { ApiError, call, get } from "./api.js";
import { dismissal, hideNotice, showNotice } from "./notices.js";
import { longDate } from "./wording.js";

export function showTrouble(error, retry) {
  showNotice("trouble", error.message, { actions: [{ label: "Retry", run: retry }] });
  if (error instanceof ApiError && error.status === 503) {
    Promise.all([get("home"), get("status")]).then(
      ([home, status]) => offerBackup(home, status),
      () => {}, // The notice above already says what is wrong with the save.
    );
  }
}

export const hideTrouble = () => hideNotice("trouble");

/** Runs `work`, and if it fails, says why and offers to run it again. */
export async function attempt(work) {
  try {
    await work();
    hideTrouble();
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
