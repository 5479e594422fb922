"""The save file: one SQLite database, shared by every front end."""
