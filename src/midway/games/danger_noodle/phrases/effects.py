"""What a card can do."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.players import PlayerEffect, Players, for_another
from midway.cards.runtime.lasting import GUARD, Lasting, end
from midway.cards.runtime.moments import DISCARDING, MOVING, STEALING, aim, guarded
from midway.cards.runtime.phrase import MOST, CardQuestion, Cue, Effect, Effects, PerformIn, Phrase
from midway.cards.runtime.scope import Scope
from midway.engine.chance import Chance
from midway.engine.events import Message, plural
from midway.engine.sequences import distinct, holds
from midway.engine.state import Step
from midway.games.danger_noodle.phrases.selectors import (
    EITHER,
    AllTheirs,
    Animals,
    OpposingAnimals,
    Seat,
    YourAnimals,
    YourHighest,
    YourLowest,
    animals_in,
)
from midway.games.danger_noodle.rules.state import NoodleState, Shield
from midway.support.native import mypyc_attr


class AnimalEffect(Effect[NoodleState]):
    """An effect on some animals, one at a time."""

    verb: ClassVar[str] = ""
    prompt: ClassVar[str] = ""

    def __init__(self, animals: Animals) -> None:
        self.animals = animals

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        raise NotImplementedError

    def harm(self) -> int:
        return DISCARDING

    def reaches(self, state: NoodleState, scope: Scope, pile: int) -> bool:
        return True

    def targets(self, state: NoodleState, scope: Scope) -> list[int]:
        animals = self.animals.select(state, scope)
        if state.affairs is None:
            return animals
        return [each for each in animals if self.may_touch(state, scope, each)]

    def may_touch(self, state: NoodleState, scope: Scope, animal: int) -> bool:
        pile = state.animal_of(animal)[0]
        return self.unguarded(state, scope, animal) and self.reaches(state, scope, pile)

    def unguarded(self, state: NoodleState, scope: Scope, animal: int) -> bool:
        pile, card = state.animal_of(animal)
        return pile == state.players or not guarded(state, scope, pile, animal, card, self.harm())

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return bool(self.targets(state, scope))

    def affordable(self, state: NoodleState, scope: Scope) -> bool:
        picks = self.animals.picks()
        ranked = isinstance(self.animals, (YourHighest, YourLowest))
        return (
            picks < 2
            or ranked
            or state.catalogue.first_rules
            or len(self.targets(state, scope)) >= picks
        )

    def run(self, state: NoodleState) -> None:
        picks = self.animals.picks()
        if self.animals.at_random():
            state.plan([RandomAnimal(self) for _ in range(picks)])
        elif isinstance(self.animals, AllTheirs) and self.animals.players.picks():
            OneHand(self.animals.players, self).run(state)
        elif picks or state.affairs is None:
            state.push(PickAnimal(self, picks or len(state.piles[state.scope.seat])))
        else:
            state.plan([AimAt(self, each) for each in sorted(self.targets(state, state.scope))])


@final
class OneHand(PlayerEffect[NoodleState]):
    """An effect on all such animals of one player, who is picked first."""

    def __init__(self, players: Players[NoodleState], effect: AnimalEffect) -> None:
        super().__init__(players)
        self.effect = effect

    def animals(self, state: NoodleState, scope: Scope, seat: int) -> list[int]:
        targets = sorted(self.effect.targets(state, scope))
        return [each for each in targets if state.animal_of(each)[0] == seat]

    def harm(self) -> int:
        return 0

    def reaches(self, state: NoodleState, scope: Scope, seat: int) -> bool:
        return bool(self.animals(state, scope, seat))

    def hit(self, state: NoodleState, seat: int) -> None:
        state.plan([AimAt(self.effect, each) for each in self.animals(state, state.scope, seat)])


@final
@mypyc_attr(free_list_len=1)
class PickAnimal(CardQuestion[NoodleState]):
    def __init__(self, effect: AnimalEffect, left: int) -> None:
        self.effect = effect
        self.left = left

    def options(self, state: NoodleState) -> list[int]:
        state.scan(state.catalogue.animals)
        return distinct(self.effect.targets(state, state.scope))

    def matters(self, state: NoodleState) -> bool:
        if self.left == 1 or isinstance(self.effect, Trade):
            return True
        return len(self.effect.targets(state, state.scope)) > self.left

    def notation(self, state: NoodleState, action: int) -> str:
        return f"{self.effect.verb} {state.action_name(action).word}"

    def prompt(self, state: NoodleState) -> Message:
        return Message(self.effect.prompt)

    def answer(self, state: NoodleState, action: int) -> None:
        if self.left > 1:
            state.push(PickAnimal(self.effect, self.left - 1))
        if state.affairs is None:
            pile, card = state.animal_of(action)
            self.effect.hit(state, pile, card)
        else:
            state.push(AimAt(self.effect, action))


@final
class RandomAnimal(Chance[NoodleState]):
    verb: ClassVar[str] = "drop"

    def __init__(self, effect: AnimalEffect) -> None:
        self.effect = effect

    def run(self, state: NoodleState) -> None:
        if self.options(state):
            self.put_to_chance(state)

    def options(self, state: NoodleState) -> list[int]:
        return distinct(self.effect.targets(state, state.scope))

    def weight(self, state: NoodleState, action: int) -> int:
        return self.effect.targets(state, state.scope).count(action)

    def sample(self, state: NoodleState) -> int:
        animals = sorted(self.effect.targets(state, state.scope))
        return animals[state.generator.below(len(animals))]

    def answer(self, state: NoodleState, action: int) -> None:
        state.push(AimAt(self.effect, action))


@final
class AimAt(Step[NoodleState]):
    """First its owner's cards may answer. Then it is hit, if it is still there."""

    def __init__(self, effect: AnimalEffect, animal: int, aimed: bool = False) -> None:
        self.effect = effect
        self.animal = animal
        self.aimed = aimed

    def run(self, state: NoodleState) -> None:
        pile, card = state.animal_of(self.animal)
        if not state.has(self.animal):
            return
        if self.aimed or pile == state.players:
            self.effect.hit(state, pile, card)
        else:
            hit = AimAt(self.effect, self.animal, True)
            aim(state, pile, self.animal, card, self.effect.harm(), hit)


