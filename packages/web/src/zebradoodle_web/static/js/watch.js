// The terminal and other devices can't tell a page that they have played, so the page asks.

import { isPermanent, recovered, showError } from "./errors.js";

const EVERY = 3000;

/** Runs `refresh` now, on coming back to the page, and while the page is in view and idle. */
export function watch(refresh, every = EVERY) {
  let timer;
  let running = false;
  let again = false;
  let permanent = false;

  function later() {
    clearTimeout(timer);
    timer = setTimeout(() => document.hidden || permanent || run(), every);
  }

  async function run() {
    again = running;
    if (running) return;
    running = true;
    permanent = false;
    try {
      await refresh();
      recovered(run);
    } catch (error) {
      permanent = isPermanent(error);
      showError(error, run);
    }
    running = false;
    if (again) run();
    else later();
  }

  for (const type of ["focus", "online", "zebradoodle:changed"]) addEventListener(type, run);
  addEventListener("pageshow", (event) => event.persisted && run());
  document.addEventListener("visibilitychange", () => document.hidden || run());
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, later);
  run();
}

/** Wraps `draw` so that it runs only when its arguments differ from last time's. */
export function onChange(draw) {
  let last;
  return (...values) => {
    const next = JSON.stringify(values);
    if (next !== last) draw(...values);
    last = next;
  };
}
