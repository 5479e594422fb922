"""The save file's tables, as the steps that build them.

A released step never changes. A new format appends a step, and a fixture to the tests.
"""

import sqlite3

APPLICATION_ID = 0x5A454252

STEPS: list[tuple[str, ...]] = [
    (
        """
        CREATE TABLE games (
            id TEXT PRIMARY KEY,
            mode TEXT NOT NULL,
            kind TEXT NOT NULL,
            day INTEGER,
            status TEXT NOT NULL,
            score INTEGER,
            began_at REAL,
            moved_at REAL NOT NULL,
            document TEXT NOT NULL
        )
        """,
        "CREATE INDEX dated ON games (mode, day) WHERE day IS NOT NULL",
        "CREATE INDEX open_games ON games (kind, mode) WHERE status = 'playing'",
        """
        CREATE INDEX dailies ON games (mode, day DESC, began_at, moved_at, score, kind)
        WHERE kind = 'daily' AND score IS NOT NULL
        """,
        "CREATE INDEX practice ON games (mode, score, kind) WHERE kind = 'practice'",
        "CREATE INDEX endings ON games (moved_at, mode) WHERE status != 'playing'",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE lists (name TEXT PRIMARY KEY, document TEXT NOT NULL)",
        "CREATE TABLE list_words (name TEXT PRIMARY KEY, document TEXT NOT NULL)",
    ),
    # Format 2. A game's document may hold marks, cells and tiles that format 1 could not read.
    ("CREATE TABLE carried (mode TEXT PRIMARY KEY, document TEXT NOT NULL)",),
    # Format 3.
    (
        # What a class's results by day need, so that they read no document.
        "ALTER TABLE games ADD COLUMN moves INTEGER",
        "ALTER TABLE games ADD COLUMN hints INTEGER",
        "ALTER TABLE games ADD COLUMN answers TEXT",
        """
        UPDATE games SET (moves, hints, answers) = (
            SELECT
                json_array_length(game, '$.opening') + json_array_length(game, '$.guesses'),
                json_array_length(game, '$.hints'),
                json_extract(game, '$.answers')
            FROM (SELECT substr(document, 10) AS game)
        )
        WHERE json_valid(substr(document, 10))
        """,
        # A puzzle may be won with a score of 0, which until now stood for a loss.
        "UPDATE games SET score = -1 WHERE status = 'lost'",
        "CREATE TABLE imports (backup TEXT PRIMARY KEY, document TEXT NOT NULL)",
    ),
]


def upgrade(db: sqlite3.Connection, found: int, wanted: int = len(STEPS)) -> None:
    """Take a save of the format `found` to a later one."""
    for version in range(found, wanted):
        # Not executescript(), which would commit the transaction that we are in.
        for statement in STEPS[version]:
            db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {version + 1}")
