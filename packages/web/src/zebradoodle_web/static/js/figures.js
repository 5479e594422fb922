// A mode's record, as the stats page and the end of a game both show it. Core words all of it.

import { make } from "./dom.js";
import { number } from "./language.js";

/** All of a record but its heading. */
export function recordOf({ figures, chart, bars, notes }) {
  const pairs = figures.map(({ label, value }) =>
    make("div", make("dt", label), make("dd", value)),
  );
  return [
    make("dl.figures", pairs),
    make("p.soft", chart),
    bars.length > 0 && distribution(bars, chart),
    ...notes.map((note) => make("p.soft", note)),
  ];
}

function distribution(bars, name) {
  const most = Math.max(...bars.map(({ wins }) => wins));
  const items = bars.map(({ label, wins, text, latest }) =>
    make(
      latest ? "li.latest" : "li",
      { "data-wins": wins },
      make("span.unseen", text),
      make("span", { "aria-hidden": true }, label),
      make(
        "span.bar-track",
        { "aria-hidden": true, "--share": wins / most },
        make("i"),
        number(wins),
      ),
    ),
  );
  const digits = Math.max(2, ...bars.map(({ label }) => label.length));
  return make("ol.distribution", { "aria-label": name, "--digits": digits }, items);
}
