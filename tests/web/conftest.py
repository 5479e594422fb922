import pytest

from zebradoodle_web._server import create_app


@pytest.fixture
def client(service):
    return create_app(service).test_client()
