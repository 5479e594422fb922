"""The `zebradoodle` command. It offers no Python API."""

import gc


def _main() -> None:
    # Imports make many objects and no garbage, so collecting often only slows the start.
    gc.set_threshold(100_000)
    from zebradoodle_cli._commands import main

    main(prog_name="zebradoodle")
