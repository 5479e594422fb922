"""How many colours the terminal has, and whether its background is light."""

import os
import re

from prompt_toolkit.output import ColorDepth, Output

BACKGROUND_QUERY = "\x1b]11;?\x1b\\"
_BACKGROUND_REPLY = re.compile(r"11;rgba?:" + "/".join([r"([0-9a-f]{2})[0-9a-f]*"] * 3), re.I)
_FEW_COLOURS = re.compile(r"(linux|ansi|cons25|vt\d+|xterm-color|.*-(8|16)color)")


def colour_depth(output: Output) -> ColorDepth:
    if chosen := ColorDepth.from_env():
        return chosen
    if os.environ.get("COLORTERM") in ("truecolor", "24bit"):
        return ColorDepth.DEPTH_24_BIT
    term = os.environ.get("TERM", "")
    if _FEW_COLOURS.fullmatch(term) or term in ("xterm", "screen", "rxvt"):
        return ColorDepth.DEPTH_4_BIT
    return output.get_default_color_depth()


def light_by_environment() -> bool:
    """A first guess, for the terminals that never answer the query."""
    return os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")


def light_by_reply(reply: str) -> bool | None:
    """What the answer to `BACKGROUND_QUERY` says, or None if `reply` is something else."""
    match = _BACKGROUND_REPLY.match(reply)
    if not match:
        return None
    red, green, blue = (int(part, 16) for part in match.groups())
    return 0.3 * red + 0.59 * green + 0.11 * blue > 128
