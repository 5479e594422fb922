// Plays games on a built site with no Python and no browser: node play_early.js SITE < GAMES
// It prints the reply to each game's start and moves, with null for one that is left to Python.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const site = process.argv[2];
const assets = readdirSync(site).find((name) => name.startsWith("static-"));
const load = (name) => import(pathToFileURL(join(site, assets, "site", name)));
globalThis.fetch = async (url) => new Response(readFileSync(url));
const { answerEarly } = await load("early.js");
const { MemoryStore } = await load("store.js");
const { build } = await load("build.js");

const played = [];
for (const { mode, now, language, settings, moves } of JSON.parse(readFileSync(0))) {
  Object.assign(build.status.settings, settings);
  const store = new MemoryStore();
  const post = async (path, body) => {
    const text = JSON.stringify(body);
    const early = await answerEarly(store, "POST", `api/${path}`, text, language, new Date(now));
    return early?.reply.document ?? null;
  };
  const views = [await post("games", { mode })];
  for (const guess of views[0] ? moves : []) {
    const { id, guesses } = views.findLast(Boolean);
    const action = guess === null ? "give-up" : "guesses";
    views.push(await post(`games/${id}/${action}`, { guess, turn: guesses.length }));
  }
  played.push(views);
}
console.log(JSON.stringify(played));
