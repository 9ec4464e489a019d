"""A pack: all the cards of one game, checked and parsed."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from midway.cards.language.reader import FIRST_RULES, Language, Text
from midway.cards.packs.columns import Column, is_blank, number, one_of, prose, tick, written
from midway.cards.packs.entry import Entry
from midway.cards.problems import MOST_PROBLEMS, Fault, PackError, Problem
from midway.cards.runtime.needs import THIS_CARD
from midway.cards.runtime.phrase import Card
from midway.cards.sheets.grid import Worksheet
from midway.cards.sheets.header import key_of, rows_of, tables_of
from midway.cards.sheets.sheet import MOST_COLUMNS, MOST_ROWS, Grid, clean, read_sheet
from midway.support.breath import breathe

MOST_CARDS = 5_000
LONGEST_ART = 200
ORIGINS = ("rulebook", "inferred", "original")
NAMING = {"name": prose(80, required=True), "copies": number(0, MOST_CARDS, default=1)}
WORDING = {
    "text": prose(500),
    "flavor": prose(500),
    "art": prose(LONGEST_ART),
    "origin": one_of(ORIGINS, "an origin", default=""),
    "set": prose(80),
}
# It says how a card is used, and is no part of its face.
USE = {"manual": tick("manual")}
# Control characters, and those that reorder a line, would let a card disturb a terminal.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class DeckLayout:
    """A deck's own columns, and what has a meaning in its cards' text."""

    columns: Mapping[str, Column] = field(default_factory=dict)
    gives: Collection[str] = ()


@dataclass(frozen=True)
class Layout:
    """What one game's sheets hold. Card text may quote the names in the column `quoted`."""

    decks: Mapping[str, DeckLayout]
    language: Language
    quoted: str = ""

    @property
    def columns(self) -> list[str]:
        own = {column: None for deck in self.decks.values() for column in deck.columns}
        return ["deck", *NAMING, *own, *WORDING, *USE]

    def deck_of(self, cell: str) -> str:
        """The deck that a cell names, or else nothing."""
        with suppress(Fault):
            return str(one_of(list(self.decks), "a deck").read(cell[:80]))
        return ""

    def columns_of(self, deck: str | None) -> dict[str, Column]:
        """Those that a card fills in. With no deck, those that every card has."""
        own = self.decks[deck].columns if deck else {}
        return {"deck": one_of(list(self.decks), "a deck"), **NAMING, **own, **WORDING, **USE}


@dataclass(frozen=True, eq=False)
class Pack:
    """`cards` is in an order of its own, so that sorting a sheet changes no game."""

    cards: tuple[Card, ...]
    rows: tuple[dict[str, str], ...]  # as they would be typed, in the sheet's order
    manual: tuple[Card, ...] = ()  # printed, and left out of play
    names: frozenset[str] = frozenset()  # that its texts may quote
    card_names: frozenset[str] = frozenset()
    rules: int | None = None  # by which its texts were read, if not the latest
    added: frozenset[str] = frozenset()  # the names of cards that expansions added or changed
    remarks: tuple[str, ...] = ()  # on how its files were read

    def text_of(self, card: Card, layout: Layout) -> Text:
        """Words that the first rules did not know have today's meaning under those too."""
        read = partial(
            layout.language.read, card.traits["text"], layout.decks[card.deck].gives, self.names
        )
        text = read(self.card_names, self.rules, card.name)
        return read(self.card_names, None, card.name) if text.faults else text

    def under(self, rules: int, layout: Layout) -> Pack:
        """With the meanings that its texts had in that version of the rules."""
        if rules != FIRST_RULES or self.rules == rules:
            return self
        old = replace(self, rules=rules)
        cards = [_card(card.deck, card.name, card.copies, card.traits) for card in self.cards]
        for card, latest in zip(cards, self.cards, strict=True):
            if latest.phrases:
                _give_text(card, old.text_of(card, layout))
        return replace(old, cards=tuple(cards))

    def count(self, *decks: str) -> int:
        return sum(card.copies for card in self.cards if not decks or card.deck in decks)

    @property
    def printed(self) -> Pack:
        """The pack as it is played on paper, with its manual cards."""
        return replace(self, cards=(*self.cards, *self.manual), manual=())

    @property
    def digest(self) -> str:
        """Equal for packs that play and read alike."""
        faces = [card.face() | {"copies": card.copies, "origin": ""} for card in self.cards]
        for face in faces:
            face.pop("waives", None)  # it follows from the text
        return hashlib.sha256(json.dumps(faces, sort_keys=True).encode()).hexdigest()


