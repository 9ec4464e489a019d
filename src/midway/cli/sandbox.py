"""`midway play --try`: a game in which the player also picks the draws and dice, and steps back."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from midway.bots import HUMAN
from midway.bots.guest import Forfeit, Seating
from midway.cli.common import printable, standings
from midway.cli.terminal import Terminal
from midway.engine.events import Log
from midway.engine.generator import seeded
from midway.engine.playback import play_back
from midway.engine.state import CHANCE, Game
from midway.match.match import log_of, record_of
from midway.match.sandbox import answer, chance_prompt, luck
from midway.match.trial import opening
from midway.support.errors import SetupError

HELP = (
    'At a draw or die, type a number or part of a name, or press Enter for luck. Also: "back", '
    '"again", "luck on", "luck off", "hint", "board", "save FILE", "quit".'
)


class Sandbox(Terminal):
    help = f"Type the number of a choice. {HELP}"

    def __init__(
        self,
        game: Game[Any],
        card: str,
        seed: int | None,
        seats: list[str],
        file: Path | None,
        seating: Seating,
    ) -> None:
        if seats.count(HUMAN) != 1:
            raise SetupError("A card is tried by one human against bots. Check --seats.")
        self.opening = opening(game, card, seats.index(HUMAN), seed or 0)
        state = game.begin(seeded(seed), True, Log())
        play_back(state, self.opening.moves)
        state.manual = False
        super().__init__(state, seats, file, seating)
        self.lucky = False
        self.marks: list[int] = []  # how many moves came before each of the player's answers

    def play(self) -> None:
        self.save()
        print(f"Sandbox: trying {self.opening.card}.\n{self.help}")
        try:
            while True:
                seat = self.state.asked
                if seat >= 0 and self.seats[seat] != HUMAN:
                    answer(self.state, self.bot_move(seat), self.lucky)
                elif (action := self.decide()) is not None:
                    self.marks.append(len(log_of(self.state).moves))
                    answer(self.state, action, self.lucky)
        except (EOFError, KeyboardInterrupt, Forfeit) as cause:
            self.save()
            print(printable(str(cause)) if isinstance(cause, Forfeit) else "")

    def decide(self) -> int | None:
        """None after a step back."""
        state = self.state
        self.save()
        if state.asked == CHANCE and self.marks:  # a board for each die would bury the story
            self.tell()
        else:
            self.show()
        listed = state.legal
        while True:
            self.pose(listed)
            typed = input("> ").strip()
            words = typed.casefold()
            if words in ("back", "again"):
                if self.marks:
                    self.step_back(0 if words == "again" else len(self.marks) - 1)
                    return None
                print("This is the opening position.")
            elif words in ("luck on", "luck off"):
                self.lucky = words == "luck on"
                print("Luck decides from now on." if self.lucky else "You decide from now on.")
                if self.lucky and state.asked == CHANCE:
                    return luck(state)
            elif state.asked == CHANCE and words in ("", "luck"):
                return luck(state)
            elif state.asked == CHANCE and (found := self.matching(words)):
                if len(found) == 1:
                    return found[0]
                listed = found
            elif (action := self.understand(typed, listed)) is not None:
                return action

    def pose(self, listed: list[int]) -> None:
        state = self.state
        if state.result:
            print(standings(state.result, self.names))
            print('Type "back", "again" or "quit".')
            return
        prompt = chance_prompt(state) if state.asked == CHANCE else state.prompt()
        print(f"\n{prompt.text(self.names)}")
        self.list_choices(listed)
        if not self.marks:
            print(self.opening.advice.text(self.names))

    def matching(self, words: str) -> list[int]:
        """The outcomes with these words in their names. A number or a command is no name."""
        labels = {action: self.choice(action).casefold() for action in self.state.legal}
        if words.isdecimal() or words in ("q", "quit", "exit", "board", "hint", "save"):
            return []
        exact = [action for action, label in labels.items() if label == words]
        return exact or [action for action, label in labels.items() if words in label]

    def step_back(self, mark: int) -> None:
        """The generator stays as it is, so luck need not repeat itself."""
        record = record_of(self.state)
        state = replace(record, moves=record.moves[: self.marks[mark]]).replay()
        state.manual, state.generator = False, self.state.generator
        self.state, self.marks = state, self.marks[:mark]
        self.told[self.viewer] = self.events()
        print("Back at the opening position." if not mark else "You take a step back.")
