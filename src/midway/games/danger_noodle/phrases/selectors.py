"""Which animals, and whose. A selection holds an action for each card."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.numbers import Comparison
from midway.cards.phrases.players import BestOpponent, BestPlayer, Players
from midway.cards.phrases.together import chosen_by
from midway.cards.phrases.votes import was_named
from midway.cards.runtime.needs import CHOSEN, DOER, GUESS, THAT_CARD, THAT_PLAYER, THREAT
from midway.cards.runtime.phrase import Card, CardState, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.sequences import holds, remove
from midway.games.danger_noodle.rules.state import NoodleState

THIS_ANIMAL: Final = "this animal"
LAST_ANIMAL: Final = "the last animal"


@final
class Signed(Kind):
    pattern: ClassVar[str] = "{sign} [animal | card]"
    meaning: ClassVar[str] = "Animals, by the number that is printed on them."
    example: ClassVar[str] = "Keep this card. When you draw a negative animal, draw a card."

    def __init__(self, sign: int) -> None:
        self.sign = sign

    def fits(self, card: Card) -> bool:
        return card.numbered and (not self.sign or card.value * self.sign > 0)


EITHER: Final = Signed(0)
POSITIVE: Final = Signed(1)
NEGATIVE: Final = Signed(-1)


@final
class Breed(Kind):
    sort: ClassVar[str] = "breed"
    pattern: ClassVar[str] = (
        "[{other}] ({kind} worth {size:faces} | {name} [card]) | {other} {kind}"
    )
    meaning: ClassVar[str] = 'Animals by their printed number or name. "Other" leaves this one out.'
    example: ClassVar[str] = "Steal an animal worth 3 or less from an opponent."

    def __init__(
        self,
        kind: Kind = EITHER,
        size: Comparison | None = None,
        name: str = "",
        other: bool = False,
    ) -> None:
        self.kind = kind
        self.size = size
        self.name = name
        self.other = other

    def fits(self, card: Card) -> bool:
        sized = self.size is None or self.size.fits(card.value)
        return sized and self.kind.fits(card) and self.name in ("", card.name)

    def spares_itself(self) -> bool:
        return self.other


@final
class NamedBreed(Kind):
    sort: ClassVar[str] = "breed"
    pattern: ClassVar[str] = "{kind} of the named kind"
    meaning: ClassVar[str] = "As was last named or guessed."
    example: ClassVar[str] = (
        "Name a number. Discard all animals of the named kind from each player."
    )
    needs: ClassVar[tuple[str, ...]] = (GUESS,)

    def __init__(self, kind: Kind) -> None:
        self.kind = kind

    def admits(self, state: CardState, scope: Scope, card: int) -> bool:
        return was_named(scope, card) and self.kind.fits(state.cards[card])


@final
class Compared(Kind):
    sort: ClassVar[str] = "breed"
    pattern: ClassVar[str] = "{kind} worth {signs:relation} the last one"
    meaning: ClassVar[str] = "That this card has discarded or picked out, by the printed numbers."
    example: ClassVar[str] = (
        "Discard an animal. Steal an animal worth less than the last one from an opponent."
    )
    needs: ClassVar[tuple[str, ...]] = (LAST_ANIMAL,)

    def __init__(self, kind: Kind, signs: tuple[int, ...]) -> None:
        self.kind = kind
        self.signs = signs

    def admits(self, state: CardState, scope: Scope, card: int) -> bool:
        if scope.get(LAST_ANIMAL) == NOTHING or not self.kind.fits(state.cards[card]):
            return False
        gap = state.cards[card].value - state.cards[scope.get(LAST_ANIMAL)].value
        return max(-1, min(1, gap)) in self.signs


def animals_in(state: NoodleState, scope: Scope, pile: int, kind: Kind) -> list[int]:
    state.scan(len(state.piles[pile]))
    first = state.animal_action(pile, 0)
    if state.affairs is None:
        return [first + card for card in state.piles[pile] if kind.fits(state.cards[card])]
    animals = [first + card for card in state.piles[pile] if kind.admits(state, scope, card)]
    if kind.spares_itself() and pile == scope.author() and holds(animals, first + scope.card):
        remove(animals, first + scope.card)
    return animals


class Animals(Selector[NoodleState]):
    def __init__(self, kind: Kind = EITHER, number: int = 1) -> None:
        self.kind = kind
        self.number = number

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return animals_in(state, scope, scope.seat, self.kind)

    def picks(self) -> int:
        return self.number

    def at_random(self) -> bool:
        return False


@final
class YourAnimals(Animals):
    sort: ClassVar[str] = "own"
    pattern: ClassVar[str] = "{number} (of your {kind:breed} | {kind:breed} [from your hand])"
    meaning: ClassVar[str] = "That many from your hand, which you pick."
    example: ClassVar[str] = "Discard 2 of your positive animals."


@final
class AllYourAnimals(Animals):
    sort: ClassVar[str] = "own"
    pattern: ClassVar[str] = (
        "all [of] your {kind:breed} | all {kind:breed} (from | in) your hand | "
        "your [whole | entire] hand"
    )
    meaning: ClassVar[str] = "Every such card in your hand."
    example: ClassVar[str] = "Discard all your negative animals."

    def picks(self) -> int:
        return 0


def extreme(state: NoodleState, scope: Scope, seat: int, kind: Kind, sign: int) -> list[int]:
    first = state.animal_action(seat, 0)
    animals: list[int] = []
    best = 0
    for animal in animals_in(state, scope, seat, kind):
        value = sign * state.catalogue.values[animal - first]
        if value > best or not animals:
            best = value
            animals.clear()
        if value == best:
            animals.append(animal)
    return animals


@final
class YourHighest(Animals):
    sort: ClassVar[str] = "own"
    pattern: ClassVar[str] = "your [{number:many}] highest {kind:breed}"
    meaning: ClassVar[str] = "The one in your hand that is worth most. You break a tie."
    example: ClassVar[str] = "Discard your highest animal."
    synonyms: ClassVar[dict[str, str]] = {
        "highest": "highest (value | valued) | highest-value | biggest | largest | most valuable"
    }

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return extreme(state, scope, scope.seat, self.kind, 1)


@final
class YourLowest(Animals):
    sort: ClassVar[str] = "own"
    pattern: ClassVar[str] = "your [{number:many}] lowest {kind:breed}"
    meaning: ClassVar[str] = "The one in your hand that is worth least. You break a tie."
    example: ClassVar[str] = "Discard your lowest positive animal."
    synonyms: ClassVar[dict[str, str]] = {
        "lowest": "lowest (value | valued) | lowest-value | smallest | least valuable"
    }

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return extreme(state, scope, scope.seat, self.kind, -1)


@final
class OpposingAnimals(Animals):
    sort: ClassVar[str] = "others"
    pattern: ClassVar[str] = (
        "{number} ([of (your | an)] opponent's {kind:breed} | {kind:breed} from {player})"
    )
    meaning: ClassVar[str] = (
        "That many from the other players' hands, or from that player's. You pick which."
    )
    example: ClassVar[str] = "Discard an opponent's animal."

    def __init__(self, kind: Kind, number: int, player: Players[Any] | None = None) -> None:
        super().__init__(kind, number)
        self.player = player

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        state.scan(sum(len(state.piles[seat]) for seat in range(state.players)))
        named = None if self.player is None else self.player.select(state, scope)
        return [
            state.animal_action(seat, card)
            for seat in range(state.players)
            if seat != scope.seat and (named is None or holds(named, seat))
            for card in state.piles[seat]
            if self.kind.admits(state, scope, card)
        ]


@final
class DiscardedAnimals(Animals):
    sort: ClassVar[str] = "spent"
    pattern: ClassVar[str] = "{number} {kind:breed} (from | in) the (discards | discard pile)"
    meaning: ClassVar[str] = "That many from the discards, which you pick."
    example: ClassVar[str] = "Take a positive animal from the discards."

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return animals_in(state, scope, state.players, self.kind)


@final
class TheirExtreme(Animals):
    sort: ClassVar[str] = "others"
    pattern: ClassVar[str] = "the {sign:extreme} {kind:breed} from {player}"
    meaning: ClassVar[str] = "Of that player's hand. You break a tie."
    example: ClassVar[str] = "Steal the highest animal from an opponent."

    def __init__(self, sign: int, kind: Kind, player: Players[Any]) -> None:
        super().__init__(kind)
        self.sign = sign
        self.player = player

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        seats = [seat for seat in self.player.select(state, scope) if seat != scope.seat]
        return [
            each for seat in seats for each in extreme(state, scope, seat, self.kind, self.sign)
        ]


@final
class AllTheirs(Animals):
    sort: ClassVar[str] = "others"
    pattern: ClassVar[str] = "all {kind:breed} from {players}"
    meaning: ClassVar[str] = "Every such card in those hands."
    example: ClassVar[str] = "Discard all negative animals from each player."

    def __init__(self, kind: Kind, players: Players[Any]) -> None:
        super().__init__(kind, 0)
        self.players = players

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        seats = self.players.select(state, scope)
        return [each for seat in seats for each in animals_in(state, scope, seat, self.kind)]


@final
class Anywhere(Animals):
    sort: ClassVar[str] = "others"
    pattern: ClassVar[str] = "({number} | the {sign:extreme}) {kind:breed} in play"
    meaning: ClassVar[str] = "From any hand, yours too. You pick."
    example: ClassVar[str] = "Discard the highest animal in play."

    def __init__(self, kind: Kind, number: int = 1, sign: int = 0) -> None:
        super().__init__(kind, number)
        self.sign = sign

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        found = [
            a for seat in range(state.players) for a in animals_in(state, scope, seat, self.kind)
        ]
        values = [self.sign * state.catalogue.values[state.animal_of(each)[1]] for each in found]
        best = max(values) if values else 0
        return [each for at, each in enumerate(found) if values[at] == best]


@final
class AtRandom(Animals):
    sort: ClassVar[str] = "own"
    pattern: ClassVar[str] = "{number} random {kind:breed} [from your hand]"
    meaning: ClassVar[str] = "Chance picks which."
    example: ClassVar[str] = "Discard a random animal from your hand."

    def at_random(self) -> bool:
        return True


@final
class TheirsAtRandom(Animals):
    sort: ClassVar[str] = "others"
    pattern: ClassVar[str] = "{number} random {kind:breed} from that player"
    meaning: ClassVar[str] = "Chance picks which."
    example: ClassVar[str] = "Choose an opponent. Steal a random animal from that player."
    needs: ClassVar[tuple[str, ...]] = (THAT_PLAYER,)

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        seat = scope.get(THAT_PLAYER)
        return [] if seat == NOTHING else animals_in(state, scope, seat, self.kind)

    def at_random(self) -> bool:
        return True


@final
class SpentAtRandom(Animals):
    sort: ClassVar[str] = "spent"
    pattern: ClassVar[str] = "{number} random {kind:breed} from the discards"
    meaning: ClassVar[str] = "Chance picks which."
    example: ClassVar[str] = "Take a random animal from the discards."

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return animals_in(state, scope, state.players, self.kind)

    def at_random(self) -> bool:
        return True


@final
class ThisAnimal(Animals):
    sort: ClassVar[str] = "own"
    pattern: ClassVar[str] = "this card"
    meaning: ClassVar[str] = "The animal that the text is on, if it is still in your hand."
    example: ClassVar[str] = "Give this card to an opponent."
    needs: ClassVar[tuple[str, ...]] = (THIS_ANIMAL,)

    def __init__(self) -> None:
        super().__init__()

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        held = holds(state.piles[scope.seat], scope.card)
        return [state.animal_action(scope.seat, scope.card)] if held else []


@final
class ThatAnimal(Animals):
    sort: ClassVar[str] = "either"
    pattern: ClassVar[str] = "that card"
    meaning: ClassVar[str] = "The animal that was just drawn, if it is still in that hand."
    example: ClassVar[str] = "Keep this card. When you draw a negative animal, discard that card."
    needs: ClassVar[tuple[str, ...]] = (THAT_CARD, THREAT)

    def __init__(self) -> None:
        super().__init__()

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        card, seat = scope.get(THAT_CARD), scope.get(DOER)
        held = seat != NOTHING and holds(state.piles[seat], card)
        return [state.animal_action(seat, card)] if held else []


@final
class TopDiscard(Animals):
    sort: ClassVar[str] = "spent"
    pattern: ClassVar[str] = "the (top | {sign:extreme}) {kind:breed} of the discards"
    meaning: ClassVar[str] = "The top one is the latest, whatever other cards lie on it."
    example: ClassVar[str] = "Take the top animal of the discards."

    def __init__(self, kind: Kind, sign: int = 0) -> None:
        super().__init__(kind)
        self.sign = sign

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        if self.sign:
            return extreme(state, scope, state.players, self.kind, self.sign)
        return animals_in(state, scope, state.players, self.kind)[-1:]


@final
class ChosenAnimals(Animals):
    sort: ClassVar[str] = "others"
    pattern: ClassVar[str] = "the chosen cards"
    meaning: ClassVar[str] = "All those that were secretly chosen."
    example: ClassVar[str] = (
        "Each player secretly chooses one of their animals. Whoever chose the highest takes the "
        "chosen cards."
    )
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def __init__(self) -> None:
        super().__init__(EITHER, 0)

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        picks = [chosen_by(scope, seat) for seat in range(state.players)]
        return [pick for pick in picks if pick != NOTHING and state.has(pick)]


@final
class Leader(BestOpponent[NoodleState]):
    pattern: ClassVar[str] = "the opponent closest to the goal"
    meaning: ClassVar[str] = "The other player whose total is nearest the goal. You break a tie."
    example: ClassVar[str] = "Swap hands with the opponent closest to the goal."

    def measure(self, state: NoodleState, seat: int) -> int:
        return -state.distance(seat)


@final
class ByTotal(BestPlayer[NoodleState]):
    pattern: ClassVar[str] = "the player with the {sign:extreme} total"
    meaning: ClassVar[str] = "That may be you. You break a tie."
    example: ClassVar[str] = "The player with the highest total discards their highest animal."
    synonyms: ClassVar[dict[str, str]] = {
        "highest total": "most points",
        "lowest total": "(fewest | least) points",
        "total": "score",
    }

    def __init__(self, sign: int) -> None:
        self.sign = sign

    def measure(self, state: NoodleState, seat: int) -> int:
        return self.sign * state.totals[seat]


@final
class Seat(Players[NoodleState]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return [self.seat]


PHRASES: Final[tuple[type[Phrase], ...]] = (
    YourAnimals,
    AllYourAnimals,
    YourHighest,
    YourLowest,
    OpposingAnimals,
    DiscardedAnimals,
    TheirExtreme,
    AllTheirs,
    Anywhere,
    AtRandom,
    TheirsAtRandom,
    SpentAtRandom,
    ThisAnimal,
    ThatAnimal,
    TopDiscard,
    ChosenAnimals,
    Signed,
    Breed,
    NamedBreed,
    Compared,
    Leader,
    ByTotal,
)
