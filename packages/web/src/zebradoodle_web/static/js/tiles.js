import { make } from "./dom.js";

const NAMES = { "+": "plus", "-": "minus", "*": "times", "/": "divided by", "=": "equals" };

/** Screen readers pass over most punctuation. */
export const spokenSymbol = (symbol) => NAMES[symbol] ?? symbol;

export function spokenRow(guess, marks) {
  return [...guess].map((symbol, place) => `${spokenSymbol(symbol)} ${marks[place]}`).join(", ");
}

export function markedRow(guess, marks) {
  const tiles = [...guess].map((symbol, place) =>
    make("span.tile", { "data-mark": marks[place], "--place": place }, symbol),
  );
  return make("div.row.played", { role: "img", "aria-label": spokenRow(guess, marks) }, tiles);
}
