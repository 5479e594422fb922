"""The rules, as pure functions: no clock, file, database or randomness of their own."""
