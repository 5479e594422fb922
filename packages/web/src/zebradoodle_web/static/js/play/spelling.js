// How a key changes a row. What each character types comes from the mode, in `spellings`.

export const ENTER = "Enter";
export const BACKSPACE = "Backspace";

const IGNORED = /[\s\p{Cc}\p{Cf}]/u;
const ACCENT = /\p{M}/u;
// Until the API has spoken, any character is shown, to be read properly later.
const LONGEST = 20;

function spell(char, keyboard) {
  if (!keyboard) return char.replace(/[a-z]/, (letter) => letter.toUpperCase());
  return keyboard.spellings[char] ?? keyboard.spellings[char.normalize("NFKC")];
}

/** The row of symbols after `key`, or null if the mode has no symbol for it. */
export function afterKey(row, key, keyboard, width = LONGEST) {
  if (key === BACKSPACE) return row.slice(0, -1);
  if (IGNORED.test(key)) return row;
  const joins = ACCENT.test(key) && row.length > 0;
  const symbol = spell(joins ? (row.at(-1) + key).normalize("NFC") : key, keyboard);
  return symbol ? [...(joins ? row.slice(0, -1) : row), symbol].slice(0, width) : null;
}

/** The keys that would turn the text `before` into `after`. */
export function keysBetween(before, after) {
  const [old, now] = [[...before], [...after.normalize("NFC")]];
  let same = 0;
  while (same < old.length && old[same] === now[same]) same += 1;
  return [...old.slice(same).map(() => BACKSPACE), ...now.slice(same)];
}
