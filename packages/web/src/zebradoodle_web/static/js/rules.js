// A mode's rule card: its rules, its legend and a worked example.

import { make } from "./dom.js";
import { say } from "./language.js";
import { Legend } from "./legend.js";
import { isName, rowShape, sizesOf, wrap } from "./row-shape.js";
import { headings, markedRow, tile } from "./tiles.js";

export function ruleCard({ rules, marks, samples, columns, direction, example }) {
  const legend = new Legend(marks);
  const meanings = marks.map(({ name, meaning }) => {
    const text = Object.hasOwn(samples, name) ? samples[name] : "";
    const sample = make(
      columns.length && !text ? "span" : "span.word",
      tile(text, legend.look(name)),
    );
    return make(
      "li",
      make("div.row", { role: "img", "aria-label": legend.label(name) }, sample),
      meaning,
    );
  });
  return make(
    "div.rule-card.stack",
    make("p", { dir: "auto" }, rules[0]),
    make("ul.legend.stack.tight", meanings),
    example && workedExample(example, legend, columns, direction),
    rules.slice(1).map((rule) => make("p", rule)),
  );
}

function workedExample(row, legend, columns, direction) {
  const { tiles, marks, cells, note } = row;
  const asTiles = { width: tiles.length, given: tiles, columns };
  // A long name beside its cells is written out, as it is on the board.
  const same_width = !isName(marks, cells) || wrap(rowShape(asTiles, [row]).parts).lines === 1;
  const shape = rowShape({ ...asTiles, same_width }, [row]);
  return make(
    "section.example.inset.stack.tight",
    { "data-direction": direction, ...sizesOf(shape) },
    make("h3", say("Example")),
    make("div", headings(columns, shape), markedRow(row, legend, { columns, same_width })),
    make("p", note),
  );
}
