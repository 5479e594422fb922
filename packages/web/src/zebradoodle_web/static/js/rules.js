import { make } from "./dom.js";
import { markedRow } from "./tiles.js";

export function ruleCard({ rules, legend, example, present_colour }) {
  const guess = [...example.guess];
  const meanings = Object.entries(legend).map(([mark, meaning]) => {
    const symbol = guess[example.marks.indexOf(mark)] ?? guess[0];
    return make("li", {}, markedRow(symbol, [mark]), meaning);
  });
  return make(
    "div.rule-card",
    { "data-present": present_colour },
    rules.map((rule) => make("p", {}, rule)),
    make("ul.legend", {}, meanings),
    make("h3", {}, "Repeats"),
    markedRow(example.guess, example.marks),
    make("p", {}, example.note),
  );
}
