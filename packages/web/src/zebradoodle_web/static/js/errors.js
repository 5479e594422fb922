// What a page says when the API fails it, or when a save was lost.

import { call } from "./api.js";
import { homeLink } from "./brand.js";
import { say } from "./language.js";
import { hideNotice, showNotice } from "./notices.js";

const SAVE_FAILED = 503;
/** All that has failed and not succeeded since: `{error, unsaved}` by the function to retry it. */
const failed = new Map();

/** Asking again would get the same refusal. */
export const isPermanent = (error) => error.status === 400 || error.status === 404;

function retryAll() {
  const retries = [...failed.keys()];
  failed.clear();
  draw();
  for (const retry of retries) retry();
}

function draw() {
  if (!failed.size) return hideNotice("error");
  const entries = [...failed.values()];
  const error = entries.findLast((entry) => entry.error)?.error;
  const lines = new Set([error?.message, ...entries.map((entry) => entry.unsaved)]);
  const way =
    error && isPermanent(error)
      ? { label: say("Home"), href: homeLink }
      : { label: say("Retry"), run: retryAll };
  showNotice("error", [...lines].filter(Boolean).join("\n"), { actions: [way] });
}

/**
 * Says why something failed. One Retry button runs all that has failed.
 * `unsaved` is a sentence on what the player did that has not taken effect. It stays after the
 * server is back, until `hideError(retry)`.
 */
export function showError(error, retry, unsaved) {
  failed.delete(retry);
  failed.set(retry, { error, unsaved });
  draw();
}

/** What `retry` would do is done, or is no longer wanted. */
export function hideError(retry) {
  if (failed.delete(retry)) draw();
}

/** `work` has had a reply, so the server is there. News of a failed save stays to be read. */
export function recovered(work) {
  for (const [retry, entry] of failed) {
    const status = entry.error?.status;
    if (entry.unsaved && status === undefined) entry.error = null;
    else if (status === undefined || (retry === work && status !== SAVE_FAILED)) {
      failed.delete(retry);
    }
  }
  draw();
}

/** Runs `work`, and if it fails, says why and offers to run it again. */
export async function attempt(work, unsaved) {
  try {
    await work();
  } catch (error) {
    showError(error, () => attempt(work, unsaved), unsaved);
  }
}

/** `loss` tells of a save that was found damaged or missing, or is null. */
export function showLoss({ loss }, { allowed }) {
  const run = () =>
    attempt(async () => {
      await call("DELETE", "backup");
      hideNotice("loss");
    });
  const actions = allowed.includes("import") ? [{ label: say("Close"), run }] : [];
  showNotice("loss", loss, { actions });
}
