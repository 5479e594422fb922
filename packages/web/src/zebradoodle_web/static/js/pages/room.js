// The host's page. It may be on a projector, so it never has a letter of a puzzle to show.

import { call, get } from "../api.js";
import { action, byId, fill, make, refreshPage } from "../dom.js";
import "../double-click.js";
import { say, sayCount } from "../language.js";
import { attempt } from "../errors.js";
import { clearOutcome, onSubmit, option, showOutcome } from "../forms.js";
import { grouped } from "../home/groups.js";
import { asked, keepInAddress } from "../links.js";
import { nameOf } from "../players/presence.js";
import { loadStatus } from "../status.js";
import { onChange, watch } from "../watch.js";

const EVERY = 1000;
// More players than this need smaller seats, to stay on one screen.
const CROWD = 24;
const SECRETS = { words: say("The word, or one for each board"), code: say("The link or code") };
const form = byId("set");
let cards;
let changes = 0;

function seat(player, puzzle) {
  return make(
    "li",
    { "data-state": player.state, title: player.error },
    make("bdi", nameOf(player)),
    make("span", player.error ? say("Their save can’t be read") : player.text),
    !puzzle && player.title && make("small", player.title),
    player.loss && make("small.loss", player.loss),
  );
}

function hiddenWord({ id, title, daily, waiting }, puzzleId) {
  let label = say("Show an earlier word of {title}", { title });
  if (daily) label = say("Show the word of today’s {title}", { title });
  else if (id === puzzleId) label = say("Show the word that is set");
  const run = () => attempt(() => change("POST", `room/hidden/${id}/show`));
  const note = sayCount("{count:,} guest is waiting.", "{count:,} guests are waiting.", {
    count: waiting,
  });
  return make("div", action({ label, run }), waiting > 0 && make("p.soft", note));
}

// Drawn apart from the seats, so that a guess does not take a button from under the pointer.
const drawHidden = onChange((hidden, puzzleId) => {
  const buttons = hidden.map((word) => hiddenWord(word, puzzleId));
  fill(byId("words"), buttons);
  byId("hidden").hidden = !hidden.length;
});

function drawGames() {
  const box = ({ name, title }) =>
    make("label.check", make("input", { type: "checkbox", name }), make("bdi", title));
  const group = ([heading, own]) => make("fieldset", make("legend", heading), own.map(box));
  fill(byId("games"), grouped(cards).map(group));
}

function showOffered(modes) {
  for (const box of byId("games").querySelectorAll("input")) box.checked = modes.includes(box.name);
  const titles = cards.filter(({ name }) => modes.includes(name)).map(({ title }) => title);
  byId("offered").textContent =
    titles.length < cards.length ? titles.join(" · ") : say("Every game");
  byId("only-lists").hidden = !cards.some((card) => card.own_list);
}

let offering = Promise.resolve();

/** One request after another, so that no quick tick is lost. A refresh takes a refused one back. */
function offer(modes) {
  changes += 1;
  const send = () => showOutcome(byId("offer"), () => change("PATCH", "room", { modes }));
  offering = offering.then(send);
}

const offerOnly = (fit) => offer(Object.fromEntries(cards.map((card) => [card.name, fit(card)])));

const drawClasses = onChange((names) => {
  const options = names.map((name) => option(name, name, asked("class")));
  fill(byId("class"), option("", say("Everyone")), options);
  byId("class").hidden = !names.length;
});

function show({ modes, classes, players, ...room }) {
  showOffered(modes);
  drawClasses(Object.keys(classes));
  // A newcomer is in no class yet, and must still be seen to have joined.
  const others = Object.entries(classes).filter(([name]) => name !== byId("class").value);
  const elsewhere = byId("class").value ? others.flatMap(([, ids]) => ids) : [];
  draw({ ...room, players: players.filter(({ id }) => !elsewhere.includes(id)) });
}

