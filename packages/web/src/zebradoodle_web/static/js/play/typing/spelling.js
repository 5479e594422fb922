// How keys become tiles while a guess is typed. Core reads the guess itself: this only follows the
// tables that core sends with the keyboard, so that each key can be shown at once.
//
// A draft is the text typed so far, in the alphabet's own keys.

export const ENTER = "Enter";
/** Takes back one key, which may be several characters. */
export const BACKSPACE = "Backspace";
/** Empties the row, for a completion or an edit of the text input to fill it. */
export const CLEAR = "Clear";
/** Holds a place, to think with. Core plays no guess that has one. */
export const BLANK = "_";

const INVISIBLE = /[\s\p{Cc}\p{Cf}]/u;
const MARK = /^\p{M}$/u;
const WORD_ENDS = [" ", "-", "־"];

/** What `char` types, or undefined if it is on no key. */
function spell(char, { spellings }) {
  // Until the API has spoken, any character is shown, to be read properly later.
  if (!spellings) return char.replace(/[a-z]/, (letter) => letter.toUpperCase());
  const whole = spellings[char] ?? spellings[char.normalize("NFKC")];
  // A Korean syllable types its letters.
  const parts = [...char.normalize("NFD")].map((part) => spellings[part]);
  return whole ?? (parts.includes(undefined) ? undefined : parts.join(""));
}

function withCharacter(draft, char, keyboard) {
  // Half-width and spacing forms of an accent stand for the combining one.
  const accent = char.normalize("NFKC").trim();
  const last = [...draft].at(-1);
  if (last && MARK.test(accent)) {
    const joined = spell((last + accent).normalize("NFC"), keyboard);
    if (joined !== undefined) return draft.slice(0, -last.length) + joined;
  }
  if (/\s/u.test(char)) {
    const parts = keyboard.gaps?.includes(" ") && last && last !== " ";
    return parts ? `${draft} ` : draft;
  }
  const typed = spell(char, keyboard);
  if (typed !== undefined) return draft + typed;
  if (char === BLANK) return draft + BLANK;
  return INVISIBLE.test(char) ? draft : null;
}

/** Each key of `draft`, as `[the characters typed, the key]`. The longest key wins. */
function keysOf(draft, { long_keys: long = {}, long_folds: folds = {}, apart = [] }) {
  const runs = Object.keys({ ...long, ...folds }).sort((a, b) => b.length - a.length);
  const keys = [];
  for (const part of partsOf(draft, apart)) {
    for (let rest = part; rest; rest = rest.slice(keys.at(-1)[0].length)) {
      // An emoji arrives in parts, which must not need tiles of their own meanwhile.
      const unfinished = !/^\p{L}/u.test(rest) && runs.some((run) => run.startsWith(rest));
      const run = unfinished ? rest : (runs.find((each) => rest.startsWith(each)) ?? [...rest][0]);
      const made = Object.hasOwn(folds, run)
        ? folds[run]
        : [Object.hasOwn(long, run) ? long[run] : run];
      keys.push(...made.map((key, index) => [index === made.length - 1 ? run : "", key]));
    }
  }
  return keys;
}

/** `draft`, cut wherever the alphabet keeps two letters apart. */
function partsOf(draft, apart) {
  const parts = [""];
  for (let at = 0; at < draft.length; at += 1) {
    const isSeam = ([before, after]) => draft.endsWith(before, at) && draft.startsWith(after, at);
    if (apart.some(isSeam)) parts.push("");
    parts[parts.length - 1] += draft[at];
  }
  return parts;
}

/** The tiles that `draft` spells. */
export function tilesOf(draft, keyboard) {
  const { joiners = "", linkers = "", consonants = "" } = keyboard;
  const tiles = [];
  for (const [, key] of keysOf(draft, keyboard)) {
    const last = tiles.at(-1);
    const linked = last && linkers.includes([...last].at(-1)) && consonants.includes(key);
    if (last && (linked || joiners.includes(key))) tiles[tiles.length - 1] += key;
    else tiles.push(key);
  }
  return tiles;
}

/**
 * The typed tile for each place reached, which is null where a given tile was passed over.
 * A player may type a given tile or leave it out.
 */
export function placesOf(draft, keyboard, given = []) {
  const places = [];
  for (const tile of tilesOf(draft, keyboard)) {
    while (given[places.length] && given[places.length] !== tile) places.push(null);
    places.push(tile);
  }
  return places;
}

/** The place that the next tile would go to. */
export function nextPlace(places, given = []) {
  let place = places.length;
  while (given[place]) place += 1;
  return place;
}

/** The guess that `draft` stands for, with the given tiles that it has reached. */
export function guessOf(draft, keyboard, given = []) {
  const places = placesOf(draft, keyboard, given);
  const length = nextPlace(places, given);
  return Array.from({ length }, (_, place) => places[place] ?? given[place])
    .join("")
    .trim();
}

/** What the typed tiles show: at the end of a word, a letter takes its final form. */
export function facesOf(places, { finals = {} }, { width, given = [] }) {
  return places.map((tile, place) => {
    const ends = place === width - 1 || WORD_ENDS.includes(given[place + 1]);
    return ends && Object.hasOwn(finals, tile) ? finals[tile] : tile;
  });
}

/**
 * The draft after `key`, or null if the alphabet can't type it.
 * `shape` has the row's `width`, its `given` tiles, and whether every guess has the `same_width`.
 */
export function afterKey(draft, key, keyboard, { width, given = [], same_width = true }) {
  if (key === CLEAR) return "";
  if (key === BACKSPACE) {
    const rest = draft && draft.slice(0, -keysOf(draft, keyboard).at(-1)[0].length);
    // Given tiles alone look like an empty row, and so must act as one.
    return placesOf(rest, keyboard, given).every((_, place) => given[place]) ? "" : rest;
  }
  for (const char of key.normalize("NFC")) {
    let next = withCharacter(draft, char, keyboard);
    if (next === null) return null;
    // Where the gaps are shown, they need no typing, and one in the wrong place does no harm.
    if (same_width && keyboard.gaps?.includes(next.slice(draft.length) || "\0")) continue;
    const overflows = () => placesOf(next, keyboard, given).length > width;
    // The given tile was typed, and then the whole word.
    if (overflows() && given[0] && next.startsWith(given[0].repeat(2)))
      next = next.slice(given[0].length);
    if (overflows() && char !== BLANK) next = filled(draft, next.slice(draft.length)) ?? next;
    while (overflows()) next = [...next].slice(0, -1).join("");
    draft = next;
  }
  return draft;
}

/** `draft` with `key` in its first blank, if it has one. */
const filled = (draft, key) => (draft.includes(BLANK) ? draft.replace(BLANK, () => key) : null);

/** The keys that would turn the text `before` into `after`. */
export function keysBetween(before, after) {
  const now = after.normalize("NFC");
  // One character may have typed several keys, so any other edit types the row afresh.
  return now.startsWith(before) ? [...now.slice(before.length)] : [CLEAR, ...now];
}

/** The keyboard's completions that hold `draft` and are not yet played, those that start so first. */
export function completionsOf(draft, { completions = [] }, played = []) {
  const words = draft
    ? completions.filter((word) => word.includes(draft) && !played.includes(word))
    : [];
  return words.sort((a, b) => b.startsWith(draft) - a.startsWith(draft));
}
