"""Modes made from word lists, with no code."""
