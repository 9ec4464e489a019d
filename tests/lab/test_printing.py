"""These read the PDF itself, as a printer would."""

import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, cached_property

import pytest
from pypdf import PdfReader
from pypdf.generic import ContentStream

from midway import MidwayError
from midway.cards.packs.pack import pack_from_rows
from midway.games import spec_of
from midway.games.common.present.printing import Printing
from midway.lab.printing.document import print_pack
from tests.kit import every_game, write_pack

MM = 72 / 25.4
CARD = pytest.approx([0, 0, 63.5 * MM, 88.9 * MM], abs=0.01)
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
ACCENTED = ["Zażółć gęślą", "Příliš žluťoučký", "Vườn Quốc gia", "Ώρα αιχμής", "Їжак и ёж"]

# The least that makes each game.
BASICS = {
    "danger-noodle": [{"deck": "animal", "name": "Hen", "value": "5", "copies": "3"}],
    "danger-park": [{"deck": "ride", "name": "Swing", "exits": "S", "copies": "5"}],
    "parkscape": [
        {"deck": "park", "name": "Dell", "cost": "2", "capacity": "3", "amenities": "Hiking"},
        {"deck": "visitor", "name": "Rambler", "value": "1", "copies": "20"},
    ],
}


def pack_of(game, *rows):
    return pack_from_rows([*BASICS[game], *rows], spec_of(game).layout)


