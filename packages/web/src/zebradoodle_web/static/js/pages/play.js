import { addStyles, byId } from "../dom.js";
import { link, playLink } from "../links.js";
import { hideNotice, showNotice } from "../notices.js";
import { Game } from "../play/game.js";
import { Screen } from "../play/screen.js";
import { hideToast, toast } from "../toast.js";
import { attempt, hideError, showError } from "../errors.js";
import { say } from "../language.js";
import { onChange, watch } from "../watch.js";

const page = byId("play");
// These are fetched at once, but the first guess does not wait for them.
const styled = addStyles("play-dialogs.css");
const toolbar = Promise.all([import("../play/toolbar.js"), styled]).then(
  ([{ Toolbar }]) => new Toolbar(game, screen),
);
const ending = Promise.all([import("../play/ending.js"), styled]).then(
  ([{ Ending }]) => new Ending(game, screen),
);

// What the notice of a move that got no reply would do.
let again;
const moveAgain = () => again();

const game = new Game(page.dataset, {
  changed: showGame,
  waiting: (slow) => showNotice("waiting", slow && say("Waiting for your move to be saved…")),
  answered: () => (hideError(moveAgain), hideToast()),
  failed: (error, repeat) => {
    again = repeat;
    showError(error, moveAgain, say("Your move has had no reply yet."));
  },
  refused: toast,
});
const screen = new Screen(game, async (view, justNow) => (await ending).show(view, justNow));

const drawGame = onChange((view) => screen.show(view));
const drawButtons = onChange(async () => (await toolbar).draw());
const endTurn = onChange(() => (hideNotice("hint"), hideError(moveAgain)));

function showGame() {
  const { view, keyboard, status } = game;
  // A challenge from a word list that is not here is played in another mode.
  if (view.mode !== page.dataset.mode) {
    return location.replace(playLink(view.mode, game.kind) + location.search);
  }
  if (!screen.canDraw(view)) return attempt(() => screen.loadMore().then(showGame));
  endTurn(view.id, view.guesses.length, view.open);
  drawButtons(view.open, view.can_hint, status.allowed, view.notes);
  drawGame({ ...view, error: null }, keyboard);
  screen.input?.catchUp?.();
  page.dataset.status = view.status;
  showMidnight();
}

const uncover = onChange(() => byId("result")?.close());

function showMidnight() {
  const { guesses, preset, open, mode, date, kind } = game.view;
  const today = game.status.today.date;
  const untouched = open && guesses.length === preset && !screen.input?.begun;
  // The new day may have no puzzle, so a list with days off is left for the player to reopen.
  if (!game.view.every_day) return;
  if (game.outdated && untouched) return attempt(() => game.moveOn());
  const overtaken = game.outdated && date < today;
  uncover(overtaken);
  if (!overtaken) return hideNotice("midnight");
  const text = !open
    ? say("A new daily is out.")
    : kind === "daily"
      ? say("A new daily is out. You can finish this one first.")
      : say(
          "A new daily is out. This one is now a past daily, so a win won’t count for your streak.",
        );
  const href = link(`play/${mode}`, { date: today });
  showNotice("midnight", text, { actions: [{ label: say("Play today’s"), href }] });
}

watch(() => game.refresh());
