"""Midway's own wording of a text: each phrase in one way only, the nearest to its example."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from midway.cards.language import skeleton
from midway.cards.language.builder import GOVERNED
from midway.cards.language.grammar import Form, Node
from midway.cards.language.patterns import Slot, Wording, expand
from midway.cards.language.words import NAME, ONE, QUOTE, SINGULARS, Word, stem, words_of
from midway.cards.phrases.players import Delegate
from midway.cards.runtime.needs import THEY
from midway.cards.runtime.phrase import Phrase

ONE_OF_THEM = {
    "top",
    "next",
    "last",
    "a",
    "an",
    "one",
    "1",
    "each",
    "this",
    "that",
    "another",
    "highest",
    "lowest",
    "first",
}
PLURAL = {"all", "no", "most", "fewest", "many", "play", "gain", "buy", "by", "for", "opponents'"}
PLURAL |= {"exiting"}
THIRD_PERSON = {"have": "has", "do": "does", "are": "is", "go": "goes"}
AFTER_PLURAL = {said: verb for verb, said in THIRD_PERSON.items()}
AFTER_PLURAL |= {
    f"{verb}s": verb for verb in ("earn", "hold", "score", "need", "roll", "cost", "count")
}
UNCHANGING = {
    "may",
    "cannot",
    "must",
    "if",
    "would",
    "unless",
    "until",
    "the",
    "at",
    "on",
    "up",
    "for",
}
UNCHANGING |= {"again", "once", "any", "their", "they", "this", "that", "each", "during"}


@dataclass
class ReadBack:
    example: Callable[[type[Phrase]], str]
    _wordings: dict[tuple[Form, frozenset[Slot]], Wording] = field(default_factory=dict)

    def text(self, sentences: Sequence[tuple[Node, bool]]) -> str:
        said = []
        for node, carries_on in sentences:
            words = ["then"] * carries_on + _agreeing(self._words(node, False))
            line = re.sub(r" ([,:;])|(?<=[+-]) ", r"\1", " ".join(words)).replace(" / ", "/")
            said.append(f"{line[0].upper()}{line[1:]}.")
        return " ".join(said)

    def _words(self, node: Node, theirs: bool) -> list[str]:
        if node.form is skeleton.YOU_DO:
            return self._words(next(iter([*node.nodes()][1:])), theirs)
        phrase = node.form.phrase
        words: list[str] = []
        wording, subject = self._wording(node), False
        for at, part in enumerate(wording):
            if isinstance(part, str):
                flipped = {"you": "they", "your": "their"}.get(part, part) if theirs else part
                said = [_third_person(flipped) if subject else _lower(flipped)]
                words += {"then": [",", "then"], "otherwise": [";", "otherwise"]}.get(part, said)
                subject = False
                continue
            after_others = False
            for nth, filling in enumerate(each for slot, each in node.slots() if slot == part):
                joint = [*(part.joiners or ())[:1]] * bool(nth)
                words += [",", "then"] if joint == ["then"] else joint
                if isinstance(filling, Word):
                    words.append(_word(filling, phrase, wording[at + 1 :]))
                    continue
                inside = THEY in phrase.lends and filling.form.sort in GOVERNED
                said = self._words(filling, theirs or inside)
                first = next(each for each in filling.nodes() if each.form is not skeleton.YOU_DO)
                if (inside and _is_one(words)) or (node.form is skeleton.GROUP and nth):
                    said = said[said[0] == "they" :]
                    said = [_third_person(said[0]), *said[1:]]
                elif subject:
                    said = [_third_person(said[0]), *said[1:]]
                elif after_others and first.form.phrase is not Delegate:
                    said = ["they" if theirs else "you", *said]
                after_others = node.form is skeleton.CHAIN and first.form.phrase is Delegate
                words += said
                subject = part.sort == "who" and said not in (["you"], ["they"])
        return words

    def _wording(self, node: Node) -> Wording:
        form, slots = node.form, frozenset(slot for slot, _ in node.slots())
        if (form, slots) not in self._wordings:
            shown = "" if form.phrase is Phrase else self.example(form.phrase)
            known = {word.stem for word in words_of(shown)} or {*SINGULARS} - {"card"}
            known |= {"of"} if any(slot.name == "one" for slot in slots) else set()
            known |= {"for", "each"} if any(slot.name == "per" for slot in slots) else set()

            def likeness(wording: Wording) -> int:
                literals = [stem(part) for part in wording if isinstance(part, str)]
                return sum(1 if each in known else -2 for each in literals)

            fitting = [
                wording
                for wording in expand(form.pattern)
                if {part for part in wording if isinstance(part, Slot)} == slots
            ]
            self._wordings[form, slots] = max(fitting, key=likeness)
        return self._wordings[form, slots]


def _lower(literal: str) -> str:
    return literal.lower() if literal in ("You", "Your", "They", "Their") else literal


def _word(word: Word, phrase: type[Phrase], after: Wording) -> str:
    if word.stem in (QUOTE, NAME):
        return f'"{word.value}"'
    if after[:1] == ("of",) and word.stem == ONE:
        return "one"
    dollars = phrase.money and (word.text.startswith("$") or phrase.sort == "effect")
    return f"${word.value}" if dollars and "coins" not in after else str(word.value)


def _is_one(subject: list[str]) -> bool:
    return "you" not in (subject[0], subject[-1]) and not subject[0].endswith("s")


def _third_person(verb: str) -> str:
    if verb in THIRD_PERSON or verb in UNCHANGING or not verb.isalpha() or stem(verb) != verb:
        return THIRD_PERSON.get(verb, verb)
    return _with_s(verb)


def _with_s(word: str) -> str:
    if word == "die":
        return "dice"
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x")) else "s")


def _agreeing(words: list[str]) -> list[str]:
    """A noun takes the number of the last word before it that has one."""
    many: bool | None = (
        True if words[0] not in THIRD_PERSON and stem(words[0]) in SINGULARS else None
    )
    agreed: list[str] = []
    for at, word in enumerate(words):
        following = words[at + 1] if at + 1 < len(words) else ""
        if word == "coins" and words[at - 1].startswith("$"):
            continue
        if word in ONE_OF_THEM:
            many = word in ("highest", "lowest") and words[at - 1].isdecimal() and bool(many)
        elif word in PLURAL or word.isdecimal() or (word in ("your", "their") and many is None):
            many = None if following in ("turn", "next") and not word.isdecimal() else True
        elif (words[at - 1], word) in _BEFORE_PLURALS:
            many = True
        elif word in (",", "of", "to", "from", "in", "on", "with", "is", "and") or word[0] == "$":
            many = None
        elif stem(word) in SINGULARS and many is not None and stem(following) not in _HEADS:
            noun = SINGULARS[stem(word)]
            word, many = _with_s(noun) if many else noun, None
        if (
            agreed
            and words[max(0, at - 4) : at - 2] != ["one", "of"]
            and agreed[-1] == _with_s(SINGULARS.get(stem(agreed[-1]), ""))
        ):
            word = AFTER_PLURAL.get(word, word)
        if word in ("a", "an"):
            word = (
                "an"
                if following.lstrip('"')[:1].lower() in "aeio" or following[:2] == "Up"
                else "a"
            )
        agreed.append(word)
    return agreed


_HEADS = ("card", "patron", "type")  # the noun before one of these only describes it
_BEFORE_PLURALS = (("have", "more"), ("have", "fewer"), ("immune", "to"))
