// Where an arrow key leads, by what is seen. So holes, a honeycomb and right to left need no care.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ASIDE = 3; // how much further a step to the side seems than one ahead

export const isArrow = (key) => Object.hasOwn(DIRECTIONS, key);

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The nearest of `elements` that lies in the direction of `arrow` from `from`, if any does. */
export function neighbour(elements, from, arrow) {
  const [[right, down], start] = [DIRECTIONS[arrow], centreOf(from)];
  const ahead = elements.flatMap((element) => {
    const { x, y } = centreOf(element);
    const along = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
    return along > 2 ? [{ element, distance: along + ASIDE * aside }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.element;
}