def read_pack(path: Path, layout: Layout, seen: list[Entry] | None = None) -> Pack:
    return pack_from_grids(read_sheet(path), layout, seen=seen)


def pack_from_rows(
    rows: Sequence[Mapping[str, str]], layout: Layout, seen: list[Entry] | None = None
) -> Pack:
    """The pack whose `rows` these are."""
    if len(rows) > MOST_ROWS:
        raise PackError(f"This pack has more than the limit of {MOST_ROWS:,} rows.")
    header = sorted({"deck", "name"}.union(*rows))
    if len(header) > MOST_COLUMNS:
        raise PackError(f"This pack has more than the limit of {MOST_COLUMNS} columns.")
    return pack_from_grids(
        [[header, *([clean(row.get(key)) for key in header] for row in rows)]], layout, seen=seen
    )


def pack_from_grids(
    grids: Sequence[Grid], layout: Layout, base: Pack | None = None, seen: list[Entry] | None = None
) -> Pack:
    """An expansion's cards may quote the names of its `base`, and remove a card by name alone.

    `seen` gains the rows as far as they could be read, even if the sheet is then refused.
    """
    problems: list[Problem] = []
    rows = rows_of(grids, layout.columns, problems)
    known = {row["name"].casefold(): row for row in base.rows} if base else {}
    read: list[tuple[int, dict[str, Any]]] = []
    idle: list[Entry] = []  # removals of cards that the base does not have
    for row in rows:
        own: list[Problem] = []
        values = values_of(row.number, _completed(row.cells, known), layout, own)
        if base and own and values.get("copies") == 0 and "name" in values:
            idle.append(Entry(row.number, Card("", values["name"], 0, {})))
        else:
            read.append((row.number, values))
            problems += own
    _check_names(read, problems)
    names = {name for _, values in read for name in values.get(layout.quoted, ())}
    for card in base.cards if base else ():
        names.update(card.traits.get(layout.quoted, ()))
    cards = frozenset(values.get("name", "") for _, values in read) | {
        row["name"] for row in known.values()
    }
    in_texts: list[Problem] = []
    entries = [
        _entry(row, values, layout, frozenset(names), cards, in_texts)
        for row, values in read
        if "deck" in values
    ]
    if seen is not None:
        seen += sorted(entries + idle, key=lambda entry: entry.row)
    problems += in_texts
    if sum(entry.card.copies for entry in entries) > MOST_CARDS:
        problems.append(Problem(Fault(f"A pack holds at most {MOST_CARDS:,} cards, with copies.")))
    if problems:
        raise PackError(sorted(problems, key=lambda problem: problem.row or 0))
    decks = list(layout.decks)
    entries.sort(key=lambda entry: (decks.index(entry.card.deck), entry.card.name.casefold()))
    typed = [{key: written(value) for key, value in values.items()} for _, values in read]
    return Pack(
        tuple(entry.card for entry in entries if entry.card.copies and not entry.manual),
        tuple({key: cell for key, cell in row.items() if cell} for row in typed),
        tuple(entry.card for entry in entries if entry.card.copies and entry.manual),
        frozenset(names),
        cards,
        remarks=tuple(remarks_on(grids, layout)),
    )


