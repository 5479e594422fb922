"""The theme's shades of a maker's colour, each moved as far as it must be for text to be read."""

import re

from PIL import ImageColor

Colour = tuple[int, ...]

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
# The least contrasts that WCAG allows.
_TEXT, _SHAPE = 4.5, 3
_WASH = 0.12


def theme_with(theme: str, chosen: str) -> str:
    """The style sheet `theme`, with the colour `chosen` as its crayon."""
    colour = ImageColor.getrgb(chosen)
    papers, cards = _light_and_dark(theme, "paper"), _light_and_dark(theme, "card")
    washes = [_mixed(cards[0], colour, _WASH), _mixed(papers[1], colour, _WASH)]
    light, dark = zip(papers, cards, washes, strict=True)
    # By day a button has a black outline. By night only its colour sets it off.
    crayons = [colour, _set_off(colour, dark, _SHAPE)]
    shades = {
        "crayon": crayons,
        "on-crayon": list(map(opposite, crayons)),
        "crayon-ink": [_set_off(colour, light, _TEXT), _set_off(colour, dark, _TEXT)],
        "wash": washes,
    }
    for name, pair in shades.items():
        both = ", ".join(f"#{bytes(shade).hex()}" for shade in pair)
        theme = re.sub(f"--{name}: .*;", f"--{name}: light-dark({both});", theme)
    return theme


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def opposite(colour: Colour) -> Colour:
    """Black or white. One of them has a contrast of at least 4.58 with any colour."""
    return max(BLACK, WHITE, key=lambda each: contrast(each, colour))


def _light_and_dark(theme: str, name: str) -> list[Colour]:
    (pair,) = re.findall(rf"--{name}: light-dark\((#\w+), (#\w+)\)", theme)
    return list(map(ImageColor.getrgb, pair))


def _set_off(colour: Colour, grounds: tuple[Colour, ...], least: float) -> Colour:
    shades = (_mixed(colour, opposite(grounds[0]), step / 100) for step in range(101))
    return next(s for s in shades if all(contrast(s, ground) >= least for ground in grounds))


def _mixed(colour: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))


def _luminance(colour: Colour) -> float:
    shares = [channel / 255 for channel in colour]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
