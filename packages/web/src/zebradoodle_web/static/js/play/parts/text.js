import { make } from "../../dom.js";
import { isMarked } from "../../legend.js";

/** Text of any length with its mark, which is told by a sign and in words as well as by colour. */
export function markedText(tag, { text, mark }, legend) {
  const marked = isMarked(mark);
  return make(
    tag,
    marked ? legend.look(mark, true) : {},
    make("bdi", text),
    marked && make("span.unseen", `, ${legend.label(mark)}`),
  );
}

export const drawText = (part, { legend }) => markedText("p.text", part, legend);

/** Scrolls to what a move has added to `element`, once that is on the page. */
export function showFresh(element) {
  const fresh = element.querySelector(".fresh");
  queueMicrotask(() => fresh?.scrollIntoView({ block: "nearest" }));
  return element;
}
