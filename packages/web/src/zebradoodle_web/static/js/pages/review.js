import { get, post } from "../api.js";
import { report } from "../coach/report.js";
import { byId, fill, make } from "../dom.js";
import { attempt } from "../errors.js";
import { asked, keepInAddress } from "../links.js";
import { modeChooser } from "../mode-select.js";
import { clearOutcome, onSubmit } from "../forms.js";
import { loadStatus } from "../status.js";

const [elsewhere, own, shown] = ["elsewhere", "own", "report"].map(byId);
const KEPT = ["answers", "played", "hard", "date"];
let latest = 0;

/** The address holds what was reviewed, so that a reload or a link shows it again. */
function keep(values) {
  for (const name of KEPT) keepInAddress(name, values[name] ?? null);
}

// A review must not stay beside a game that it was not made from.
function clear() {
  latest += 1;
  shown.hidden = true;
  keep({});
  for (const form of [elsewhere, own]) clearOutcome(form);
}

/** `ask` is given the path of the mode's reviews. */
async function show(ask, values) {
  const request = (latest += 1);
  shown.hidden = true;
  const review = await ask(`modes/${(await chosenMode()).name}/review`);
  if (request !== latest) return [];
  keep(values);
  fill(shown, make("h2", review.summary), make("div.report", report(review)));
  shown.hidden = false;
  // After the form has scrolled its own outcome into view.
  requestAnimationFrame(() => {
    shown.focus({ preventScroll: true });
    shown.scrollIntoView();
  });
  return [];
}

const chosenMode = modeChooser(clear, (card) => card.guessing);
attempt(() => Promise.all([chosenMode(), loadStatus()]));

onSubmit(elsewhere, (fields) => {
  const [answers, played, hard] = [fields.answers.value, fields.played.value, fields.hard.checked];
  const body = { answers, played, difficulty: hard ? "hard" : "normal" };
  return show((path) => post(path, body), { answers, played, hard: hard ? "1" : null });
});

onSubmit(own, ({ date: { value: date } }) =>
  show((path) => get(`${path}?${new URLSearchParams(date ? { date } : {})}`), { date }),
);

for (const form of [elsewhere, own]) form.addEventListener("input", clear);

if (asked("played") !== null) {
  elsewhere.elements.answers.value = asked("answers") ?? "";
  elsewhere.elements.played.value = asked("played");
  elsewhere.elements.hard.checked = Boolean(asked("hard"));
  elsewhere.requestSubmit();
} else if (asked("date") !== null) {
  own.elements.date.value = asked("date");
  own.requestSubmit();
}
