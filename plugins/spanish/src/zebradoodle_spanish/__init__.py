"""A Spanish mode for Zebradoodle."""
