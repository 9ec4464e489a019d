"""Which of a pack's cards to put out, and the designer's own pictures for them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from midway.cards.packs.pack import Pack
from midway.cards.runtime.phrase import Card
from midway.cards.sheets.grid import clean
from midway.support.errors import SetupError


@dataclass(frozen=True)
class Choice:
    added: Collection[str] | None = None  # only the cards with these names
    of_set: str | None = None
    title: str = ""  # of the expansion or the draft
    # By the name in a card's `art`, or by that of a deck's back.
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    prepared: bool = False  # whether those have been through `pictures.prepared`

    @property
    def whole(self) -> bool:
        return self.added is None and self.of_set is None

    def cards(self, pack: Pack) -> list[Card]:
        cards = list(pack.printed.cards)
        among = "The pack has"
        if self.added is not None:
            names = {_folded(name) for name in self.added}
            cards = [card for card in cards if _folded(card.name) in names]
            among = "The added and changed cards have"
        if not cards:
            what = "The pack has no cards" if self.added is None else "No card is added or changed"
            raise SetupError(f"{what}, so there is nothing to print.")
        if self.of_set is None:
            return cards
        sets = {card: card.traits["set"] for card in cards}
        if chosen := [card for card in cards if _folded(sets[card]) == _folded(self.of_set)]:
            return chosen
        known = ", ".join(sorted({f'"{name}"' for name in sets.values() if name}))
        hint = f"The sets are: {known}." if known else 'The column "set" is empty.'
        raise SetupError(f'{among} no set "{self.of_set}". {hint}')


EVERYTHING = Choice()


def _folded(name: str) -> str:
    return clean(name).casefold()
