// One word list: its table and its calendar, and a way to change each.

import { get, post } from "../api.js";
import { action, byId, fill, make } from "../dom.js";
import { attempt } from "../errors.js";
import { clearOutcome, download, showOutcome } from "../forms.js";
import { say } from "../language.js";
import { asked, link, playLink } from "../links.js";
import { daysTable } from "../lists/days.js";
import { editDay, editRow, editSet } from "../lists/dialogs.js";
import { openPublishing } from "../lists/publish.js";
import { rowsTable } from "../lists/rows.js";
import { loadStatus } from "../status.js";
import { toast } from "../toast.js";
import { onChange } from "../watch.js";
import { daysAfter } from "../dates.js";

const ROWS = 100;
const FOUR_WEEKS = 28;

const name = asked("name") ?? "";
const address = `lists/${encodeURIComponent(name)}`;
const query = { search: "", skip: 0, first: "" };
let list;
let asking = 0;
let opener;

/** Sends an edit, and shows the list as it then is. */
async function save(part, fields) {
  try {
    await post(`${address}/${part}`, fields);
  } finally {
    await refresh();
  }
  clearOutcome(byId("about"));
  toast(say("Saved"));
}

const exportTable = async () => {
  const file = await get(`${address}/csv`);
  download(file.name, "text/csv", file.csv);
};

const publish = () => openPublishing(name, list.title);

async function undo() {
  await post(`${address}/undo`);
  await refresh();
  return say("The last change was taken back.");
}

const drawActions = onChange((canUndo) => {
  const undoing = () => showOutcome(byId("about"), undo);
  fill(
    byId("actions"),
    action({ label: say("Try it"), href: playLink(name, "practice") }, ".small.primary"),
    action({ label: say("Publish"), run: () => attempt(publish) }, ".small"),
    action({ label: say("Change the file or options"), href: link("lists", { name }) }, ".small"),
    action({ label: say("Download CSV"), run: () => attempt(exportTable) }, ".small"),
    canUndo && action({ label: say("Undo the last change"), run: undoing }, ".small"),
  );
});

const draw = onChange(() => {
  document.title = `${list.title} · Zebradoodle`;
  byId("title").textContent = list.title;
  byId("summary").textContent = list.summary;
  drawActions(list.can_undo);
  const open = (dialog) => (part) => {
    opener = document.activeElement.dataset.place;
    dialog(list, part, save);
  };
  fill(byId("rows"), rowsTable(list, open(editRow), open(editSet)));
  fill(byId("days"), daysTable(list, open(editDay)));
  const turn = (label, skip) => action({ label, run: () => show({ skip }, "table") }, ".small");
  const [first, last] = [query.skip + 1, query.skip + list.rows.length];
  const range = say("Rows {first:,} to {last:,} of {total:,}", { first, last, total: list.found });
  fill(
    byId("paging"),
    list.found > ROWS && make("p.soft", range),
    query.skip > 0 && turn(say("Previous rows"), query.skip - ROWS),
    last < list.found && turn(say("Next rows"), query.skip + ROWS),
  );
});

async function refresh() {
  const mine = ++asking;
  const reply = await get(`${address}/table?${new URLSearchParams(query)}`);
  if (mine !== asking) return;
  list = reply;
  byId("list").hidden = false;
  draw(list);
}

function show(change, section) {
  Object.assign(query, change);
  attempt(refresh);
  if (section) byId(`${section}-heading`).focus();
}

function turnCalendar(by) {
  const first = daysAfter(query.first || list.today, by);
  show({ first: first < list.earliest ? list.earliest : first });
}

async function start() {
  const offered = (await loadStatus()).allowed.includes("lists");
  byId("withheld").hidden = offered;
  if (offered) await refresh();
}

/** The button that opened a form has been drawn afresh, or has gone with its row. */
function returnFocus() {
  if (!opener) return;
  const button = document.querySelector(`[data-place="${CSS.escape(opener)}"]`);
  (button ?? byId("table-heading")).focus();
  opener = null;
}

document.addEventListener("close", returnFocus, true);
byId("search").addEventListener("input", ({ target }) => show({ search: target.value, skip: 0 }));
byId("add").addEventListener("click", () => editRow(list, null, save));
byId("earlier").addEventListener("click", () => turnCalendar(-FOUR_WEEKS));
byId("later").addEventListener("click", () => turnCalendar(FOUR_WEEKS));
// A long list is slow to read, so this page asks on coming back to it, and not every few seconds.
addEventListener("focus", () => attempt(start));
attempt(start);
