// The teacher's side of homework: files in, and what became of each.

import { post } from "../api.js";
import { make, refreshPage } from "../dom.js";
import { dataUrlOf, showOutcome } from "../forms.js";
import { say } from "../language.js";

const OUTCOMES = { matched: say("Matched"), new: say("New player"), refused: say("Refused") };

function line({ outcome, player, file, text }) {
  const who = make("bdi", player ?? file);
  const from = player && make("small", make("bdi", file));
  const label = make("b", OUTCOMES[outcome]);
  return make("li", { "data-outcome": outcome }, label, make("p", who, " · ", text, from));
}

async function read(file) {
  const { name } = file;
  const url = await dataUrlOf(file).catch(() => {
    throw new Error(say("{name} can’t be read. If it is a folder, give its files.", { name }));
  });
  return { name, data: url.slice(url.lastIndexOf(",") + 1) };
}

async function collect(chosen, className) {
  const files = await Promise.all(chosen.map(read));
  const report = await post("homework", { files, class: className });
  refreshPage();
  const names = report.missing.join(", ");
  return [
    report.summary,
    names && say("No file here from {names}.", { names }),
    make("ul.handed-in", report.files.map(line)),
  ];
}

/** `panel` takes files from its input, or dropped anywhere on the page. */
export function takeHomework(panel, chosenClass) {
  const input = panel.querySelector("input");
  const take = ([...files]) => {
    input.value = "";
    if (files.length) showOutcome(panel, () => collect(files, chosenClass()));
  };
  input.addEventListener("change", () => take(input.files));
  addEventListener("dragover", (event) => panel.hidden || event.preventDefault());
  addEventListener("drop", (event) => {
    if (panel.hidden) return;
    event.preventDefault();
    take(event.dataTransfer.files);
  });
}
