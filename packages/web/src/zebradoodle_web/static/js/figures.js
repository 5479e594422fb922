// A mode's record, as the stats page and the end of a game both show it.

import { make } from "./dom.js";
import { count, number } from "./wording.js";

export function figures({ played, won, current_streak, best_streak }) {
  const values = {
    Played: number(played),
    Won: played ? `${Math.round((100 * won) / played)}%` : "–",
  };
  if (current_streak !== undefined) {
    Object.assign(values, { Streak: number(current_streak), "Best streak": number(best_streak) });
  }
  const pairs = Object.entries(values).map(([name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value)),
  );
  return make("dl.figures", {}, pairs);
}

/** Wins by number of guesses. The bar for `latest` stands out. */
export function distribution(wins, latest) {
  const most = Math.max(1, ...Object.values(wins));
  const bars = Object.entries(wins).map(([turns, times]) =>
    make(
      Number(turns) === latest ? "li.latest" : "li",
      { "data-wins": times },
      make("span.unseen", {}, `${count(times, "win")} in ${count(Number(turns), "guess")}`),
      make("span", { "aria-hidden": true }, turns),
      make(
        "span.bar-track",
        { "aria-hidden": true, "--share": times / most },
        make("i"),
        number(times),
      ),
    ),
  );
  return make("ol.distribution", { "aria-label": "Wins by number of guesses" }, bars);
}
