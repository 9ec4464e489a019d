"""Writes docs/observations.md from the games' encodings."""

from pathlib import Path

import midway
from midway.envs.observer import observer_of
from midway.games import REGISTRY, spec_of

PAGE = Path(__file__).parent.parent / "docs" / "observations.md"

INTRODUCTION = """# Observations

The layout of each [environment](research.md)'s observation, for two players and the built-in pack.
`make generated` writes this page from the code.

- An observation is one row of plain counts, as `float32`. A field of `a x b` is `a` rows of `b`.
- Players are listed clockwise from the observer. Slots are in the order of building or buying.
- **Kinds** of card are in the order of the game's decks, and then of their names from A to Z.
- A field that holds a **card** has its kind, counted from 1, and then its **traits**: its deck, the
  [phrases](cards.md#sentences) of its text, and its columns. A phrase counts as the number
  written in it, or else as 1. So a new card is described in terms that an agent has met.
- Two packs have the same layout if each deck has as many kinds, they use the same tags, amenities
  and quoted names, and Danger Park's have as many rides.
- A field with no start is there only for a pack whose cards use a phrase that rules version 1 did
  not have, as the expansions do. Each such phrase is a trait too, named by its class. Find these
  fields by name, in `observe(state)["fields"]`.
- The space's **bounds** are round numbers that fit the pack. The built-in cards stay inside them.
  If other cards drive a count past its bound, it is reported as the bound.
- The **compact** layout has no traits, so it is for an agent that keeps to one pack. It also leaves
  out some things that a seat knows, such as the discards and the cards that it has seen in others'
  hands.
"""


def table(name: str, layout: str) -> list[str]:
    plain, added = (
        observer_of(midway.load(name, add=add), layout).fields for add in (None, ["expansion"])
    )
    lines = ["| field | starts at | size | holds |", "|---|---|---|---|"]
    for field in plain:
        size = f"{field.rows} x " * (field.rows > 1) + str(field.width)
        lines.append(f"| `{field.name}` | {field.start} | {size} | {field.about} |")
    names = {field.name for field in plain}
    return lines + [f"| `{f.name}` | | varies | {f.about} |" for f in added if f.name not in names]


def page() -> str:
    lines = [INTRODUCTION]
    for name in REGISTRY:
        game = midway.load(name)
        encoding = observer_of(game).encoding
        lines += [f"## {spec_of(name).title}", ""]
        lines += [f"{encoding.size:,} numbers, and {game.num_actions} actions.", ""]
        lines += table(name, "full")
        words = encoding.vocabulary
        for title, names in (("Questions", words.slots.questions), ("Traits", words.traits)):
            lines += ["", f"{title}, in order: " + ", ".join(f"`{each}`" for each in names) + "."]
        lines += ["", f"Compact, {observer_of(game, 'compact').size:,} numbers:", ""]
        lines += [*table(name, "compact"), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
