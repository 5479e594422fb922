import { get } from "../api.js";
import { byId, fill, make, refreshPage } from "../dom.js";
import { say } from "../language.js";
import { attempt } from "../errors.js";
import { download, offerOptions, option } from "../forms.js";
import { asked, keepInAddress } from "../links.js";
import { modeChooser } from "../mode-select.js";
import { takeHomework } from "../results/homework.js";
import { byDay, byWord } from "../results/tables.js";
import { loadStatus } from "../status.js";
import { onChange, watch } from "../watch.js";
import { daysAfter, longDate } from "../dates.js";

const WEEK = 7;
const EVERY_SET = "*";
const form = byId("period");
const fields = form.elements;
const chosenMode = modeChooser(changeMode, undefined, (card) => card.own_list);
let shown;

/** The words are answers, so each mode's wait to be asked for. */
function changeMode() {
  for (const name of ["by", "set"]) keepInAddress(name, null);
  refreshPage();
}

const drawClasses = onChange((names, chosen) => {
  const options = names.map((name) => option(name, name, chosen));
  offerOptions(fields.class, option("", say("Everyone")), options);
});

const drawSets = onChange((sets, chosen) => {
  const names = new Set(chosen ? [...sets, chosen] : sets);
  const options = [...names].map((name) => option(name, name, chosen));
  offerOptions(fields.set, option(EVERY_SET, say("Every set")), options);
});

function caption({ title, set, class_name, first, last }) {
  const dates = { first: first && longDate(first), last: longDate(last) };
  const period = first ? say("{first} to {last}", dates) : say("up to {last}", dates);
  const parts = [title, set, class_name, period].filter(Boolean);
  return make("h2", parts.map((part, at) => [at > 0 && " · ", make("bdi", part)]).flat());
}

const draw = onChange((table) => {
  const boxes = () => [...byId("results").querySelectorAll(".table-box")];
  const scrolled = boxes().map((box) => box.scrollLeft);
  fill(
    byId("results"),
    table.mode && caption(table),
    table.problems.map((problem) => make("p.notice", problem)),
    table.mode && (table.words ? byWord(table) : byDay(table)),
  );
  boxes().forEach((box, at) => box.scrollTo(scrolled[at] ?? 0, 0));
  fields.by[1].disabled = table.has_words === false;
});

function ofSet() {
  if (!asked("set")) return { latest: true };
  return asked("set") === EVERY_SET ? {} : { set: asked("set") };
}

async function refresh() {
  const [{ today, player, players }, mode] = await Promise.all([loadStatus(), chosenMode()]);
  const keeps = players.length > 0 && player.default;
  const classes = keeps ? Object.keys((await get("players")).classes) : [];
  drawClasses(classes, asked("class"));
  byId("homework").hidden = !(keeps && mode.own_list);
  const by = (fields.by.value = asked("by") === "word" ? "word" : "day");
  // A list's words are parted by its sets, and need no dates.
  const from = by === "word" && mode.own_list ? "" : daysAfter(today.date, 1 - WEEK);
  for (const [name, date] of Object.entries({ from, to: today.date })) {
    if (document.activeElement !== fields[name]) fields[name].value = asked(name) || date;
  }
  form.hidden = false;
  // A date that is half typed is no error.
  if ((from && !fields.from.value) || !fields.to.value) return;
  if (fields.from.value > fields.to.value) {
    return draw({ problems: [say("The first date is after the last.")] });
  }
  const query = { by, from: fields.from.value, to: fields.to.value, class: fields.class.value };
  const table = await get(address(mode.name, { ...query, ...(by === "word" && ofSet()) }));
  // Lessons are in no table by day, and their words are no secret.
  if (!asked("by") && table.rows.length && table.rows.every(({ kind }) => kind === "lesson")) {
    keepInAddress("by", "word");
    return refresh();
  }
  shown = { table, query: { ...query, set: table.set ?? "" } };
  // Homework of another week must not change the table under its reader.
  if (table.set && !asked("set") && mode === (await chosenMode())) keepInAddress("set", table.set);
  drawSets(table.sets ?? [], table.set);
  draw(table);
}

const address = (mode, query) => `modes/${mode}/results?${new URLSearchParams(query)}`;

form.addEventListener("change", ({ target }) => {
  keepInAddress(target.name, target.value || null);
  refreshPage();
});

byId("download").addEventListener("click", () =>
  attempt(async () => {
    if (!shown) return;
    const { table, query } = shown;
    const { csv } = await get(address(table.mode, { ...query, csv: true, grid: true }));
    const name = [table.mode, table.set, table.class_name, table.first, table.last];
    download(`${name.filter(Boolean).join("-")}.csv`, "text/csv", csv);
  }),
);
byId("print").addEventListener("click", () => print());

takeHomework(byId("homework"), () => fields.class.value);
watch(refresh);
