"""Random card text, from a game's own grammar."""

import random
from functools import cache

from midway.cards.language.patterns import Slot, expand
from midway.games import spec_of
from tests.kit import built_in

QUOTES = {"danger-park": ["Water", "Dark"], "parkscape": ["Camping", "Hiking"], "danger-noodle": []}


@cache
def forms_of(name):
    forms = spec_of(name).layout.language.grammar.forms
    return {
        sort: [(form, expand(form.pattern)) for form in each]
        for sort, each in list(forms.items())
        if sort not in ("idiom", "synonym") and each
    }


class Stuck(Exception):
    pass


class Writer:
    """It follows what each phrase needs and gives, loosely, so that most texts make sense."""

    def __init__(self, name, seed):
        self.name = name
        self.dice = random.Random(seed)
        self.layout = spec_of(name).layout
        self.cards = spec_of(name).built_in.card_names
        self.forms = forms_of(name)

    def write(self, sort, held, depth=0):
        if sort in ("number", "many", "price"):
            return "$" * (sort == "price") + str(
                self.dice.choice([1, 1, 2, 3][2 * (sort == "many") :])
            )
        if sort in ("quote", "name"):
            return f'"{self.pick(QUOTES[self.name] if sort == "quote" else sorted(self.cards))}"'
        fitting = [each for each in self.forms.get(sort, ()) if {*each[0].phrase.needs} <= held]
        form, wordings = self.pick(fitting if depth < 12 else [])
        wording = min(self.dice.choices(wordings, k=2), key=len)
        inner = held | {*form.phrase.lends} if form.phrase.lends else held
        text = " ".join(self.part(part, inner, depth) for part in wording)
        held.update(form.phrase.gives)
        if "they" in form.phrase.lends:
            first, _, rest = text.partition(" ")
            text = f"{first} " + f" {rest} ".replace(" your ", " their ").replace(" you ", " they ")
        return text

    def pick(self, options):
        if not options:
            raise Stuck
        return self.dice.choice(options)

    def part(self, part, held, depth):
        if not isinstance(part, Slot):
            return part
        count = 1 if part.joiners is None else self.dice.choice([1, 1, 1, 2])
        joiner = f" {(part.joiners or [''])[0]} "
        return joiner.join(self.write(part.sort, held, depth + 1) for _ in range(count))

    def read(self, text, deck):
        gives = self.layout.decks[deck].gives
        return self.layout.language.read(text, gives, QUOTES[self.name], self.cards, plain=True)

    def text_for(self, deck):
        """Sentence by sentence, keeping those that make sense."""
        text, wanted = "", self.dice.choice([1, 2, 2, 3])
        held = {*self.layout.decks[deck].gives, "the last step"}
        for _ in range(200):
            after = set(held)
            try:
                longer = f"{text} {self.write('sentence', after)}.".strip()
            except Stuck:
                continue
            if len(longer) < 400 and not self.read(longer, deck).faults:
                text, held, wanted = longer, after, wanted - 1
            if not wanted:
                break
        return text

    def pack(self, share=1.0):
        rows = built_in(self.name)
        return [
            row | {"text": self.text_for(row["deck"])}
            if self.dice.random() < share * (1 if row.get("text") else 0.3)
            else row
            for row in rows
        ]
