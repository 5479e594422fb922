// The game on this page, as the API last told it.

import { ApiError, get, post } from "../api.js";
import { refreshPage } from "../dom.js";
import { asked, keepInAddress } from "../links.js";
import { loadStatus } from "../status.js";

const SLOW = 800; // milliseconds, after which a player wonders whether Enter was pressed

const isGone = (error) => error instanceof ApiError && error.status === 404;
const keysOf = (input) => `${input?.kind} ${input?.completions_id}`;

export class Game {
  view = null;
  keyboard = null;
  status = null;
  #request;
  #events;
  #moves = 0;
  #keyboardFor;
  #latest = Promise.resolve();

  /**
   * `events` has `changed()`, and for a move `waiting(yes)`, `failed(error, again)`, `answered()`
   * and, if `move` played it, `refused(reason)`.
   */
  constructor({ mode, kind }, events) {
    this.#request = { mode, kind, date: asked("date"), challenge: asked("challenge") };
    if (asked("lesson") !== null) this.#request.lesson = asked("lesson");
    this.#events = events;
    this.mode = mode;
    this.kind = kind;
    this.address = JSON.stringify(this.#request);
  }

  /** Whether this page is for today's daily, but the date has changed since it was dealt. */
  get outdated() {
    return this.#isOutdated(this.view, this.status);
  }

  /** Whether hints and the review are on offer. */
  get coached() {
    return this.status.allowed.includes("coach") && this.view.can_hint;
  }

  /** Opens the game, or catches up with whatever has happened to it elsewhere. */
  async refresh() {
    const moves = this.#moves;
    const [status, view] = await Promise.all([loadStatus(), this.#current()]);
    const reloadedNextDay = !this.view && !view.open && this.#isOutdated(view, status);
    if (reloadedNextDay) return this.moveOn();
    const rearranged = status.settings.keyboard !== this.status?.settings.keyboard;
    const stillFits = view.id === this.view?.id && !rearranged && this.#keyboardFits(view);
    const keyboard = stillFits ? this.keyboard : await get(`games/${view.id}/keyboard`);
    // A move made meanwhile brought a later view than this one.
    if (moves === this.#moves) this.#take(view, status, keyboard);
  }

  /** Leaves this game for the one that the address now stands for: today's, or a new practice. */
  async moveOn() {
    const view = await post("games", { ...this.#request, fresh: this.kind === "practice" });
    const [status, keyboard] = await Promise.all([loadStatus(), get(`games/${view.id}/keyboard`)]);
    this.#moves += 1;
    this.#take(view, status, keyboard);
  }

  /** Resolves to the API's reply, or to null if there was none. Then `again()` may repeat it. */
  play(move, again) {
    return this.#inTurn(() => this.#send(move, again));
  }

  /** Plays a button's move, unless the button has gone by the time that its turn comes. */
  press(move) {
    return this.move(move, () => {
      const { buttons, offer } = this.view.scene;
      return [...buttons, offer?.button].some((button) => button?.move === move);
    });
  }

  /** As `play`, but this sees to a refusal and to a retry. */
  async move(move, offered = () => this.view.open) {
    const turn = () => this.view.guesses.length;
    const reply = await this.#inTurn(() => {
      const madeAt = turn();
      // A move whose reply was lost may have been played, and must not be played twice.
      return offered() && this.#send(move, () => turn() === madeAt && this.move(move, offered));
    });
    if (reply?.error) this.#events.refused(reply.error);
    return reply;
  }

  /** `level` 0 takes the note away. */
  note(target, level) {
    return this.#inTurn(async () => this.#take(await this.#move("notes", { target, level })));
  }

  /** Core takes no notice of this once the player has guessed. */
  async changeDifficulty(difficulty) {
    const view = await post("games", { ...this.#request, difficulty });
    this.#moves += 1;
    if (view.id === this.view.id) this.#take(view);
  }

  async giveUp() {
    this.#take(await this.#move("give-up"));
  }

  #inTurn(run) {
    this.#latest = this.#latest.then(run, run);
    return this.#latest;
  }

  /** It is safe to repeat, as the API checks the turn. */
  async #send(guess, again) {
    const slow = setTimeout(() => this.#events.waiting(true), SLOW);
    let view;
    try {
      view = await this.#move("guesses", { guess, turn: this.view.guesses.length });
    } catch (error) {
      if (![409, 422].includes(error.status)) {
        this.#events.failed(error, again);
        return null;
      }
      view = error.document;
    } finally {
      clearTimeout(slow);
      this.#events.waiting(false);
    }
    const refetch = () => get(`games/${view.id}/keyboard`).catch(() => this.keyboard);
    const keyboard = this.#keyboardFits(view) ? this.keyboard : await refetch();
    this.#events.answered();
    this.#take(view, this.status, keyboard);
    return view;
  }

  async #move(name, body) {
    try {
      return await post(`games/${this.view.id}/${name}`, body);
    } finally {
      this.#moves += 1;
    }
  }

  async #current() {
    const id = this.view?.id ?? gameLeftHere();
    try {
      if (id) return await get(`games/${id}`);
    } catch (error) {
      if (!isGone(error)) throw error;
    }
    // "Play again" on another page asks for a new game, once: a reload must not deal another.
    const fresh = this.kind === "practice" && asked("fresh") !== null;
    const view = await post("games", { ...this.#request, fresh });
    if (fresh) keepInAddress("fresh", null);
    return view;
  }

  /** The keys and completions are those of one input, and a puzzle may turn to another. */
  #keyboardFits({ scene: { input } }) {
    return !input || keysOf(input) === this.#keyboardFor;
  }

  #isOutdated(view, status) {
    const { kind, date, challenge } = this.#request;
    return kind === "daily" && !date && !challenge && view.date !== status.today.date;
  }

  #take(view, status = this.status, keyboard = this.keyboard) {
    if (view.id !== this.view?.id) history.replaceState({ game: view.id }, "");
    if (keyboard !== this.keyboard) this.#keyboardFor = keysOf(view.scene.input);
    if (!this.#keyboardFits(view)) refreshPage();
    Object.assign(this, { view: veiled(view), status, keyboard });
    this.#events.changed();
  }
}

/** While the player may still play on, the page knows nothing that would tell the answer. */
function veiled(view) {
  const { scene } = view;
  if (!scene.offer) return view;
  return { ...view, result: null, verdict: null, scene: { ...scene, parts: scene.offer.parts } };
}

/** Reload and Back return to the very game, even if it is finished or was yesterday's. */
function gameLeftHere() {
  const returning = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  return returning && history.state?.game;
}
