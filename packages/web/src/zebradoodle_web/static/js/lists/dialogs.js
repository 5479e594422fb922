// The forms that change one row, one day or one set of a list. Each calls `save(route, fields)`.

import { make } from "../dom.js";
import { openForm } from "../form-dialog.js";
import { field, option } from "../forms.js";
import { say } from "../language.js";
import { longDate } from "../dates.js";
import { headings } from "./rows.js";

const TEXT = { dir: "auto", autocomplete: "off", autocapitalize: "none", spellcheck: "false" };

const textField = (value = "", list) => make("input", { ...TEXT, value, list, maxlength: 500 });
/** A date that has passed may stay as it is. */
const dateField = (value, today) =>
  make("input", { type: "date", value, min: value && value < today ? value : today });
const saving = (run) => ({ label: say("Save"), run });

/** With no `row`, it adds one to the list's last set. */
export function editRow(list, row, save) {
  const names = headings(list);
  const [word, clue] = [textField(row?.word), textField(row?.clue)];
  const set = textField(row ? row.set : list.sets.at(-1).name, "sets");
  const cells = list.columns.map((name) => [name, textField(row?.cells[name])]);
  const date = dateField(row?.date, list.today);
  const which = { version: list.version, line: row?.line ?? 0 };
  const send = () =>
    save("rows", {
      ...which,
      word: word.value,
      clue: clue.value,
      set: set.value,
      cells: Object.fromEntries(cells.map(([name, input]) => [name, input.value])),
      date: date.value === (row?.date ?? "") ? null : date.value,
    });
  const remove = () => save("rows", { ...which, remove: true });
  const sets = list.sets.map(({ name }) => option(name));
  const content = [
    field(names.word, word),
    field(names.clue, clue),
    cells.map(([name, input]) => field(name, input)),
    make("div.pair", field(names.set, set), field(say("Next day"), date)),
    make("datalist", { id: "sets" }, sets),
  ];
  const title = row ? say("Edit a row") : say("Add a row");
  openForm(title, content, saving(send), row && { label: say("Remove the row"), run: remove });
  word.focus();
}

export function editDay(list, { date, words }, save) {
  const word = textField(words[0], "words");
  const known = new Set(list.rows.filter((row) => !row.problem).map((row) => row.word));
  const options = [...known].map((each) => option(each));
  const content = [
    field(headings(list).word, word),
    make("datalist", { id: "words" }, options),
    make("p.soft", say("Another word of the table swaps its next day with this one.")),
  ];
  const send = () => save("days", { date, puzzle: true, word: word.value });
  const takeOff = () => save("days", { date, puzzle: false });
  const other = words.length > 0 && { label: say("No puzzle on this day"), run: takeOff };
  openForm(longDate(date), content, saving(send), other);
}

export function editSet(list, { name, date }, save) {
  const first = dateField(date, list.today);
  const content = [
    field(say("First day"), first),
    make("p.soft", say("The sets that come after it move with it, a week each.")),
  ];
  const send = () => (first.value === date ? null : save("sets", { set: name, date: first.value }));
  openForm(name || say("No set"), content, saving(send));
}
