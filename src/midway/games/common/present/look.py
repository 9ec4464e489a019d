"""A game's words and colours, from the same files that its page uses."""

import json
import re
from pathlib import Path

THEME = Path(__file__).parents[3] / "web" / "sdk" / "theme.css"


class Look:
    def __init__(self, web: Path) -> None:
        words = json.loads((web / "words.json").read_text(encoding="utf-8"))
        self.icons: dict[str, str] = words["icons"]  # by a pattern for the words that they precede
        self.rules: dict[str, list[str]] = {
            section["heading"]: section["paragraphs"] for section in words["rules"]
        }
        self.terms: dict[str, str] = {term["name"]: term["meaning"] for term in words["terms"]}
        styles = "".join(path.read_text(encoding="utf-8") for path in (THEME, web / "board.css"))
        # By the class that has it: a deck's, or "seat-0" and so on.
        self.tints = dict(re.findall(r"\.([\w-]+) {\s+--(?:tint|seat): (#\w+)", styles))
        self.brand: str = re.findall(r"--brand: (#\w+)", styles)[-1]
