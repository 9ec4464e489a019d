"""Write each game's phrasebook from the classes that define its phrases."""

import re
from pathlib import Path

from midway.cards.language.synonyms import SHARED

from midway.cards.language.patterns import SLOT
from midway.games import REGISTRY, spec_of

FOLDER = Path(__file__).parent.parent / "docs" / "phrasebook"

HEADINGS = {
    "trigger": "Triggers: when it happens",
    "rule": "Rules: what always holds",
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
for any phrase of that sort. `make generated` writes this page from the code.
"""


def shown(pattern: str) -> str:
    def slot(match: re.Match[str]) -> str:
        _, sort, joiner = match.groups()
        return f"<{sort}>" if joiner is None else f"<{sort}> {joiner} ...".replace("  ", " ")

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
        "chain, alternative": ["effects joined by `then` or `and`"],
        "steps, offer": ["a chain, which may end with a `<control>`"],
    }
    patterns = " ".join(lines)
    lines += [
        f"| `<{sort}>` | {', '.join(parts)} |"
        for sort, parts in sorted(others.items())
        if f"<{sort.split(',')[0]}>" in patterns or sort in language.words
    ]
    own = [pair for phrase in language.phrases for pair in phrase.synonyms.items()]
    lines += ["", "## Synonyms", "", "| the phrasebook's word | can also be |", "|---|---|"]
    lines += [
        f"| {f'`{plain}`' if plain else 'none: these are skipped'} | {shown(pattern)} |"
        for plain, pattern in sorted([*SHARED.items(), *own])
    ]
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    for game in REGISTRY:
        (FOLDER / f"{game}.md").write_text(phrasebook(game), encoding="utf-8")
