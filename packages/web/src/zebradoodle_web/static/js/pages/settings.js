import { call, get } from "../api.js";
import { confirmed } from "../dialog.js";
import { action, byId, fill, make } from "../dom.js";
import { chooseFile, showOutcome } from "../outcome.js";
import { applyLook, loadStatus } from "../status.js";
import { attempt } from "../errors.js";
import { watch } from "../watch.js";

const progress = byId("progress");
let today;
let saving = Promise.resolve();
let changes = 0;

function choices([name, { label, about, choices: offered }]) {
  const radios = Object.entries(offered).map(([value, text]) =>
    make("label", {}, make("input", { type: "radio", name, value }), make("span", {}, text)),
  );
  return make(
    "fieldset",
    {},
    make("legend", {}, label),
    make("div.choices", {}, radios),
    make("small", {}, about),
  );
}

function show(settings) {
  if (!byId("settings").children.length)
    fill(byId("settings"), Object.entries(settings).map(choices));
  for (const radio of byId("settings").querySelectorAll("input")) {
    radio.checked = settings[radio.name].value === radio.value;
  }
  applyLook(Object.fromEntries(Object.entries(settings).map(([name, { value }]) => [name, value])));
}

byId("settings").addEventListener("change", ({ target: { name, value } }) => {
  const change = ++changes;
  // One after another, so that the last choice made is the last saved.
  saving = saving.then(() =>
    attempt(async () => {
      const settings = await call("PATCH", "settings", { [name]: value });
      if (change === changes) show(settings);
    }),
  );
});

async function report(method, path, body) {
  const { message } = await call(method, path, body);
  dispatchEvent(new Event("zebradoodle:changed"));
  return make("p", {}, message);
}

byId("export").addEventListener("click", () =>
  showOutcome(progress, async () => {
    const file = new Blob([JSON.stringify(await get("progress"))], { type: "application/json" });
    const [href, download] = [URL.createObjectURL(file), `zebradoodle-${today.date}.json`];
    make("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return make("p", {}, `Exported as ${download}.`);
  }),
);

byId("import").addEventListener("click", () => {
  chooseFile(".json,application/json", (file) =>
    showOutcome(progress, () => report("POST", "progress", file)),
  );
});

byId("clear").addEventListener("click", async () => {
  const text =
    "Every game, with its stats and streaks, will go. Settings and word lists stay. A backup is made first.";
  if (await confirmed("Clear all progress?", text, "Clear it all")) {
    const undo = {
      label: "Undo",
      run: () => showOutcome(progress, () => report("POST", "backup")),
    };
    showOutcome(progress, async () => [await report("DELETE", "progress"), action(undo)]);
  }
});

watch(async () => {
  await saving;
  const change = changes;
  const [status, settings] = await Promise.all([loadStatus(), get("settings")]);
  if (change === changes) show(settings);
  today = status.today;
  progress.hidden = false;
  for (const part of progress.querySelectorAll("[data-needs]")) {
    part.hidden = !status.allowed.includes(part.dataset.needs);
  }
});
