"""The workshop's answers. A worker process finds them, so that no draft can hold up a table."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache, partial
from typing import Any, TypeVar

from midway.cards.language import suggest
from midway.cards.packs import draft
from midway.cards.packs.columns import Column, written
from midway.cards.packs.download import draft_bytes
from midway.cards.packs.entry import Concern, Entry
from midway.cards.packs.gallery import Gallery, found, in_bundle
from midway.cards.packs.intake import take_in
from midway.cards.packs.pack import LONGEST_ART, WORDING, Layout, pack_from_grids, pack_from_rows
from midway.cards.packs.pictures import Picture
from midway.cards.problems import Fault, PackError, Problem
from midway.cards.sheets.bundle import bundle_of
from midway.cards.sheets.grid import clean
from midway.cards.sheets.header import brief
from midway.cards.sheets.sheet import parse_sheet
from midway.games import spec_of
from midway.games.common.review import concerns
from midway.server import limits
from midway.server.protocol.fields import Rows
from midway.server.protocol.workshop import (
    CardChecked,
    Caution,
    CellFlaw,
    ColumnOffer,
    ColumnRead,
    DeckOffer,
    DraftCard,
    DraftChecked,
    DraftRead,
    Edit,
    Example,
    Flaw,
    PackRead,
    Workshop,
)
from midway.server.workers.pool import Workers

T = TypeVar("T")

SECONDS = 25
FIRST_ROW = 2  # under the header
MOST_WORDS = 100


async def ask(workers: Workers, work: Callable[..., T], *given: Any, urgent: bool = False) -> T:
    workers.check_room(urgent)
    return await workers.run(partial(work, *given), SECONDS, urgent)


@cache
def workshop(game: str) -> Workshop:
    spec = spec_of(game)
    decks = [
        DeckOffer(
            name=name,
            columns=[_column(*each) for each in spec.layout.columns_of(name).items()],
            examples=[
                Example(sort=phrase.sort, text=text, meaning=phrase.meaning)
                for phrase, text in suggest.examples(spec.layout.language, deck.gives)
            ],
        )
        for name, deck in spec.layout.decks.items()
    ]
    expanded = list(spec.with_expansion(spec.built_in).rows) if spec.expansion else None
    backs = {card.deck: spec.printing.face(card).back.pile for card in spec.built_in.cards}
    piles = {pile: [deck for deck in backs if backs[deck] == pile] for pile in backs.values()}
    return Workshop(
        piles=piles,
        decks=decks,
        quoted=spec.layout.quoted,
        pack=list(spec.built_in.rows),
        expanded=expanded,
    )


def read_pack(game: str, data: bytes) -> tuple[PackRead, dict[str, Picture]]:
    spec = spec_of(game)
    pack = pack_from_grids(parse_sheet(data, "This sheet"), spec.layout)
    players = spec.player_counts(pack, {})
    pictures, remarks = _pictures(data, pack.rows, spec.layout)
    remarks = [*pack.remarks, *remarks]
    whole = PackRead(pack=list(pack.rows), cards=pack.count(), players=players, remarks=remarks)
    return whole, pictures


def read(
    game: str, data: bytes, columns: Mapping[str, str] = {}
) -> tuple[DraftRead, dict[str, Picture]]:
    layout = spec_of(game).layout
    intake = take_in(parse_sheet(data, "This sheet"), layout, columns)
    pictures, remarks = _pictures(data, intake.rows, layout)
    headings = [ColumnRead(**asdict(heading)) for heading in intake.headings.values()]
    return DraftRead(pack=intake.rows, remarks=intake.remarks + remarks, columns=headings), pictures


def _pictures(
    data: bytes, rows: Sequence[draft.Cells], layout: Layout
) -> tuple[dict[str, Picture], list[str]]:
    """Those of a zip that its sheet uses, and remarks on the others."""
    bundle = bundle_of(data)
    if bundle is None:
        return {}, []
    arts = [art for row in rows if len(art := row.get("art", "")) <= LONGEST_ART]
    files = found(arts, layout, in_bundle(bundle))
    if len(files) > limits.PICTURES:
        raise PackError(f"This zip has more than the limit of {limits.PICTURES} pictures.")
    made = Gallery(files).prepared()
    remarks = [flaw for flaw in made.values() if isinstance(flaw, str)]
    if unused := sorted({*bundle.names} - {file.name for file in files.values()}):
        listed = ", ".join(f'"{brief(name)}"' for name in unused[:5]) + " ..." * (len(unused) > 5)
        remarks.append(f"Files that no card's art names are left out: {listed}")
    return {name: each for name, each in made.items() if not isinstance(each, str)}, remarks


def write(game: str, rows: Rows, suffix: str, pictures: Mapping[str, bytes] = {}) -> bytes:
    return draft_bytes(rows, spec_of(game).layout, suffix, pictures)


def check(game: str, rows: Rows, pictures: Mapping[str, tuple[int, int]] = {}) -> DraftChecked:
    """The first problem of each cell, and those of the whole pack even while cards have theirs."""
    spec = spec_of(game)
    # These come first, since only a cell's first problem is told.
    problems = [
        replace(doubt, row=at + FIRST_ROW)
        for at, row in enumerate(rows)
        for doubt in draft.doubts(row, spec.layout)
    ]
    problems += [Problem(Fault(said), at + FIRST_ROW, "name") for at, said in draft.clashes(rows)]
    rows = [*map(draft.without_doubts, rows)]
    cards, players, names = 0, list[int](), set[str]()
    seen: list[Entry] = []
    try:
        pack = pack_from_rows(rows, spec.layout, seen)
    except PackError as error:
        problems += error.problems
    try:
        blanks, names = draft.outline(rows, spec.layout)
        cards = blanks.count()
        players = spec.player_counts(blanks if problems else pack, {})
    except PackError as error:
        problems += error.problems
    flaws: dict[object, Flaw] = {}
    for problem in problems:
        card = problem.row - FIRST_ROW if problem.row and problem.row >= FIRST_ROW else None
        flaw = Flaw(card=card, column=problem.column, message=problem.fault.message)
        flaws.setdefault(flaw.message if card is None else (card, flaw.column), flaw)
    return DraftChecked(
        problems=sorted(flaws.values(), key=lambda flaw: (flaw.card is None, flaw.card)),
        warnings=[_caution(each, rows) for each in concerns(spec, seen, {}, pictures)],
        cards=cards,
        players=players,
        names=sorted(names),
    )


def check_card(game: str, sent: DraftCard) -> CardChecked:
    layout = spec_of(game).layout
    proof = draft.proofread(sent.card, layout, sent.names, sent.cards)
    deck, text = proof.values.get("deck"), sent.card.get("text", "")
    offer = suggest.Offer(0, 0, [])
    if deck and "text" in proof.values:
        caret, given = min(sent.caret, len(text)), layout.decks[deck].gives
        offer = suggest.next_words(layout.language, text, caret, given, proof.names)
    unread = {
        name: "?"
        for name, column in layout.columns_of(deck).items()
        if column.numbers or column.choices
    }
    prose = {name: clean(sent.card.get(name))[:500] for name in ("name", *WORDING)}
    return CardChecked(
        face=unread | prose | proof.values | ({"waives": proof.waives} if proof.waives else {}),
        problems=[_flaw(problem) for problem in proof.problems],
        warnings=[_flaw(warning) for warning in proof.warnings],
        read_back=proof.read_back,
        next=[
            Edit(start=offer.start, end=offer.end, text=word) for word in offer.words[:MOST_WORDS]
        ],
    )


def _caution(concern: Concern, rows: Rows) -> Caution:
    fault, column = concern.fault, concern.column
    card = concern.entry.row - FIRST_ROW if concern.entry else None
    guess, mended = None if fault.span else fault.guess, None
    if guess and column and card is not None:
        word = rf"(?i)(?<!\w){re.escape(fault.word)}(?!\w)"
        mended = guess.join(re.split(word, clean(rows[card].get(column)), maxsplit=1))
    return Caution(card=card, column=column, message=fault.message, guess=guess, mended=mended)


def _flaw(problem: Problem) -> CellFlaw:
    span, guess = problem.fault.span, problem.fault.guess
    return CellFlaw(
        column=problem.column or "",
        message=problem.fault.message,
        span=list(span) if span else None,
        fix=Edit(start=span[0], end=span[1], text=guess) if span and guess else None,
    )


def _column(name: str, column: Column) -> ColumnOffer:
    try:
        default = written(column.read(""))
    except Fault:
        default = None
    return ColumnOffer(
        name=name,
        about=column.about,
        choices=list(column.choices),
        least=column.numbers[0] if column.numbers else None,
        most=column.numbers[-1] if column.numbers else None,
        default=default,
    )
