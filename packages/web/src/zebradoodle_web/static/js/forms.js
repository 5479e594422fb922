// What the pages' forms share: their fields, their outcomes, and files in and out.

import { fill, make } from "./dom.js";
import { say } from "./language.js";

/** It is selected if `value` is the `chosen` one. */
export const option = (value, label = value, chosen) =>
  make("option", { value, selected: value === chosen }, label);

export const field = (label, input) => make("label.field", make("span", label), input);

/** Fills a field's select, which is shown only if it gives a choice. */
export function offerOptions(select, ...options) {
  fill(select, options);
  select.closest("label").hidden = select.options.length < 2;
}

const paragraph = (part) => (part && typeof part === "string" ? make("p", part) : part);

/** Runs `work`, and shows the texts and elements that it returns, or why it failed, in `panel`. */
export async function showOutcome(panel, work) {
  const outcome = panel.querySelector(".outcome");
  if (outcome.dataset.state === "working") return;
  outcome.dataset.state = "working";
  fill(outcome, paragraph(say("Working…")));
  try {
    fill(outcome, [await work()].flat().map(paragraph));
    outcome.dataset.state = "done";
  } catch (error) {
    fill(outcome, paragraph(error.message));
    outcome.dataset.state = "failed";
  }
  outcome.scrollIntoView({ block: "nearest" });
}

export function clearOutcome(panel) {
  fill(panel.querySelector(".outcome"));
}

/** Runs `work` with the form's fields, also if the form was sent before this script arrived. */
export function onSubmit(form, work) {
  const run = () => showOutcome(form, () => work(form.elements));
  form.addEventListener("submit", run);
  if ("sent" in form.dataset) queueMicrotask(run);
}

/** Takes `sent` out of a field, and leaves what was typed while its reply was on the way. */
export function clearSent(input, sent) {
  if (input.value.startsWith(sent)) input.value = input.value.slice(sent.length);
}

/** Opens the system's file chooser, and calls `chosen` unless it is cancelled. */
export function chooseFile(accept, chosen) {
  const input = make("input", { type: "file", accept, change: () => chosen(input.files[0]) });
  input.click();
}

/** Resolves to all of `file`, as a data URL. */
export function dataUrlOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** Has the browser save `text` as a file. */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