def filled(start, sentence):
    """As near to the limit of 500 characters as whole sentences go."""
    return start + sentence * ((500 - len(start)) // len(sentence))


def worst_rows(game):
    labels = ", ".join(letter + "Ж" * 39 for letter in "ABCDEFGHIJKL")
    row = {
        "danger-noodle": {"deck": "animal", "value": "-99", "text": filled("", "End your turn. ")},
        "danger-park": {
            "deck": "ride",
            "hazard": "Electricity",
            "exits": "NESW",
            "tag": labels,
            "text": filled("", "On failure: add 1 Oil to this ride. "),
        },
        "parkscape": {
            "deck": "upgrade",
            "value": "99",
            "capacity": "99",
            "amenities": labels,
            "text": filled("", "GAIN 1 ACTION. "),
        },
    }[game]
    return [
        row | {"name": "W" * 80, "flavor": "W" * 500},
        row | {"name": "Wm " * 26 + "Wm", "flavor": "Ho " * 166},
    ]


@dataclass
class Placed:
    """A card, back or token on a page, or a page's own marks."""

    name: str
    form: object
    x: float = 0
    y: float = 0

    @cached_property
    def operations(self):
        stream = self.form.get("/Contents", self.form).get_object()
        return ContentStream(stream, None).operations

    def lines(self):
        """Each string that it shows, with its left, bottom, right and top."""
        for operands, operator in self.operations:
            if operator == b"Tm":
                x, y = operands[4:]
            elif operator == b"Tf":
                font, size = self.form["/Resources"]["/Font"][operands[0]], operands[1]
            elif operator == b"Tj":
                codes, letters = (
                    operands[0].original_bytes,
                    letters_of(font["/ToUnicode"].get_data()),
                )
                width = sum(font["/Widths"][code] for code in codes) * size / 1000
                box = (x, y - 0.25 * size, x + width, y + 0.9 * size)
                yield "".join(letters[code] for code in codes), box
                x += width

    @property
    def text(self):
        return " ".join(text for text, _ in self.lines())

    @property
    def least_type(self):
        return min(operands[1] for operands, operator in self.operations if operator == b"Tf")

    @property
    def exits(self):
        """Arrows are the only things turned about the card's middle."""
        sides = {(1, 0): "N", (0, 1): "W", (-1, 0): "S", (0, -1): "E"}
        return {
            sides[round(operands[0]), round(operands[1])]
            for operands, operator in self.operations
            if operator == b"cm" and operands[4:] == pytest.approx([31.75 * MM, 44.45 * MM])
        }


@cache
def letters_of(cmap):
    pairs = cmap.decode().split("beginbfchar")[1].split("endbfchar")[0].split()
    numbers = [int(number.strip("<>"), 16) for number in pairs]
    return dict(zip(numbers[::2], map(chr, numbers[1::2]), strict=True))


def placed_on(page):
    for operands, operator in page.get_contents().operations:
        if operator == b"cm":
            x, y = operands[4:]
        elif operator == b"Do":
            yield Placed(operands[0], page["/Resources"]["/XObject"][operands[0]], x, y)


def cards_in(pdf):
    """Each front, with whatever lies behind it once the sheet is turned on its long edge."""
    for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
        behind = {(round(each.x, 1), round(each.y, 1)): each for each in placed_on(back)}
        for card in placed_on(front):
            if card.form["/BBox"] == CARD:
                opposite = front.mediabox.width - card.x - 63.5 * MM
                yield card, behind.pop((round(opposite, 1), round(card.y, 1)))
        assert not behind


def squeezed(text):
    return "".join(text.split())


@pytest.fixture
def printed(tmp_path):
    def run(game, *rows, paper="a4", options=None, spec=None):
        path = tmp_path / "cards.pdf"
        result = print_pack(path, spec or spec_of(game), pack_of(game, *rows), options or {}, paper)
        run.warnings = result.warnings
        return PdfReader(path)

    return run


@every_game
def test_every_built_in_card_is_printed_with_all_its_copies_and_text(name, tmp_path):
    spec = spec_of(name)
    # Converting pictures is the slow part, so only some cards keep their own.
    rows = [row | {"art": ""} if at % 10 else row for at, row in enumerate(spec.built_in.rows)]
    result = print_pack(tmp_path / "all.pdf", spec, pack_from_rows(rows, spec.layout), {})
    pdf = PdfReader(tmp_path / "all.pdf")
    fronts = [front for front, _ in cards_in(pdf)]
    copies = Counter(front.name for front in fronts)
    kinds = {front.name: front for front in fronts}.values()
    for card, front in zip(spec.built_in.cards, kinds, strict=True):
        text = squeezed(front.text)
        assert squeezed(card.name) in text
        assert squeezed(card.traits["text"]) in text
        assert copies[front.name] == card.copies
    assert len(pdf.pages) == 2 * result.sheets
    assert not [warning for warning in result.warnings if "flavor" not in warning]
    tokens = {each.name: each for page in pdf.pages for each in placed_on(page)}.values()
    pages = [Placed("page", page) for page in pdf.pages]
    assert min(each.least_type for each in [*tokens, *pages]) >= 6


@pytest.mark.parametrize("paper", PAPERS)
def test_poker_cards_lie_edge_to_edge_on_the_paper_with_a_mark_at_each_corner(printed, paper):
    pdf = printed("parkscape", paper=paper)
    width, height = (side * MM for side in PAPERS[paper])
    for page in pdf.pages:
        assert list(page.mediabox) == pytest.approx([0, 0, width, height], abs=0.01)
    assert len(list(cards_in(pdf))) == 21
    page = pdf.pages[0]
    xs = [width / 2 + (column - 1.5) * 63.5 * MM for column in range(4)]
    ys = [height / 2 + (row - 1.5) * 88.9 * MM for row in range(4)]
    places = sorted((card.x, card.y) for card in placed_on(page))
    assert places == [pytest.approx((x, y), abs=0.01) for x in xs[:3] for y in ys[:3]]
    ends = [operands for operands, operator in page.get_contents().operations if operator == b"l"]
    assert all(sum(abs(end[0] - x) < 0.01 for end in ends) == 4 for x in xs)
    assert all(sum(abs(end[1] - y) < 0.01 for end in ends) == 4 for y in ys)
    assert "Parkscape · page 1 · cards · print at 100%" in Placed("page", page).text


def test_a_ride_has_its_closed_exits_behind_it_and_not_its_name(printed):
    ride = {"deck": "ride", "exits": "N E"}
    pdf = printed(
        "danger-park",
        ride | {"name": "Alike"},
        ride | {"name": "Other", "closed_exits": "W"},
        ride | {"name": "Shut", "closed_exits": "none"},
    )
    rides = list(cards_in(pdf))[:3]
    assert [front.exits for front, _ in rides] == [{"N", "E"}] * 3
    assert [back.exits for _, back in rides] == [{"N", "E"}, {"W"}, set()]
    assert all("CLOSED" in back.text and "Alike" not in back.text for _, back in rides)


def test_action_cards_share_one_back_and_parks_have_another(printed):
    decks = ["utility", "upgrade", "attack", "event"]
    rows = [{"deck": deck, "name": deck, "value": "1", "text": "Draw 1 card."} for deck in decks]
    park, *actions = [back.name for _, back in cards_in(printed("parkscape", *rows))]
    assert len(set(actions)) == 1
    assert park not in actions


def test_no_back_gives_away_a_noodle(printed):
    rows = [{"deck": "noodle", "name": "Hose"}, {"deck": "animal", "name": "Rat", "value": "-1"}]
    assert len({back.name for _, back in cards_in(printed("danger-noodle", *rows))}) == 1


@every_game
def test_the_longest_cards_keep_all_their_rules_inside_the_frame(printed, name):
    rows = worst_rows(name)
    fronts = [front for front, _ in cards_in(printed(name, *rows))]
    for row in rows:
        [front] = [front for front in fronts if squeezed(row["name"]) in squeezed(front.text)][:1]
        labels = row.get("tag", row.get("amenities", "")).split(", ")
        for needed in [row["text"], *labels]:
            assert squeezed(needed).lower() in squeezed(front.text).lower()
        boxes = [box for _, box in front.lines()]
        for at, (left, bottom, right, top) in enumerate(boxes):
            assert 2.6 * MM < left < right < 60.9 * MM
            assert 6.5 * MM < bottom < top < 86.3 * MM
            for other in boxes[:at]:
                apart = left >= other[2] or right <= other[0]
                assert apart or bottom >= other[3] or top <= other[1]
        named = [each for each in printed.warnings if each.startswith(f'"{row["name"]}": some')]
        assert len(named) == (front.least_type < 6) == (name != "danger-noodle")
    assert "no room for the flavor" in printed.warnings[-1]


def test_accents_and_markup_come_out_as_they_were_typed(printed):
    names = [*ACCENTED, "<b>&amp; (x) \\ {0}"]
    rows = [{"deck": "noodle", "name": name, "flavor": f"«{name}»"} for name in names]
    text = printed("danger-noodle", *rows).pages[0].extract_text()
    assert all(text.count(name) == 2 for name in names)
    assert printed.warnings == []


@pytest.mark.parametrize(
    ("deck", "text", "rule"),
    [
        ("noodle", "Skip your next turn.", "Your whole hand goes, and your turn ends."),
        ("noodle", "Discard your highest animal.", "Your turn ends."),
        ("noodle", "Carry on with your turn.", "Your whole hand goes."),
        ("animal", "This card does not end your turn.", ""),
        ("animal", "Skip your next turn.", "Drawing it ends your turn."),
    ],
)
def test_a_card_is_printed_with_only_the_usual_rules_that_its_text_leaves(deck, text, rule):
    row = {"deck": deck, "name": "Odd", "text": text} | (
        {"value": "-1"} if deck == "animal" else {}
    )
    card = next(each for each in pack_of("danger-noodle", row).cards if each.name == "Odd")
    assert spec_of("danger-noodle").printing.face(card).rule == rule


def test_a_character_that_the_font_lacks_is_reported(printed):
    pdf = printed("danger-noodle", {"deck": "noodle", "name": "Snake 蛇"})
    assert printed.warnings == ['"Snake 蛇": the font has no 蛇 (U+86C7), so "?" is printed.']
    assert any("Snake ?" in front.text for front, _ in cards_in(pdf))


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("danger-park", {}, ["ENTRANCE", "13 with 4 players", "Vomit", "Money", "Owner", "d8"]),
        ("danger-park", {"group_income": 5, "incident_limit": 999}, ["Group $5", "999", "900"]),
        ("parkscape", {}, ["Blocked", "0 with 4 players"]),
        ("danger-noodle", {}, ["Charge"]),
    ],
)
def test_the_pieces_follow_the_options(printed, name, options, expected):
    pages = printed(name, options=options).pages[::2]
    pieces = {each.name: each for page in pages for each in placed_on(page)}
    labels = [each.text for each in pieces.values() if each.form["/BBox"][2] == 54]
    text = " ".join([*labels, *(Placed("page", page).text for page in pages)])
    assert [words for words in expected if words not in text] == []