const draw = onChange(({ open, puzzle, hidden, players }) => {
  drawHidden(hidden, puzzle?.id);
  const total = (...states) => players.filter(({ state }) => states.includes(state)).length;
  const [playing, finished] = [total("playing"), total("won", "lost")];
  byId("puzzle").textContent = puzzle?.title ?? say("The room");
  byId("tally").textContent = players.length
    ? sayCount(
        "{count:,} player · {playing:,} playing · {finished:,} finished",
        "{count:,} players · {playing:,} playing · {finished:,} finished",
        { count: players.length, playing, finished },
      )
    : say("Nobody has joined yet.");
  fill(
    byId("seats"),
    players.map((player) => seat(player, puzzle)),
  );
  byId("seats").classList.toggle("crowded", players.length > CROWD);
  byId("open").checked = open;
  byId("invitation").classList.toggle("closed", !open);
  byId("end").hidden = !puzzle;
  byId("controls").hidden = false;
});

function qrCode(rows) {
  const attributes = { role: "img", "aria-label": say("QR code of the link") };
  const canvas = make("canvas", { width: rows.length, height: rows.length, ...attributes });
  const pen = canvas.getContext("2d");
  rows.forEach((row, y) =>
    row.forEach((dark, x) => {
      pen.fillStyle = dark ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    }),
  );
  return canvas;
}

async function invite() {
  const [first, ...others] = await get("room/invitation");
  fill(
    byId("invitation"),
    first
      ? [qrCode(first.qr), make("p", { dir: "ltr" }, first.link)]
      : make("p", say("This computer is on no network, so no other device can reach it yet.")),
    others.map((other) => make("p.soft", say("If that does not open, try {link}", other))),
  );
}

function showFields() {
  const { kind, mode, secret } = form.elements;
  for (const field of form.querySelectorAll("[data-for]")) {
    field.hidden = !field.dataset.for.split(" ").includes(kind.value);
  }
  secret.required = kind.value in SECRETS;
  byId("secret-label").textContent = SECRETS[kind.value] ?? "";
  const fits = { daily: (card) => card.state !== "none", list: (card) => card.own_list };
  const offered = cards.filter(fits[kind.value] ?? ((card) => card.can_challenge));
  fill(
    mode,
    offered.map(({ name, title }) => option(name, title, mode.value)),
  );
  kind.querySelector("[value=list]").disabled = !cards.some(fits.list);
}

async function change(method, path, body) {
  changes += 1;
  const room = await call(method, path, body);
  show(room);
  return room;
}

onSubmit(form, async ({ kind, mode, secret, clue }) => {
  const puzzle = {
    words: { kind: "challenge", mode: mode.value, answers: secret.value, clue: clue.value },
    code: { kind: "challenge", challenge: secret.value },
  }[kind.value] ?? { kind: kind.value, mode: mode.value };
  const { note } = await change("PUT", "room/puzzle", puzzle);
  secret.value = clue.value = "";
  return [say("It is on its way to every device."), note];
});
form.elements.kind.addEventListener("change", () => (clearOutcome(form), showFields()));
byId("end").addEventListener("click", () =>
  showOutcome(form, () => change("DELETE", "room/puzzle")),
);
byId("games").addEventListener("change", ({ target }) => offer({ [target.name]: target.checked }));
byId("only-lists").addEventListener("click", () => offerOnly((card) => card.own_list));
byId("every-game").addEventListener("click", () => offerOnly(() => true));
byId("class").addEventListener("change", ({ target }) => {
  keepInAddress("class", target.value || null);
  refreshPage();
});
byId("open").addEventListener("change", ({ target: { checked } }) =>
  attempt(() => change("PATCH", "room", { open: checked })),
);

watch(async () => {
  const before = changes;
  const [, room] = await Promise.all([loadStatus(), get("room")]);
  if (!cards) {
    [{ cards }] = await Promise.all([get("home"), invite()]);
    showFields();
    drawGames();
  }
  if (before === changes) show(room);
}, EVERY);
