"""Play and stats as lines of text, for pipes, dumb terminals, screen readers and programs."""
