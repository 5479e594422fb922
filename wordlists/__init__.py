"""Builds the English and Spanish word lists. Run it as ``python -m wordlists``."""
