// A timed game's clock. It only counts down: the API says when the time is up.

import { byId, fill, make, refreshPage } from "../dom.js";
import { say, sayCount } from "../language.js";
import { announce } from "../toast.js";

const SPOKEN = [60, 10]; // seconds left
const URGENT = 10;

let timer;

export function drawClock(clock) {
  clearTimeout(timer);
  const element = byId("clock");
  element.hidden = !clock;
  if (!clock) return;
  const end = Date.now() + 1000 * clock.left;
  const tick = (first) => {
    const left = Math.max(0, clock.running ? (end - Date.now()) / 1000 : clock.left);
    const count = Math.ceil(left);
    const figure = `${Math.floor(count / 60)}:${`${count % 60}`.padStart(2, "0")}`;
    const shown = element.firstChild?.textContent;
    fill(element, make("b", { dir: "ltr" }, figure), " ", make("small", say("time left")));
    element.classList.toggle("urgent", clock.running && count <= URGENT);
    if (!clock.running) return;
    if (SPOKEN.includes(count) && shown !== figure) {
      announce(sayCount("{count} second left.", "{count} seconds left.", { count }));
    }
    if (left > 0) timer = setTimeout(tick, 1000 * (left % 1 || 1));
    else if (!first) refreshPage();
  };
  tick(true);
}
