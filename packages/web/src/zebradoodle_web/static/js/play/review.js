// The coach's review: a chart of how each guess narrowed the answers, with its grades.

import { get } from "../api.js";
import { openDialog } from "../dialog.js";
import { fill, make } from "../dom.js";
import { number } from "../wording.js";

const KEY =
  "Bars show the answers left before and after each guess, on a log scale. Skill sets your guess " +
  "against the coach’s, out of 100. Luck is 50 when a guess did as well as could be expected.";

export async function openReview(view) {
  const content = make("div", { role: "status" }, make("p", {}, "The coach is thinking…"));
  const chart = make("div");
  openDialog("Review", [content, chart]);
  try {
    const { summary, guesses } = await get(`games/${view.id}/review`);
    const most = Math.max(1, ...guesses.map((guess) => guess.before));
    fill(content, make("p.standing", {}, summary));
    if (guesses.length) {
      fill(
        chart,
        make(
          "ol.review",
          {},
          guesses.map((guess) => entry(guess, most)),
        ),
        make("p.soft", {}, KEY),
      );
    }
  } catch (error) {
    fill(content, make("p", {}, error.message));
  }
}

function entry({ guess, before, after, skill, luck, coach }, most) {
  const share = (answers) => Math.log1p(answers) / Math.log1p(most);
  const grade = (name, value) =>
    value !== null && make("span", {}, `${name} `, make("b", {}, value), " ");
  return make(
    "li",
    {},
    make(
      "p",
      {},
      make("b.guessed", {}, guess),
      ` ${number(before)} → ${after ? `${number(after)} left` : "none left"}`,
    ),
    make(
      "div.narrowing",
      { "--before": share(before), "--after": share(after) },
      make("i"),
      make("i"),
    ),
    make(
      "p.grades",
      {},
      skill === null && "Played for you",
      grade("Skill", skill),
      grade("Luck", luck),
      coach === guess ? make("span", {}, "The coach’s choice too") : grade("Coach", coach),
    ),
  );
}
