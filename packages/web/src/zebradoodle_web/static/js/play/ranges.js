/** `tiles` in few words, such as "A–D, K, M–P". Only runs of neighbouring characters are joined. */
export function ranges(tiles) {
  const code = (tile) => ([...tile].length === 1 ? tile.codePointAt(0) : NaN);
  const runs = [];
  for (const tile of tiles.toSorted()) {
    const run = runs.at(-1);
    if (run && code(tile) === code(run.at(-1)) + 1) run.push(tile);
    else runs.push([tile]);
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run)).join(", ");
}
