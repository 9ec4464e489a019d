"""Finding a position in which a seat is about to play a given card.

Games are played from the deal by legal moves, with the draws leaning the card's way. So the
position replays like any other, and no game has to say how one is set up.
"""

from __future__ import annotations

import difflib
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from midway.cards.packs.pack import Pack
from midway.cards.runtime.phrase import Card, CardState
from midway.engine.budget import Meter
from midway.engine.chance import AnyCard
from midway.engine.events import Event, Log, Message
from midway.engine.generator import seeded
from midway.engine.state import CHANCE, Game, State
from midway.games import spec_of
from midway.match.sandbox import luck
from midway.support.errors import SetupError

STEPS = 600_000  # for the whole search
GAMES = 12  # to choose among, once any position is found
GOOD_ONES = 8  # positions, which are enough to choose among
ROUNDS = 2  # that go before a good position
FOLLOWED = 24  # answers, to see what a move does
PLENTY = 6  # kinds of event that a card sets off
FIRED = "fire"  # the kind of event of a card that answers from the hand, or acts as it is spent


@dataclass(frozen=True)
class Opening:
    card: str
    moves: list[str]  # from the deal
    action: str  # the next move or outcome, which plays the card
    advice: Message


class Merit(NamedTuple):
    """Of a position. The earlier fields count for more."""

    played: bool  # and not just spent or given up
    goes_on: bool  # the game does, afterwards
    ripe: bool  # it is a few turns in
    furnished: bool  # every seat has something for the card to act on
    effects: int


def card_to_try(pack: Pack, name: str) -> str:
    """Its name as the pack spells it."""
    cards = {card.name.casefold(): card for card in pack.printed.cards}
    wanted = " ".join(name.split()).casefold()
    card = next((each for each in pack.printed.cards if each.name == name), cards.get(wanted))
    if card is None and not any(row.get("name", "").casefold() == wanted for row in pack.rows):
        close = difflib.get_close_matches(wanted, cards, 1)
        hint = f' Did you mean "{cards[close[0]].name}"?' if close else ""
        raise SetupError(f'This pack has no card "{name}".{hint}')
    if card is None or not card.copies:
        raise SetupError(f"{name} has 0 copies, so it is not in the game. Give it one to try it.")
    if card in pack.manual:
        raise SetupError(f"{card.name} is marked manual, so it is printed but left out of play.")
    return card.name


def opening(game: Game[Any], card: str, seat: int = 0, seed: int = 0) -> Opening:
    """Raises SetupError, with the reason, if no position is found within the budget."""
    search = Search(game, card, seat, seed)
    found: list[tuple[Merit, list[int], int]] = []
    games = 0
    while not search.meter.spent():
        found += search.play(games)
        games += 1
        good = sum(all(merit) for merit, _, _ in found)
        if good >= GOOD_ONES or (games >= GAMES and any(merit.played for merit, _, _ in found)):
            break
    if not found:
        why = f" In one of them: {search.obstacle}" if search.obstacle else ""
        raise SetupError(f"In {games:,} games steered its way, {card} could never be played.{why}")
    merit, actions, action = max(found, key=lambda each: (each[0], -len(each[1])))
    state: State = game.begin(seeded(0), True, log := Log(0))
    for each in actions:
        state.apply(each)
    if state.asked == CHANCE:
        advice = "Pick {card} to try it."
    elif merit.played:
        advice = "To try {card}, choose \u201c{move}\u201d."
    else:
        advice = "No way to play {card} was found, but here you can choose \u201c{move}\u201d."
    move = state.label(action).text([f"seat {at + 1}" for at in range(game.players)])
    return Opening(card, log.moves, state.notation(action), Message(advice, card=card, move=move))


