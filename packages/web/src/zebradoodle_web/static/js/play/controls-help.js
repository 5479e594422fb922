// How to work the input that a scene has, by touch and by keys.

import { make } from "../dom.js";
import { say } from "../language.js";

const ARROWS = say(
  "With keys: the arrows or a tile’s first letters lead to it, and Space takes it.",
);
const BY_INPUT = {
  typing: [say("To think with, _ types a blank. Once the row is full, letters fill the blanks.")],
  pick: [say("Tap a tile to pick it."), ARROWS],
  swap: [say("Drag a tile onto another to swap them, or tap both."), ARROWS],
  order: [
    say("Drag a tile to its place, or tap two to exchange them."),
    say("With keys: Space picks a tile up or puts it down, the arrows move it, and Enter submits."),
  ],
};
const NOTES = say(
  "To keep a note on a tile or a key, hold it or right-click it. For many notes, press F2 or choose Notes in the menu.",
);

export function controlsHelp({ scene }, takesNotes) {
  const lines = [...(BY_INPUT[scene.input?.kind] ?? []), ...(takesNotes ? [NOTES] : [])];
  const paragraphs = lines.map((line) => make("p", line));
  return lines.length > 0 && make("section.stack", make("h3", say("Controls")), paragraphs);
}
