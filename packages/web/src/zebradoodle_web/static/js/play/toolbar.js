// The buttons in the header: a hint, how to play, and the menu.

import { get } from "../api.js";
import { iconButton, openDialog } from "../dialog.js";
import { action, byId, fill, hasTouchScreen, make, set } from "../dom.js";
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
    const button = iconButton(name, label, (event) => {
      if (event.detail > 0) this.#focusGame();
      run();
    });
    button.id = name;
    button.append(make("small", { "aria-hidden": true }, label));
    return button;
  }
}

function help(view, notes) {
  return attempt(async () => {
    const card = await get(
      `modes/${view.mode}/${view.kind === "lesson" ? "lesson-rules" : "rules"}`,
    );
    openDialog(say("How to play {title}", { title: view.title }), [
      ruleCard(card),
      controlsHelp(view, notes.possible),
    ]);
  });
}

/** The difficulties that this mode offers, for as long as the game can change to one. */
function difficulties(game, closing) {
  const { difficulties: offered, difficulty, guesses, preset, open } = game.view;
  if (offered.length < 2 || guesses.length > preset || !open) return null;
  const buttons = offered.map((each) => {
    const run = closing(() =>
      attempt(() => game.changeDifficulty(each), say("The difficulty has not changed.")),
    );
    const button = action({ label: LEVELS[each], run });
    set(button, "aria-pressed", `${each === difficulty}`);
    return button;
  });
  return make(
    "div.buttons",
    { role: "group", "aria-label": say("Difficulty of this game") },
    buttons,
  );
}

function menu(game, input, notes) {
  const { mode, kind, open } = game.view;
  const closing = (run) => () => {
    dialog.close();
    run();
  };
  const finish = finishing(game);
  const entries = [
    { label: say("How to play"), run: closing(() => help(game.view, notes)) },
    notes.possible && { label: say("Notes"), run: closing(() => notes.take(true)) },
    open &&
      input?.showDeviceKeyboard &&
      hasTouchScreen() && {
        label: say("Use this device’s keyboard"),
        run: closing(() => input.showDeviceKeyboard()),
      },
    kind !== "daily" && { label: say("Today’s daily"), href: playLink(mode, "daily") },
    kind !== "practice" && { label: say("Practice"), href: playLink(mode, "practice") },
    { label: say("Stats and past dailies"), href: link("stats", { mode }) },
    { label: say("Challenge a friend"), href: link("challenge", { mode }) },
    { label: say("Settings"), href: link("settings") },
  ];
  const dialog = openDialog(
    say("Menu"),
    make(
      "div.menu",
      {},
      difficulties(game, closing),
      entries.map((entry) => entry && action(entry)),
      open && action({ ...finish, run: closing(finish.run) }, ".danger"),
    ),
  );
}