class Search:
    """The card is never used up: each game holds it back, and notes where it could have gone."""

    def __init__(self, game: Game[Any], card: str, seat: int, seed: int) -> None:
        self.game, self.seat, self.kind = game, seat, game.kinds[card]
        self.spec = spec_of(game.name)
        self.hooks = self.spec.balance_hooks
        self.whims = random.Random(seed)
        self.meter = Meter(STEPS)
        self.obstacle = ""
        self.cards = cast("CardState", game.set_up(seeded(0))).cards
        self.card = self.cards[self.kind]
        self.chosen = self.card.deck in self.hooks.chosen_decks  # or else it acts as it is drawn
        wanted = _words(self.card, "text")
        self.kinship = {each.name: len(wanted & _words(each)) for each in self.cards}

    def play(self, number: int) -> Iterator[tuple[Merit, list[int], int]]:
        """One game's positions, each with the actions that lead to it and the one to try.

        Games differ in when the card is dealt, and later ones are longer and lean harder.
        """
        state: State = self.game.begin(seeded(self.whims.getrandbits(64)), True, None)
        state.meter, players = self.meter, self.game.players
        deal_from = 0 if number % 2 else ROUNDS * players - 1
        last_turn = players * (ROUNDS + 2 + number // 2)
        lean = self.whims.random() if number >= GAMES else 0.5
        actions: list[int] = []
        due, bare, good = self.chosen, None, 0
        while state.result is None and state.turns <= last_turn and good < 2:
            if self.meter.spent():
                return
            if state.asked != CHANCE and bare is None:
                bare = self.worths(state)
            if (
                number >= GAMES and not self.obstacle and state.asked == self.seat
            ):  # it may never be found
                self.obstacle = self.spec.obstacles(state).get(self.card.name, "")
            for action in self.ways(state):
                if merit := self.merit(state, action, bare):
                    good += all(merit)
                    yield merit, actions.copy(), action
            if state.asked != CHANCE:
                action = self.move(state, lean)
            elif due and state.turns >= deal_from and self.deals(state) and self.likely(0.7):
                action, due = self.kind, False
            else:
                action = self.outcome(state, lean)
            actions.append(action)
            state.apply(action)

    def likely(self, share: float) -> bool:
        return self.whims.random() < share

    def worths(self, state: State) -> list[float]:
        return [self.spec.evaluation.worth(state, seat) for seat in range(state.players)]

    def deals(self, state: State) -> bool:
        """Whether the pending chance could bring the card to the seat, or put it on offer."""
        return self.for_us(state) and self.kind in state.legal

    def for_us(self, state: State) -> bool:
        question = state.pending()
        dealing = isinstance(question, AnyCard) and question.verb in self.hooks.dealing
        return dealing and self.hooks.receiver(state) in (None, self.seat)

    def ways(self, state: State) -> list[int]:
        """The actions that may play the card just now."""
        if state.asked == CHANCE:
            return [self.kind] if not self.chosen and self.deals(state) else []
        if state.asked != self.seat or not self.chosen:
            return []
        return [action for action in state.legal if self.card.name in _named(state, action)]

    def merit(self, state: State, action: int, bare: list[float] | None) -> Merit | None:
        after, evaluation = state.copy(), self.spec.evaluation
        after.log = log = Log()
        after.apply(action)
        drawing = state.asked == CHANCE and not any(map(self.shows, log.changes))
        for _ in range(0 if drawing else FOLLOWED):
            if after.result or (after.asked != CHANCE and evaluation.settled(after)):
                break
            chance = after.asked == CHANCE
            after.apply(luck(after) if chance else evaluation.playout_move(after, after.generator))
        played = any(map(self.shows, log.changes))
        if not played and not (self.chosen and self.card.abilities):
            return None
        worths = self.worths(state)
        return Merit(
            played,
            goes_on=after.result is None,
            ripe=state.turns >= ROUNDS * state.players,
            furnished=all(now > then for now, then in zip(worths, bare or worths, strict=True)),
            effects=min(PLENTY, len({event.kind for event in log.changes})),
        )

    def shows(self, event: Event) -> bool:
        """Whether it says that the seat has played the card."""
        kinds = self.hooks.chosen if self.chosen else self.hooks.triggered
        answers = event.kind == FIRED and not self.card.effects
        fact = "card" if answers else kinds.get(event.kind, "")
        facts = event.private.facts
        return facts.get(fact) == self.card.name and facts.get("seat") == self.seat

    def outcome(self, state: State, lean: float) -> int:
        """Never the card itself. The seat tends to get cards that suit it, and rich ones."""
        if not isinstance(state.pending(), AnyCard):
            return luck(state)
        others = [kind for kind in state.legal if kind != self.kind] or state.legal
        state.ponder(len(others))
        if self.chosen and self.likely(lean):
            few = [self.cards[kind] for kind in self.whims.choices(others, k=8)]
            if not self.for_us(state):
                best = min(few, key=lambda card: (self.kinship[card.name], card.value))
            elif self.likely(0.5):
                best = max(few, key=lambda card: self.kinship[card.name])
            else:
                best = max(few, key=lambda card: card.traits.get("value", 0))
            return self.game.kinds[best.name]
        drawn = luck(state)
        return drawn if drawn in others else self.whims.choice(others)

    def move(self, state: State, lean: float) -> int:
        """Nobody uses up the card, and what suits it is left to the seat."""
        named = {action: _named(state, action) for action in state.legal}
        state.ponder(8 * len(named))
        free = [action for action in named if self.card.name not in named[action]] or state.legal
        kinship = {
            action: max((self.kinship.get(name, 0) for name in named[action]), default=0)
            for action in free
        }
        if any(kinship.values()) and self.likely(lean):
            keen = state.asked == self.seat and self.spec.evaluation.settled(state)
            most = (max if keen else min)(kinship.values())
            free = [action for action in free if kinship[action] == most]
        usual = self.spec.evaluation.playout_move(state, state.generator)
        return usual if usual in free and self.likely(0.7) else self.whims.choice(free)


def _named(state: State, action: int) -> list[str]:
    return [fact for fact in state.label(action).facts.values() if isinstance(fact, str)]


def _words(card: Card, *columns: str) -> set[str]:
    """Those of its lists, such as amenities and tags, and of some other columns."""
    cells = [
        " ".join(map(str, cell)) if isinstance(cell, tuple) else str(cell)
        for column, cell in card.traits.items()
        if isinstance(cell, tuple) or column in columns
    ]
    return set(re.findall(r"\w{3,}", " ".join(cells).casefold()))