@final
class Discard(AnimalEffect):
    pattern: ClassVar[str] = "discard {animals} | destroy {animals:others}"
    meaning: ClassVar[str] = "The cards go to the discards."
    example: ClassVar[str] = "Discard an opponent's positive animal."
    verb: ClassVar[str] = "discard"
    prompt: ClassVar[str] = "Pick an animal to discard. Its points come off its owner's total."
    synonyms: ClassVar[dict[str, str]] = {"destroy": "kill | remove", "discard": "lose"}

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        state.move_animal(card, pile, state.players)


@final
class Take(AnimalEffect):
    pattern: ClassVar[str] = (
        "(take | steal) ({animals:others} | {animals:spent} | {animals:either}) | "
        "steal {number} {kind:breed} | return {animals:spent} to your hand"
    )
    meaning: ClassVar[str] = "The cards join your hand. A negative one does not end your turn."
    example: ClassVar[str] = "Take an opponent's animal."
    verb: ClassVar[str] = "take"
    prompt: ClassVar[str] = "Pick an animal to take into your hand. Its points will count for you."
    synonyms: ClassVar[dict[str, str]] = {"take": "recover | retrieve"}

    def __init__(
        self, animals: Animals | None = None, number: int = 1, kind: Kind = EITHER
    ) -> None:
        super().__init__(animals or OpposingAnimals(kind, number))

    def harm(self) -> int:
        return STEALING

    def reaches(self, state: NoodleState, scope: Scope, pile: int) -> bool:
        return pile != scope.seat

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        state.move_animal(card, pile, state.scope.seat)


