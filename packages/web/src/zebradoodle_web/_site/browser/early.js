// Answers the API while Python is on its way, from what the builder drew and what is stored.
//
// What a player does goes into the store's journal before it is answered. Python replays the journal
// into the save before any other request. It also leaves a summary of the save, so that a later visit
// starts here too. Where neither tells enough, the answer is null and the request waits for Python.

import { build } from "./build.js";
import { loadSheet, loadWords } from "./openings.js";
import { SpellingGame } from "./spelling-game.js";
import { UsualGame } from "./usual-game.js";

const LEVELS = ["normal", "hard", "ultra"];
const DAY = 24 * 60 * 60 * 1000;
const ROUTES = [
  [/^GET status$/, status],
  [/^GET home$/, home],
  [/^GET modes\/([^/]+)\/rules$/, rules],
  [/^POST games$/, start],
  [/^GET games\/([^/]+)$/, withGame(show)],
  [/^GET games\/([^/]+)\/keyboard$/, withGame((_, { keyboard }) => ({ document: keyboard }))],
  [/^POST games\/([^/]+)\/guesses$/, withGame(guess)],
  [/^POST games\/([^/]+)\/give-up$/, withGame(giveUp)],
  [/^POST games\/([^/]+)\/notes$/, withGame(note)],
];

export const clockOf = (now) => ({ now: now.getTime() / 1000, offset: -now.getTimezoneOffset() });

/** The player's own calendar date, as YYYY-MM-DD. */
export const dateOf = (now) =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

const daysBetween = (first, last) => (Date.parse(last) - Date.parse(first)) / DAY;

/** A view is of use only to a page of the same build and language. */
export const stampFor = (language) => `${build.id} ${language}`;

/**
 * Resolves to `{reply, needsPython}`, or to null. `needsPython` is true of a game whose moves
 * can't be played here.
 */
export async function answerEarly(store, method, path, body, language, now = new Date()) {
  const asked = `${method} ${path.replace(/^api\/|\?lang=\w+$/g, "")}`;
  const [pattern, route] = ROUTES.find(([each]) => each.test(asked)) ?? [];
  if (!route) return null;
  for (;;) {
    const saved = await store.look();
    const visit = visitOf(saved, language, now);
    const fields = JSON.parse(body ?? "{}");
    const outcome = visit && (await route(visit, asked.match(pattern)[1], fields));
    if (!outcome) return null;
    const { status = 200, document, keep, needsPython = false } = outcome;
    const journal = keep && [...saved.journal.filter(({ id }) => id !== keep.id), keep];
    // If another tab has moved meanwhile, the request is answered again.
    if (!keep || (await store.write(saved, { journal }))) {
      return { reply: { status, document: structuredClone(document) }, needsPython };
    }
  }
}

/** What is known of the player, or null if the save has changed since its summary. */
function visitOf({ revision, journal, summary }, language, now) {
  const [today, stamp, isFirst] = [dateOf(now), stampFor(language), revision === "new"];
  if (!isFirst && (summary?.revision !== revision || summary.date > today)) return null;
  const { settings, games = [], homes } = isFirst ? build.status : summary;
  const current = summary?.stamp === stamp;
  const stored = games
    .filter((game) => !journal.some(({ id }) => id === game.id))
    .map((game) => {
      const isTrue = current && summary.date === today && !game.view.scene.clock?.running;
      return { ...game, steps: [], stamp: isTrue && stamp };
    });
  return {
    now,
    today,
    language,
    stamp,
    isFirst,
    settings,
    journal,
    games: [...stored, ...journal],
    home: current && homes?.[today],
  };
}

function todayOf({ now, today }) {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const number = daysBetween(build.firstDay, today) + 1;
  return { date: today, number, seconds_left: Math.ceil((midnight - now) / 1000) };
}

function status(visit) {
  return { document: { ...build.status, settings: visit.settings, today: todayOf(visit) } };
}

async function home(visit) {
  const sheet = visit.isFirst && (await loadSheet(build.home, visit.language));
  const line = sheet?.index?.[visit.today];
  const drawn = line === undefined ? visit.home : sheet.read(line);
  const played = visit.journal.filter(({ steps }) => steps.length);
  // What an earlier day's game did to a streak is for Python to say.
  const known = ({ date, stamp }) => stamp === visit.stamp && (!date || date === visit.today);
  if (!drawn || !played.every(known)) return null;
  const cards = drawn.cards.map((card) =>
    played.filter(({ mode }) => mode === card.name).reduce(cardAfter, card),
  );
  return { document: { ...drawn, ...todayOf(visit), cards } };
}

function cardAfter(card, { date, view: { status, guesses, result, scene } }) {
  if (status === "playing" && !guesses.length) return card;
  if (!date) return { ...card, practising: status === "playing" };
  const grids = scene.parts.flatMap((part) => part.grids ?? []);
  const streaks = status === card.state ? {} : { won: card.streak + 1, lost: 0 };
  return {
    ...card,
    state: status,
    turns: guesses.length,
    score: result?.score ?? null,
    solved: grids.filter(({ state }) => state === "solved").length,
    streak: streaks[status] ?? card.streak,
  };
}

const sheetOf = (mode, { language }) =>
  loadSheet(Object.hasOwn(build.modes, mode) && build.modes[mode], language);

async function rules(visit, mode) {
  const sheet = await sheetOf(mode, visit);
  return sheet && { document: sheet.read(sheet.index.rules) };
}

