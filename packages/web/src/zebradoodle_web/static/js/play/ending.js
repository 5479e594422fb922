// What follows a result: the offer to play on, the applause, the dialog, and the bar that takes the
// keyboard's place or stands by it while play goes on.

import { confirmed } from "../dialog.js";
import { action, byId, fill, make, wantsMotion } from "../dom.js";
import { attempt } from "../errors.js";
import { say } from "../language.js";
import { handingIn } from "../players/identity.js";
import { onChange } from "../watch.js";
import { confetti } from "./confetti.js";
import { openResult, playAgain } from "./result.js";
import { boardsOf } from "./scene.js";

const APPLAUSE = 1100; // milliseconds

/** The button that ends an open game. */
export function finishing(game) {
  const { result, status } = game.view;
  const won = status === "won";
  const [label, title] = won ? [say("Finish"), say("Finish?")] : [say("Give up"), say("Give up?")];
  const cost = result ? say("The game ends here.") : say("The game counts as lost.");
  const run = async () => (await confirmed(title, cost, label)) && giveUp(game);
  return { label, run };
}

const giveUp = (game) => attempt(() => game.giveUp(), say("The game has not been given up yet."));

export class Ending {
  #game;
  #screen;
  #outcome = null;
  #offered = false;
  #drawBar = onChange(() => drawBar(this.#game));

  constructor(game, screen) {
    this.#game = game;
    this.#screen = screen;
  }

  /** `justNow` if the game was open until this `view`. */
  show(view, justNow) {
    const { id, open, result, status, verdict, scene } = view;
    if (open && this.#offered) this.#screen.input?.focus();
    this.#offered = Boolean(scene.offer);
    this.#drawBar(id, open, verdict, scene.offer?.text);
    const before = this.#outcome;
    // A guest's verdict changes when the host shows the word.
    this.#outcome = result && !(open && status === "lost") ? `${id} ${open || verdict}` : null;
    if (this.#outcome === before) return;
    if (!this.#outcome) {
      byId("result")?.close();
      return this.#screen.input?.focus();
    }
    byId("result")?.remove();
    const cheer = justNow && status === "won" && boardsOf(view)?.cheer !== false && wantsMotion();
    if (cheer && !scene.clock?.running) confetti();
    if (open) return;
    // Only boards have their answers in the dialog. Any other it would hide from a loser,
    // as it would hide the words to practise after a lesson.
    if (view.kind === "lesson" || (status === "lost" && !boardsOf(view)))
      return byId("afterwards").focus();
    const tell = () => this.#outcome && !byId("result") && openResult(this.#game);
    setTimeout(tell, cheer ? APPLAUSE : 0);
  }
}

function drawBar(game) {
  const [bar, { open, result, status, verdict, scene }] = [byId("afterwards"), game.view];
  const line = (text, ...buttons) => fill(bar, make("p", text), make("div.buttons", buttons));
  const seeResult = { label: say("See result"), run: () => openResult(game) };
  // Against the clock, nothing may move under the player's eyes.
  bar.hidden = !(result || scene.offer) || Boolean(scene.clock?.running);
  bar.classList.toggle("slim", open);
  if (scene.offer) {
    const { text, button, decline } = scene.offer;
    line(
      text,
      action({ label: button.label, run: () => game.press(button.move) }, ".primary"),
      action({ label: decline, run: () => giveUp(game) }),
    );
    // Neither button has the focus, since a stray Enter may still be on its way.
    bar.focus({ preventScroll: true });
  } else if (result && open) {
    line(
      verdict,
      status === "won" && action(seeResult, ".small"),
      action(finishing(game), ".small"),
    );
  } else if (result) {
    const run = game.view.kind === "lesson" && handingIn(game.view.mode, game.view.title);
    const handIn = run && action({ label: say("Hand in"), run });
    line(verdict, action(seeResult), handIn, playAgain(game, ".primary"));
  }
}
