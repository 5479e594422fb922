// One mode on Home.

import { iconButton, openMenu } from "../dialog.js";
import { action, make } from "../dom.js";
import { icon } from "../icons.js";
import { number, say, sayCount } from "../language.js";
import { Legend } from "../legend.js";
import { link, playLink } from "../links.js";
import { handingIn } from "../players/identity.js";
import { dateText } from "../dates.js";
import { chooseLesson } from "./lessons.js";

const MOST_TILES = 64;
const PATTERN = ["correct", "present", null, "correct", null, "correct", "present"];

function today(mode) {
  const { state, turns, solved, boards, budget, more_is_better, next, guessing } = mode;
  const progress = boards > 1 && say("{solved:,} solved", { solved });
  const guesses = budget
    ? progress
      ? `${turns}/${budget}`
      : say("{turns}/{budget} guesses", { turns, budget })
    : sayCount("{count:,} guess", "{count:,} guesses", { count: turns });
  const date = next && dateText(next, { day: "numeric", month: "short" });
  const dotted = (...parts) => parts.filter(Boolean).join(" · ");
  const won = more_is_better ? say("Lasted {turns:,}", mode) : say("Won in {turns:,}", mode);
  return {
    new: say("Not started"),
    none: date ? say("Next on {date}", { date }) : say("No puzzle today"),
    playing: guessing ? dotted(guesses, progress) : say("Under way"),
    won: [icon("tick"), guessing ? won : dotted(say("Won"), say("{score} {unit}", mode))],
    lost: [icon("close"), dotted(say("Lost"), progress)],
  }[state];
}

/** A tile for each board, or for one board, the first letter of its title's last word. */
function emblem({ boards: all, title, present_colour }) {
  const boards = Math.min(all || 1, MOST_TILES);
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
  const shape = [
    sayCount("{count:,} board", "{count:,} boards", { count: boards }),
    budget ? sayCount("{count:,} guess", "{count:,} guesses", { count: budget }) : say("no limit"),
  ].join(" · ");
  const start = (label, how, style) =>
    action({ label, "aria-label": `${label}: ${title}`, ...how }, style);
  const practice = mode.practising ? say("Resume practice") : say("Practice");
  const overdue = {
    href: link(`play/${name}`, { date: mode.overdue }),
    "aria-label": say("Finish yesterday’s {title}", { title }),
  };
  return make(
    "li.card.panel",
    { "data-mode": name, "data-state": state, "data-streak": streak },
    emblem(mode),
    make("div.card-name", make("h3", make("bdi", title)), make("p.state", today(mode))),
    make(
      "a.streak",
      { href: link("stats", { mode: name }) },
      icon("flame"),
      make("b", number(streak)),
      " ",
      make("small", say("streak")),
    ),
    mode.carried && make("small", say("The streak includes days from another game.")),
    make("p.about", mode.guessing && [make("b", shape), make("br")], make("bdi", mode.description)),
    make(
      "div.buttons",
      mode.lessons && start(say("Lesson"), { run: () => chooseLesson(name) }),
      state !== "none" && start(say("Daily"), { href: playLink(name) }, over ? "" : ".primary"),
      start(practice, { href: playLink(name, "practice") }),
      iconButton("more", say("More: {title}", { title }), () => options(mode, move)),
    ),
    mode.overdue && make("div.buttons", start(say("Finish yesterday’s"), overdue)),
  );
}

function options({ name, title, place, own_list }, move) {
  const handIn = own_list && handingIn(name, title);
  const moving = (label, to) => ({ label, run: () => move(name, to) });
  openMenu(title, [
    place === "pinned" ? moving(say("Unpin"), "listed") : moving(say("Pin to the top"), "pinned"),
    place === "hidden" ? moving(say("Show again"), "listed") : moving(say("Hide"), "hidden"),
    { label: say("How to play"), href: link("help", { mode: name }) },
    { label: say("Stats and past dailies"), href: link("stats", { mode: name }) },
    handIn && { label: say("Hand in"), run: handIn },
  ]);
}
