import { call, get } from "../api.js";
import { localStore } from "../browser-storage.js";
import { confirmed } from "../dialog.js";
import { action, byId, fill, make, refreshPage } from "../dom.js";
import { followLanguage, say, sayCount } from "../language.js";
import { chooseFile, download, showOutcome } from "../forms.js";
import { applyLook, loadStatus } from "../status.js";
import { hideError, showError } from "../errors.js";
import { showNotice } from "../notices.js";
import { onChange, watch } from "../watch.js";
import { longDate } from "../dates.js";

const progress = byId("progress");
const backups = byId("backups");
const exporter = byId("exporter").querySelector("input");
const GUESTS_EXPORT = say("Save your finished games and your settings in one file.");
let saving = Promise.resolve();
let changes = 0;
/** Choices stay on show, and are sent again, until they are saved. */
const unsaved = new Map();

function choices([name, { label, about, choices: offered }]) {
  const radios = Object.entries(offered).map(([value, text]) =>
    make("label", make("input", { type: "radio", name, value }), make("span", text)),
  );
  return make("fieldset", make("legend", label), make("div.choices", radios), make("small", about));
}

function show(settings) {
  if (!byId("settings").children.length)
    fill(byId("settings"), Object.entries(settings).map(choices));
  for (const radio of byId("settings").querySelectorAll("input")) {
    radio.checked = (unsaved.get(radio.name) ?? settings[radio.name].value) === radio.value;
  }
  applyLook(Object.fromEntries(Object.entries(settings).map(([name, { value }]) => [name, value])));
}

byId("settings").addEventListener("change", ({ target: { name, value } }) => {
  changes += 1;
  unsaved.set(name, value);
  save();
});

/** One request after another, so that the last choice made is the last saved. */
function save() {
  saving = saving.then(async () => {
    if (!unsaved.size) return;
    const sent = Object.fromEntries(unsaved);
    try {
      const settings = await call("PATCH", "settings", sent);
      for (const [name, value] of unsaved) if (sent[name] === value) unsaved.delete(name);
      hideError(save);
      show(settings);
      if (!unsaved.size) followLanguage(settings.language.value);
    } catch (error) {
      showError(error, save, say("Your choice has not been saved yet."));
    }
  });
  return saving;
}

async function report(panel, method, path, body) {
  const { message, backup } = await call(method, path, body);
  refreshPage();
  // Only the backup that this very act made can undo it.
  const undo = backup && action({ label: say("Undo"), run: () => restore(panel, backup) });
  return [message, undo];
}

function restore(panel, backup) {
  showOutcome(panel, () => report(panel, "POST", `backups/${encodeURIComponent(backup)}`));
}

function backupEntry({ name, date, label, games }) {
  const button = action({ label: say("Restore"), run: () => restore(backups, name) }, ".small");
  const about = `${label} · ${sayCount("{count:,} game", "{count:,} games", { count: games })}`;
  button.ariaLabel = say("Restore: {date}, {about}", { date: longDate(date), about });
  return make(
    "li.action.spread",
    make("p", make("b", longDate(date)), make("small", about)),
    button,
  );
}

const drawBackups = onChange((entries) => {
  const none = make("li", say("There are none yet."));
  fill(backups.querySelector("ul"), entries.length ? entries.map(backupEntry) : none);
  backups.hidden = false;
});

exporter.value = localStore.get("exporter") ?? "";

byId("export").addEventListener("click", () =>
  showOutcome(progress, async () => {
    localStore.set("exporter", exporter.value);
    const player = byId("exporter").hidden ? "" : exporter.value.trim();
    const { name: file } = await get(`progress/name?${new URLSearchParams({ player })}`);
    download(file, "application/json", JSON.stringify(await get("progress")));
    return say("Exported as {file}.", { file });
  }),
);

byId("import").addEventListener("click", () => {
  chooseFile(".json,application/json", (file) =>
    showOutcome(progress, () => report(progress, "POST", "progress", file)),
  );
});

byId("clear").addEventListener("click", async () => {
  const text = say(
    "Every game, with its stats and streaks, will go. Settings and word lists stay. A backup is made first.",
  );
  if (await confirmed(say("Clear all progress?"), text, say("Clear it all"))) {
    showOutcome(progress, () => report(progress, "DELETE", "progress"));
  }
});

watch(async () => {
  await save();
  const change = changes;
  const [status, settings] = await Promise.all([loadStatus(), get("settings")]);
  if (change === changes) show(settings);
  byId("exporter").hidden = status.role !== "solo";
  progress.hidden = false;
  byId("players").hidden = !status.players.length;
  if (status.role === "guest") byId("exported").textContent = GUESTS_EXPORT;
  for (const part of progress.querySelectorAll("[data-needs]")) {
    part.hidden = !status.allowed.includes(part.dataset.needs);
  }
  if (status.allowed.includes("import")) {
    const reply = await get("backups");
    drawBackups(reply.backups);
    showNotice("backup-error", reply.backup_error);
  }
});
