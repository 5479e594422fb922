// Hints. The first of a game is asked for twice, since it marks the game for good. The move is
// given only by its own button, however often the bulb is pressed.

import { post } from "../api.js";
import { confirmed } from "../dialog.js";
import { refreshPage } from "../dom.js";
import { say } from "../language.js";
import { dismissal, hideNotice, showNotice } from "../notices.js";

const turnOf = ({ id, guesses }) => `${id} ${guesses.length}`;
let asking = null;

/** Shows the first step of a hint. */
export async function showHint(game, screen) {
  if (asking === turnOf(game.view)) return;
  const warning = game.view.hint_warning;
  const agreed =
    !warning || (await confirmed(say("Take a hint?"), warning, say("Take it"), ".primary"));
  if (agreed) await ask(game, screen, 1);
}

async function ask(game, screen, step) {
  const turn = turnOf(game.view);
  if (asking === turn) return;
  asking = turn;
  tell(game, screen, { turn, text: say("The coach is thinking…") });
  try {
    const { text, guess } = await post(`games/${game.view.id}/hints`, { step });
    tell(game, screen, { turn, step, text, guess });
    refreshPage();
  } catch (error) {
    tell(game, screen, { turn, text: error.message });
  }
  asking = null;
}

function tell(game, screen, { turn, step, text, guess }) {
  if (turn !== turnOf(game.view)) return;
  const suggest = "boards" in game.view ? say("Suggest a guess") : say("Suggest a move");
  const play = () => {
    hideNotice("hint");
    screen.input?.focus();
    game.move(guess, () => turn === turnOf(game.view));
  };
  const more = [
    step === 1 && { label: suggest, run: () => ask(game, screen, 2) },
    guess && { label: say("Play it"), run: play },
  ].filter(Boolean);
  if (guess) screen.input?.pointAt?.(guess);
  if (!step) screen.input?.focus();
  showNotice("hint", text, { actions: [...more, dismissal("hint")] });
}
