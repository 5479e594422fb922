"""After Maxi Nerdle (nerdlegame.com): ten symbols, with brackets, squares and cubes."""

from zebradoodle import Mode, hookimpl
from zebradoodle_variants._maxi_nerdle.equations import Equations


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    return [
        Mode(
            name="maxi-nerdle",
            budget=6,
            dictionary=Equations(),
            description="A ten-symbol equation with brackets, squares and cubes, like (4+5)*3=27.",
            rules=[
                "A guess must be a true equation of whole numbers. The answer ends in a plain one.",
                "Brackets come first, then ² and ³, then * and /, then + and -.",
                "On a keyboard, type S for ² and C for ³.",
            ],
            present_colour="purple",
        )
    ]
