"""A canvas, and the parts that several screens draw on it."""
