"""Keeps the catalogues in step with the source. Run `python -m translations --help`."""
