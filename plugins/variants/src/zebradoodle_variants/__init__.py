"""Eleven more modes for Zebradoodle, one to a module."""
