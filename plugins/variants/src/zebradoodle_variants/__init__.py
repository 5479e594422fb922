"""More modes for Zebradoodle, one to a module."""
