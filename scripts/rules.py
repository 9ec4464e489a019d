"""Writes the summary at the top of each page in docs/rules/, from the words of the game's page."""

import re
from pathlib import Path

from midway.games import REGISTRY, spec_of
from midway.games.common.present.look import Look

FOLDER = Path(__file__).parent.parent / "docs" / "rules"
END = "<!-- `make generated` writes all above from the game's web/words.json. -->"


def page(name: str) -> str:
    spec = spec_of(name)
    parts = [f"# {spec.title}", f"For {spec.players[0]} to {spec.players[-1]} players."]
    look = Look(spec.web)
    for heading, paragraphs in look.rules.items():
        parts += [f"## {heading}", *(re.sub(r"\$", r"\\$", each) for each in paragraphs)]
    terms = [f"| {term} | {meaning} |" for term, meaning in look.terms.items()]
    parts += ["## Words on the cards", "\n".join(["| word | means |", "|---|---|", *terms])]
    rest = (FOLDER / f"{name}.md").read_text(encoding="utf-8").partition(END)[2]
    return "\n\n".join([*parts, END]) + rest


if __name__ == "__main__":
    for game in REGISTRY:
        (FOLDER / f"{game}.md").write_text(page(game), encoding="utf-8")
