// What every page shows once there is more than one player: who is playing, and the host's puzzle.

import { call } from "../api.js";
import { byId, fill, make } from "../dom.js";
import { say } from "../language.js";
import { attempt } from "../errors.js";
import { option } from "../forms.js";
import { asked, link } from "../links.js";
import { hideNotice, showNotice } from "../notices.js";
import { onChange } from "../watch.js";
import { nextPlayer } from "./identity.js";

const PAGES = {
  owner: { results: say("Results"), players: say("Players") },
  host: { room: say("Room"), results: say("Results"), players: say("Players") },
  guest: { results: say("Results") },
  solo: {},
};
let declined;

export const nameOf = ({ name }) => (name === "default" ? say("Default player") : name);

/** Resolves once this tab's next page, and any new tab, is that player's. */
export async function switchTo(id) {
  await call("PUT", "player", { id });
  nextPlayer(id);
}

export function showPresence({ role, player, players, puzzle }) {
  drawBar(role, player, players);
  offerPuzzle(role === "guest" ? puzzle : null);
}

const drawBar = onChange((role, player, players) => {
  const bar = byId("presence");
  const isAlone = role === "owner" && players.length === 1;
  if (!bar) return fill(byId("player"), !isAlone && [make("bdi", nameOf(player)), " ·"]);
  bar.hidden = isAlone;
  if (bar.hidden) return;
  const change = ({ target }) =>
    attempt(() => switchTo(target.value).then(() => location.reload()));
  const options = players.map((each) => option(each.id, nameOf(each), player.id));
  const who =
    players.length > 1
      ? make("label", make("span", say("Player")), make("select", { change }, options))
      : make("p", make("span", say("Player")), make("bdi", nameOf(player)));
  const links = Object.entries(PAGES[role]).map(([path, label]) =>
    make("a", { href: link(path) }, label),
  );
  fill(bar, who, make("nav", { "aria-label": say("Playing together") }, links));
});

function offerPuzzle(puzzle) {
  const waiting = ["new", "playing"].includes(puzzle?.state) && puzzle.id !== declined;
  if (!waiting || isOpenHere(puzzle)) return hideNotice("room");
  const decline = () => {
    declined = puzzle.id;
    hideNotice("room");
  };
  const query = puzzle.kind === "daily" ? { date: puzzle.date } : { challenge: puzzle.id };
  showNotice("room", say("The host has set a puzzle for everyone: {title}.", puzzle), {
    actions: [
      { label: say("Play it"), href: link(`play/${puzzle.mode}`, query) },
      { label: say("Later"), run: decline, "data-puzzle": puzzle.id },
    ],
  });
}

function isOpenHere({ id, kind, mode, date }) {
  if (kind !== "daily") return asked("challenge") === id;
  const page = byId("play")?.dataset;
  const isDaily = page?.mode === mode && page.kind === "daily" && !asked("challenge");
  return isDaily && (asked("date") ?? date) === date;
}
