"""Drawing the on-screen keyboard, with what is known of each key."""

from functools import partial

from zebradoodle.documents import GridView
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas, Span
from zebradoodle_cli._screens.drawing.palette import mark_face
from zebradoodle_cli._screens.drawing.tiles import TileSize, draw_tile
from zebradoodle_cli._screens.play.typing.frame import Frame, is_unsolved, shows_all
from zebradoodle_cli._screens.play.typing.key_layouts import CONTROLS, Keys
from zebradoodle_cli._screens.steps import Press

_PIPS = {"correct": "█", "present": "▒", "absent": "·", "": " "}
_PLAIN_FACES = {"absent": "spent", "": "key"}


def draw_keyboard(
    canvas: Canvas, keys: Keys, page: int, frame: Frame, shared: dict[str, str]
) -> None:
    """`shared` are the marks that keys have whichever board is in focus."""
    boards, still_open = frame.settled["grids"], frame.still_open()
    # Among very many boards, the one in focus is only the first of a few that are shown.
    known = (shows_all(frame.settled) and boards[frame.focus]["keys"]) or shared
    # Filled keys in rows that touch would run together.
    bare = "bare " * keys.crowded
    y = int(keys.lid)
    for row in keys.pages[page % len(keys.pages)]:
        x = (canvas.width - keys.row_width(row)) // 2
        for key in row:
            size = keys.size._replace(width=keys.key_width(key))
            face = "key"
            if keys.across:
                _draw_split_key(canvas.part(Box(x, y - 1, size.width, 4)), keys, key, boards)
            else:
                mark = known.get(key)
                if still_open and key not in still_open and key not in CONTROLS:
                    mark = "absent"
                plain = {"absent": f"{bare}spent", None: f"{bare}key"}.get(mark)
                face = plain or mark_face(mark or "")
                draw_tile(canvas, x, y, size, (keys.label(key), face))
            canvas.on_click(Box(x, y, size.width, size.height + keys.pip_rows), partial(Press, key))
            if key not in CONTROLS:
                box = Box(x, y, size.width, size.height)
                frame.notes.attach(canvas, box, f"key:{key}", (keys.label(key), face))
            x += size.width + size.gap
        y += keys.size.height + keys.size.leading + keys.pip_rows + keys.lid


def _draw_split_key(canvas: Canvas, keys: Keys, key: str, boards: list[GridView]) -> None:
    """On rows for its lid, its symbol and its pips."""
    width, across = canvas.width, keys.across
    # While a board is open, the others would only distract from it.
    won = not any(map(is_unsolved, boards))
    known = [board["keys"].get(key) if won or is_unsolved(board) else None for board in boards]
    marks = [mark or ("absent" if any(known) else "") for mark in known]
    face = "spent" if set(marks) == {"absent"} else "key"
    if keys.lid and canvas.palette.faces[face].fill:
        canvas.write(0, 0, "▄" * width, canvas.palette.faces[face].edge)
    draw_tile(canvas, 0, 1, TileSize(width, 1), (keys.label(key), face))
    if face == "spent" and not canvas.palette.coloured:
        return
    for x in range(width):
        column = marks[x * across // width :: across]
        for y, span in enumerate(_pips(canvas, column, len(boards) > across), 2):
            canvas.write(x, y, *span)


def _pips(canvas: Canvas, marks: list[str], two_rows: bool) -> list[Span]:
    """One column of a key's pips. Half blocks leave a gap above the next row of keys."""
    palette = canvas.palette
    if not palette.coloured:
        return [(_PIPS.get(m) or palette.faces[mark_face(m)].sign, palette.text) for m in marks]
    faces = [palette.faces[_PLAIN_FACES.get(mark) or mark_face(mark)] for mark in marks]
    if not two_rows:
        return [("▀" if faces[0].fill else " ", faces[0].edge)]
    top, bottom = faces[0], faces[-1] if len(faces) > 1 else palette.faces["spent"]
    if top.fill:
        return [("▀", f"{top.edge} bg:{bottom.fill}" if bottom.fill else top.edge)]
    return [("▄" if bottom.fill else " ", bottom.edge)]
