// A guess whose marks the player sets by hand. A row is plain data, so that it can be stored.

import { make, set } from "../dom.js";
import { option } from "../forms.js";
import { say } from "../language.js";
import { Legend } from "../legend.js";
import { spokenSymbol, tile } from "../tiles.js";

/** `blank` comes from the API. Tiles start absent, which most are, or else with the last mark. */
export function newRow(blank) {
  const absent = blank.legend.findIndex(({ name }) => name === "absent");
  const first = absent < 0 ? blank.legend.length - 1 : absent;
  const sets = blank.boards.map(() => ({ marks: blank.faces.map(() => first), cells: "" }));
  return { ...blank, sets };
}

/** Whether the player has yet to choose cells that nothing else implies. */
export const isUnfinished = ({ legend, sets }) =>
  !legend.length && sets.some(({ cells }) => !cells);

/** The row as `solve` reads it. */
export function written({ guess, legend, marked, sets }) {
  const letters = (marks) => marks.filter((_, at) => marked[at]).map((at) => legend[at].letter);
  return `${guess}:${sets.map(({ marks, cells }) => letters(marks).join("") + cells).join(",")}`;
}

/** `changed` is called after each change to `row`. */
export function drawRow(row, numbered, changed) {
  const boards = row.sets.map((own, index) =>
    make(
      "div.typed-board.stack.tight",
      numbered && make("small", say("Board {board}", { board: row.boards[index] + 1 })),
      row.legend.length ? tiles(row, own, changed) : make("b.symbols", { dir: "auto" }, row.guess),
      row.choices.length > 0 && cellChooser(row, own, changed),
    ),
  );
  return make("li", { "data-direction": row.direction }, boards);
}

function tiles({ guess, faces, marked, legend: entries }, { marks }, changed) {
  const legend = new Legend(entries);
  const buttons = faces.map((face, place) => {
    if (!marked[place]) return make("span.gap", face);
    const shown = tile(face);
    const button = make("button", { type: "button", click: turn }, shown);

    function paint() {
      const { name, label } = entries[marks[place]];
      legend.paint(shown, name);
      set(button, "aria-label", `${spokenSymbol(face)} ${label}`);
    }

    // A legend has the best mark first, so a tap goes from absent by present to correct.
    function turn() {
      marks[place] = (marks[place] + entries.length - 1) % entries.length;
      paint();
      changed();
    }

    paint();
    return button;
  });
  const across = Math.min(faces.length, 10);
  return make("div.row", { role: "group", "aria-label": guess, "--row": across }, buttons);
}

function cellChooser({ guess, legend, choices }, own, changed) {
  const none = legend.length ? say("As the tiles imply") : say("Choose what it got");
  const options = [{ typed: "", label: none }, ...choices].map(({ typed, label }) =>
    option(typed, label, own.cells),
  );
  const change = ({ target }) => {
    own.cells = target.value;
    changed();
  };
  return make("select", { change, "aria-label": say("What {guess} got", { guess }) }, options);
}
