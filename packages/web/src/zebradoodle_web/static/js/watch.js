// The terminal and other devices can't tell a page that they have played, so the page asks.

import { ApiError } from "./api.js";
import { hideTrouble, showTrouble } from "./trouble.js";

const EVERY = 3000;

/** Runs `refresh` now, on coming back to the page, and while the page is in view and idle. */
export function watch(refresh) {
  let timer;
  let running = false;
  let outOfReach = false;

  function later() {
    clearTimeout(timer);
    timer = setTimeout(() => document.hidden || run(), EVERY);
  }

  async function run() {
    if (running) return;
    running = true;
    try {
      await refresh();
      // What the API itself said, such as that a save was damaged, stays to be read.
      if (outOfReach) hideTrouble();
      outOfReach = false;
    } catch (error) {
      outOfReach = !(error instanceof ApiError);
      showTrouble(error, () => {
        outOfReach = true;
        run();
      });
    }
    running = false;
    later();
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
