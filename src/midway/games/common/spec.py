"""What the registry knows of a game, and how a game is loaded from that."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from midway.cards.packs.entry import Concern, Entry
from midway.cards.packs.expansion import expanded
from midway.cards.packs.pack import Layout, Pack, read_pack
from midway.cards.problems import PackError
from midway.cards.runtime.view import CardGame
from midway.engine.events import Message
from midway.engine.state import whole
from midway.games.common.ai.compact import Compact
from midway.games.common.ai.encoding import Encoding, Vocabulary
from midway.games.common.ai.evaluation import Evaluation
from midway.games.common.ai.features import Features
from midway.games.common.ai.slots import Slots
from midway.games.common.present.balance_hooks import BalanceHooks
from midway.games.common.present.measures import Measure
from midway.games.common.present.printing import Printing
from midway.games.common.present.shortcut import Shortcut
from midway.support.errors import SetupError

Sheet = str | os.PathLike[str]
EXPANSION = "expansion"  # among the sheets to add, the game's own


@dataclass(frozen=True)
class Option:
    """`choices` gives the allowed values, and `default` the usual one, for a player count."""

    name: str
    about: str
    choices: Callable[[int], Sequence[int]]
    default: Callable[[int], int | None]
    since: int = 1  # the rules version that brought it

    def checked(self, value: object, players: int) -> int | None:
        if value is None:
            return self.default(players)
        choices = self.choices(players)
        if isinstance(choices[0], bool):
            if isinstance(value, bool) or whole(value) in (0, 1):
                return bool(value)
            allowed = "true or false"
        else:
            number = whole(value)
            if number is not None and number in choices:
                return number
            allowed = f"a whole number from {choices[0]} to {choices[-1]}"
            if not isinstance(choices, range):
                allowed = " or ".join(map(str, choices))
        raise SetupError(f"The option {self.name} is {allowed}, not {value!r}.")


def switch(name: str, about: str, since: int = 1) -> Option:
    return Option(name, about, lambda players: (False, True), lambda players: False, since)


def amount(name: str, about: str, least: int, most: int, usual: int, since: int) -> Option:
    return Option(name, about, lambda players: range(least, most + 1), lambda players: usual, since)


FIRST_PLAYER = Option(
    "first_player", "The seat that starts. Random by default.", range, lambda players: None
)


@dataclass(frozen=True, eq=False)
class GameSpec:
    """All that the rest of Midway knows of one game."""

    name: str
    title: str
    blurb: str
    rules: int  # the latest version. Any change that would alter a released replay raises it
    players: range
    options: Sequence[Option]
    layout: Layout
    sheet: Path
    # From a pack, the number of players, the options and the rules version. It may raise PackError.
    make: Callable[[Pack, int, dict[str, Any], int], CardGame[Any]]
    # The position as plain text, from a view, the players' names and the columns to fit.
    terminal: Callable[[dict[str, Any], Sequence[str], int], str]
    evaluation: Evaluation[Any]
    # What a seat knows as numbers, from any state of the game and its pack's vocabulary.
    encoding: Callable[[Any, Vocabulary], Encoding[Any]]
    slots: Slots
    compact: Callable[[Any, Slots], Compact[Any]] | None = None  # the same, in few numbers
    # How the learned value sees it, from any state of the game. Without, `master` is `expert`.
    features: Callable[[Any], Features[Any]] | None = None
    printing: Printing = field(default_factory=Printing)
    balance_hooks: BalanceHooks = field(default_factory=BalanceHooks)
    # Exact chances from public knowledge alone. Each has the fact `chance`.
    odds: Callable[[Any], list[Message]] = lambda state: []
    # By name, why the asked seat cannot play or take a card that is within its reach.
    obstacles: Callable[[Any], dict[str, str]] = lambda state: {}
    # For a hint's reason: what a seat can count, and words for a move that changes none of that.
    measures: Callable[[Any, int], list[Measure]] = lambda state, seat: []
    reason: Callable[[Any, int], Message | None] = lambda state, action: None
    shortcut: Callable[[Any], Shortcut | None] = lambda state: None
    # What can never work in this game, from the cards that are in play and the options.
    warnings: Callable[[Sequence[Entry], Mapping[str, Any]], Iterable[Concern]] = lambda *_: ()

    @property
    def web(self) -> Path:
        """The folder of its board and its art."""
        return self.sheet.with_name("web")

    @property
    def built_in(self) -> Pack:
        return _built_in(self)

    @property
    def expansion(self) -> Path | None:
        """The sheet of its own expansion, if it has one."""
        path = self.sheet.with_name("expansion.csv")
        return path if path.is_file() else None

    def with_expansion(self, pack: Pack) -> Pack:
        return _with_expansion(self, pack)

    def pack(
        self,
        whole: Pack | Sheet | None,
        add: Sequence[Sheet] | None = None,
        seen: list[Entry] | None = None,
    ) -> Pack:
        """The built-in pack or another, with each expansion laid over it in turn.

        `seen` gains the rows of each sheet that is read, even if it is then refused.
        """
        if not isinstance(add, list | tuple | None):
            raise SetupError(f"add is a list of the paths of sheets, not {add!r}.")
        if whole is None:
            whole = self.built_in
        pack = whole if isinstance(whole, Pack) else read_pack(_path(whole), self.layout, seen)
        for sheet in add or ():
            pack = expanded(pack, self._added(sheet), self.layout, seen)
        if seen is None and pack is not whole:  # whoever collects the rows does the telling
            for remark in pack.remarks:
                logging.getLogger("midway").warning("Warning: %s", remark)
        return pack

    def sheets(self, whole: Sheet | None, add: Sequence[Sheet] | None = None) -> list[Path]:
        """The files that `pack` would read, other than the built-in pack's."""
        return [*([_path(whole)] if whole else []), *map(self._added, add or ())]

    def load(
        self,
        players: object = None,
        pack: Pack | Sheet | None = None,
        options: Mapping[str, object] | None = None,
        rules: int | None = None,
    ) -> CardGame[Any]:
        rules = rules or self.rules
        count = self.players[0] if players is None else whole(players)
        if count is None or count not in self.players:
            span = f"{self.players[0]} to {self.players[-1]}"
            raise SetupError(f"{self.title} is for {span} players, not {players!r}.")
        settled = self.settle_options(count, {} if options is None else options, rules)
        pack = self.pack(pack).under(rules, self.layout)
        game = self.make(pack, count, settled, rules)
        game.rules = rules
        released = self.slots.phrase_ids.keys()
        if not all(card.phrases <= released and game.is_plain(card) for card in pack.cards):
            game.widen(pack.cards)
        game.name = self.name
        game.sheet = pack.rows
        game.bulk = pack.count()
        game.kinds = {card.name: kind for kind, card in enumerate(pack.cards)}
        return game

    def player_counts(self, pack: Pack, options: Mapping[str, object]) -> list[int]:
        """Those that the pack has enough cards for. Raises PackError if there is none."""
        self.settle_options(self.players[-1], options, self.rules)
        counts = []
        refusals = []
        for players in self.players:
            try:
                self.load(players, pack, options)
                counts.append(players)
            except PackError as error:
                refusals.append(error)
            except SetupError:  # an option, such as the first player, needs more players
                continue
        if not counts:
            raise refusals[0]
        return counts

    def settle_options(self, players: int, given: object, rules: int) -> dict[str, Any]:
        if not isinstance(given, Mapping):
            raise SetupError(f"Options are a mapping from name to value, not {given!r}.")
        known = {option.name: option for option in self.options if option.since <= rules}
        game = self.title if rules == self.rules else f"Rules version {rules} of {self.title}"
        for name in given:
            if name not in known:
                raise SetupError(f"{game} has no option {name!r}. It has {', '.join(known)}.")
        return {name: option.checked(given.get(name), players) for name, option in known.items()}

    def unusual(self, game: CardGame[Any]) -> list[str]:
        """The options by which it departs from the book. Who starts is no rule."""
        usual = self.settle_options(game.players, {}, game.rules)
        changed = [name for name in usual if game.options[name] != usual[name]]
        return [name for name in changed if name != FIRST_PLAYER.name]

    def _added(self, sheet: object) -> Path:
        path = _path(sheet)
        return _expansion(self) if path == Path(EXPANSION) and not path.is_file() else path


def _path(sheet: object) -> Path:
    if not isinstance(sheet, str | os.PathLike):
        raise SetupError(f"A pack is the path of a sheet, not {sheet!r}.")
    return Path(sheet)


def _expansion(spec: GameSpec) -> Path:
    if spec.expansion is None:
        raise SetupError(f"{spec.title} has no expansion of its own.")
    return spec.expansion


@lru_cache(maxsize=16)
def _with_expansion(spec: GameSpec, pack: Pack) -> Pack:
    return expanded(pack, _expansion(spec), spec.layout)


@cache  # a cached_property would hold a lock while the reader pauses for other threads
def _built_in(spec: GameSpec) -> Pack:
    return read_pack(spec.sheet, spec.layout)
