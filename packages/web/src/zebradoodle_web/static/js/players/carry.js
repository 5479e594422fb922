// The form that brings figures from another game.

import { call } from "../api.js";
import { action, make, refreshPage } from "../dom.js";
import { say, sayCount } from "../language.js";
import { openForm } from "../form-dialog.js";
import { field } from "../forms.js";
import { toast } from "../toast.js";
import { longDate } from "../dates.js";

const FIGURES = {
  played: say("Games played"),
  won: say("Games won"),
  streak: say("Current streak"),
  best: say("Best streak"),
};
const MOST_BARS = 30;

/** What stands under a mode's figures in Stats. */
export function carryButton(mode, stats) {
  const label = stats.carried ? say("Correct or remove") : say("Bring a streak from another game");
  return make("div.buttons", action({ label, run: () => carry(mode, stats) }, ".small"));
}

function numberField(name, label, value, required) {
  const attributes = { name, value, required, type: "number", min: 0, inputmode: "numeric" };
  return field(label, make("input", attributes));
}

/** The numbers of guesses that a win can take, as far as a form can list them. */
function possibleWins({ budget }, { distribution }) {
  const charted = Object.keys(distribution).map(Number);
  const length = Math.min(MOST_BARS, Math.max(budget ?? 0, charted.at(-1)) - charted[0] + 1);
  return Array.from({ length: length || 0 }, (_, index) => charted[0] + index);
}

function carry(mode, stats) {
  const { carried } = stats;
  const path = `modes/${mode.name}/carried`;
  const turns = possibleWins(mode, stats);
  const winFields = turns.map((n) =>
    numberField(
      `in${n}`,
      sayCount("{count:,} guess", "{count:,} guesses", { count: n }),
      carried?.distribution[n],
    ),
  );
  const done = ({ message }) => {
    toast(message);
    refreshPage();
  };
  const remove = { label: say("Remove"), run: () => call("DELETE", path).then(done) };
  const about = carried
    ? say("These figures stand as of {date}. Correct them, or give yesterday’s.", {
        date: longDate(carried.date),
      })
    : say("Give your figures as they stood yesterday. A win here today extends the streak.");
  const figureField = ([name, label]) => numberField(name, label, carried?.[name], true);
  const content = [
    make("p", about),
    make("div.pair", Object.entries(FIGURES).map(figureField)),
    make("small", say("If your game shows wins as a percentage, work out the number of games.")),
    turns.length > 0 &&
      make(
        "details",
        { open: Object.keys(carried?.distribution ?? {}).length > 0 && "" },
        make("summary", say("Wins by number of guesses (optional)")),
        make("div.pair", winFields),
      ),
  ];
  const run = (inputs) => {
    const read = (name) => Number(inputs[name].value);
    const figures = Object.fromEntries(Object.keys(FIGURES).map((name) => [name, read(name)]));
    const wins = Object.fromEntries(turns.map((n) => [n, read(`in${n}`)]));
    const distribution = { ...carried?.distribution, ...wins };
    return call("PUT", path, { ...figures, distribution }).then(done);
  };
  const title = say("Bring a streak to {title}", mode);
  openForm(title, content, { label: say("Save"), run }, carried && remove);
}
