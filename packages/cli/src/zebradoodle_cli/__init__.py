"""The `zebradoodle` command. It offers no Python API."""


def _main() -> None:
    from zebradoodle_cli._commands import main

    main(prog_name="zebradoodle")
