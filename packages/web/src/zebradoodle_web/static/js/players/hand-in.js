// A pupil's side of homework: one word list's games, as a file for the teacher.

import { post } from "../api.js";
import { localStore } from "../browser-storage.js";
import { addStyles, make } from "../dom.js";
import { openForm } from "../form-dialog.js";
import { download, field } from "../forms.js";
import { say, sayCount } from "../language.js";

export async function openHandIn(mode, title) {
  await addStyles("forms.css");
  const value = localStore.get("exporter");
  const input = make("input", { value, dir: "auto", required: true, maxlength: 40 });
  const content = [
    make("p", say("This saves a file of your games of {title}, and no others.", { title })),
    field(say("Your name, as your teacher knows it"), input),
  ];
  const run = async () => {
    const { name, text, games } = await post(`modes/${mode}/homework`, { player: input.value });
    localStore.set("exporter", input.value);
    download(name, "application/json", text);
    return sayCount(
      "Send {name} to your teacher. It has {count:,} game.",
      "Send {name} to your teacher. It has {count:,} games.",
      { name, count: games },
    );
  };
  openForm(say("Hand in"), content, { label: say("Save the file"), run });
}