async function start(visit, _, fields) {
  const { mode, kind = "daily", date, lesson = null, difficulty, fresh, ...others } = fields;
  const isDaily = kind === "daily" && lesson === null && (date ?? visit.today) === visit.today;
  const isPractice = kind === "practice" && !date;
  if (!(isDaily || isPractice) || Object.values(others).some((it) => it !== null)) return null;
  const day = isDaily ? visit.today : null;
  const last = visit.games.findLast(
    (game) => game.mode === mode && game.date === day && game.puzzle.lesson === lesson,
  );
  if (last && last.stamp !== visit.stamp) return null;
  const resumes = last && (isDaily || !(last.view.result || (fresh && isBegun(last))));
  const found = resumes ? last : await deal(visit, mode, day, lesson);
  if (!found) return null;
  const level = difficulty ?? (resumes ? null : visit.settings.difficulty);
  const game = level && !isBegun(found) ? atLevel(found, level, visit) : found;
  return { ...(await show(visit, game)), keep: game !== last && game };
}

async function show(visit, game) {
  const usual = await usualRules(visit, game);
  // The guesses are on their way while the first is typed.
  if (usual) loadWords(usual.words);
  return { document: game.view, needsPython: !usual && game.view.open };
}

const isBegun = ({ view }) => Boolean(view.result) || view.guesses.length > view.preset;

function lineFor(visit, { dailies, practice, lessons }, mode, date, lesson) {
  if (date) return dailies[date];
  // Only Python knows of a lesson under way, and it has more practice games than these few.
  if (!visit.isFirst) return undefined;
  if (lesson !== null) return new Map(lessons).get(lesson);
  const isSpare = (line) => !visit.journal.some((game) => game.mode === mode && game.line === line);
  const spare = practice.filter(isSpare);
  return spare[Math.floor(Math.random() * spare.length)];
}

async function deal(visit, mode, date, lesson) {
  const sheet = await sheetOf(mode, visit);
  const line = sheet ? lineFor(visit, sheet.index, mode, date, lesson) : undefined;
  if (line === undefined) return null;
  const { puzzle, view, keyboard, layouts } = sheet.read(line);
  const digits = (byte) => byte.toString(16).padStart(2, "0");
  const id = Array.from(crypto.getRandomValues(new Uint8Array(12)), digits).join("");
  return {
    ...{ id, mode, date, puzzle, opened: clockOf(visit.now), steps: [], stamp: visit.stamp, line },
    view: { ...view, id },
    keyboard: { ...keyboard, keys: layouts[visit.settings.keyboard] },
  };
}

/** The game at the nearest difficulty that its mode offers. */
function atLevel(game, wanted, { language }) {
  const { view } = game;
  const level = view.difficulties.findLast((it) => LEVELS.indexOf(it) <= LEVELS.indexOf(wanted));
  const [kind, ...rest] = view.scene.caption;
  const names = build.levels[language] ?? build.levels.en;
  const caption = [kind, names[level], ...rest.slice(view.difficulty === "normal" ? 0 : 1)];
  const scene = { ...view.scene, caption: caption.filter(Boolean) };
  return { ...game, difficulty: wanted, view: { ...view, difficulty: level, scene } };
}

/** What it takes to play `game` here, if it has the usual rules and the builder dealt it. */
async function usualRules(visit, { mode, date, line, puzzle, view }) {
  const sheet = await sheetOf(mode, visit);
  line ??= sheet?.index.dailies[date];
  const opening = sheet && line !== undefined && sheet.read(line);
  // A hint changes the ending, and so leaves the game to Python.
  const isSame = opening && JSON.stringify(opening.puzzle) === JSON.stringify(puzzle);
  return isSame && !view.hints && opening.usual;
}

function withGame(route) {
  return (visit, id, fields) => {
    const game = visit.games.find((each) => each.id === id && each.stamp === visit.stamp);
    return game && route(visit, game, fields);
  };
}

const playing = ({ settings }, game, usual) =>
  new (usual.spelling ? SpellingGame : UsualGame)(game, usual, settings.palette);

async function guess(visit, game, { guess: text, turn }) {
  const usual = countsAsDealt(visit, game) && (await usualRules(visit, game));
  const words = usual && (await loadWords(usual.words));
  if (!words) return null;
  if (turn !== game.view.guesses.length) {
    const [code, error] = usual.phrases.stale_turn;
    return { status: 409, document: { ...game.view, error, error_code: code } };
  }
  const view = playing(visit, game, usual).guess(text, words);
  return view?.error ? { status: 422, document: view } : stepped(visit, game, view, "guess", text);
}

async function giveUp(visit, game) {
  const usual = countsAsDealt(visit, game) && (await usualRules(visit, game));
  const view = usual && playing(visit, game, usual).giveUp();
  return stepped(visit, game, view, "give_up");
}

function note(visit, game, { target, level }) {
  const notes = Object.entries({ ...game.view.notes, [target]: level }).filter(([, it]) => it);
  const view = { ...game.view, notes: Object.fromEntries(notes) };
  return stepped(visit, game, view, "note", target, level);
}

/** A daily becomes an archive game unless it is begun on its day, and finished by the next. */
const countsAsDealt = ({ today }, game) =>
  !game.date || daysBetween(game.date, today) <= (isBegun(game) ? 1 : 0);

/** `action` names a method of Python's `Player`, and `values` are what follows the game's id. */
function stepped({ now }, game, view, action, ...values) {
  if (!view) return null;
  const steps = [...game.steps, { action, values, ...clockOf(now) }];
  return { document: view, keep: { ...game, view, steps } };
}
