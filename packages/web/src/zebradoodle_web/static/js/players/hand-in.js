// A pupil's side of homework: one word list's games, as a file for the teacher.

import { post } from "../api.js";
import { localStore } from "../browser-storage.js";
import { openDialog } from "../dialog.js";
import { addStyles, make } from "../dom.js";
import { download, field, onSubmit } from "../forms.js";
import { say, sayCount } from "../language.js";

export async function openHandIn(mode, title) {
  await addStyles(new URL("../../css/forms.css", import.meta.url));
  const value = localStore.get("exporter");
  const input = make("input", {
    name: "player",
    value,
    dir: "auto",
    required: true,
    maxlength: 40,
  });
  const form = make(
    "form.stack",
    {},
    make("p", {}, say("This saves a file of your games of {title}, and no others.", { title })),
    field(say("Your name, as your teacher knows it"), input),
    make("button.button.primary", {}, say("Save the file")),
    make("div.outcome", { role: "status" }),
  );
  openDialog(say("Hand in"), form);
  onSubmit(form, async () => {
    const { name, text, games } = await post(`modes/${mode}/homework`, { player: input.value });
    localStore.set("exporter", input.value);
    download(name, "application/json", text);
    const told = sayCount(
      "Send {name} to your teacher. It has {count:,} game.",
      "Send {name} to your teacher. It has {count:,} games.",
      { name, count: games },
    );
    return make("p", {}, told);
  });
}
