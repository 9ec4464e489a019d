"""What the games' text boards show alike."""

import midway
from midway.cli.terminal import Terminal
from midway.engine.events import Message
from midway.games import spec_of
from tests.kit import built_in, every_game


@every_game
def test_a_board_lists_what_is_in_force_and_what_was_seen_of_the_deck(name):
    view, draw = midway.load(name).start(1).view(0), spec_of(name).terminal
    assert "In force" not in draw(view | {"in_force": [], "top": [None]}, ["Ann", "Bo"], 200)
    charm = {"name": "Charm", "text": "Be {lucky}."}
    held = {"card": charm, "seat": 1, "wording": "", "counters": 2, "kept": True, "on": "Zion"}
    held |= {"until": "until {other}'s next turn", "other": 0}
    board = draw(view | {"in_force": [held], "top": [charm]}, ["Ann", "Bo"], 200)
    assert "Charm (kept by Bo, on Zion, 2 counters, until Ann's next turn): Be {lucky}." in board
    assert "deck: Charm" in board


def test_a_loose_card_comes_with_its_text():
    class Asking:
        game = midway.load("danger-noodle")
        log = midway.Match(game, 1).state.log

        def label(self, action):
            return Message("Use {card}", card="Nap Trap", loose=bool(action))

    terminal = Terminal(Asking(), ["human", "human"], None, None)
    assert terminal.choice(0) == "Use Nap Trap"
    assert terminal.choice(1) == f"Use Nap Trap: {built_in('danger-noodle', 'Nap Trap')['text']}"
