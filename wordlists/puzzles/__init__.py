"""Builds the facts and outlines of `plugins/puzzles`."""
