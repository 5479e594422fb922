import { fill, hasTouchScreen, make } from "./dom.js";
import { say } from "./language.js";

/** Resolves to whether it worked. Plain HTTP on a network has no clipboard API. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** `text` in a box, for a player to copy by hand. */
export function selectable(label, text) {
  const rows = Math.min(12, Math.max(2, text.split("\n").length));
  const focus = (event) => event.target.select();
  return make(
    "textarea.selectable",
    { readonly: "", dir: "ltr", rows, "aria-label": label, focus },
    text,
  );
}

/** Hands `text` to a phone's share sheet, or else copies it and says so in `outcome`. */
export async function share(text, outcome) {
  if (hasTouchScreen() && navigator.share) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
  }
  const box = selectable(say("Your result"), text);
  const copied = await copy(text);
  fill(
    outcome,
    make("p", copied ? say("Copied. Paste it anywhere.") : say("Copy this to share it:")),
    box,
  );
  if (!copied) box.focus();
  outcome.scrollIntoView({ block: "nearest" });
}
