// The form that adds or updates a list. It shows the result of each choice before anything changes.

import { call, get } from "../api.js";
import { action, byId, fill, make } from "../dom.js";
import { say } from "../language.js";
import { link, playLink } from "../links.js";
import { clearOutcome, offerOptions, onSubmit, option } from "../forms.js";
import { onChange } from "../watch.js";
import { weekdays } from "../dates.js";
import { readPictures } from "./pictures.js";
import { Sheet } from "./sheet.js";
import { leftOutTable, scheduleTable } from "./tables.js";

const PAUSE = 300;
const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const READING = ["sheet", "encoding"];

const form = byId("editor");
const fields = form.elements;
let editing = null;
let encodings = [];
let timer;
let latest = 0;
let game = "";
let pictures = new Map();
let picturesRead = Promise.resolve();

const fileName = (cell) => cell.split(/[\\/]/).at(-1).toLowerCase();
const sheet = new Sheet(byId("sheet"), changed, (cell) =>
  pictures.get(fileName(cell))?.thumbnail?.(),
);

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
    game,
  };
}

async function send(dryRun) {
  await picturesRead;
  const file = source();
  if (fields.file.files.length && fields.words.value.trim()) {
    throw new Error(say("Give a file or the words themselves, not both."));
  }
  if (!file && !editing) throw new Error(say("Choose a file, or type some words."));
  const all = chosen();
  if (!all.days) throw new Error(say("Choose at least one day for puzzles."));
  // An update sends only what was changed, so that the rest stays exactly as it is.
  const fresh = Object.entries(all).filter(([name, value]) => value !== editing?.shown[name]);
  const query = new URLSearchParams([...fresh, ...READING.map((n) => [n, fields[n].value])]);
  if (dryRun && !all.title && !editing) query.set("title", say("This list"));
  if (dryRun) query.set("dry_run", true);
  if (file) query.set("filename", file.name ?? "");
  else query.set("keep_words", true);
  const guesses = fields.guesses.files[0];
  if (guesses) query.set("guesses_bytes", guesses.size);
  if (sheet.roles) query.set("columns", sheet.roles);
  const data = Object.fromEntries([...pictures].map(([name, picture]) => [name, picture.data]));
  const extras = new Blob([JSON.stringify({ edits: sheet.edits, pictures: data })]);
  query.set("extras_bytes", extras.size);
  const body = new Blob([file, guesses, extras].filter(Boolean));
  return editing
    ? call("PUT", `lists/${editing.name}?${query}`, body)
    : call("POST", `lists?${query}`, body);
}

function offer(select, automatic, names) {
  const options = names.map((name) => option(name, name, select.value));
  offerOptions(select, option("", automatic), names.length > 1 && options);
}

function offerReadings(table) {
  const { sheets = [], encoding } = table;
  const found = encoding && !fields.encoding.value;
  const isText = fields.file.files.length > 0 && !sheets.length;
  offer(fields.sheet, say("All of them"), sheets);
  const automatic = found ? say("Automatic: {found}", { found: encoding }) : say("Automatic");
  offer(fields.encoding, automatic, isText && encoding !== "utf-8" ? encodings : []);
}

/** A game that the columns don't allow is shown too, with what it needs. */
const offerGames = onChange((games) => {
  const choice = ({ name, title, description, problem }) =>
    make(
      "label.check",
      make("input", {
        type: "radio",
        name: "game",
        value: name,
        checked: name === (game || games[0].name),
        disabled: Boolean(problem) && name !== game,
      }),
      make("span", make("b", title), make("small", problem ?? description)),
    );
  fill(byId("games"), games.map(choice));
  byId("games").parentElement.hidden = games.length < 2;
});

/** Most rules are only for guessing. One that was set stays in sight, since it may be refused. */
function offerRules(guessing) {
  for (const rule of form.querySelectorAll("[data-guessing]")) {
    const { type, checked, value, defaultValue } = rule.querySelector("input");
    rule.hidden = !guessing && (type === "checkbox" ? !checked : value === defaultValue);
  }
}

