// A static site's way to the API: the engine is in a worker, and the save is in this browser.
// The builder puts this module in the build's js/ folder, and its companions in site/.

import { language, say } from "./language.js";
import { dismissal, hideNotice, showNotice } from "./notices.js";
import { Connection } from "../site/connection.js";
import { answerEarly, clockOf, dateOf, stampFor } from "../site/early.js";
import { keepForOffline } from "../site/offline.js";
import { askToKeepStorage } from "../site/persistence.js";
import { openStore } from "../site/store.js";

const LOADING = {
  engine: say("Loading the game…"),
  words: say("Loading its words…"),
  coach: say("Loading the coach…"),
};
const STARTING = say("Starting the game…");
const NO_STORAGE = say(
  "This browser refuses to store your progress, so it will be lost when you leave this page.",
);
const NO_STATS = say("Your stats will be here once the rest of the game has loaded.");
// In milliseconds. A first visit leaves the line to its first row, and to classmates' pages.
const HEAD_START = 10_000;
const REST = 10_000;
const RESULT_WAITS = 700;
const SUMMARY_WAITS = 1000;

const opening = openStore(() => showNotice("storage", NO_STORAGE));
let engine = null;
let starting = null;
let started = false;
let restsUntil = 0;
let queue = Promise.resolve();
let [startTimer, summaryTimer] = [];
// Only a page that has just been opened brings its build's word lists into the save.
let newPage = true;
// Loading is shown only to a player who is waiting for it, or whose next move would.
let [waiting, needsPython, loading] = [0, false, null];

function showLoading() {
  if (!loading || !(waiting || needsPython)) return hideNotice("loading");
  const { part, progress } = loading;
  if (progress < 1) showNotice("loading", LOADING[part], { progress });
  else showNotice("loading", part === "engine" ? STARTING : LOADING[part]);
}

/** As the web app's `send`. A reply is given only once all that it changed has been stored. */
export async function send(method, path, body) {
  const reply = (await sendEarly(method, path, body)) ?? (await sendToPython(method, path, body));
  if (reply.document?.status === "won" && method === "POST") askToKeepStorage();
  return reply;
}

async function sendEarly(method, path, body) {
  if (started || body instanceof Blob) return null;
  if (/\/stats\?game=/.test(path)) {
    // A game's result must not wait for a download.
    const patience = new Promise((resolve) => setTimeout(resolve, RESULT_WAITS));
    await Promise.race([startQuietly(), patience]);
    if (!started) throw new Error(NO_STATS);
  }
  const store = await opening;
  const early = await answerEarly(store, method, path, body, language);
  if (!early) return null;
  needsPython ||= early.needsPython;
  startSoon(store).catch(() => {});
  return early.reply;
}

async function startSoon(store) {
  const { revision, journal } = await store.look();
  const moved = journal.some(({ steps }) => steps.length);
  if (!needsPython && !moved && revision === "new") {
    startTimer ??= setTimeout(startQuietly, HEAD_START);
  } else {
    startQuietly();
  }
}

/** A failure is told only to one who waits, and so is not tried again at once. */
async function startQuietly() {
  if (performance.now() < restsUntil) return;
  await start().catch(() => (restsUntil = performance.now() + REST));
}

function start() {
  engine ??= new Connection((part, progress) => {
    loading = part && { part, progress };
    showLoading();
  });
  starting ??= inTurn(() => exchange({ method: "GET", path: worded("api/status") })).then(
    ({ status, document }) => {
      // Only the first request after a save was damaged is told of that.
      if (status === 503) showNotice("loss", document.error, { actions: [dismissal("loss")] });
      started = true;
      needsPython = false;
      keepForOffline();
      dispatchEvent(new Event("zebradoodle:changed"));
    },
    (error) => {
      starting = null;
      throw error;
    },
  );
  return starting;
}

async function sendToPython(method, path, body) {
  waiting += 1;
  showLoading();
  try {
    // A request is timed from here, or a game against the clock would pay for the download.
    await start();
    const bytes = new Uint8Array(await new Blob([body ?? ""]).arrayBuffer());
    return await inTurn(() => exchange({ method, path, body: bytes }));
  } finally {
    waiting -= 1;
  }
}

const worded = (path) => (language === "en" ? path : `${path}?lang=${language}`);

function inTurn(work) {
  const turn = queue.then(work);
  queue = turn.catch(() => {});
  return turn;
}

/** The engine's outcome, and the state of the store that it was `seen` to answer for. */
async function ask(store, request, replays) {
  const clock = clockOf(new Date());
  const askFor = async (seen) => {
    const journal = replays ? seen.journal.map((game) => ({ ...game, view: null })) : [];
    const save = { revision: seen.revision, files: seen.files };
    const whole = { body: new Uint8Array(), newPage, ...request, ...clock, journal, save };
    return { ...(await engine.ask(whole)), seen };
  };
  const outcome = await askFor(await store.look());
  return outcome.needsFiles ? askFor(await store.read()) : outcome;
}

// No lock is held, so no tab can keep another waiting. The engine answers for one revision of the
// save and its journal. If either has changed meanwhile, the request is made again on that.
async function exchange(request) {
  const store = await opening;
  for (;;) {
    const { seen, changes, reply } = await ask(store, request, true);
    const { replayed, ...answer } = JSON.parse(reply);
    const journal = seen.journal.filter(({ id }) => !replayed.includes(id));
    const stored = { ...changes, ...(replayed.length ? { journal } : {}) };
    if (!(changes || replayed.length) || (await store.write(seen, stored))) {
      newPage = false;
      summariseSoon(store, changes?.revision ?? seen.revision, seen.summary);
      return answer;
    }
  }
}

/** Leaves what the next visit needs in order to start without Python. */
function summariseSoon(store, revision, summary) {
  const stamp = stampFor(language);
  const isCurrent = summary?.revision === revision && summary.stamp === stamp;
  if (isCurrent && summary.date === dateOf(new Date())) return;
  const summarise = async () => {
    // Looking ahead may change the engine's copy of the save. As that is not stored, it is undone.
    const request = { method: "POST", path: worded("api/summary") };
    const { seen, reply } = await ask(store, request, false);
    const { status, document } = JSON.parse(reply);
    if (status !== 200) return;
    await store.write(seen, { summary: { ...document, revision: seen.revision, stamp } });
  };
  clearTimeout(summaryTimer);
  summaryTimer = setTimeout(() => inTurn(summarise).catch(() => {}), SUMMARY_WAITS);
}
