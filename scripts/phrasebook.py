"""Write each game's phrasebook from the classes that define its phrases."""

import re
from pathlib import Path

from midway.cards.language.patterns import SLOT
from midway.games import REGISTRY, spec_of

FOLDER = Path(__file__).parent.parent / "docs" / "phrasebook"

HEADINGS = {
    "trigger": "Triggers: when it happens",
    "reaction": "Reactions: a card that is played out of turn",
    "rule": "Rules: what always holds",
    "law": "Rules that can also be kept, or given a time",
    "habit": "Rules for a player",
    "span": "Durations: how long it holds",
    "effect": "Effects: what happens",
    "control": "Choices and branches, which govern the rest of the sentence",
    "proviso": "A condition after a single step",
    "fact": "Conditions",
    "amount": "Amounts",
}
INTRODUCTION = """\
# {title} phrasebook

Every phrase that a {title} card can use. [Card sheets](../cards.md) explains how sentences are put
together. In a wording, `[this]` is optional, `(this | that)` are alternatives, and `<sort>` stands
for any phrase of that sort. Many other wordings are read as these. `make generated` writes this
page from the code.
"""


def shown(pattern: str) -> str:
    def slot(match: re.Match[str]) -> str:
        _, sort, joiners = match.groups()
        more = "" if joiners is None else f" {joiners.split('|')[0]} ...".replace("  ", " ")
        return f"<{sort}>{more}"

    return "`" + SLOT.sub(slot, pattern).replace("|", "\\|") + "`"


def phrasebook(name: str) -> str:
    spec = spec_of(name)
    language = spec.layout.language
    lines = [INTRODUCTION.format(title=spec.title)]
    used = {phrase.sort: None for phrase in language.phrases}
    for sort in [*(sort for sort in HEADINGS if sort in used), *sorted(used.keys() - HEADINGS)]:
        lines += [f"## `<{sort}>`" + (f" {HEADINGS[sort]}" if sort in HEADINGS else ""), ""]
        lines += ["| wording | meaning | example |", "|---|---|---|"]
        lines += [
            f"| {shown(phrase.pattern)} | {phrase.meaning} | {language.example(phrase)} |"
            for phrase in language.phrases
            if phrase.sort == sort
        ]
        lines.append("")
    lines += ["## Other sorts", "", "| sort | can also be |", "|---|---|"]
    others = {sort: [f"`<{part}>`" for part in parts] for sort, parts in language.all_includes}
    others |= {sort: [shown(word) for word in words] for sort, words in language.words.items()}
    others |= {
        "number": ["1 to 99, in digits or words, or `a`"],
        "many": ["2 to 99"],
        "quote": [f"a name from the `{spec.layout.quoted}` column, in double quotes"],
        "name": ["a card's name, in double quotes"],
        "event": ["a `<trigger>` without its `when`"],
        "guess": ["`[a] <card>`"],
        "chain, alternative": ["effects joined by `then` or `and`"],
        "steps, offer": ["a chain, which may end with a `<control>`"],
    }
    patterns = " ".join(lines)
    lines += [
        f"| `<{sort}>` | {', '.join(parts)} |"
        for sort, parts in sorted(others.items())
        if f"<{sort.split(',')[0]}>" in patterns or sort in language.words
    ]
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    for game in REGISTRY:
        (FOLDER / f"{game}.md").write_text(phrasebook(game), encoding="utf-8")
