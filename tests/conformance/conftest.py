import pytest

from midway.games import REGISTRY
from tests.conformance.kit import FOURTH


@pytest.fixture(autouse=True)
def fourth_game(monkeypatch):
    for name, module in FOURTH.items():
        monkeypatch.setitem(REGISTRY, name, module)
