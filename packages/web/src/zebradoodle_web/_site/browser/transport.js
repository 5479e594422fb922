// A static site's way to the API: the engine is in a worker, and the save is in this browser.
// The builder puts this module in the build's js/ folder, and its companions in site/.

import { say } from "./language.js";
import { hideNotice, showNotice } from "./notices.js";
import { Connection } from "../site/connection.js";
import { keepForOffline } from "../site/offline.js";
import { askToKeepStorage } from "../site/persistence.js";
import { openStore } from "../site/store.js";

const LOADING = { engine: say("Loading the game…"), coach: say("Loading the coach…") };
const NO_STORAGE = say(
  "This browser refuses to store your progress, so it will be lost when you leave this page.",
);

const engine = new Connection(showProgress);
const opening = openStore(() => showNotice("storage", NO_STORAGE));
let queue = Promise.resolve();
// Only a page that has just been opened brings its build's word lists into the save.
let newPage = true;

function showProgress(part, progress) {
  if (progress === null) hideNotice("loading");
  else showNotice("loading", LOADING[part], { progress });
}

/** As the web app's `send`. A reply is given only once all that it changed has been stored. */
export async function send(method, path, body) {
  const bytes = new Uint8Array(await new Blob([body ?? ""]).arrayBuffer());
  const turn = queue.then(() => exchange({ method, path, body: bytes }));
  queue = turn.catch(() => {});
  const reply = await turn;
  keepForOffline();
  if (reply.document?.status === "won" && method === "POST") askToKeepStorage();
  return reply;
}

// No lock is held, so no tab can keep another waiting. The engine answers for one revision of
// the save. If another tab has stored a later one meanwhile, the request is made again on that.
async function exchange(request) {
  const store = await opening;
  for (;;) {
    const now = new Date();
    const clock = { now: now.getTime() / 1000, offset: -now.getTimezoneOffset() };
    let save = { revision: await store.revision() };
    let outcome = await engine.ask({ ...request, ...clock, newPage, save });
    if (outcome.needsFiles) {
      save = await store.read();
      outcome = await engine.ask({ ...request, ...clock, newPage, save });
    }
    if (!outcome.changes || (await store.write(save.revision, outcome.changes))) {
      newPage = false;
      return JSON.parse(outcome.reply);
    }
  }
}