@final
class Give(AnimalEffect):
    pattern: ClassVar[str] = "(give | pass) ({animals:own} | {animals:spent}) to {player}"
    meaning: ClassVar[str] = "The cards join that player's hand. You pick a player for each."
    example: ClassVar[str] = "Give one of your negative animals to an opponent."
    verb: ClassVar[str] = "give"
    prompt: ClassVar[str] = "Pick the animal to give away. Its points go with it."

    def __init__(self, animals: Animals, player: Players[NoodleState]) -> None:
        super().__init__(animals)
        self.player = player

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        others = any(seat != scope.seat for seat in self.player.select(state, scope))
        return others and bool(self.targets(state, scope))

    def harm(self) -> int:
        return MOVING

    def reaches(self, state: NoodleState, scope: Scope, pile: int) -> bool:
        return pile in (scope.seat, state.players)

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        HandOver(self.player, card, pile).run(state)


@final
class HandOver(PlayerEffect[NoodleState]):
    def __init__(self, players: Players[NoodleState], card: int, pile: int) -> None:
        super().__init__(players)
        self.card = card
        self.pile = pile

    def reaches(self, state: NoodleState, scope: Scope, seat: int) -> bool:
        return seat != self.pile

    def prompt(self, state: NoodleState) -> Message:
        return Message(
            "Pick the player who gets {card}, and {value:+} on their total.",
            card=state.cards[self.card].name,
            value=state.catalogue.values[self.card],
        )

    def hit(self, state: NoodleState, seat: int) -> None:
        if state.affairs is None or holds(state.piles[self.pile], self.card):
            state.move_animal(self.card, self.pile, seat)


