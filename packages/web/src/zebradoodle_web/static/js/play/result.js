// The dialog that tells of a game's result.

import { get } from "../api.js";
import { gameShare } from "../brand.js";
import { share } from "../copy.js";
import { openDialog } from "../dialog.js";
import { action, byId, fill, make } from "../dom.js";
import { recordOf } from "../figures.js";
import { link, playLink } from "../links.js";
import { attempt } from "../errors.js";
import { say } from "../language.js";
import { Legend } from "../legend.js";
import { drawText } from "./parts/text.js";
import { openReview } from "./review.js";
import { boardsOf, isPartial, partsOf } from "./scene.js";

// More answers than this, all of them found, can wait until after the stats.
const FEW = 4;

export async function openResult(game) {
  const { view, status } = game;
  const record = make("div.stack.tight");
  const onward = make("div.buttons");
  // Asked first, so that the dialog does not grow under a finger that is on its way to Share.
  await drawRecord(view, record, onward);
  if (byId("result") || game.view.id !== view.id) return;
  const shared = make("div.shared.stack.tight", { role: "status" });
  const review =
    game.coached && !view.open && action({ label: say("Review"), run: () => openReview(view) });
  const zebra = make("img", {
    src: new URL("../../img/zebra.svg", import.meta.url),
    alt: "",
    width: 120,
    height: 90,
  });
  const frame = { legend: new Legend(view.scene.legend) };
  const earlier = view.date && view.date !== status.today.date;
  const summary = make(
    "div.summary.spread",
    make(
      "div",
      make("p.standing", view.verdict),
      partsOf(view, "text").map((part) => drawText(part, frame)),
      view.hints > 0 && make("p.soft", say("This game was hinted.")),
      !earlier && view.every_day && countdown(game),
    ),
    zebra,
  );
  const boards = boardsOf(view);
  const told = boards ? answers(boards) : squares(view);
  const answersFirst = view.status === "lost" || !(boards?.total > FEW);
  const dialog = openDialog(
    view.headline,
    [shared, summary, ...(answersFirst ? [told, record, onward] : [record, onward, told])],
    [
      action({ label: say("Share"), run: () => share(gameShare(view), shared) }, ".primary"),
      review,
      view.open
        ? action({ label: say("Keep playing"), run: () => dialog.close() })
        : playAgain(game),
    ],
  );
  dialog.id = "result";
}

async function drawRecord(view, record, onward) {
  try {
    const stats = await get(`modes/${view.mode}/stats?${new URLSearchParams({ game: view.id })}`);
    fill(record, make("h3", stats.record.heading), recordOf(stats.record));
    const { mode, title, kind } = stats.up_next;
    const label = say("Next: today’s {title}", { title });
    fill(onward, kind === "daily" && action({ label, href: playLink(mode, kind) }));
  } catch (error) {
    fill(record, make("p", error.message));
    const again = () => drawRecord(view, record, onward);
    addEventListener("zebradoodle:changed", again, { once: true });
  }
}

export function playAgain(game, classes) {
  const label = say("Play again");
  if (game.kind !== "practice")
    return action({ label, href: link(`play/${game.view.mode}/practice`, { fresh: "" }) }, classes);
  return action({ label, run: () => attempt(() => game.moveOn()) }, classes);
}

/** What Share sends. A screen reader has had all that it tells. */
const squares = (view) =>
  make("p.squares.inset", { "aria-hidden": true, dir: "auto" }, gameShare(view));

function lookUp({ word, url }) {
  const attributes = { href: url, target: "_blank", rel: "noreferrer" };
  return make("span", make("a", attributes, say("Look up {word} in Wiktionary", { word })));
}

function answers(boards) {
  const { grids, total } = boards;
  const entry = ({ state, answer, lines, note, links }) => {
    const solved = state === "solved";
    const outcome = solved ? say("in {turns:,}", { turns: lines.length }) : say("missed");
    return make(
      "li",
      { "data-solved": solved },
      make("b", { dir: "auto" }, answer),
      total > 1 && make("small", " ", outcome),
      note && make("span", { dir: "auto" }, " ", note),
      links.map(lookUp),
    );
  };
  const told = grids.filter((grid) => grid.answer);
  if (!told.length) return null;
  const some = { some: grids.length, all: total };
  return make(
    `ul.answers.inset.stack.tight${total > 1 ? ".several" : ""}`,
    { "aria-label": say("Answers") },
    isPartial(boards) && make("li.soft", say("These are {some:,} of the {all:,} answers.", some)),
    told.toSorted((a, b) => (a.state === "solved") - (b.state === "solved")).map(entry),
  );
}

function countdown(game) {
  const clock = make("b", { role: "timer", dir: "ltr" });
  const tick = () => {
    const seconds = Math.max(0, Math.round((game.status.midnight - Date.now()) / 1000));
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    clock.textContent = parts.map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");
    setTimeout(() => clock.isConnected && tick(), 1000);
  };
  tick();
  return make("p.soft", say("Time to the next daily:"), " ", clock);
}
