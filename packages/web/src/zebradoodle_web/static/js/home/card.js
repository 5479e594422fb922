// One mode on Home.

import { iconButton, openDialog } from "../dialog.js";
import { action, make } from "../dom.js";
import { icon } from "../icons.js";
import { Legend } from "../legend.js";
import { link, playLink } from "../links.js";
import { count, dateText, number } from "../wording.js";

const MOST_TILES = 64;
const PATTERN = ["correct", "present", null, "correct", null, "correct", "present"];

function today({ state, turns, solved, boards, budget, more_is_better, next }) {
  const progress = boards > 1 ? ` · ${solved} solved` : "";
  return {
    new: "Not started",
    none: next
      ? `Next on ${dateText(next, { day: "numeric", month: "short" })}`
      : "No puzzle today",
    playing: budget
      ? `${turns}/${budget}${progress || " guesses"}`
      : count(turns, "guess") + progress,
    won: [icon("tick"), more_is_better ? `Lasted ${turns}` : `Won in ${turns}`],
    lost: [icon("close"), `Lost${progress}`],
  }[state];
}

/** A tile for each board, or for one board, the first letter of its title's last word. */
function emblem({ boards: all, title, present_colour }) {
  const boards = Math.min(all, MOST_TILES);
  const legend = new Legend([{ name: "present", colour: present_colour }]);
  const side = Math.ceil(Math.sqrt(boards));
  const tiles = Array.from({ length: boards }, (_, index) => {
    const mark =
      boards === 1 && present_colour !== "yellow" ? "present" : PATTERN[index % PATTERN.length];
    return make("i", legend.look(mark), boards === 1 && [...title.split(" ").at(-1)][0]);
  });
  return make("div.emblem", { "aria-hidden": true, "--side": side }, tiles);
}

/** `move(name, place)` pins or hides the mode, or undoes that. */
export function card(mode, move) {
  const { name, title, boards, budget, state, streak } = mode;
  const over = state === "won" || state === "lost";
  const shape = `${count(boards, "board")}, ${budget ? count(budget, "guess") : "no limit"}.`;
  const start = (kind, label, primary) =>
    make(
      primary ? "a.button.primary" : "a.button",
      { href: playLink(name, kind), "aria-label": `${label}: ${title}` },
      label,
    );
  return make(
    "li.card.panel",
    { "data-mode": name, "data-state": state, "data-streak": streak },
    emblem(mode),
    make(
      "div.card-name",
      {},
      make("h3", {}, make("bdi", {}, title)),
      make("p.state", {}, today(mode)),
    ),
    make(
      "a.streak",
      { href: link("stats", { mode: name }) },
      icon("flame"),
      make("b", {}, number(streak)),
      " ",
      make("small", {}, "streak"),
    ),
    make("p.about", {}, make("b", {}, shape), " ", make("bdi", {}, mode.description)),
    make(
      "div.buttons",
      {},
      state !== "none" && start("daily", "Daily", !over),
      start("practice", mode.practising ? "Resume practice" : "Practice", false),
      iconButton("more", `More: ${title}`, () => options(mode, move)),
    ),
    mode.overdue &&
      make(
        "div.buttons",
        {},
        make(
          "a.button",
          {
            href: link(`play/${name}`, { date: mode.overdue }),
            "aria-label": `Finish yesterday’s ${title}`,
          },
          "Finish yesterday’s",
        ),
      ),
  );
}

function options({ name, title, place }, move) {
  const moving = (label, to) => action({ label, run: () => (dialog.close(), move(name, to)) });
  const dialog = openDialog(
    title,
    make(
      "div.menu",
      {},
      place === "pinned" ? moving("Unpin", "listed") : moving("Pin to the top", "pinned"),
      place === "hidden" ? moving("Show again", "listed") : moving("Hide", "hidden"),
      action({ label: "How to play", href: link("help", { mode: name }) }),
      action({ label: "Stats and past dailies", href: link("stats", { mode: name }) }),
    ),
  );
}
