"""Sixteen more languages for Zebradoodle."""
