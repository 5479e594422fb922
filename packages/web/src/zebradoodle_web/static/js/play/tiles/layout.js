// How a scene's tiles are set out: their shape, and their rows on a screen of this width.

import { evenly, lettersIn } from "../../row-shape.js";

const WIDEST = 640; // pixels, as in tile-board.css
const LEAST = { square: 44, font: 9, padding: 10 };
const LINES = 4; // of the smallest font, which is about two of a comfortable one

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `700 100px ${getComputedStyle(document.documentElement).fontFamily}`;
const ems = (text) => ruler.measureText(text).width / 100;

/** The width in ems that `text` needs, so that no word is broken and it takes few lines. */
export function widthOf(text) {
  // Chinese and Japanese may break anywhere.
  const words = text.split(/(?<=[ \-\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/u);
  return Math.max(0.5, ...words.map((word) => ems(word.trim())), ems(text) / LINES);
}

const isShort = ({ text }) => lettersIn(text) <= 2 || /^\d{3,4}$/.test(text);

/**
 * `look` is "square", "comb" or "wide". A row that is too long to read is split, unless places
 * have a meaning. Words that are to be `ordered` then go one under another.
 */
export function layOut({ rows, by_place }, room, ordered) {
  const tiles = rows.flat().filter(Boolean);
  const short = tiles.every(isShort);
  const longest = Math.max(...tiles.map(({ text }) => ems(text)));
  const word = Math.max(...tiles.map(({ text }) => widthOf(text)));
  // A sentence is read, and not just recognised, so it gets a larger font.
  const need = short ? LEAST.square : Math.max(word * LEAST.font + LEAST.padding, longest * 6);
  const fit = Math.max(1, Math.floor(Math.min(room, WIDEST) / need));
  const fixed = by_place || rows.flat().includes(null);
  const most = ordered && !short ? 1 : fit;
  const laid = fixed ? rows : rows.flatMap((row) => evenly(row, most));
  const steps = rows.slice(1).map((row, line) => Math.abs(row.length - rows[line].length));
  const comb = laid.length > 2 && laid.length === rows.length && steps.every((step) => step === 1);
  return { rows: laid, look: !short ? "wide" : comb ? "comb" : "square" };
}
