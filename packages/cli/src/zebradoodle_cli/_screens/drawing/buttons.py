"""Actions as buttons to click, each with its key."""

from collections.abc import Sequence

from zebradoodle_cli._language import labelled
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action
from zebradoodle_cli._screens.drawing.text import columns, wrapped


def button_lines(buttons: Sequence[Action], width: int) -> int:
    return max((box.y + box.height for box in _button_boxes(buttons, width)), default=0)


def draw_buttons(canvas: Canvas, buttons: Sequence[Action], chosen: int | None) -> None:
    """In as many rows as they need. If that is too many, the `chosen` one stays in sight."""
    palette, boxes = canvas.palette, _button_boxes(buttons, canvas.width)
    kept = boxes[chosen or 0] if boxes else Box(0, 0, 0, 0)
    scroll = max(0, kept.y + kept.height - canvas.height)
    canvas = canvas.part(Box(0, 0, canvas.width, canvas.height), scroll).in_reading_order()
    plain = palette.faces["key"]
    for at, (button, box) in enumerate(zip(buttons, boxes, strict=True)):
        style, sides = (plain.style, "  ") if plain.fill else (palette.text, "[]")
        if at == chosen:
            style, sides = palette.chosen, "  "
        for y, line in enumerate(wrapped(_button_text(button), box.width - 2), box.y):
            padding = " " * (box.width - 2 - columns(line))
            canvas.write(box.x, y, f"{sides[0]}{line}{padding}{sides[1]}", style)
        canvas.on_click(box, button.run)


def _button_text(button: Action) -> str:
    key = button.key_name
    return (
        button.label
        if key.casefold() in ("", button.label.casefold())
        else labelled(key, button.label)
    )


def _button_boxes(buttons: Sequence[Action], width: int) -> list[Box]:
    """Side by side if they are short, and otherwise one under another."""
    texts = list(map(_button_text, buttons))
    widths = [min(columns(text) + 2, width) for text in texts]
    is_list = sum(widths) + len(widths) > width and max(widths, default=0) > width // 4
    rows: list[list[int]] = []
    for each in widths:
        if is_list or not rows or sum(rows[-1]) + len(rows[-1]) + each > width:
            rows.append([])
        rows[-1].append(max(widths) if is_list else each)
    boxes: list[Box] = []
    for row in rows:
        x, y = (
            (width - sum(row) - len(row) + 1) // 2,
            boxes[-1].y + boxes[-1].height if boxes else 0,
        )
        for each in row:
            boxes.append(Box(x, y, each, len(wrapped(texts[len(boxes)], each - 2))))
            x += each + 1
    return boxes
