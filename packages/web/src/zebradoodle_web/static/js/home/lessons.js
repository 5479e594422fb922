// The choice of a word list's lesson.

import { get } from "../api.js";
import { openDialog } from "../dialog.js";
import { make } from "../dom.js";
import { attempt } from "../errors.js";
import { say } from "../language.js";
import { link } from "../links.js";

export const chooseLesson = (mode) =>
  attempt(async () => {
    const lessons = await get(`modes/${mode}/lessons`);
    const address = ({ set }) => link(`play/${mode}/practice`, { lesson: set });
    if (lessons.length === 1) return location.assign(address(lessons[0]));
    if (document.querySelector("dialog[open]")) return;
    const choice = (lesson) =>
      make(
        lesson.current ? "a.button.primary" : "a.button",
        { href: address(lesson) },
        make("bdi", {}, lesson.title),
        make("small", {}, lesson.about),
      );
    const dialog = openDialog(
      say("Choose a lesson"),
      make("div.menu.lessons", {}, lessons.map(choice)),
    );
    dialog.querySelector(".lessons .primary")?.focus();
  });
