// The choice of a word list's lesson.

import { get } from "../api.js";
import { openMenu } from "../dialog.js";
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
    const choice = (lesson) => ({
      label: [make("bdi", lesson.title), make("small", lesson.about)],
      href: address(lesson),
      style: lesson.current ? ".lesson.primary" : ".lesson",
    });
    openMenu(say("Choose a lesson"), lessons.map(choice)).querySelector(".primary")?.focus();
  });
