// Messages that stay until their cause is gone. Each has a key, and replaces its like.

import { action, byId, fill, make } from "./dom.js";
import { say } from "./language.js";

const shown = new Map();

/**
 * Each of `actions` is `{label, run}` or `{label, href}`. `progress` runs from 0 to 1.
 * With no `text`, the notice goes.
 */
export function showNotice(key, text, { actions = [], progress } = {}) {
  if (!text) return hideNotice(key);
  if (!shown.has(key)) {
    const element = make(
      "div.notice.spread",
      { "data-about": key },
      make("p"),
      make("div.buttons"),
    );
    shown.set(key, { element });
    byId("notices").append(element);
  }
  const notice = shown.get(key);
  const [words, extras] = notice.element.children;
  // Saying the same again would have a screen reader repeat it, and take the focus away.
  const gist = JSON.stringify([text, actions, progress]);
  if (notice.gist === gist) return;
  notice.gist = gist;
  if (words.textContent !== text) words.textContent = text;
  fill(
    extras,
    progress !== undefined && make("progress", { value: progress, "aria-label": text }),
    actions.map((each) => action(each, ".small")),
  );
}

export function hideNotice(key) {
  shown.get(key)?.element.remove();
  shown.delete(key);
}

export const dismissal = (key) => ({ label: say("Close"), run: () => hideNotice(key) });
