// A file as it was read. Each column's role, each line's kind and each cell can be put right.

import { action, fill, make, refill, set } from "../dom.js";
import { option } from "../forms.js";
import { number, say } from "../language.js";
import { dataTable } from "../table.js";

const AT_FIRST = 12;
const AT_A_TIME = 200;

const ROLES = {
  word: say("Words"),
  name: say("Names"),
  clue: say("Clues"),
  set: say("Sets"),
  date: say("Dates"),
  other: say("Other"),
  ignore: say("Leave out"),
};
const KINDS = {
  entry: say("Keep"),
  heading: say("Heading"),
  header: say("Header"),
  out: say("Leave out"),
};

const select = (names, label, change) =>
  make(
    "select",
    { "aria-label": label, change },
    Object.entries(names).map(([value, name]) => option(value, name)),
  );

export class Sheet {
  /** `changed` is called after each correction. `thumbnail` gives the picture of a file name. */
  constructor(box, changed, thumbnail) {
    Object.assign(this, { box, changed, thumbnail });
    this.clear();
  }

  /** Forgets the corrections, which mean nothing in another file. */
  clear() {
    this.roles = "";
    this.edits = {};
    this.limit = AT_FIRST;
    this.table = null;
    this.rows = new Map();
    fill(this.box);
  }

  /** Elements are kept from one reading to the next, since someone may be typing in them. */
  show(table) {
    if (!table.lines.length) return;
    if (table.roles.length !== this.table?.roles.length) this.#frame(table.roles);
    this.table = table;
    table.roles.forEach((role, column) => {
      this.selects[column].value = role;
    });
    const answer = ({ label, roles }) => action({ label, run: () => this.#choose(roles) });
    fill(this.question, table.question && make("p", table.question), table.answers.map(answer));
    let troubles = 0;
    const isShown = (line, index) =>
      index < this.limit ||
      line.place in this.edits ||
      (line.problems.length && ++troubles <= this.limit);
    const lines = table.lines.filter(isShown);
    const bodies = lines.map((line, index) => this.#row(line, lines[index - 1]));
    const shown = new Set(lines.map(({ place }) => place));
    lines.forEach(({ place }, at) =>
      set(bodies[at], "data-gap", place + 1 < table.total && !shown.has(place + 1)),
    );
    refill(this.grid, [this.grid.tHead, ...bodies]);
    this.more.hidden = lines.length === table.lines.length;
    this.count.hidden = lines.length >= table.total;
    this.count.textContent = say("Lines: {shown:,} of {total:,}", {
      shown: lines.length,
      total: table.total,
    });
  }

  #frame(roles) {
    this.rows.clear();
    this.selects = roles.map((_, column) =>
      select(ROLES, say("Column {number}", { number: column + 1 }), () =>
        this.#choose(this.selects.map(({ value }) => value)),
      ),
    );
    this.grid = dataTable(".sheet", [say("Line"), ...this.selects, say("Use")]);
    this.question = make("div.question.buttons", { role: "status" });
    this.count = make("small");
    const showMore = () => {
      this.limit += AT_A_TIME;
      this.show(this.table);
    };
    this.more = action({ label: say("Show more"), run: showMore }, ".small");
    const box = { role: "group", "aria-label": say("The table as it was read") };
    fill(
      this.box,
      this.question,
      make("div.table-box", box, this.grid),
      make("div.buttons", this.more, this.count),
    );
  }

  #choose(roles) {
    this.roles = roles.join();
    this.changed();
  }

  #edit(place, change) {
    this.edits[place] = { ...this.edits[place], ...change };
    this.changed();
  }

  #setKind(line, kind) {
    for (const other of this.table.lines) {
      const replaced = kind === "header" && other.kind === kind && other.sheet === line.sheet;
      if (replaced) this.#edit(other.place, { kind: other.place < line.place ? "out" : "entry" });
    }
    this.#edit(line.place, { kind });
  }

  #newRow(line) {
    const inputs = line.cells.map((_, column) =>
      make("input", {
        dir: "auto",
        autocapitalize: "none",
        autocomplete: "off",
        spellcheck: "false",
        "aria-label": say("Line {line}, column {column}", { line: line.line, column: column + 1 }),
        input: () => this.#edit(line.place, { cells: inputs.map(({ value }) => value) }),
        keydown: (event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          // As in a spreadsheet. It would otherwise send the form.
          event.preventDefault();
          body.nextElementSibling?.querySelectorAll("input")[column].focus();
        },
      }),
    );
    const label = say("Use of line {line}", { line: line.line });
    const kind = select(KINDS, label, () => this.#setKind(line, kind.value));
    const wide = { colspan: inputs.length + 2 };
    const [band, note] = [make("td.band", wide), make("td.note", wide)];
    const cells = [...inputs, kind].map((field) => make("td", field));
    const heading = make("th", { scope: "row" }, number(line.line));
    const body = make("tbody", make("tr", band), make("tr", heading, cells), make("tr", note));
    return { body, inputs, kind, band, note };
  }

  #row(line, before) {
    if (!this.rows.has(line.place)) this.rows.set(line.place, this.#newRow(line));
    const { body, inputs, kind, band, note } = this.rows.get(line.place);
    const edit = this.edits[line.place];
    inputs.forEach((input, column) => {
      const cell = line.cells[column];
      if (!edit?.cells) input.value = cell;
      input.size = Math.min(30, Math.max(4, cell.length));
      input.dataset.role = this.table.roles[column];
      input.nextElementSibling?.remove();
      input.after(...[this.thumbnail(cell)].filter(Boolean));
    });
    kind.value = body.dataset.kind = edit?.kind ?? line.kind;
    set(body, "data-lost", line.problems.length > 0 && !line.words.length);
    // A heading stands for its own set.
    const newSet = line.set && line.set !== before?.set && before?.kind !== "heading";
    const names = new Set([line.sheet !== before?.sheet && line.sheet, newSet && line.set]);
    if (line.set === line.sheet && before?.sheet === line.sheet) names.delete(line.set);
    fill(band, make("div.buttons", [...names].filter(Boolean).join(" · ")));
    const restore = { label: say("Put it back"), run: () => this.#setKind(line, "entry") };
    const altered = line.words.some((word) => !line.cells.some((cell) => cell.endsWith(word)));
    const remarks = [
      altered && `→ ${line.words.join(", ")}`,
      ...line.problems.map((reason) => say("Left out: {reason}", { reason })),
    ].filter(Boolean);
    const isOut = line.kind === "out" || line.kind === "heading";
    fill(note, make("div.buttons", remarks.join(" · "), isOut && action(restore, ".small")));
    for (const cell of [band, note]) cell.parentElement.hidden = !cell.textContent;
    return body;
  }
}
