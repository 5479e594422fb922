"""The stages whose input acts on a scene's tiles."""