@final
class Tribute(PlayerEffect[NoodleState]):
    pattern: ClassVar[str] = "{players} gives you {number} {kind:breed}"
    meaning: ClassVar[str] = "They pick which."
    example: ClassVar[str] = "Each opponent gives you an animal."

    def __init__(self, players: Players[NoodleState], number: int, kind: Kind) -> None:
        super().__init__(players)
        self.animals = YourAnimals(kind, number)

    def reaches(self, state: NoodleState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat and bool(self.animals.select(state, scope.handed_to(seat)))

    def prompt(self, state: NoodleState) -> Message:
        return Message("Pick the player who must give you animals. They choose which.")

    def hit(self, state: NoodleState, seat: int) -> None:
        give = Give(self.animals, Seat(state.scope.seat))
        told = (
            state.scope.handed_to(seat) if state.affairs is None else for_another(state.scope, seat)
        )
        state.push(PerformIn((give,), told))


@final
class Trade(AnimalEffect):
    pattern: ClassVar[str] = (
        "(trade [in] | swap) {animals:own} for ({wanted:others} | {wanted:spent})"
    )
    meaning: ClassVar[str] = (
        "Cards change places one for one, as many as the smaller side names. Both must exist."
    )
    example: ClassVar[str] = "Trade one of your animals for an animal from the discards."
    verb: ClassVar[str] = "offer"
    prompt: ClassVar[str] = "Pick one of your animals to trade away, points and all."
    synonyms: ClassVar[dict[str, str]] = {
        "swap": "exchange | switch",
        "animals for": "animals with",
    }

    def __init__(self, animals: Animals, wanted: Animals) -> None:
        super().__init__(animals)
        self.wanted = wanted

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return bool(self.targets(state, scope)) and Exchange(self.wanted, 0).possible(state, scope)

    def harm(self) -> int:
        return MOVING

    def reaches(self, state: NoodleState, scope: Scope, pile: int) -> bool:
        return pile == scope.seat

    def run(self, state: NoodleState) -> None:
        if self.possible(state, state.scope):
            state.push(
                PickAnimal(self, min(self.animals.picks() or MOST, self.wanted.picks() or MOST))
            )

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        state.push(PickAnimal(Exchange(self.wanted, card), 1))


@final
class Exchange(AnimalEffect):
    verb: ClassVar[str] = "take"
    prompt: ClassVar[str] = "Pick the animal to get in return. Its points will count for you."

    def __init__(self, animals: Animals, offered: int) -> None:
        super().__init__(animals)
        self.offered = offered

    def harm(self) -> int:
        return STEALING | MOVING

    def reaches(self, state: NoodleState, scope: Scope, pile: int) -> bool:
        return pile != scope.seat

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        you = state.scope.seat
        if state.affairs is not None and not holds(state.piles[you], self.offered):
            return
        state.shift(self.offered, you, pile)
        state.shift(card, pile, you)
        if not state.log:
            return
        # One event, since a total halfway through a trade never counts.
        if pile == state.players:
            template = (
                "{seat} trades {offered} ({offered_value:+}) for {card} ({value:+}) from the "
                "discards and has {total}."
            )
            facts: dict[str, Any] = {"seat": you, "total": state.totals[you]}
        else:
            template = (
                "{seat} trades {offered} ({offered_value:+}) for {card} ({value:+}) with {other}. "
                "{seat} has {total} and {other} has {other_total}."
            )
            facts = state.both_totals(you, pile)
        values = state.catalogue.values
        facts.update(offered=state.cards[self.offered].name, offered_value=values[self.offered])
        state.log.tell("trade", template, card=state.cards[card].name, value=values[card], **facts)


@final
class SwapHands(PlayerEffect[NoodleState]):
    pattern: ClassVar[str] = "(swap | trade) hands with {players:player}"
    meaning: ClassVar[str] = "All your animals for all of theirs. Shields stay where they are."
    example: ClassVar[str] = "Trade hands with an opponent."

    def reaches(self, state: NoodleState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat

    def harm(self) -> int:
        return STEALING | MOVING

    def prompt(self, state: NoodleState) -> Message:
        if state.catalogue.banking:
            return Message("Pick the player to swap with. Only animals at risk change hands.")
        return Message("Pick the player to swap all your animals with. You will get their total.")

    def hit(self, state: NoodleState, seat: int) -> None:
        you = state.scope.seat
        if state.catalogue.banking:  # or one card would undo a whole game's care
            cards = state.at_risk() if state.active in (you, seat) else []
            other = you + seat - state.active
            pass_around(state, [(state.animal_action(state.active, c), other) for c in cards])
            return
        if state.bends(GUARD):
            pass_around(
                state,
                [
                    (each, you + seat - hand)
                    for hand in (you, seat)
                    for each in animals_in(state, state.scope, hand, EITHER)
                ],
            )
            return
        state.piles[you], state.piles[seat] = state.piles[seat], state.piles[you]
        state.totals[you], state.totals[seat] = state.totals[seat], state.totals[you]
        state.refresh()
        if state.log:
            template = (
                "{seat} swaps hands with {other}. {seat} has {total} and {other} has {other_total}."
            )
            state.log.tell("swap", template, **state.both_totals(you, seat))


def pass_around(state: NoodleState, moves: list[tuple[int, int]]) -> None:
    """Each of these animals goes to that seat, all at once, unless a rule keeps it where it is."""
    free: list[tuple[int, int, int]] = []
    for animal, target in moves:
        pile, card = state.animal_of(animal)
        if not guarded(state, state.scope, pile, animal, card, STEALING | MOVING):
            free.append((card, pile, target))
    for card, pile, target in free:
        state.move_animal(card, pile, target)


@final
class ShuffleIn(Effect[NoodleState]):
    pattern: ClassVar[str] = "shuffle the (discards | discard pile) [back] into the deck"
    meaning: ClassVar[str] = "The whole deck is shuffled. The card being resolved stays out."
    example: ClassVar[str] = "Shuffle the discards into the deck."

    def run(self, state: NoodleState) -> None:
        state.scan(state.deck.size() // 2)
        state.deck.shuffle()
        state.deck.shuffle_in(state.discards())
        state.discards().clear()
        if state.log:
            template = "The discards are shuffled into the deck."
            state.log.tell("shuffle", template, deck=state.deck.size())


@final
class Protect(Effect[NoodleState]):
    pattern: ClassVar[str] = (
        "(ignore | protects you from | you are safe from) the next [{number}] noodles [[that] you"
        " draw]"
    )
    meaning: ClassVar[str] = (
        "A shield: those Noodles do nothing, and your turn goes on. The card stays in front of you "
        "until its last charge is used."
    )
    example: ClassVar[str] = "Ignore the next 3 Noodles you draw."
    synonyms: ClassVar[dict[str, str]] = {
        "ignore": "block | cancel | negate",
        "noodle": "danger noodle",
        "safe from": "immune to | protected from",
    }

    def __init__(self, number: int = 1) -> None:
        self.number = number

    def run(self, state: NoodleState) -> None:
        shield(state, self.number, ())


@final
class Instead(Effect[NoodleState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = (
        "instead of the next [{number}] noodles [that] you draw, {instead:steps}"
    )
    meaning: ClassVar[str] = "A shield with a price: the rest of the sentence replaces each Noodle."
    example: ClassVar[str] = "Instead of the next Noodle you draw, discard your highest animal."

    def __init__(self, instead: Effects, number: int = 1) -> None:
        self.number = number
        self.instead = instead

    def run(self, state: NoodleState) -> None:
        shield(state, self.number, self.instead)


def shield(state: NoodleState, charges: int, instead: Effects) -> None:
    seat = state.scope.seat
    held = state.detain(state.scope.card)
    shields = state.shields[seat]
    state.scan(2 * len(shields))
    at = len(shields) if instead else len([each for each in shields if not each.instead])
    new = Shield(state.scope.card, held, charges, instead)
    state.shields[seat] = (*shields[:at], new, *shields[at:])
    if state.log:
        state.log.tell(
            "shield",
            "{seat} is safe from {noodles}.",
            seat=seat,
            noodles=plural(state.charges(seat), "Noodle"),
            charges=state.charges(seat),
            shields=state.names([each.card for each in state.shields[seat] if each.held]),
            held=held,
        )


@final
class BreakShield(PlayerEffect[NoodleState]):
    pattern: ClassVar[str] = "discard a kept card of {players}"
    meaning: ClassVar[str] = "Their latest shield, or else the Special that they kept last."
    example: ClassVar[str] = "Discard a kept card of an opponent."

    def reaches(self, state: NoodleState, scope: Scope, seat: int) -> bool:
        return bool(state.shields[seat] or kept_by(state, seat))

    def prompt(self, state: NoodleState) -> Message:
        return Message("Pick the player who loses a shield, or a card that they have kept.")

    def hit(self, state: NoodleState, seat: int) -> None:
        if not state.shields[seat]:
            end(state, kept_by(state, seat)[-1])
            return
        last = state.shields[seat][-1]
        state.shields[seat] = state.shields[seat][:-1]
        if last.held:
            state.discard(last.card)
        tell_handling(state, "{seat} does away with {card}.", last.card)


def kept_by(state: NoodleState, seat: int) -> list[Lasting]:
    return [entry for entry in state.lasting if entry.held and entry.scope.seat == seat]


@final
class EndTurn(Effect[NoodleState]):
    pattern: ClassVar[str] = "end your turn | your turn (ends | is over) | stop drawing"
    meaning: ClassVar[str] = "You draw no more once this card has resolved."
    example: ClassVar[str] = "End your turn."

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return scope.seat == state.active

    def run(self, state: NoodleState) -> None:
        if state.scope.seat == state.active and not state.turn_over:
            state.turn_over = True
            if state.log:
                state.log.tell("stop", "{seat}'s turn is over.", seat=state.active)


@final
class WhenDrawn(Cue):
    pattern: ClassVar[str] = "when (drawn | you draw this [animal | card])"
    meaning: ClassVar[str] = "This may be left out: all text happens as its card is drawn."
    example: ClassVar[str] = "When you draw this card, look at the top card of the deck."


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Discard,
    Take,
    Give,
    Tribute,
    Trade,
    SwapHands,
    ShuffleIn,
    Protect,
    Instead,
    BreakShield,
    EndTurn,
    WhenDrawn,
)