async function preview() {
  const turn = ++latest;
  const box = byId("preview");
  byId("table").hidden = !source();
  if (!source() && !editing) {
    offerGames([]);
    offerRules(true);
    return fill(box, make("p.soft", say("The words will be shown here before anything changes.")));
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
  const { table, error, report, schedule, games } = shown;
  // A wrong option is refused before the file is read, and must not cost its corrections.
  if (table) {
    offerReadings(table);
    sheet.show(table);
  }
  if (games?.length) offerGames(games);
  offerRules(!game || !games?.length || game === games[0].name);
  if (report?.left_out.some(({ code }) => code === "left_out_no_picture")) {
    fields.pictures.closest("details").open = true;
  }
  const trouble = table?.question ? say("Answer the question above the table.") : error;
  const unread = source() && !table?.lines.length && error;
  fill(byId("unread"), unread);
  fill(
    box,
    make(error ? "p.problem" : "p", { role: "status" }, trouble ?? report.summary),
    report && [...leftOutTable(report.left_out), ...scheduleTable(schedule)],
  );
}

/** A reply that is on its way is for the form as it was, and is not shown. */
function changed() {
  latest += 1;
  clearOutcome(form);
  clearTimeout(timer);
  timer = setTimeout(preview, PAUSE);
}

/** Fills the form with a list's options, ready to update it. With no list, it is for a new one. */
export function edit(details = null) {
  form.reset();
  clearTimeout(timer);
  clearOutcome(form);
  sheet.clear();
  offerReadings({});
  offerGames([]);
  pictures = new Map();
  game = details?.options.game ?? "";
  // An update keeps the number that is left empty.
  fields.budget.placeholder = details?.options.budget ?? say("Automatic");
  if (details) {
    const { days, order, language } = details.options;
    for (const name of ["title", "boards", "budget", "start", "clue", "hints", "any_letters"]) {
      const value = details.options[name];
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

function suggestTitle() {
  fields.title.value ||= fields.file.files[0]?.name.replace(/\.\w+$/, "").slice(0, 60) ?? "";
}

export const isEditing = (name) => editing?.name === name;

/** `saved` is called after each list that is added or updated. */
export async function startEditor(saved) {
  const offered = await get("lists");
  encodings = offered.encodings;
  const languages = offered.languages.map(({ code, name }) => option(code, name));
  fill(fields.language, option("none", say("Automatic")), languages);
  const day = (name, index) => {
    const box = make("input", { type: "checkbox", value: DAYS[index], checked: "" });
    return make("label", box, make("span", name));
  };
  fill(byId("days"), weekdays("short").map(day));
  form.addEventListener("input", ({ target }) => {
    if (target === fields.file && !editing) suggestTitle();
    // A choice within one file or sheet means nothing in another.
    if (target === fields.file) for (const name of READING) fields[name].value = "";
    if ([fields.file, fields.words, fields.sheet, fields.encoding].includes(target)) sheet.clear();
    if (target.name === "game") game = target.value;
    if (target === fields.pictures) {
      picturesRead = readPictures([...target.files]).then((read) => {
        // They may be in several folders, and so be chosen in several goes.
        pictures = new Map([...pictures, ...read]);
      });
    }
    changed();
  });
  byId("cancel").addEventListener("click", () => edit());
  onSubmit(form, async () => {
    const { name, title, summary, left_out } = await send(false);
    edit();
    await saved();
    const play = { label: say("Play {title}", { title }), href: playLink(name) };
    const page = { label: say("Words and calendar"), href: link("list", { name }) };
    const links = make("div.buttons", action(play, ".small.primary"), action(page, ".small"));
    return [summary, links, leftOutTable(left_out)];
  });
  // A file may have been chosen before this script was ready.
  suggestTitle();
  preview();
}
