import { fill, make } from "./dom.js";
import { say } from "./language.js";

/** Runs `work`, and shows what it returns, or why it failed, in the outcome of `panel`. */
export async function showOutcome(panel, work) {
  const outcome = panel.querySelector(".outcome");
  if (outcome.dataset.state === "working") return;
  outcome.dataset.state = "working";
  fill(outcome, make("p", {}, say("Working…")));
  try {
    fill(outcome, await work());
    outcome.dataset.state = "done";
  } catch (error) {
    fill(outcome, make("p", {}, error.message));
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
export function clearSent(field, sent) {
  if (field.value.startsWith(sent)) field.value = field.value.slice(sent.length);
}

/** Opens the system's file chooser, and calls `chosen` unless it is cancelled. */
export function chooseFile(accept, chosen) {
  const input = make("input", { type: "file", accept, change: () => chosen(input.files[0]) });
  input.click();
}
