import { byId, fill, make } from "../dom.js";
import { say, sayCount } from "../language.js";
import { dateText, number } from "../wording.js";
import { solvedBoards } from "./view.js";

export const LEVELS = { normal: say("Normal"), hard: say("Hard"), ultra: say("Ultra") };
const CORRECTED = say("A dotted tile showed another mark during play. This is its true one.");

function figure(value, ...name) {
  return make("span", {}, make("b", {}, value), " ", make("small", {}, name), " ");
}

export function drawHeader(view, today) {
  const year = view.date?.startsWith(today.date.slice(0, 4)) ? undefined : "numeric";
  const edition = view.date
    ? [
        view.kind === "archive" ? say("Archive #{number:,}", view) : `#${number(view.number)}`,
        dateText(view.date, { day: "numeric", month: "short", year }),
      ]
    : [view.kind === "practice" ? say("Practice") : say("Challenge")];
  document.title = `${view.title} ${edition[0]} · Zebradoodle`;
  byId("title").textContent = view.title;
  byId("edition").textContent = [
    ...edition,
    view.difficulty !== "normal" && LEVELS[view.difficulty],
  ]
    .filter(Boolean)
    .join(" · ");
  byId("hinted").hidden = !view.hints;

  const corrected = view.shown.some((index) => {
    const { rows, revealed } = view.boards[index];
    return revealed && `${revealed}` !== `${rows}`;
  });
  const lines = [view.prompt, corrected && CORRECTED].filter(Boolean);
  fill(
    byId("prompt"),
    lines.map((line) => make("p", { dir: "auto" }, line)),
  );

  const turns = view.guesses.length;
  const counted = view.status === "playing" && view.budget !== null;
  const value = counted ? view.budget - turns : turns;
  // Translators: these stand under the number, in the header of a game. Keep them short.
  const left = sayCount("guess left", "guesses left", { count: value });
  const played = sayCount("guess", "guesses", { count: value });
  const brief = make("span.brief", { "aria-hidden": true, "data-text": say("left") });
  fill(
    byId("tally"),
    view.boards.length > 1 && figure(`${solvedBoards(view)}/${view.boards.length}`, say("solved")),
    counted ? figure(value, make("span.wordy", {}, left), brief) : figure(value, played),
  );
}
