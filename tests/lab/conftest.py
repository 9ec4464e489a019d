import pytest

from midway.lab.runner import Pool


@pytest.fixture(scope="session")
def pool():
    running = Pool(2)
    yield running
    running.cleanup.close()
