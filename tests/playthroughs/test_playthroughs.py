from scripts.playthroughs import FOLDER, playthrough
from tests.kit import every_game


@every_game
def test_the_recorded_game_still_goes_the_same_way(name):
    """After a change on purpose, run `make generated` and read the diff."""
    assert playthrough(name) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
