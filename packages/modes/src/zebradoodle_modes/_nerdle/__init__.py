from zebradoodle import Mode, hookimpl
from zebradoodle_modes._nerdle.dictionary import equations


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    about = (
        "An eight-symbol equation, like 3+2*5=13. Every guess must be true: "
        "* and / come first, and divisions come out whole."
    )
    return [
        Mode(
            name="nerdle",
            boards=1,
            budget=6,
            dictionary=equations(8),
            description=about,
            present_colour="purple",
        )
    ]
