import { call, get, post } from "../api.js";
import { confirmed, openDialog } from "../dialog.js";
import { action, byId, fill, make, refreshPage } from "../dom.js";
import { say, sayCount } from "../language.js";
import { link } from "../links.js";
import { openForm } from "../form-dialog.js";
import { clearSent, field, onSubmit, option, showOutcome } from "../forms.js";
import { nameOf, switchTo } from "../players/presence.js";
import { loadStatus } from "../status.js";
import { onChange, watch } from "../watch.js";

const everyone = byId("everyone");

function playAs({ id }) {
  showOutcome(everyone, () => switchTo(id).then(() => location.assign(link(""))));
}

function rename(player) {
  const input = make("input", { name: "name", value: player.name, dir: "auto", required: true });
  const run = async () => {
    const { warning } = await call("PATCH", `players/${player.id}`, { name: input.value });
    showOutcome(everyone, () => warning);
    refreshPage();
  };
  const title = say("Rename {name}", { name: nameOf(player) });
  openForm(title, field(say("New name"), input), { label: say("Rename"), run });
  input.select();
  input.focus();
}

async function remove(player) {
  const text = say("Their games and streaks go from every page. You can bring them back here.");
  if (!(await confirmed(say("Remove {name}?", player), text, say("Remove")))) return;
  showOutcome(everyone, async () => {
    await call("DELETE", `players/${player.id}`);
    refreshPage();
    const undo = action({ label: say("Undo"), run: () => restore(player) });
    return [say("Removed {name}.", player), undo];
  });
}

function restore(player) {
  showOutcome(everyone, async () => {
    await post(`players/${player.id}/restore`);
    refreshPage();
    return say("{name} is back.", player);
  });
}

function move(player) {
  showOutcome(everyone, async () => {
    const { code, minutes } = await post(`room/players/${player.id}/code`);
    const how = say(
      "On the new device, open the room’s link. Choose “I have played here on another device”, and type this code.",
    );
    const lasts = sayCount(
      "It works once, for {count:,} minute. The old device is then signed out.",
      "It works once, for {count:,} minutes. The old device is then signed out.",
      { count: minutes },
    );
    const content = [make("p", how), make("p.move-code", code), make("p.soft", lasts)];
    openDialog(say("Move {name} to a new device", player), content);
  });
}

function row(player, note, actions) {
  const buttons = actions.filter(Boolean).map(([label, run, style = ""]) => {
    const attributes = { "aria-label": `${label}: ${nameOf(player)}` };
    return action({ label, run: () => run(player), ...attributes }, `.small${style}`);
  });
  const name = make("p", make("bdi", nameOf(player)), note && make("small", note));
  return make("li.action.spread", name, make("div.buttons", buttons));
}

const boxes = () => [...byId("members").querySelectorAll("input")];
const ticked = () => boxes().flatMap((box) => (box.checked ? [box.value] : []));

function drawClasses(pupils, classes) {
  const before = ticked();
  const member = ({ id, name }) => {
    const own = Object.keys(classes).find((each) => classes[each].includes(id));
    const state = { checked: before.includes(id), "data-placed": Boolean(own) };
    const box = make("input", { type: "checkbox", value: id, ...state });
    const label = make("span", make("bdi", name), own && [" ", make("small", own)]);
    return make("label.check", box, label);
  };
  fill(byId("members"), pupils.map(member));
  const names = Object.keys(classes).map((name) => option(name));
  fill(byId("class-names"), names);
  byId("classes").hidden = !pupils.length;
}

byId("unplaced").addEventListener("click", () => {
  for (const box of boxes()) box.checked = !box.dataset.placed;
});

onSubmit(byId("classes"), async ({ group }) => {
  const players = ticked();
  if (!players.length) throw new Error(say("Tick the players first."));
  const { class: name } = await call("PUT", "classes", { players, class: group.value });
  for (const box of boxes()) box.checked = false;
  refreshPage();
  const values = { name, count: players.length };
  return name
    ? sayCount("Put {count:,} player in {name}.", "Put {count:,} players in {name}.", values)
    : sayCount(
        "{count:,} player is now in no class.",
        "{count:,} players are now in no class.",
        values,
      );
});

const draw = onChange(({ players, removed, classes }, current, role) => {
  const pupils = players.filter((player) => !player.default);
  drawClasses(pupils, classes);
  const present = (player) =>
    row(player, player.id === current && say("Playing now"), [
      player.id !== current && [say("Play as"), playAs],
      [say("Rename"), rename],
      role === "host" && !player.default && [say("New device"), move],
      !player.default && [say("Remove"), remove, ".danger"],
    ]);
  fill(everyone.querySelector("ul"), players.map(present));
  const gone = removed.map((player) => row(player, null, [[say("Bring back"), restore]]));
  fill(byId("removed").querySelector("ul"), gone);
  byId("removed").hidden = !removed.length;
});

onSubmit(byId("add"), async ({ name }) => {
  const sent = name.value;
  const player = await post("players", { name: sent });
  clearSent(name, sent);
  refreshPage();
  return [say("Added {name}.", player), player.warning];
});

watch(async () => {
  const [status, list] = await Promise.all([loadStatus(), get("players")]);
  draw(list, status.player.id, status.role);
});
