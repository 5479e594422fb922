"""Where an arrow key leads, among things that may be laid out in any way."""

from collections.abc import Mapping
from typing import TypeVar

from zebradoodle_cli._screens.drawing.canvas import Box

ARROWS = ("left", "right", "up", "down")

_Place = TypeVar("_Place")


def neighbour(boxes: Mapping[_Place, Box], at: _Place, arrow: str) -> _Place:
    """Left and right run on into the next row. Up and down keep to a column if they can."""
    if (here := boxes.get(at)) is None:
        return next(iter(boxes), at)
    step = 1 if arrow in ("right", "down") else -1
    if arrow in ("left", "right"):
        order = sorted(boxes, key=lambda place: (boxes[place].y, boxes[place].x))
        return order[(order.index(at) + step) % len(order)]

    def distance(place: _Place) -> tuple[bool, int, int]:
        box = boxes[place]
        aside = abs(2 * (box.x - here.x) + box.width - here.width)
        return aside > 2 * here.width, abs(box.y - here.y), aside

    ahead = [place for place, box in boxes.items() if (box.y - here.y) * step > 0]
    return min(ahead, key=distance, default=at)
