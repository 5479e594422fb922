import { call, get } from "../api.js";
import { confirmed } from "../dialog.js";
import { action, byId, fill, make } from "../dom.js";
import { playLink } from "../links.js";
import { chooseFile, onSubmit, showOutcome } from "../outcome.js";
import { loadStatus } from "../status.js";
import { onChange, watch } from "../watch.js";
import { count, number } from "../wording.js";

const AT_A_TIME = 200;
const form = byId("add");
const own = byId("own");

function leftOut(entries) {
  const rows = make("tbody");
  const showMore = () => {
    const next = entries.slice(rows.children.length, rows.children.length + AT_A_TIME);
    for (const { line, text, reason } of next) {
      rows.append(
        make(
          "tr",
          {},
          [number(line), text, reason].map((cell) => make("td", { dir: "auto" }, cell)),
        ),
      );
    }
    more.hidden = rows.children.length === entries.length;
  };
  const more = action({ label: "Show more", run: showMore }, ".small");
  showMore();
  const head = make(
    "tr",
    {},
    ["Line", "Entry", "Why"].map((name) => make("th", { scope: "col" }, name)),
  );
  const caption = make("caption", {}, `Left out: ${number(entries.length)}`);
  return [make("table.left-out", {}, caption, make("thead", {}, head), rows), more];
}

async function upload(method, path, file, options = {}) {
  const query = new URLSearchParams({ filename: file.name ?? "", ...options });
  const { name, title, summary, left_out } = await call(method, `${path}?${query}`, file);
  await refresh();
  const play = action({ label: `Play ${title}`, href: playLink(name, "daily") }, ".small.primary");
  return [make("p", {}, summary), play, left_out.length > 0 && leftOut(left_out)];
}

function entry({ name, title, boards, budget }) {
  const update = () =>
    chooseFile(form.elements.file.accept, (file) =>
      showOutcome(own, () => upload("PUT", `lists/${name}`, file)),
    );
  const remove = async () => {
    const text =
      "Its words go. Its games are kept, and come back if you add a list with this title.";
    if (!(await confirmed(`Remove ${title}?`, text, "Remove it"))) return;
    showOutcome(own, async () => {
      await call("DELETE", `lists/${name}`);
      await refresh();
      own.querySelector("h2").focus();
      return make("p", {}, `Removed ${title}.`);
    });
  };
  return make(
    "li",
    {},
    make(
      "p",
      {},
      make("a", { href: playLink(name, "daily") }, title),
      make("small", {}, `${count(boards, "board")} · ${count(budget, "guess")}`),
    ),
    make(
      "div.buttons",
      {},
      action({ label: "Update", run: update }, ".small"),
      action({ label: "Remove", run: remove }, ".small.danger"),
    ),
  );
}

const draw = onChange((lists) => {
  const none = make(
    "li.soft",
    {},
    "None yet. A list becomes a mode, with its own daily, stats and streak.",
  );
  fill(own.querySelector("ul"), lists.length ? lists.map(entry) : none);
});

async function refresh() {
  const [{ allowed }, { cards }] = await Promise.all([loadStatus(), get("home")]);
  byId("withheld").hidden = allowed.includes("lists");
  byId("lists").hidden = !allowed.includes("lists");
  draw(cards.filter((card) => card.own_list));
}

form.elements.file.addEventListener("change", ({ target }) => {
  form.elements.title.value ||= target.files[0]?.name.replace(/\.\w+$/, "").slice(0, 60) ?? "";
});

onSubmit(form, async ({ file, words, title, boards, budget, any_letters }) => {
  const typed = words.value.trim() && new Blob([words.value]);
  if (file.files.length && typed) throw new Error("Give a file or the words themselves, not both.");
  if (!file.files.length && !typed) throw new Error("Choose a file, or type some words.");
  if (!title.value.trim()) throw new Error("Give the list a title.");
  const options = {
    title: title.value,
    boards: boards.value,
    budget: budget.value,
    any_letters: any_letters.checked,
  };
  const report = await upload("POST", "lists", typed || file.files[0], options);
  form.reset();
  return report;
});

watch(refresh);
