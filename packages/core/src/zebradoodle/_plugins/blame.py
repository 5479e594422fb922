"""Keeping a plugin's failure from becoming ours."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from zebradoodle._errors import PluginError, ZebradoodleError
from zebradoodle._wording import excerpt


def cause(error: BaseException) -> str:
    """One line that says what went wrong."""
    if isinstance(error, ValidationError):
        text = "; ".join(
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()[:3]
        )
    elif isinstance(error, ZebradoodleError):
        text = str(error)
    elif isinstance(error, SystemExit):
        text = f"it called exit({error.code!r})"
    else:
        text = f"{type(error).__name__}: {error}".removesuffix(": ")
    return excerpt(text, 400)


@contextmanager
def blamed_on(mode_name: str) -> Iterator[None]:
    """Report whatever a mode's code raises as an error that names the mode."""
    try:
        yield
    except ZebradoodleError:
        raise
    except (Exception, SystemExit) as error:
        raise PluginError(f"The mode {mode_name} failed: {cause(error)}") from error
