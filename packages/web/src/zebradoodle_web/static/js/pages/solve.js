import { post } from "../api.js";
import { tabStore } from "../browser-storage.js";
import { drawRow, isUnfinished, newRow, written } from "../coach/typed-row.js";
import { action, byId, fill, make, set } from "../dom.js";
import { attempt } from "../errors.js";
import { say } from "../language.js";
import { modeChooser } from "../mode-select.js";
import { clearOutcome, clearSent, onSubmit, showOutcome } from "../forms.js";
import { loadStatus } from "../status.js";

// Marking a row takes several taps, and the rows between them are of no interest.
const PAUSE = 450;

const form = byId("game");
let mode, timer;
let rows = [];
let latest = 0;

const chosenMode = modeChooser(
  () => attempt(load),
  (card) => card.guessing,
);

async function load() {
  const chosen = await chosenMode();
  if (chosen === mode) return;
  mode = chosen;
  const kept = tabStore.get(`solve:${mode.name}`);
  rows = kept?.rows ?? [];
  byId("hard").checked = Boolean(kept?.hard);
  byId("hard").parentElement.hidden = false;
  redraw();
}

function redraw(pause = 0) {
  const drawn = rows.map((row) => drawRow(row, mode.boards > 1, () => changed(PAUSE)));
  fill(byId("rows"), drawn);
  byId("undo").hidden = byId("clear").hidden = !rows.length;
  clearOutcome(form);
  changed(pause);
}

function changed(pause) {
  tabStore.set(`solve:${mode.name}`, { rows, hard: byId("hard").checked });
  const request = (latest += 1);
  set(byId("advice"), "aria-busy", true);
  clearTimeout(timer);
  timer = setTimeout(() => advise(request), pause);
}

async function advise(request) {
  const difficulty = byId("hard").checked ? "hard" : "normal";
  let lines = [say("Choose what each guess got.")];
  let suggestions = [];
  try {
    if (!rows.some(isUnfinished)) {
      fill(byId("left"), make("p", say("The coach is thinking…")));
      const reply = await post(`modes/${mode.name}/solve`, { rows: rows.map(written), difficulty });
      ({ lines, suggestions } = reply);
    }
  } catch (error) {
    lines = [
      error.status ? error.message : say("The coach did not answer. Try again in a moment."),
    ];
  }
  if (request !== latest) return;
  fill(
    byId("left"),
    lines.map((line) => make("p", line)),
  );
  const offers = suggestions.map(offer);
  fill(byId("suggestions"), offers.length > 0 && make("ol.suggestions.stack", offers));
  set(byId("advice"), "aria-busy", null);
}

function offer({ guess, text }, place) {
  const run = () => showOutcome(form, () => add(guess));
  const button = action(
    { label: guess, run, dir: "auto" },
    `.symbols.small${place ? "" : ".primary"}`,
  );
  return make("li.spread", button, make("span.soft", text));
}

/** `typed` is what the field held when the player chose `guess`. */
async function add(guess, typed = form.elements.guess.value) {
  await load();
  const [asked, before] = [mode, rows];
  const blank = await post(`modes/${mode.name}/row`, { rows: rows.map(written), guess });
  if (asked !== mode || before !== rows) return [];
  rows = [...rows, newRow(blank)];
  clearSent(form.elements.guess, typed);
  redraw(PAUSE);
  if (!form.elements.guess.value)
    byId("rows").lastElementChild.querySelector("button, select").focus();
  return [];
}

function keepRows(count) {
  rows = rows.slice(0, count);
  redraw();
  form.elements.guess.focus({ preventScroll: true });
}

attempt(() => Promise.all([load(), loadStatus()]));

onSubmit(form, ({ guess }) => (guess.value.trim() ? add(guess.value) : []));
byId("hard").addEventListener("change", () => changed(0));
byId("undo").addEventListener("click", () => keepRows(rows.length - 1));
byId("clear").addEventListener("click", () => keepRows(0));
