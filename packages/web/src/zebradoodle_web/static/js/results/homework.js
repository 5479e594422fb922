// The teacher's side of homework: files in, and what became of each.

import { post } from "../api.js";
import { make, refreshPage } from "../dom.js";
import { showOutcome } from "../forms.js";
import { say } from "../language.js";

const OUTCOMES = { matched: say("Matched"), new: say("New player"), refused: say("Refused") };

function line({ outcome, player, file, text }) {
  const who = make("bdi", {}, player ?? file);
  const from = player && make("small", {}, make("bdi", {}, file));
  const label = make("b", {}, OUTCOMES[outcome]);
  return make("li", { "data-outcome": outcome }, label, make("p", {}, who, " · ", text, from));
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.lastIndexOf(",") + 1));
    reader.onerror = () =>
      reject(
        new Error(
          say("{name} can’t be read. If it is a folder, give its files.", { name: file.name }),
        ),
      );
    reader.readAsDataURL(file);
  });
}

async function collect(chosen, className) {
  const read = async (file) => ({ name: file.name, data: await base64(file) });
  const files = await Promise.all(chosen.map(read));
  const report = await post("homework", { files, class: className });
  refreshPage();
  const names = report.missing.join(", ");
  return [
    make("p", {}, report.summary),
    names && make("p", {}, say("No file here from {names}.", { names })),
    make("ul.handed-in", {}, report.files.map(line)),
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
