import sqlite3
from contextlib import closing

import pytest

from zebradoodle._storage import errors
from zebradoodle._storage.database import FILE_NAME


@pytest.fixture
def long(request):
    return request.config.getoption("--long")


@pytest.fixture
def assert_sound():
    def check(home):
        assert not list(home.glob("damaged-*"))
        for path in [home / FILE_NAME, *home.glob("backups/*.sqlite3")]:
            with closing(sqlite3.connect(path)) as db:
                errors.check(db)

    return check
