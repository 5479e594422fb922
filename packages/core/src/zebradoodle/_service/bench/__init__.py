"""Benchmarks. `running.Run` is the way in."""
