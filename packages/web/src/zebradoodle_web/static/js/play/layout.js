// How to lay out any number of boards, of any width, in the room that there is. All in pixels.
// A cell is a tile with its share of the gaps.

export const GAP = 6;
const FRAME = { across: 8, down: 26 }; // round the tiles of one board among several
const USUAL_ROWS = 6;
const LARGEST = { alone: 68, several: 52 };
const ROOMY = 26; // any smaller, and empty rows are not worth their space
const LOWEST = 16;
const LOYALTY = 1.2; // boards move to other columns only for a real gain

const clamp = (value, low, high) => Math.max(low, Math.min(value, high));
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

function fitted(room, width, boards, rows, columns) {
  const lines = Math.ceil(boards / columns);
  const across = ((room.width + GAP) / columns - GAP - FRAME.across) / width;
  const down = ((room.height + GAP) / lines - GAP - FRAME.down) / rows;
  return { columns, across, down };
}

function proportioned({ columns, across, down }, widest) {
  const height = Math.min(down, across * 1.15, LARGEST.several);
  const width = Math.min(across, height * widest, LARGEST.several);
  return { columns, across: width, down: Math.min(height, Math.max(width, ROOMY)) };
}

function best(options, boards, columnsBefore) {
  const worth = ({ columns, across, down }) =>
    Math.min(across, down * 1.3, LARGEST.several) *
    (columns === columnsBefore ? LOYALTY : 1) *
    (boards % columns ? 0.9 : 1);
  return options.reduce((a, b) => (worth(b) >= worth(a) ? b : a));
}

function alone(room, { width, budget, rows: used }) {
  const whole = budget !== null && room.height / budget >= ROOMY + 4;
  const rows = whole ? budget : Math.max(used, Math.min(budget ?? USUAL_ROWS, USUAL_ROWS));
  const across = Math.min(room.width / width, LARGEST.alone);
  const down = Math.min(Math.max(room.height / rows, whole ? 0 : 40), across * 1.2, LARGEST.alone);
  return { columns: 1, across: Math.min(across, down * 1.1), down, rows, folds: false };
}

/**
 * `rows` counts the guesses played and the row being typed. `open` is how many boards show when
 * the others are folded away. The result's `rows` is how many to draw, blank ones included.
 */
export function arrange(room, game, columnsBefore) {
  const { boards, open, width, budget, rows } = game;
  if (boards === 1) return alone(room, game);

  const whole = best(
    upTo(boards).map((c) => fitted(room, width, boards, budget ?? 1000, c)),
    boards,
  );
  if (Math.min(whole.across, whole.down) >= ROOMY) {
    return { ...proportioned(whole, 1.3), rows: budget, folds: false };
  }

  // Room is set aside for the first few guesses, so that nothing moves while they are played.
  const planned = Math.max(rows, Math.min(budget ?? USUAL_ROWS, USUAL_ROWS));
  const options = upTo(open).map((columns) => fitted(room, width, open, planned, columns));
  // On a phone, scrolling is easier than squinting. On a laptop, it pays to see every board.
  const [toFit, toScroll] = room.width < 600 ? [17, 17] : [14, 23];
  const legible = options.filter((o) => o.across >= toFit && o.down >= LOWEST);
  if (legible.length) {
    return { ...proportioned(best(legible, open, columnsBefore), 1.75), rows, folds: true };
  }

  // They must scroll. One line of boards is kept in view whole, if it can be.
  const { columns, across } = options.findLast((o) => o.across >= toScroll) ?? options[0];
  const down = clamp((room.height - FRAME.down) / planned, LOWEST, across);
  return { ...proportioned({ columns, across, down }, 1.75), rows, folds: true };
}
