"""What the server says about drafts."""

import io
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from midway.games import spec_of
from midway.server import limits
from midway.server.protocol.workshop import DraftCard
from midway.server.workers import drafts
from tests.kit import every_game
from tests.server.kit import call, eventually
from tests.server.packs import QUICK

RIDE = {"deck": "ride", "name": "Drop"}


def typed(text, deck="ride", names=("Water", "Wild West")):
    """The answer for a Danger Park card, with the caret at the | or else at the end."""
    caret = (text + "|").index("|")
    card = {"deck": deck, "name": "Drop", "text": text.replace("|", "")}
    return drafts.check_card("danger-park", DraftCard(card=card, names=names, caret=caret))


def edited(text, edit):
    return text[: edit.start] + edit.text + text[edit.end :]


@pytest.mark.parametrize(
    ("marked", "mended"),
    [
        ("On failure: add 1 Oil to add [ride]", None),
        ("  On\u200b   failure:\n add 1 [Oyl]  to a ride", "Oil"),
        ("On success: gain 1. [Whn] a ride closes: gain 1", "When"),
        ("On failure: close each [\u201cWatr\u201d] ride", '"Water"'),
        ("On failure: [that player] gains 1.", None),
        ("On failure: add 1 [cafe\u0301] to a ride", None),
        ("On failure: add 1 Oil [to] ", None),
    ],
)
def test_a_fault_is_placed_in_the_text_as_it_was_typed(marked, mended):
    [problem] = typed(marked.replace("[", "").replace("]", "")).problems
    assert problem.span == [marked.index("["), marked.index("]") - 1]
    assert (problem.fix and problem.fix.text) == mended


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("On f", "On failure"),
        ("On fa|xx: gain 1", "On failure: gain 1"),
        ("On success: gain 1. bef", "On success: gain 1. Before"),
        ("On success: gain 1", "On success: gain 1."),
        ("On success: gain 1, tha", "On success: gain 1, that"),
        ('On failure: close each "wild w', 'On failure: close each "Wild West"'),
        ("On failure: close each wat| ride", 'On failure: close each "Water" ride'),
    ],
)
def test_the_first_word_on_offer_goes_on_from_the_caret(text, result):
    assert edited(text.replace("|", ""), typed(text).next[0]) == result


def test_a_sentence_is_offered_only_the_openings_that_suit_its_place():
    def offered(*card):
        return {edit.text for edit in typed(*card).next} & {"On", "Gain", "Cash"}

    assert offered("") == {"On"}
    assert offered("On failure: gain 1. ") == {"On", "Gain"}
    assert offered("", "improvement") == {"Gain"}
    assert offered("", "insurance") == offered("Nonsense ") == set()
    assert "Cash" in offered("", "strategy")


@every_game
def test_each_phrase_has_its_example_in_some_deck_and_the_built_in_draft_is_sound(name):
    workshop, language = drafts.workshop(name), spec_of(name).layout.language
    shown = {example.text for deck in workshop.decks for example in deck.examples}
    endings = {text.partition(": ")[2].casefold() for text in shown}  # after an added trigger
    assert all(
        text in shown or text.casefold() in endings
        for text in map(language.example, language.phrases)
    )
    checked = drafts.check(name, workshop.pack)
    assert (checked.problems, checked.players) == ([], list(spec_of(name).players))


@every_game
def test_every_example_is_accepted_on_an_empty_card_of_its_deck(name):
    spec = spec_of(name)
    pack, read = spec.built_in, spec.layout.language.read
    for deck in drafts.workshop(name).decks:
        gives = spec.layout.decks[deck.name].gives
        texts = [example.text for example in deck.examples]
        assert [t for t in texts if read(t, gives, pack.names, pack.card_names).faults] == []


WORDS = 'On failure : , . add 1 Oil to a ride " \u201c \u0301 \u200b \x07 \n then \U0001f40d'
TEXTS = st.lists(st.sampled_from([" "] * 9 + WORDS.split(" "))).map("".join) | st.text()


