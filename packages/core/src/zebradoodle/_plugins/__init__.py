"""Finding modes: the hooks, the loader, and the word list that most plugins declare."""
