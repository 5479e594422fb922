// A challenge's link is for passing on, so whoever opens it may not be the one who has played it.

import { post } from "../api.js";
import { localStore, tabStore } from "../browser-storage.js";
import { action, addStyles, make } from "../dom.js";
import { openForm } from "../form-dialog.js";
import { field } from "../forms.js";
import { say } from "../language.js";
import { link } from "../links.js";
import { friends, meta, nextPlayer, playerId } from "./identity.js";
import { nameOf, switchTo } from "./presence.js";

/** Resolves only if the page may show its player's game of `challenge`. */
export async function confirmPlayer(challenge, status) {
  const memo = `challenge:${challenge}`;
  if (tabStore.get(memo)) return;
  const view = await post("games", { challenge });
  const isUnplayed = view.status === "playing" && view.guesses.length === view.preset;
  const { id } = isUnplayed ? { id: playerId } : await ask(status);
  if (id === playerId) return tabStore.set(memo, true);
  if (status.role !== "solo") await switchTo(id);
  nextPlayer(id, { [memo]: true });
  location.reload();
  // This page must draw nothing while the next one loads.
  await new Promise(() => {});
}

async function ask({ role, players }) {
  const known = role === "solo" ? [{ id: meta("player"), name: "default" }, ...friends()] : players;
  await addStyles("forms.css");

  return new Promise((chosen) => {
    const choose = (each) => (dialog.close("done"), chosen(each));
    const button = (each) => action({ label: nameOf(each), run: () => choose(each) });
    const input = make("input", { name: "name", dir: "auto", required: true, autocomplete: "off" });
    const content = [
      make("p", say("Someone has played this challenge here already.")),
      make("div.buttons", known.map(button)),
      field(say("Someone new: your name"), input),
    ];
    const run = async () => {
      const friend = await post("friends", { name: input.value });
      if (role === "solo") localStore.set("friends", [...friends(), friend]);
      chosen(friend);
    };
    const dialog = openForm(say("Who is playing?"), content, { label: say("Play it"), run });
    dialog.addEventListener("close", () => dialog.returnValue || location.assign(link("")));
  });
}
