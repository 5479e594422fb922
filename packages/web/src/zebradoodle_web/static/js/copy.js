import { make } from "./dom.js";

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
