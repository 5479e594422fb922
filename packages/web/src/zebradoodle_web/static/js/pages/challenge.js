import { post } from "../api.js";
import { modeChooser } from "../mode-select.js";
import { copy, selectable } from "../copy.js";
import { action, byId, make } from "../dom.js";
import { link } from "../links.js";
import { clearOutcome, onSubmit } from "../forms.js";
import { loadStatus } from "../status.js";
import { toast } from "../toast.js";
import { attempt } from "../errors.js";
import { say, sayCount } from "../language.js";

const challengeLink = (mode, challenge) => link(`play/${mode}`, { challenge });

function copyable(text, { name, label, done }) {
  const box = selectable(name, text);
  const run = async () => ((await copy(text)) ? toast(done) : box.focus());
  return make("div.copyable.buttons", box, action({ label, run }, ".small"));
}

const chosenMode = modeChooser(
  () => (clearOutcome(byId("make")), attempt(label)),
  (card) => card.can_challenge,
);

async function label() {
  const { answers: count, guessing } = await chosenMode();
  const counted = sayCount(
    "{count:,} answer, with spaces between",
    "{count:,} answers, with spaces between",
    { count },
  );
  const labels = [say("Answers, with spaces between"), say("Answer")];
  byId("answers-label").textContent = labels[count] ?? counted;
  const { any_word, clue } = byId("make").elements;
  for (const field of [any_word, clue]) field.parentElement.hidden = !guessing;
}

attempt(() => Promise.all([label(), loadStatus()]));

// A link must not stay under answers that it was not made from.
for (const form of document.forms) {
  form.addEventListener("input", () => clearOutcome(form));
}

onSubmit(byId("make"), async (fields) => {
  const { name: mode, guessing } = await chosenMode();
  const { code } = await post("challenges", {
    mode,
    answers: fields.answers.value,
    any_word: guessing && fields.any_word.checked,
    clue: guessing ? fields.clue.value : "",
  });
  const href = challengeLink(mode, code);
  const command = make("code", { dir: "ltr" }, `zebradoodle play --challenge ${code}`);
  return [
    say("Send the link to anyone who can open this page:"),
    copyable(href, { name: say("Link"), label: say("Copy link"), done: say("Link copied") }),
    say("Or the code, for a friend’s own Zebradoodle:"),
    copyable(code, { name: say("Code"), label: say("Copy code"), done: say("Code copied") }),
    make("p.soft", say("In a terminal:"), " ", command),
    make("a", { href }, say("Try it yourself")),
  ];
});

onSubmit(byId("accept"), async (fields) => {
  const code = fields.code.value.trim();
  const { mode } = await post("games", { challenge: code });
  location.assign(challengeLink(mode, code));
});
