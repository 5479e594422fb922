import { make } from "../../dom.js";
import { say } from "../../language.js";
import { markedText, showFresh } from "./text.js";

/** `before` are the lists from before a move, if one has just been made. */
export function drawItems({ items, label }, { legend }, before) {
  const old = new Set((before || []).flatMap(({ items }) => items.map(({ text }) => text)));
  const item = (cell) =>
    markedText(before && !old.has(cell.text) ? "li.fresh" : "li", cell, legend);
  // It takes the room that is left and scrolls, so that nothing else moves as it grows.
  const element = make(
    "div.items",
    {
      role: "group",
      "aria-label": label || say("List"),
      tabindex: items.length ? 0 : null,
      "--length": items.length,
    },
    label && make("p.soft", { dir: "auto", "aria-hidden": true }, label),
    items.length > 0 && make("ul", items.map(item)),
  );
  return showFresh(element);
}
