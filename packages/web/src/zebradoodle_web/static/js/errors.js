// What a page says when the API fails it, and the way back from a damaged save.

import { call, get } from "./api.js";
import { link } from "./links.js";
import { dismissal, hideNotice, showNotice } from "./notices.js";
import { longDate } from "./wording.js";

const SAVE_FAILED = 503;
const retries = new Set();
let status;

/** Asking again would get the same refusal. */
export const isPermanent = (error) => error.status === 400 || error.status === 404;

function retryAll() {
  const waiting = [...retries];
  hideError();
  for (const retry of waiting) retry();
}

/** One Retry button runs all that has failed since the notice appeared. */
export function showError(error, retry) {
  retries.add(retry);
  status = error.status;

  const way = isPermanent(error)
    ? { label: "Home", href: link("") }
    : { label: "Retry", run: retryAll };
  showNotice("error", error.message, { actions: [way] });
  if (status === SAVE_FAILED) {
    Promise.all([get("home"), get("status")]).then(
      (replies) => offerBackup(...replies),
      () => {}, // The notice above already says what is wrong with the save.
    );
  }
}

export function hideError() {
  retries.clear();
  hideNotice("error");
}

/** `work` has succeeded. News of a failed save stays to be read, as do others' refusals. */
export function recovered(work) {
  if (status === undefined || (retries.has(work) && status !== SAVE_FAILED)) hideError();
}

/** Runs `work`, and if it fails, says why and offers to run it again. */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    showError(error, () => attempt(work));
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
