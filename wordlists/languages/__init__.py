"""Builds the words of plugins/languages."""
