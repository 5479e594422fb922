// A mode's record, as the stats page and the end of a game both show it.

import { make } from "./dom.js";
import { say, sayCount } from "./language.js";
import { number, percent } from "./wording.js";

const MOST_BARS = 20;

export function figures({ played, won, current_streak, best_streak, distribution }, moreIsBetter) {
  const longest = Object.keys(distribution).findLast((turns) => distribution[turns]) ?? "–";
  const values = [
    [say("Played"), number(played)],
    moreIsBetter ? [say("Longest"), longest] : [say("Won"), played ? percent(won / played) : "–"],
  ];
  if (current_streak !== undefined) {
    values.push([say("Streak"), number(current_streak)], [say("Best streak"), number(best_streak)]);
  }
  const pairs = values.map(([name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value)),
  );
  return make("dl.figures", {}, pairs);
}

/** `wins` as bars of `{first, last, times}`. Where there would be too many, each has several scores. */
export function bars(wins) {
  const scores = Object.keys(wins).map(Number);
  const each = scores.length <= MOST_BARS ? 1 : Math.ceil(scores.length / 10);
  return scores.flatMap((first, index) => {
    const own = index % each ? [] : scores.slice(index, index + each);
    return own.length
      ? { first, last: own.at(-1), times: own.reduce((sum, n) => sum + wins[n], 0) }
      : [];
  });
}

/** Games by number of guesses, the best first. The bar for `latest` stands out. */
export function distribution(wins, moreIsBetter, latest) {
  const all = moreIsBetter ? bars(wins).reverse() : bars(wins);
  const most = Math.max(1, ...all.map(({ times }) => times));
  const label = ({ first, last }) => (first === last ? `${first}` : `${first}–${last}`);
  const items = all.map((bar) => {
    const { first, last, times } = bar;
    const values = { guesses: label(bar), count: times };
    const told = moreIsBetter
      ? sayCount(
          "Guesses lasted: {guesses}. {count:,} game.",
          "Guesses lasted: {guesses}. {count:,} games.",
          values,
        )
      : sayCount(
          "Guesses: {guesses}. {count:,} win.",
          "Guesses: {guesses}. {count:,} wins.",
          values,
        );
    return make(
      latest >= first && latest <= last ? "li.latest" : "li",
      { "data-wins": times },
      make("span.unseen", {}, told),
      make("span", { "aria-hidden": true }, label(bar)),
      make(
        "span.bar-track",
        { "aria-hidden": true, "--share": times / most },
        make("i"),
        number(times),
      ),
    );
  });
  const name = moreIsBetter ? say("Games by guesses lasted") : say("Wins by number of guesses");
  const digits = Math.max(2, ...all.map((bar) => label(bar).length));
  return make("ol.distribution", { "aria-label": name, "--digits": digits }, items);
}
