import { byId, fill, make } from "./dom.js";

let timer;

/** A passing message, which stays for as long as it takes to read. A screen reader may have `heard` it. */
export function toast(text, heard = false) {
  clearTimeout(timer);
  fill(byId("toasts"), make("p.toast", { "aria-hidden": heard }, text));
  timer = setTimeout(hideToast, 1800 + 50 * text.length);
}

export function hideToast() {
  fill(byId("toasts"));
}

/** For a screen reader alone. */
export function announce(text) {
  const log = byId("spoken");
  log.append(make("p", text));
  if (log.children.length > 4) log.firstChild.remove();
}
