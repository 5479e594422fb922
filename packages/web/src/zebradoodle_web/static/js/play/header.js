import { byId, fill, make } from "../dom.js";
import { dateText, number } from "../wording.js";
import { solvedBoards } from "./speech.js";

const LEVELS = { hard: "Hard", ultra: "Ultra" };

function figure(value, ...name) {
  return make("span", {}, make("b", {}, value), " ", make("small", {}, name), " ");
}

export function drawHeader(view, today) {
  const year = view.date?.startsWith(today.date.slice(0, 4)) ? undefined : "numeric";
  const edition = view.date
    ? [
        `${view.kind === "archive" ? "Archive " : ""}#${number(view.number)}`,
        dateText(view.date, { day: "numeric", month: "short", year }),
      ]
    : [view.kind === "practice" ? "Practice" : "Challenge"];
  document.title = `${view.title} ${edition[0]} · Zebradoodle`;
  byId("title").textContent = view.title;
  byId("edition").textContent = [...edition, LEVELS[view.difficulty]].filter(Boolean).join(" · ");
  byId("hinted").hidden = !view.hints;

  const turns = view.guesses.length;
  const counted = view.status === "playing" && view.budget !== null;
  const value = counted ? view.budget - turns : turns;
  const noun = value === 1 ? "guess" : "guesses";
  fill(
    byId("tally"),
    view.boards.length > 1 && figure(`${solvedBoards(view)}/${view.boards.length}`, "solved"),
    counted ? figure(value, make("span.wordy", {}, `${noun} `), "left") : figure(value, noun),
  );
}
