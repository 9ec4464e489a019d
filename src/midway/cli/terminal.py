"""The conversation with the people at the keyboard."""

from __future__ import annotations

import shlex
import sys
import time
from contextlib import suppress
from pathlib import Path

from midway.bots import HUMAN, bot_move
from midway.bots.guest import Forfeit, Seating, is_guest
from midway.cli.coaching import hint_text, review_text, reviewed
from midway.cli.common import back_up, data_folder, position, printable, standings
from midway.engine.state import State
from midway.match.match import log_of, record_of, story
from midway.match.record import write_record
from midway.support.errors import IllegalAction, RecordError, SetupError

HELP = 'Type the number of a choice, or its notation. Also: "hint", "board", "save FILE", "quit".'
CLEAR = "\033[H\033[2J\033[3J"
LONGEST_RECAP = 60


def _title(bot: str) -> str:
    return bot.partition(":")[2] if is_guest(bot) else bot.partition("=")[0].capitalize()


class Terminal:
    help = HELP

    def __init__(self, state: State, seats: list[str], file: Path | None, seating: Seating) -> None:
        self.state = state
        self.seats = seats
        self.file = file
        self.names = [
            f"Player {number}" if who == HUMAN else f"{_title(who)} bot {number}"
            for number, who in enumerate(seats, 1)
        ]
        self.guests = {
            seat: seating.player(who, seat, seat) for seat, who in enumerate(seats) if is_guest(who)
        }
        humans = [seat for seat, who in enumerate(seats) if who == HUMAN]
        self.hot_seat = len(humans) > 1
        self.viewer = humans[0] if len(humans) == 1 else None
        self.secrets_shown = False
        self.told = dict.fromkeys([None, *humans], max(0, self.events() - LONGEST_RECAP))

    def play(self) -> None:
        self.save()  # a path that cannot be written should fail before anyone has played
        if HUMAN in self.seats:
            print(HELP)
        try:
            while (seat := self.state.seat) is not None:
                if self.seats[seat] == HUMAN:
                    self.save()
                    self.state.apply(self.ask(seat))
                else:
                    self.state.apply(self.bot_move(seat))
        except (EOFError, KeyboardInterrupt, Forfeit) as cause:
            self.leave(printable(str(cause)) if isinstance(cause, Forfeit) else "")
            return
        self.save()
        self.show()
        assert self.state.result is not None
        print(standings(self.state.result, self.names))
        if HUMAN in self.seats:
            self.offer_review()

    def bot_move(self, seat: int) -> int:
        if seat in self.guests:
            return self.guests[seat].choose(self.state)
        return bot_move(self.seats[seat], self.state)

    def offer_review(self) -> None:
        with suppress(EOFError, KeyboardInterrupt):
            if input("\nReview the game? [y/N] ").strip().lower() in ("y", "yes"):
                reviews = reviewed(self.state.game, log_of(self.state).moves)
                print(review_text(reviews, self.names, self.file))

    def ask(self, seat: int) -> int:
        if seat != self.viewer:
            self.hand_over(seat)
        self.show()
        legal = self.state.legal_actions()
        while True:
            print(f"\n{self.names[seat]}: {self.state.prompt().text(self.names)}")
            self.list_choices(legal)
            if (action := self.understand(input("> ").strip(), legal)) is not None:
                return action

    def list_choices(self, listed: list[int]) -> None:
        for number, action in enumerate(listed, 1):
            print(f"{number:4}  {self.choice(action)}")

    def understand(self, answer: str, listed: list[int]) -> int | None:
        """The action that was typed. Anything else is dealt with here."""
        command, _, argument = answer.partition(" ")
        if answer in [str(number) for number in range(1, len(listed) + 1)]:
            return listed[int(answer) - 1]
        if not answer and len(listed) == 1:
            return listed[0]
        if command.lower() in ("quit", "q", "exit"):
            raise EOFError
        if command.lower() == "board":
            self.show()
        elif command.lower() == "hint" and self.state.asked >= 0:
            print(hint_text(self.state, self.names))
        elif command.lower() == "save":
            self.save_as(argument.strip().strip("\"'"))
        else:
            try:
                return self.state.parse(answer)
            except IllegalAction:
                print(f"{answer!r} is not one of the choices. {self.help}")
        return None

    def choice(self, action: int) -> str:
        """A loose card is nowhere on the board, so its text comes with its label."""
        label = self.state.label(action)
        words = label.text(self.names)
        if not label.facts.get("loose"):
            return words
        rows = self.state.game.sheet
        text = next((row.get("text", "") for row in rows if row["name"] == label.facts["card"]), "")
        return words if text in words else f"{words}: {text}"

    def hand_over(self, seat: int) -> None:
        """Hide the screen between players, if either of them has anything to hide."""
        self.viewer = seat
        if self.secrets_shown or self.has_secrets():
            self.clear()
            input(f"Pass the keyboard to {self.names[seat]}, then press Enter. ")
            self.secrets_shown = False
        else:  # the others' story is still on the screen
            self.told[seat] = max(self.told.values())

    def has_secrets(self) -> bool:
        def seen(seat: int | None) -> object:
            news = story(self.state, seat, self.names, self.told[self.viewer])
            return news, self.state.view(seat)

        return seen(self.viewer) != seen(None)

    def clear(self) -> None:
        print(CLEAR if sys.stdout.isatty() else "\n" * 3, end="")

    def show(self) -> None:
        self.secrets_shown |= self.hot_seat and self.has_secrets()
        self.tell()
        print(f"\n{position(self.state, self.viewer, self.names)}")

    def tell(self) -> None:
        news = story(self.state, self.viewer, self.names, self.told[self.viewer])
        self.told[self.viewer] = self.events()
        print("", *(event["text"] for event in news), sep="\n")

    def events(self) -> int:
        return len(log_of(self.state).events)

    def save(self) -> None:
        if self.file is not None:
            write_record(self.file, record_of(self.state, self.seats))

    def save_as(self, name: str) -> None:
        before = self.file
        self.file = Path(name).expanduser() if name else self.file or self.spare_file()
        try:
            if self.file != before:
                back_up(self.file)
            self.save()
            print(f"Saved to {self.file}, and kept up to date from now on.")
        except (RecordError, SetupError) as error:
            self.file = before
            print(error)

    def spare_file(self) -> Path:
        return data_folder() / f"{self.state.game.name}-{time.strftime('%Y%m%d-%H%M%S')}.json"

    def leave(self, reason: str) -> None:
        if self.secrets_shown:
            self.clear()
        print(reason)
        self.file = self.file or self.spare_file()
        # Ctrl-C can land in the middle of a move. The record is still good: replay finishes it.
        self.save()
        print(f"Saved. To go on: midway play --resume {shlex.quote(str(self.file))}")
