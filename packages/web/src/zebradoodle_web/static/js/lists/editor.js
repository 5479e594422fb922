// The form that adds or updates a list. It shows the result of each choice before anything changes.

import { call, get } from "../api.js";
import { action, byId, fill, make } from "../dom.js";
import { say } from "../language.js";
import { playLink } from "../links.js";
import { clearOutcome, onSubmit, option } from "../forms.js";
import { dateText } from "../wording.js";
import { fileTable, leftOutTable, scheduleTable, wordsTable } from "./tables.js";

const PAUSE = 300;
const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const READING = ["sheet", "column", "encoding"];

const form = byId("editor");
const fields = form.elements;
let editing = null;
let encodings = [];
let timer;
let latest = 0;

const dayBoxes = () => [...byId("days").querySelectorAll("input")];
const source = () =>
  fields.file.files[0] ?? (fields.words.value.trim() ? new Blob([fields.words.value]) : null);

/** What the form says, as the API's options. */
function chosen() {
  const text = ["title", "language", "boards", "budget", "order", "start"];
  const days = dayBoxes().filter((box) => box.checked);
  return {
    ...Object.fromEntries(text.map((name) => [name, fields[name].value.trim()])),
    ...Object.fromEntries(["clue", "hints", "any_letters"].map((n) => [n, fields[n].checked])),
    days: days.map((box) => box.value).join(),
  };
}

function send(dryRun) {
  const file = source();
  if (fields.file.files.length && fields.words.value.trim()) {
    throw new Error(say("Give a file or the words themselves, not both."));
  }
  if (!file && !editing) throw new Error(say("Choose a file, or type some words."));
  const all = chosen();
  if (!all.days) throw new Error(say("Choose at least one day for puzzles."));
  // An update sends only what was changed, so that the rest stays exactly as it is.
  const changed = Object.entries(all).filter(([name, value]) => value !== editing?.shown[name]);
  const query = new URLSearchParams([...changed, ...READING.map((n) => [n, fields[n].value])]);
  if (dryRun && !all.title && !editing) query.set("title", say("This list"));
  if (dryRun) query.set("dry_run", true);
  if (file) query.set("filename", file.name ?? "");
  else query.set("keep_words", true);
  const guesses = fields.guesses.files[0];
  if (guesses) query.set("guesses_bytes", guesses.size);
  const body = new Blob([file, guesses].filter(Boolean));
  return editing
    ? call("PUT", `lists/${editing.name}?${query}`, body)
    : call("POST", `lists?${query}`, body);
}

function offer(name, automatic, choices) {
  const select = fields[name];
  const { value } = select;
  fill(select, option("", automatic), choices);
  select.value = [...select.options].some((each) => each.value === value) ? value : "";
  select.closest("label").hidden = choices.length < 2;
}

function offerReadings(table) {
  const { sheets = [], columns = [], sheet, encoding } = table ?? {};
  const automatic = (name, found) =>
    found && !fields[name].value ? say("Automatic: {found}", { found }) : say("Automatic");
  const isText = fields.file.files.length > 0 && !sheet;
  const column = (name, index) => option(index + 1, `${index + 1}: ${name}`);
  offer(
    "sheet",
    automatic("sheet", sheet),
    sheets.map((name) => option(name)),
  );
  offer("column", say("Automatic"), columns.map(column));
  offer("encoding", automatic("encoding", encoding), isText ? encodings.map((e) => option(e)) : []);
}

async function preview() {
  const turn = ++latest;
  const box = byId("preview");
  if (!source() && !editing) {
    offerReadings(null);
    return fill(
      box,
      make("p.soft", {}, say("The words will be shown here before anything changes.")),
    );
  }
  box.setAttribute("aria-busy", "true");
  let shown;
  try {
    shown = await send(true);
  } catch (error) {
    shown = { error: error.message };
  }
  if (turn !== latest) return;
  box.removeAttribute("aria-busy");
  const { table, error, report, schedule } = shown;
  if (table !== undefined) offerReadings(table);
  fill(
    box,
    make(error ? "p.problem" : "p", { role: "status" }, error ?? report.summary),
    table && (error || table.columns.length > 1) && fileTable(table),
    report && [...wordsTable(report), ...leftOutTable(report.left_out), ...scheduleTable(schedule)],
  );
}

/** Fills the form with a list's options, ready to update it. With no list, it is for a new one. */
export function edit(details = null) {
  form.reset();
  clearTimeout(timer);
  clearOutcome(form);
  if (details) {
    const { days, order, language, ...rest } = details.options;
    for (const [name, value] of Object.entries(rest)) {
      fields[name][typeof value === "boolean" ? "checked" : "value"] = value ?? "";
    }
    fields.order.value = order === "dates" ? "auto" : order;
    fields.language.value = language ?? "none";
    for (const box of dayBoxes()) box.checked = days.includes(box.value);
    byId("editor-heading").focus();
  }
  editing = details && { name: details.name, shown: chosen() };
  byId("editor-heading").textContent = details
    ? say("Update {title}", { title: details.title })
    : say("Make a game of your own words");
  byId("save").textContent = details ? say("Update the list") : say("Add the list");
  byId("cancel").hidden = byId("updating").hidden = !details;
  preview();
}

export const isEditing = (name) => editing?.name === name;

/** `saved` is called after each list that is added or updated. */
export async function startEditor(saved) {
  const offered = await get("lists");
  encodings = offered.encodings;
  const languages = offered.languages.map(({ code, name }) => option(code, name));
  fill(fields.language, option("none", say("Automatic")), languages);
  // 1 January 2024 was a Monday.
  const dayName = (index) => dateText(`2024-01-0${index + 1}`, { weekday: "short" });
  const day = (value, index) => [
    make("input", { type: "checkbox", value, checked: "" }),
    make("span", {}, dayName(index)),
  ];
  fill(
    byId("days"),
    DAYS.map((value, index) => make("label", {}, day(value, index))),
  );
  form.addEventListener("input", ({ target }) => {
    if (target === fields.file && !editing) {
      fields.title.value ||= target.files[0]?.name.replace(/\.\w+$/, "").slice(0, 60) ?? "";
    }
    // A choice within one file or sheet means nothing in another.
    if (target === fields.file) for (const name of READING) fields[name].value = "";
    if (target === fields.sheet) fields.column.value = "";
    clearOutcome(form);
    clearTimeout(timer);
    timer = setTimeout(preview, PAUSE);
  });
  byId("cancel").addEventListener("click", () => edit());
  onSubmit(form, async () => {
    const { name, title, summary, left_out } = await send(false);
    edit();
    await saved();
    const play = { label: say("Play {title}", { title }), href: playLink(name, "daily") };
    return [make("p", {}, summary), action(play, ".small.primary"), leftOutTable(left_out)];
  });
  preview();
}