def test_see_through_art_keeps_its_opacities(printed):
    [(front, _), *_] = cards_in(printed("danger-park"))
    art = [form.get_object() for form in front.form["/Resources"]["/XObject"].values()]
    used = [
        (operands[0], form["/Resources"])
        for form in art
        for operands, operator in ContentStream(form, None).operations
        if operator == b"gs"
    ]
    assert used
    assert all(state in resources["/ExtGState"] for state, resources in used)


def test_a_game_with_no_art_gets_a_plain_print(printed):
    plain = replace(spec_of("parkscape"), name="fourth", title="Fourth", printing=Printing())
    cards = list(cards_in(printed("parkscape", spec=plain)))
    assert all(words in cards[0][0].text for words in ["Dell", "Cost: 2", "Amenities: Hiking"])
    assert {back.text for _, back in cards} == {"FOURTH"}


def test_the_largest_pack_makes_a_small_file(tmp_path):
    pack = pack_of("danger-noodle", {"deck": "noodle", "name": "Hose", "copies": "4997"})
    result = print_pack(tmp_path / "big.pdf", spec_of("danger-noodle"), pack, {})
    assert result.sheets == 557
    assert (tmp_path / "big.pdf").stat().st_size < 2_000_000


@pytest.mark.parametrize(
    ("file", "paper", "message"),
    [
        ("cards.png", "a4", "must end in .pdf"),
        ("nowhere/cards.pdf", "a4", "Cannot write"),
        ("cards.pdf", "a3", "a4 or letter"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_file(tmp_path, file, paper, message):
    with pytest.raises(MidwayError, match=message):
        print_pack(tmp_path / file, spec_of("danger-noodle"), pack_of("danger-noodle"), {}, paper)
    assert not list(tmp_path.iterdir())


def test_the_command_prints_a_designers_pack(tmp_path):
    pack = pack_of("danger-noodle", {"deck": "noodle", "name": "Snake ★"})
    write_pack(tmp_path / "mine.csv", pack, spec_of("danger-noodle").layout)
    out = tmp_path / "mine.pdf"
    flags = ["--out", out, "--paper", "Letter", "--pack", tmp_path / "mine.csv"]
    command = [sys.executable, "-m", "midway", "cards", "print", "danger-noodle", *flags]
    done = subprocess.run(command, capture_output=True, check=True)
    assert b"Wrote 4 cards" in done.stdout
    assert b"U+2605" in done.stderr
    assert PdfReader(out).pages[0].mediabox.width == 612


def test_manual_cards_are_printed_even_if_the_others_make_no_game(tmp_path):
    spec = spec_of("danger-noodle")
    mime = {"deck": "animal", "name": "Mime", "value": "2", "text": "Quack.", "manual": "yes"}
    print_pack(tmp_path / "mime.pdf", spec, pack_from_rows([mime], spec.layout), {})
    assert "Quack." in PdfReader(tmp_path / "mime.pdf").pages[0].extract_text()
