import { get, post } from "../api.js";
import { chooseMode } from "../mode-select.js";
import { copy, selectable } from "../copy.js";
import { action, byId, make } from "../dom.js";
import { link } from "../links.js";
import { clearOutcome, onSubmit } from "../outcome.js";
import { loadStatus } from "../status.js";
import { toast } from "../toast.js";
import { attempt } from "../errors.js";

const challengeLink = (mode, challenge) => link(`play/${mode}`, { challenge });

function copyable(name, text) {
  const box = selectable(name, text);
  const run = async () => ((await copy(text)) ? toast(`${name} copied`) : box.focus());
  return make(
    "div.copyable",
    {},
    box,
    action({ label: `Copy ${name.toLowerCase()}`, run }, ".small"),
  );
}

const ready = new Promise((resolve) => {
  attempt(async () => {
    const [{ cards }] = await Promise.all([get("home"), loadStatus()]);
    const chosen = chooseMode(
      cards.filter((card) => card.can_challenge),
      label,
    );

    function label() {
      clearOutcome(byId("make"));
      const { answers } = chosen();
      byId("answers-label").textContent =
        answers === 1 ? "Answer" : `${answers} answers, with spaces between`;
    }

    label();
    resolve(chosen);
  });
});

// A link must not stay under answers that it was not made from.
for (const form of document.forms) {
  form.addEventListener("input", () => clearOutcome(form));
}

onSubmit(byId("make"), async (fields) => {
  const mode = (await ready)().name;
  const { code } = await post("challenges", {
    mode,
    answers: fields.answers.value,
    any_word: fields.any_word.checked,
    clue: fields.clue.value,
  });
  const href = challengeLink(mode, code);
  return [
    make("p", {}, "Send the link to anyone who can open this page:"),
    copyable("Link", href),
    make("p", {}, "Or the code, for a friend’s own Zebradoodle:"),
    copyable("Code", code),
    make("p.soft", {}, "In a terminal: ", make("code", {}, `zebradoodle play --challenge ${code}`)),
    make("a", { href }, "Try it yourself"),
  ];
});

onSubmit(byId("accept"), async (fields) => {
  const code = fields.code.value.trim();
  const { mode } = await post("games", { challenge: code });
  location.assign(challengeLink(mode, code));
});
