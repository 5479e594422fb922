import { call, get } from "../api.js";
import { confirmed } from "../dialog.js";
import { action, byId, fill, make } from "../dom.js";
import { say } from "../language.js";
import { asked, link, playLink } from "../links.js";
import { edit, isEditing, startEditor } from "../lists/editor.js";
import { showOutcome } from "../forms.js";
import { loadStatus } from "../status.js";
import { onChange, watch } from "../watch.js";

const own = byId("own");
let started = false;

async function remove(name, title) {
  const text = say("Its games are kept, and come back if you add a list with this title.");
  if (!(await confirmed(say("Remove {title}?", { title }), text, say("Remove it")))) return;
  showOutcome(own, async () => {
    await call("DELETE", `lists/${name}`);
    if (isEditing(name)) edit();
    await refresh();
    own.querySelector("h2").focus();
    return say("Removed {title}.", { title });
  });
}

function entry({ name, title }) {
  const update = async () => {
    // Later than the outcome's own scrolling, which would take the form out of view.
    setTimeout(edit, 0, await get(`lists/${name}`));
  };
  return make(
    "li.action.spread",
    make("p", make("a", { href: playLink(name) }, make("bdi", title))),
    make(
      "div.buttons",
      action({ label: say("Words and calendar"), href: link("list", { name }) }, ".small"),
      action({ label: say("Update"), run: () => showOutcome(own, update) }, ".small"),
      action({ label: say("Remove"), run: () => remove(name, title) }, ".small.danger"),
    ),
  );
}

const draw = onChange((lists) => {
  // It stays after the last list is removed, to say so.
  own.hidden &&= lists.length === 0;
  fill(own.querySelector("ul"), lists.map(entry));
});

async function refresh() {
  const [{ allowed }, { cards }] = await Promise.all([loadStatus(), get("home")]);
  const offered = allowed.includes("lists");
  const starts = offered && !started;
  if (starts) await startEditor(refresh);
  started = started || starts;
  byId("withheld").hidden = offered;
  byId("lists").hidden = !offered;
  const lists = cards.filter((card) => card.own_list);
  draw(lists);
  const wanted = starts && lists.find(({ name }) => name === asked("name"));
  if (wanted) edit(await get(`lists/${wanted.name}`));
}

watch(refresh);
