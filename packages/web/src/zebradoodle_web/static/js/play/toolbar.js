// The buttons in the header: a hint, how to play, and the menu.

import { get } from "../api.js";
import { iconButton, openDialog, openMenu } from "../dialog.js";
import { action, byId, fill, hasTouchScreen, make } from "../dom.js";
import { link, playLink } from "../links.js";
import { ruleCard } from "../rules.js";
import { attempt } from "../errors.js";
import { say } from "../language.js";
import { onChange } from "../watch.js";
import { controlsHelp } from "./controls-help.js";
import { finishing } from "./ending.js";
import { showHint } from "./hints.js";
import { Notes } from "./notes.js";

const LEVELS = { normal: say("Normal"), hard: say("Hard"), ultra: say("Ultra") };

export class Toolbar {
  #game;
  #screen;
  #notes;
  #focusGame = () => this.#screen.input?.focus();
  #drawTools = onChange((coached) => {
    const [game, screen, notes] = [this.#game, this.#screen, this.#notes];
    fill(
      byId("tools"),
      coached && this.#tool("hint", say("Hint"), () => showHint(game, screen)),
      this.#tool("help", say("How to play"), () => help(game.view, notes)),
      this.#tool("menu", say("Menu"), () => menu(game, screen.input, notes)),
    );
  });

  constructor(game, screen) {
    this.#game = game;
    this.#screen = screen;
  }

  draw() {
    this.#notes ??= new Notes(this.#game, this.#focusGame);
    this.#notes.draw();
    this.#drawTools(this.#game.coached && this.#game.view.open);
  }

  /** After a click, the keys go back to the game, so that Enter plays a move. */
  #tool(name, label, run) {
    const click = (event) => {
      if (event.detail > 0) this.#focusGame();
      run();
    };
    const button = iconButton(name, label, click, { id: name });
    button.append(make("small", { "aria-hidden": true }, label));
    return button;
  }
}

function help(view, notes) {
  return attempt(async () => {
    const path = view.kind === "lesson" ? "lesson-rules" : "rules";
    const card = await get(`modes/${view.mode}/${path}`);
    openDialog(say("How to play {title}", { title: view.title }), [
      ruleCard(card),
      controlsHelp(view, notes.possible),
    ]);
  });
}

/** The difficulties that this mode offers, for as long as the game can change to one. */
function difficulties(game) {
  const { difficulties: offered, difficulty, guesses, preset, open } = game.view;
  if (offered.length < 2 || guesses.length > preset || !open) return null;
  const choose = (each) => (button) => {
    button.closest("dialog").close();
    attempt(() => game.changeDifficulty(each), say("The difficulty has not changed."));
  };
  const button = (each) =>
    action({ label: LEVELS[each], run: choose(each), "aria-pressed": `${each === difficulty}` });
  const group = { role: "group", "aria-label": say("Difficulty of this game") };
  return make("div.buttons", group, offered.map(button));
}

function menu(game, input, notes) {
  const { mode, kind, open } = game.view;
  const canType = open && input?.showDeviceKeyboard && hasTouchScreen();
  const entries = [
    { label: say("How to play"), run: () => help(game.view, notes) },
    notes.possible && { label: say("Notes"), run: () => notes.take(true) },
    canType && { label: say("Use this device’s keyboard"), run: () => input.showDeviceKeyboard() },
    kind !== "daily" && { label: say("Today’s daily"), href: playLink(mode) },
    kind !== "practice" && { label: say("Practice"), href: playLink(mode, "practice") },
    { label: say("Stats and past dailies"), href: link("stats", { mode }) },
    { label: say("Challenge a friend"), href: link("challenge", { mode }) },
    { label: say("Settings"), href: link("settings") },
    open && { ...finishing(game), style: ".danger" },
  ];
  openMenu(say("Menu"), entries, difficulties(game));
}
