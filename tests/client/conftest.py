import pytest


@pytest.fixture
def backend():
    """A client cannot tell which database is behind the API."""
    return "sqlite"
