// Tells a drag from a tap, for a finger, a pen or a mouse.

const SLOP = 10; // pixels

/**
 * `events` has `start(target)`, which says whether a drag may begin there, then `move(point)` and
 * `end(dropped)`. A point has `x` and `y`, and how far it has come `across` and `down`.
 */
export function onDrag(element, events) {
  let press = null;
  let dragged = false;
  element.addEventListener("pointerdown", (event) => {
    dragged = false;
    if (event.isPrimary && event.button === 0) press = event;
  });
  element.addEventListener("pointermove", ({ pointerId, buttons, clientX: x, clientY: y }) => {
    if (pointerId !== press?.pointerId || !buttons) return;
    const [across, down] = [x - press.clientX, y - press.clientY];
    if (!dragged) {
      if (Math.hypot(across, down) < SLOP || !events.start(press.target)) return;
      dragged = true;
      element.setPointerCapture(pointerId);
    }
    events.move({ x, y, across, down });
  });
  for (const type of ["pointerup", "pointercancel"]) {
    element.addEventListener(type, ({ pointerId }) => {
      if (pointerId !== press?.pointerId) return;
      press = null;
      if (dragged) events.end(type === "pointerup");
    });
  }
  // Chrome would take a quick drag for a fling, and the next tap for no more than stopping it.
  const touchmove = (event) => dragged && event.cancelable && event.preventDefault();
  element.addEventListener("touchmove", touchmove, { passive: false });
  // A mouse clicks at the end of a drag.
  const click = (event) => dragged && event.detail > 0 && event.stopPropagation();
  element.addEventListener("click", click, true);
}
