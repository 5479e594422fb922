// Runs the engine, as a shared worker or as a page's own. It stores nothing: pages do.

import { DataFolder } from "./data-folder.js";
import { DownloadError } from "./packs.js";
import { ENGINE, loadCoach, startPython } from "./python.js";
import { forgetSnapshot } from "./snapshot.js";

const HOME = "/home/player";
const waiting = new Set();
let starting = null;
let queue = Promise.resolve();

const progressOf = (loading) => (progress) =>
  waiting.forEach((port) => port.postMessage({ loading, progress }));

async function start() {
  progressOf("engine")(0);
  const python = await startPython(progressOf("engine"));
  const engine = python.pyimport(ENGINE).Engine(HOME);
  return { python, engine, folder: new DataFolder(python.FS, HOME), hasCoach: false };
}

async function answer({ method, path, body, now, offset, save }) {
  const running = await (starting ??= start());
  const { python, engine, folder } = running;
  if (!save.files && save.revision !== folder.revision) return { needsFiles: true };
  if (!running.hasCoach && engine.needs_coach(path)) {
    await loadCoach(python, progressOf("coach"));
    running.hasCoach = true;
  }
  if (save.files) folder.load(save);
  const reply = engine.answer(method, path, body, now, offset);
  // A read changes nothing worth keeping, unless it found the save damaged and set it aside.
  const wrote = method !== "GET" || reply.startsWith('{"status": 503');
  return { reply, changes: wrote ? folder.changes() : null };
}

async function failure(error) {
  // Python may be past saving, and so is started afresh. A download can simply be tried again.
  const running = await starting.catch(() => null);
  if (!running || !(error instanceof DownloadError)) starting = null;
  if (error instanceof DownloadError) return { failure: error.message };
  console.error(error);
  await forgetSnapshot();
  const cause = String(error.message)
    .split("\n")
    .findLast((line) => /^\S*Error/.test(line));
  return { failure: `The game failed in this browser: ${cause ?? error.message}` };
}

function listen(port) {
  port.onmessage = ({ data }) => {
    waiting.add(port);
    queue = queue.then(async () => {
      port.postMessage(await answer(data).catch(failure));
      waiting.delete(port);
    });
  };
}

if ("onconnect" in self) self.onconnect = ({ ports: [port] }) => listen(port);
else listen(self);
