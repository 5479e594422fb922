// Runs the engine, in any of the kinds of worker in workers.js. It stores nothing: pages do.

import { DataFolder } from "./data-folder.js";
import { DownloadError } from "./packs.js";
import { addPacks, ENGINE, loadCoach, loadLanguage, startPython } from "./python.js";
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
  return {
    python,
    engine,
    folder: new DataFolder(python.FS, HOME),
    hasCoach: false,
    languages: new Set(),
  };
}

/** Fetches the language that `path` asks for. If that fails, the path asks for English instead. */
async function inLanguage({ python, languages }, path) {
  const [asking, code] = path.match(/(?<=[?&])lang=(\w+)$/) ?? [];
  try {
    if (code && !languages.has(code)) await loadLanguage(python, code);
    languages.add(code);
    return path;
  } catch {
    return path.slice(0, -asking.length - 1);
  }
}

async function answer({ method, path, body, now, offset, newPage, journal, save }) {
  const running = await (starting ??= start());
  const { python, engine, folder } = running;
  if (!save.files && save.revision !== folder.revision) return { needsFiles: true };
  if (save.files) folder.load(save);
  if (!running.hasCoach && engine.needs_coach(path)) {
    await loadCoach(python, progressOf("coach"));
    running.hasCoach = true;
  }
  path = await inLanguage(running, path);
  const ask = () =>
    engine.answer(method, path, body, now, offset, newPage, JSON.stringify(journal));
  let reply;
  while ((reply = ask()).startsWith('{"needs"')) {
    folder.undoChanges();
    await addPacks(python, [JSON.parse(reply).needs], progressOf("words"));
  }
  // A read changes nothing worth keeping, unless it brought new words or games, or set a damaged
  // save aside.
  const wrote = method !== "GET" || newPage || journal.length || reply.startsWith('{"status": 503');
  return { reply, changes: wrote ? folder.changes() : null };
}

async function explain(error) {
  // Python may be past saving, and so is started afresh. A download can simply be tried again.
  const running = await starting.catch(() => null);
  if (!running || !(error instanceof DownloadError)) starting = null;
  if (error instanceof DownloadError) return { error: error.message };
  console.error(error);
  await forgetSnapshot();
  const cause = String(error.message)
    .split("\n")
    .findLast((line) => /^\S*Error/.test(line));
  return { error: "python", cause: cause ?? error.message };
}

/** Resolves to the name of a lock that is held until this worker dies, or null without locks. */
function holdLock() {
  const name = `engine-${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;
  return new Promise((resolve, reject) => {
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
  }).catch(() => null);
}

async function listen(port, lock) {
  port.onmessage = ({ data }) => {
    waiting.add(port);
    queue = queue.then(async () => {
      port.postMessage(await answer(data).catch(explain));
      waiting.delete(port);
    });
  };
  port.postMessage({ ready: true, lock: await lock });
}

// A page's own worker dies only with the page, and so needs no lock.
if ("DedicatedWorkerGlobalScope" in self) {
  listen(self, null);
} else {
  let lock;
  const connect = ({ ports: [port] }) => port && listen(port, (lock ??= holdLock()));
  addEventListener("onconnect" in self ? "connect" : "message", connect);
}
