// Tiles are repainted where they stand. This makes them look as if they had moved.

import { byId, wantsMotion } from "../../dom.js";
import { centreOf } from "../neighbour.js";

const GLIDE = { duration: 260, easing: "cubic-bezier(.2, .8, .3, 1)" };

export function pop(element, delay = 0) {
  if (wantsMotion()) element.animate({ scale: [1, 1.14, 1] }, { duration: 220, delay });
}

/** Where each of `tiles` is seen now, for `glide`. The `picked` ones may be about to leave. */
export function snapshot(tiles, buttons, picked) {
  if (!wantsMotion() || !buttons[0]?.isConnected) return [];
  return tiles.map((tile, slot) => ({
    tile,
    box: buttons[slot].getBoundingClientRect(),
    copy: picked.includes(tile.id) && copyOf(buttons[slot]),
  }));
}

function copyOf(button) {
  const copy = button.cloneNode(true);
  copy.style.fontSize = getComputedStyle(button).fontSize;
  return copy;
}

/** Moves each tile from where it was `before`. The `held` one follows a finger instead. */
export function glide(before, tiles, buttons, held) {
  const origins = originsOf(before, tiles);
  tiles.forEach((tile, slot) => {
    const [was, button] = [origins[slot], buttons[slot]];
    if (!was || tile.id === held) return;
    for (const animation of button.getAnimations())
      if (animation.id === "glide") animation.cancel();
    const [{ x, y }, { box }] = [centreOf(button.parentElement), was];
    const [across, down] = [box.x + box.width / 2 - x, box.y + box.height / 2 - y];
    const moves = Math.hypot(across, down) > 2;
    const path = { translate: [`${across}px ${down}px`, "0 0"], zIndex: [1, 1] };
    if (moves) button.animate(path, { ...GLIDE, id: "glide" });
    if (was.tile.mark !== tile.mark || was.tile.text !== tile.text) pop(button, moves ? 200 : 0);
  });
  for (const was of before) if (was.copy && !origins.includes(was)) flyAway(was);
}

/** Where tiles are named by place, letters that have only changed places are followed too. */
function originsOf(before, tiles) {
  const byId = new Map(before.map((was) => [was.tile.id, was]));
  const origins = tiles.map((tile) => byId.get(tile.id));
  const changed = [...tiles.keys()].filter(
    (n) => origins[n] && origins[n].tile.text !== tiles[n].text,
  );
  const gone = changed.map((slot) => origins[slot]);
  const moved = changed.map((slot) => {
    const place = gone.findIndex((was) => was.tile.text === tiles[slot].text);
    return place < 0 ? null : gone.splice(place, 1)[0];
  });
  if (!gone.length) changed.forEach((slot, index) => (origins[slot] = moved[index]));
  return origins;
}

/** A picked tile that has left the board goes to what the move added, such as its group's band. */
function flyAway({ copy, box }) {
  const goal = byId("table").querySelector(".fresh");
  const { x, y, width, height } = box;
  const pixels = { left: x, top: y, width, height };
  for (const [name, size] of Object.entries(pixels)) copy.style[name] = `${size}px`;
  Object.assign(copy, { className: "piece leaving", inert: true });
  document.body.append(copy);
  const down = goal ? centreOf(goal).y - y - height / 2 : 0;
  const path = { translate: ["0 0", `0 ${down}px`], opacity: [1, 1, 0] };
  copy.animate(path, { ...GLIDE, duration: 480 }).onfinish = () => copy.remove();
}
