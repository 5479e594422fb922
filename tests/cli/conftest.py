import pytest

from zebradoodle_cli import _waiting


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """On a busy machine any call may take a second, and "Still working" would join the output."""
    monkeypatch.setattr(_waiting, "PATIENCE", 3600)
