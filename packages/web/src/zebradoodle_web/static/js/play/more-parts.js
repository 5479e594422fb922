// The parts and inputs that a guessing game does without, and so does not wait for.

import { addStyles } from "../dom.js";
import { drawClock } from "./clock.js";
import { Order } from "./inputs/order.js";
import { Pick } from "./inputs/pick.js";
import { Swap } from "./inputs/swap.js";
import { TextBox } from "./inputs/text-box.js";
import { Covered } from "./parts/covered.js";
import { drawItems } from "./parts/items.js";
import { drawOutline, drawPicture } from "./parts/pictures.js";
import { drawTable } from "./parts/table.js";
import { Tiles } from "./parts/tiles.js";

await Promise.all(["parts.css", "tile-board.css", "inputs.css"].map(addStyles));

export function moreParts(game) {
  const tiles = new Tiles(game.address);
  const box = new TextBox(game, tiles);
  const covered = new Covered(box);
  return {
    drawClock,
    drawers: {
      tiles: (part, frame) => [box.aboveTiles, tiles.draw(part, frame)],
      covered: (part, frame) => covered.draw(part, frame),
      table: kept(drawTable),
      items: kept(drawItems),
      outline: kept(drawOutline),
      picture: kept(drawPicture),
    },
    inputs: {
      pick: new Pick(game, tiles),
      swap: new Swap(game, tiles),
      order: new Order(game, tiles),
      text_box: box,
    },
  };
}

/**
 * Wraps `draw` so that a part that has not changed keeps its element, with its scroll and focus.
 * After a move, `draw` is also given the parts of its kind that there were before.
 */
function kept(draw) {
  let [latest, before, now] = [null, [], []];
  return (part, frame) => {
    if (frame !== latest) [latest, before, now] = [frame, now, []];
    const gist = JSON.stringify(part);
    const same = before.find((each) => each.gist === gist && !now.includes(each));
    const earlier = frame.moved && before.map((each) => each.part);
    now.push(same ?? { gist, part, element: draw(part, frame, earlier) });
    return now.at(-1).element;
  };
}
