// What the builder drew in advance. Its openings.py describes these files.

import { root } from "./root.js";

const fetched = new Map();

/** Resolves to `parse` of a file's lines, or to null if it can't be had just now. */
function load(path, parse) {
  const fetching = async () => {
    const response = await fetch(new URL(path, root));
    const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
    return parse((await new Response(stream).text()).split("\n"));
  };
  const failed = () => (fetched.delete(path), null);
  if (!fetched.has(path)) fetched.set(path, fetching().catch(failed));
  return fetched.get(path);
}

/** A file's `index`, and `read(line)` for what that points to. Only what is read is parsed. */
export async function loadSheet(path, language) {
  const lines = path && (await load(path, (all) => all));
  if (!lines) return null;
  const revive = (_, value) => {
    if (value?.$line !== undefined) return read(value.$line);
    return value?.$text ? (value.$text[language] ?? value.$text.en) : value;
  };
  const parsed = [];
  const read = (line) => (parsed[line] ??= JSON.parse(lines[line], revive));
  return { index: JSON.parse(lines.at(-1)), read };
}

/** Each legal guess, with its `text` and `tiles` if it is not written as it is typed. */
export function loadWords(path) {
  return load(path, (lines) => {
    const words = new Map();
    let word = "";
    for (const line of lines) {
      const [rest, text, ...tiles] = line.split("\t");
      word = word.slice(0, rest.charCodeAt(0) - 48) + rest.slice(1);
      words.set(word, text && { text, tiles: tiles.length ? tiles : [...text] });
    }
    return words;
  });
}