def remarks_on(grids: Sequence[Grid], layout: Layout) -> list[str]:
    """What a designer should know of a sheet that may be read all the same."""
    remarks = [remark for grid in grids if isinstance(grid, Worksheet) for remark in grid.remarks]
    for table in tables_of(grids, layout.columns):
        keys = [key_of(title[:80]) for title in table.header]
        for index, row in enumerate(table.grid[: table.at]):
            cells = dict(zip(keys, row, strict=False))
            if cells.get("name") and layout.deck_of(cells.get("deck", "")):
                remarks.append(
                    f"Row {table.number(index)} looks like a card, but it is above the header, "
                    "so it is not read. Move the header up."
                )
                break
    return list(dict.fromkeys(remarks))


def values_of(
    row: int, cells: Mapping[str, str], layout: Layout, problems: list[Problem]
) -> dict[str, Any]:
    """The values of the cells that could be read."""
    breathe()
    values: dict[str, Any] = {}
    for name, cell in cells.items():
        if found := UNPRINTABLE.search(cell):
            control = f"This cell holds the control character {found.group()!a}."
            problems.append(Problem(Fault(control), row, name))
    cells = {name: UNPRINTABLE.sub("", cell) for name, cell in cells.items()}

    def read(columns: Mapping[str, Column]) -> None:
        for name, column in columns.items():
            try:
                values[name] = column.read(cells.get(name, ""))
            except Fault as fault:
                problems.append(Problem(fault, row, name))

    read({"deck": one_of(list(layout.decks), "a deck"), **NAMING})
    if "deck" in values:
        own = layout.decks[values["deck"]].columns
        read(own)
        used = ("deck", *NAMING, *own, *WORDING, *USE)
        for name, cell in cells.items():
            if name not in used and not is_blank(cell) and cell != "0":
                unused = f'"{cell[:40]}" has no use here: {values["deck"]} cards have no {name}.'
                problems.append(Problem(Fault(unused, cell[:40], ["an empty cell"]), row, name))
    read(WORDING | USE)
    return values


def _completed(cells: dict[str, str], known: Mapping[str, dict[str, str]]) -> dict[str, str]:
    original = known.get(cells.get("name", "").casefold())
    removes = original and re.fullmatch(r"0+([.,]0+)?", cells.get("copies", ""))
    return original | {"copies": "0"} if original and removes else cells


def _check_names(read: Sequence[tuple[int, dict[str, Any]]], problems: list[Problem]) -> None:
    first: dict[str, int] = {}
    for row, values in read:
        name = values.get("name")
        if name and first.setdefault(name.casefold(), row) != row:
            taken = f'"{name}" is already the name in row {first[name.casefold()]}.'
            fault = Fault(taken, name, ["another name", "one row with more copies"])
            problems.append(Problem(fault, row, "name"))


def _entry(
    row: int,
    values: Mapping[str, Any],
    layout: Layout,
    names: Collection[str],
    cards: frozenset[str],
    problems: list[Problem],
) -> Entry:
    traits = {key: value for key, value in values.items() if key not in ("deck", *NAMING, *USE)}
    card = _card(values["deck"], values.get("name", ""), values.get("copies", 1), traits)
    if values.get("manual"):
        return Entry(row, card, manual=True)
    if len(problems) > MOST_PROBLEMS:  # no more would be listed, and explaining one is slow
        return Entry(row, card)
    breathe()
    gives = layout.decks[card.deck].gives
    text = layout.language.read(values.get("text", ""), gives, names, cards, None, card.name)
    problems += [Problem(fault, row, "text") for fault in text.faults]
    _give_text(card, text)
    return Entry(row, card, text=text)


def _card(deck: str, name: str, copies: int, traits: dict[str, Any]) -> Card:
    """Its set is only for its designer, so it is in no face, view or digest."""
    card = Card(deck, name, copies, {key: value for key, value in traits.items() if key != "set"})
    card.traits = traits
    return card


def _give_text(card: Card, text: Text) -> None:
    card.effects, card.abilities, card.rules = text.effects, (*text.abilities,), (*text.rules,)
    card.phrases = frozenset(text.phrases)
    card.waives = text.waives
    for phrase in card.phrases:
        card.reads |= phrase.reads
    counted = any(THIS_CARD in phrase.needs for phrase in card.phrases)
    card.lasts = bool(card.abilities or card.rules or counted)
