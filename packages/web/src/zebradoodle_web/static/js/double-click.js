// The first half of a double click or tap may open, close or move something. The second half then
// lands on whatever has taken its place, which the player never chose, so it is dropped.

import { tabStore } from "./browser-storage.js";

const CONTROLS = "a, button, label, summary, dialog";
const SOON = 500; // milliseconds
const NEAR = 32; // pixels

let touched = false;
let repeated = false;
// The first half may have been on a link, in the page before this one.
let last = tabStore.get("tap");

const timeOf = (event) => performance.timeOrigin + event.timeStamp;

// A control that is drawn again keeps its id.
const same = (a, b) => a === b || Boolean(a?.id && a.id === b?.id);

function isSecondHalf(event) {
  const { detail, clientX, clientY } = event;
  // Safari counts the clicks of a mouse, but not taps.
  if (!touched) return detail > 1;
  return (
    Math.abs(timeOf(event) - last.time) < SOON &&
    Math.hypot(clientX - last.x, clientY - last.y) < NEAR
  );
}

/** Whether the click being handled is a second half, on the same control as the first. */
export const isSecondTap = () => repeated;

function check(event) {
  const control = event.target.closest(CONTROLS);
  const pointed = event.detail > 0; // and so not from the keyboard or a script
  repeated = pointed && !repeated && same(control, last?.control) && isSecondHalf(event);
  if (!pointed) return;
  if (last && isSecondHalf(event) && !same(control, last.control)) {
    // Two quick taps on keys that are side by side are two letters: there, nothing has moved.
    const underFirst = document.elementFromPoint(last.x, last.y)?.closest(CONTROLS) ?? null;
    if (!same(underFirst, last.control)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
  }
  const tap = { time: timeOf(event), x: event.clientX, y: event.clientY };
  last = { control, ...tap };
  if (control?.href) tabStore.set("tap", tap);
}

addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"), true);
addEventListener("click", check, true);
addEventListener("keydown", () => (repeated = false), true);
