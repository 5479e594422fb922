import { call, get, post } from "../api.js";
import { confirmed, openDialog } from "../dialog.js";
import { action, byId, fill, make } from "../dom.js";
import { say, sayCount } from "../language.js";
import { playLink } from "../links.js";
import { edit, isEditing, startEditor } from "../lists/editor.js";
import { scheduleTable } from "../lists/tables.js";
import { showOutcome } from "../forms.js";
import { loadStatus } from "../status.js";
import { onChange, watch } from "../watch.js";

const own = byId("own");
let started = false;

/** Makes a change to a list, and says what came of it. */
function change(name, work) {
  showOutcome(own, async () => {
    const text = await work();
    if (isEditing(name)) edit();
    await refresh();
    own.querySelector("h2").focus();
    return make("p", {}, text);
  });
}

async function showSchedule(name) {
  const { title, summary, schedule, can_undo } = await get(`lists/${name}`);
  const none = make("p", {}, say("There is no puzzle in the next four weeks."));
  const content = [make("p", {}, summary), schedule.length ? scheduleTable(schedule) : none];
  const undo = () => {
    dialog.close();
    change(name, async () => (await post(`lists/${name}/undo`)).summary);
  };
  const buttons = can_undo ? [action({ label: say("Undo the last update"), run: undo })] : [];
  const dialog = openDialog(title, make("div.preview", {}, content), buttons);
}

async function remove(name, title) {
  const text = say("Its games are kept, and come back if you add a list with this title.");
  if (!(await confirmed(say("Remove {title}?", { title }), text, say("Remove it")))) return;
  change(name, async () => {
    await call("DELETE", `lists/${name}`);
    return say("Removed {title}.", { title });
  });
}

function entry({ name, title, boards, budget }) {
  const button = (label, work) => action({ label, run: () => showOutcome(own, work) }, ".small");
  return make(
    "li.action",
    {},
    make(
      "p",
      {},
      make("a", { href: playLink(name, "daily") }, make("bdi", {}, title)),
      make(
        "small",
        {},
        sayCount("{count:,} board", "{count:,} boards", { count: boards }),
        " · ",
        sayCount("{count:,} guess", "{count:,} guesses", { count: budget }),
      ),
    ),
    make(
      "div.buttons",
      {},
      button(say("Schedule"), () => showSchedule(name)),
      button(say("Update"), async () => {
        const details = await get(`lists/${name}`);
        // Later than the outcome's own scrolling, which would take the form out of view.
        setTimeout(edit, 0, details);
      }),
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
  if (offered && !started) {
    await startEditor(refresh);
    started = true;
  }
  byId("withheld").hidden = offered;
  byId("lists").hidden = !offered;
  draw(cards.filter((card) => card.own_list));
}

watch(refresh);
