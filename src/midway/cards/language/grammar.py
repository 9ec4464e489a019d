"""Assembling a game's phrases into one LALR grammar, in which no sentence can be ambiguous."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from lark import Lark, Token, Tree, UnexpectedToken
from lark.lexer import Lexer
from lark.parsers.lalr_interactive_parser import InteractiveParser

from midway.cards.language.patterns import Slot, Wording, expand
from midway.cards.language.synonyms import Synonyms
from midway.cards.language.words import NUMBER, ONE, QUOTE, Word, stem
from midway.cards.runtime.phrase import Phrase

END = "the end of the sentence"
A_NUMBER = "a number"
A_QUOTE = "a name in quotes"


@dataclass(frozen=True)
class Form:
    """A way to write a sort, and how to build its value from the values in its slots."""

    sort: str
    pattern: str
    build: Callable[..., Any]
    phrase: type[Phrase] = Phrase


@dataclass(frozen=True)
class Node:
    """A parsed form, with a word or a node for each part of its wording."""

    form: Form
    parts: tuple[tuple[str | Slot, Node | Word], ...]

    def words(self) -> Iterator[Word]:
        for _, part in self.parts:
            yield from part.words()

    def phrases(self) -> Iterator[type[Phrase]]:
        if self.form.phrase is not None:
            yield self.form.phrase
        for _, part in self.parts:
            if isinstance(part, Node):
                yield from part.phrases()


class Unexpected(Exception):
    def __init__(self, word: Word | None, before: Sequence[Word]) -> None:
        self.word = word
        self.before = before


class _NoLexer(Lexer):
    """Words are split beforehand and fed to the parser one by one."""

    def __init__(self, conf: object) -> None:
        pass

    def lex(self, lexer_state: Any, parser_state: Any) -> Iterator[Token]:
        return iter(())


class Grammar:
    def __init__(
        self, forms: Sequence[Form], start: str, synonyms: Sequence[Synonyms] = ()
    ) -> None:
        self._synonyms = synonyms
        self._terminals = {ONE: "ONE", NUMBER: "NUMBER", QUOTE: "QUOTE"}
        self._spellings = {"NUMBER": A_NUMBER, "QUOTE": A_QUOTE, "$END": END}
        self._spellings["ONE"] = "a"
        self.wordings: list[tuple[Form, Wording]] = []
        self._rules: dict[str, dict[str, int]] = {}
        for form in forms:
            self._add(form)
        lines = [f"%declare {' '.join(self._terminals.values())}"]
        lines += ["?number: ONE | NUMBER", "?many: NUMBER", "?quote: QUOTE"]
        for sort, rule in self._rules.items():
            lines.append(f"{sort}: " + " | ".join(f"{body} -> w{n}" for body, n in rule.items()))
        # Strict, so that a new phrase which clashes with an old one fails here and not on a card.
        self._lark = Lark("\n".join(lines), start=start, parser="lalr", lexer=_NoLexer, strict=True)

    def knows(self, word: Word) -> bool:
        return word.stem in self._terminals

    def plain(self, words: Sequence[Word]) -> Sequence[Word]:
        for synonyms in self._synonyms:
            words = synonyms.plain(words)
        return words

    def parse(self, words: Sequence[Word]) -> Node:
        words = self.plain(words)
        parser = self._lark.parse_interactive("")
        for at, word in enumerate([*words, None]):
            try:
                tree = parser.feed_token(self._token(word, at))
            except UnexpectedToken:
                raise Unexpected(word, words[:at]) from None
        return self._node(tree, words)

    def may_follow(self, words: Sequence[Word]) -> list[str]:
        """What could come next after the beginning of a sentence. Nothing, if that is wrong."""
        parser: InteractiveParser = self._lark.parse_interactive("")
        try:
            for at, word in enumerate(self.plain(words)):
                parser.feed_token(self._token(word, at))
        except UnexpectedToken:
            return []
        accepted: set[str] = parser.accepts()  # type: ignore[no-untyped-call]
        return sorted((self._spellings[name] for name in accepted), key=str.casefold)

    def _token(self, word: Word | None, at: int) -> Token:
        name = "$END" if word is None else self._terminals.get(word.stem, "UNKNOWN")
        return Token(name, "", start_pos=at)

    def _node(self, tree: Tree[Token], words: Sequence[Word]) -> Node:
        form, wording = self.wordings[int(tree.data[1:])]
        parts = [
            self._node(child, words) if isinstance(child, Tree) else words[child.start_pos or 0]
            for child in tree.children
        ]
        return Node(form, tuple(zip(wording, parts, strict=True)))

    def _add(self, form: Form) -> None:
        for wording in expand(form.pattern):
            body = " ".join(self._symbol(part) for part in wording)
            rule = self._rules.setdefault(form.sort, {})
            if body not in rule:
                rule[body] = len(self.wordings)
                self.wordings.append((form, wording))
            elif self.wordings[rule[body]][0] is not form:
                raise ValueError(f"Two phrases share a wording: {form.pattern}")

    def _symbol(self, part: str | Slot) -> str:
        if isinstance(part, str):
            name = self._terminals.setdefault(stem(part), f"W{len(self._terminals)}")
            self._spellings[name] = min(self._spellings.get(name, part), part, key=len)
            return name
        if part.joiner is None:
            return part.sort
        listed = f"{part.sort}_list_{part.joiner.encode().hex()}"
        if listed not in self._rules:
            self._rules[listed] = {}
            more = f"[{{items:{listed}}} {part.joiner}] {{item:{part.sort}}}"
            self._add(Form(listed, more, lambda item, items=(): (*items, item)))
        return listed