@settings(
    max_examples=150,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
@given(TEXTS, st.integers(0, 60), st.sampled_from(spec_of("danger-park").layout.columns), st.text())
def test_any_card_gets_an_answer_within_its_text_that_the_whole_check_shares(text, at, key, cell):
    card = RIDE | {key: cell, "text": text, "notes": "kept"}
    answer = drafts.check_card("danger-park", DraftCard(card=card, caret=at))
    spans = [flaw.span for flaw in answer.problems if flaw.span]
    spans += [(edit.start, edit.end) for edit in answer.next]
    assert all(0 <= start <= end <= len(text) for start, end in spans)
    whole = drafts.check("danger-park", [card]).problems
    assert {flaw.column for flaw in whole if flaw.card == 0} == {
        flaw.column for flaw in answer.problems
    }


def test_the_packs_own_problems_are_told_along_with_its_cards():
    checked = drafts.check("danger-park", [RIDE | {"hazard": "Oyl"}, RIDE | {"tag": "wet"}])
    assert [(flaw.card, flaw.column) for flaw in checked.problems] == [
        (0, "name"),
        (0, "hazard"),
        (1, "name"),
        (None, None),
    ]
    assert checked.problems[0].message.startswith('The ride card "Drop" has the same name.')
    assert ("at least 3 rides" in checked.problems[-1].message, checked.names) == (True, ["Wet"])


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_sheet_with_problems_comes_in_and_goes_out_with_every_cell(server, kind):
    sheet = (
        b"My pack\ndeck,name,txet,Rarity,Notes,,name,value\nAnimals,A,=1+1,rare,hi,lost?,B,x\nno"
    )
    upload = f"{server.url}/api/packs?game=danger-noodle&draft=true"
    read = call(upload, sheet).json()
    first = {"deck": "animal", "name": "A", "text": "=1+1", "value": "x", "Notes": "hi"}
    first |= {"Rarity notes": "rare", "column 6 notes": "lost?", "name 7 notes": "B"}
    assert read["pack"] == [first, {"deck": "no"}]
    assert all(word in str(read["remarks"]) for word in ("txet", "Rarity", "Column 6", "My pack"))
    file = call(f"{server.url}/api/drafts?game=danger-noodle&file={kind}", {"pack": read["pack"]})
    again = call(upload, file.content).json()
    assert (again["pack"], again["remarks"]) == (read["pack"], [])


def test_each_worksheet_of_cards_comes_in_and_a_doubtful_cell_is_named():
    book, data = Workbook(), io.BytesIO()
    for name, value in (("Ant", 1), ("Bee", date(2020, 1, 2))):
        sheet = book.create_sheet()
        sheet.append(["deck", "name", "value"])
        sheet.append(["animal", name, value])
    book.save(data)
    read, _ = drafts.read("danger-noodle", data.getvalue())
    assert [row["name"] for row in read.pack] == ["Ant", "Bee"]
    assert [remark.split(":")[0] for remark in read.remarks] == ["Bee, value"]


def test_what_is_no_draft_is_refused_in_words(server):
    def refusal(route, body):
        answer = call(f"{server.url}/api/{route}", body, Content_Type="application/json")
        assert answer.status_code == 422
        return answer.json()["detail"]

    assert "no header" in refusal("packs?game=parkscape&draft=true", b"a,b")
    assert "chess" in refusal("drafts?game=chess", {"pack": []})
    assert "2000" in refusal("drafts?game=parkscape", {"pack": [{}] * 2001})
    assert "unicode" in refusal("drafts/card?game=parkscape", b'{"card": {"name": "\\ud800"}}')


def test_only_a_large_draft_counts_as_an_upload(server):
    def send(route, body):
        return call(f"{server.url}/api/{route}", body, X_Forwarded_For="192.0.2.7").status_code

    check, large = "drafts?game=danger-noodle", [QUICK[0] | {"notes": "x" * limits.BODY}]
    assert send(check, {"pack": large}) == 200
    assert {send("tables", {}) for _ in range(limits.UPLOADS_AN_HOUR - 1)} == {422}
    eventually(lambda: send(check, {"pack": large}) == 429)  # the allowance refills meanwhile
    assert [send(check, {"pack": QUICK}) for _ in range(2)] == [200, 200]
    assert send("drafts/card?game=danger-noodle", {"card": large[0]}) == 413
