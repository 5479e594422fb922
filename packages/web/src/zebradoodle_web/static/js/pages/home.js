import { get } from "../api.js";
import { byId, fill, make } from "../dom.js";
import { icon } from "../icons.js";
import { link, playLink } from "../links.js";
import { showNotice } from "../notices.js";
import { loadStatus } from "../status.js";
import { offerBackup, showBackupError } from "../errors.js";
import { onChange, watch } from "../watch.js";
import { count, dateText, number } from "../wording.js";

const PATTERN = ["correct", "present", null, "correct", null, "correct", "present"];

function today({ state, turns, solved, boards, budget }) {
  const progress = boards > 1 ? ` · ${solved} solved` : "";
  return {
    new: "Not started",
    playing: budget
      ? `${turns}/${budget}${progress || " guesses"}`
      : count(turns, "guess") + progress,
    won: [icon("tick"), `Won in ${turns}`],
    lost: [icon("close"), `Lost${progress}`],
  }[state];
}

/** A tile for each board, or for one board, its title's first letter. */
function emblem({ boards, title, present_colour }) {
  const side = Math.ceil(Math.sqrt(boards));
  const tiles = Array.from({ length: boards }, (_, index) => {
    const mark =
      boards === 1 && present_colour !== "yellow" ? "present" : PATTERN[index % PATTERN.length];
    return make("i", { "data-mark": mark }, boards === 1 && [...title][0]);
  });
  return make(
    "div.emblem",
    { "aria-hidden": true, "data-present": present_colour, "--side": side },
    tiles,
  );
}

function card(mode) {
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
    make("div.card-name", {}, make("h2", {}, title), make("p.state", {}, today(mode))),
    make(
      "a.streak",
      { href: link("stats", { mode: name }) },
      icon("flame"),
      make("b", {}, number(streak)),
      " ",
      make("small", {}, "streak"),
    ),
    make("p.about", {}, make("b", {}, shape), " ", mode.description),
    make(
      "div.buttons",
      {},
      start("daily", "Daily", !over),
      start("practice", mode.practising ? "Resume practice" : "Practice", false),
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

const draw = onChange((date, edition, cards) => {
  const done = cards.filter(({ state }) => state === "won" || state === "lost").length;
  const day = dateText(date, { weekday: "long", day: "numeric", month: "long" });
  byId("today").textContent = `${day} · #${number(edition)}`;
  byId("progress").textContent =
    done === 0
      ? "Pick a puzzle, any puzzle."
      : done < cards.length
        ? `${done} of ${cards.length} finished.`
        : "All finished. More at midnight.";
  fill(byId("cards"), cards.map(card));
});

watch(async () => {
  const [status, home] = await Promise.all([loadStatus(), get("home")]);
  draw(home.date, home.number, home.cards);
  byId("own-words").hidden = !status.allowed.includes("lists");
  home.problems.forEach((problem, index) => showNotice(`plugin-${index}`, problem));
  offerBackup(home, status);
  showBackupError(home.backup_error);
});
