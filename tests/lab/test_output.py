"""A part of a pack, a designer's pictures, PNGs and Tabletop Simulator's files, by their pixels."""

import json
import re
from collections import Counter
from io import BytesIO
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from midway import MidwayError
from midway.cards.packs.pack import pack_from_rows
from midway.games import spec_of
from midway.lab.printing.choice import Choice
from midway.lab.printing.document import document
from midway.lab.printing.files import Files
from midway.lab.printing.images import card_images
from midway.lab.printing.tabletop import tabletop_files

RED, GREEN, BLUE = (220, 20, 20), (20, 200, 20), (20, 20, 220)
HEN = {"deck": "animal", "name": "Hen", "value": "5"}
HOSE = {"deck": "noodle", "name": "Hose"}
# The members of the classes in "Save File Format", in Tabletop Simulator's knowledge base.
SAVE_STATE = {"SaveName", "GameMode", "Date", "Table", "Sky", "Note", "Rules", "ObjectStates"}
OBJECT_STATE = {"Name", "Transform", "Nickname", "Description", "ColorDiffuse", "Grid", "Locked"}
OBJECT_STATE |= {"CardID", "SidewaysCard", "DeckIDs", "CustomDeck", "ContainedObjects"}
OBJECT_STATE |= {"Hands", "HideWhenFaceDown"}
DECK_STATE = {"FaceURL", "BackURL", "NumWidth", "NumHeight", "BackIsHidden", "UniqueBack"}
TRANSFORM_STATE = {part + axis for part in ("pos", "rot", "scale") for axis in "XYZ"}


def picture(colour, size=(500, 400), mode="RGB"):
    Image.new(mode, size, colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def near(colour):
    return pytest.approx(colour, abs=6)


def opened(data):
    return Image.open(BytesIO(data))


def chosen(game, rows, **how):
    return spec_of(game), pack_from_rows(rows, spec_of(game).layout), Choice(**how)


def images(rows, game="danger-noodle", bleed=False, **how):
    files = card_images(*chosen(game, rows, **how), bleed)
    return {name: opened(data) for name, data in files.named}, files.warnings


def pdf_of(rows, **how):
    spec, pack, choice = chosen("danger-noodle", rows, **how)
    return document(spec, pack, {}, "a4", choice)


def test_a_set_is_printed_with_its_manual_cards_and_no_pieces():
    mime = HEN | {"name": "Mime", "text": "Quack.", "manual": "yes", "set": "Farm"}
    printed = pdf_of([HEN | {"set": "Farm", "copies": "2"}, mime, HOSE], of_set=" farm")
    front, _ = PdfReader(BytesIO(printed.pdf)).pages
    text = front.extract_text()
    assert [text.count(word) for word in ("Hen", "Quack.", "Hose", "Farm")] == [2, 1, 0, 0]
    assert (printed.cards, printed.sheets) == (3, 1)


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ({"of_set": "Zoo"}, 'The pack has no set "Zoo". The sets are: "Farm".'),
        ({"added": []}, "No card is added or changed"),
        ({"added": ["Hose"], "of_set": "Farm"}, 'added and changed cards have no set "Farm"'),
    ],
)
def test_an_empty_choice_is_explained(how, message):
    with pytest.raises(MidwayError, match=message):
        pdf_of([HEN | {"set": "Farm"}, HOSE], **how)


def test_own_pictures_are_in_the_pdf():
    own = {"hen.png": picture(RED), "back-animal": picture(BLUE)}
    printed = pdf_of([HEN | {"art": "hen.png"}], added=["Hen"], pictures=own)
    front, back = (page.render().to_pil() for page in pypdfium2.PdfDocument(printed.pdf))
    assert front.getpixel((118, 110))[:3] == near(RED)
    assert back.getpixel((477, 170))[:3] == near(BLUE)
    assert printed.warnings == []


def test_bleed_is_inked_and_trims_to_the_plain_card():
    own = {"hen.png": picture(RED), "back-animal": picture(BLUE)}
    rows = [HEN | {"art": "hen.png", "copies": "3"}]
    (plain, _), (bled, _) = images(rows, pictures=own), images(rows, bleed=True, pictures=own)
    assert list(plain) == list(bled) == ["main_hen_x3.png", "back_main.png"]
    for name, image in bled.items():
        assert (plain[name].size, image.size) == ((750, 1050), (825, 1125))
        assert [*image.info["dpi"], *plain[name].info["dpi"]] == pytest.approx([300] * 4, abs=0.01)
        apart = ImageChops.difference(image.crop((37, 37, 787, 1087)), plain[name])
        assert max(ImageStat.Stat(apart).mean) < 3
    front, back = bled.values()
    assert [front.getpixel(at) for at in [(412, 0), (824, 0), (0, 300)]] == [near(RED)] * 3
    assert front.getpixel((0, 1124)) == front.getpixel((824, 1000)) == front.getpixel((412, 1080))
    assert min(front.getpixel((0, 1124))) < 128
    assert [back.getpixel(at) for at in [(0, 0), (412, 560), (824, 1124)]] == [near(BLUE)] * 3


def test_a_picture_is_cropped_to_cover_and_shows_the_card_where_it_is_clear():
    wide = Image.new("RGB", (3000, 500), GREEN)
    wide.paste(RED, (900, 0, 2100, 500))
    wide.save(file := BytesIO(), "JPEG")
    own = {"wide.jpg": file.getvalue(), "clear.png": picture((0, 0, 0, 0), mode="RGBA")}
    rows = [HOSE | {"name": name[:-4], "art": name} for name in own]
    made, _ = images(rows, pictures=own)
    assert [made["main_wide_x1.png"].getpixel((x, 5)) for x in (0, 749)] == [near(RED)] * 2
    assert min(made["main_clear_x1.png"].getpixel((375, 200))) > 200


def test_a_picture_that_cannot_be_used_is_named_and_the_decks_is_printed():
    own = {"bad.png": b"no picture", "tiny.png": picture(RED, (40, 30)), "back-noodle": b""}
    arts = ["", "bad.png", "gone.png", "tiny.png"]
    rows = [HOSE | {"name": f"Hose {n}", "art": art} for n, art in enumerate(arts)]
    made, warnings = images(rows, pictures=own)
    usual, bad, gone, tiny, _ = (each.crop((0, 0, 750, 400)).tobytes() for each in made.values())
    assert usual == bad == gone != tiny
    expected = ['"back-noodle" is not', '"bad.png" is not', '"tiny.png" is 40 by 30']
    expected += ['"Hose 1": "bad.png"', '"Hose 2": "gone.png" is missing']
    assert [each[: len(start)] for each, start in zip(warnings, expected, strict=True)] == expected


def test_decks_that_are_shuffled_together_share_a_back_or_are_warned_of():
    made, warnings = images([HEN, HOSE], added=["Hose"], pictures={"back-animal": picture(RED)})
    assert (made["back_main.png"].getpixel((9, 9)), warnings) == (near(RED), [])
    own = {"back-animal": picture(RED), "back-noodle": picture(BLUE)}
    made, [warning] = images([HEN, HOSE], pictures=own)
    assert "back-animal and back-noodle differ" in warning
    assert made["back_main-2.png"].getpixel((9, 9)) == near(BLUE)
    assert "main-2_hose_x1.png" in made


def test_any_names_make_safe_and_distinct_files():
    names = ["../up", "up?", "UP!", "up 2", "CON", "???", "***", "é", "e\u0301!", "𐐀" * 80]
    spec, pack, choice = chosen("danger-noodle", [HOSE | {"name": name} for name in names])
    files = [name for name, _ in card_images(spec, pack, choice, False).named]
    assert len({name.casefold() for name in files}) == len(names) + 1
    assert all(re.fullmatch(r"\w[\w-]+\.png", name) and len(name.encode()) < 255 for name in files)


def test_lesser_text_stays_at_6_pt_while_the_rules_do():
    assert pdf_of([HEN | {"text": "End your turn. " * 33}], added=["Hen"]).warnings == []


def cell(files, card, side, at=None):
    """What the game would cut from a sheet for this card."""
    number, place = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    image = opened(files[sheet[side].removeprefix("https://example.com/cards/")])
    if side == "BackURL" and not sheet["UniqueBack"]:
        return image
    across, down = sheet["NumWidth"], sheet["NumHeight"]
    width, height = image.width / across, image.height / down
    y, x = divmod(place if at is None else at % (across * down), across)
    return image.crop((x * width, y * height, (x + 1) * width, (y + 1) * height))


def tabletop(game, rows, **how):
    files = dict(tabletop_files(*chosen(game, rows, **how), "https://example.com/cards/").named)
    saved = json.loads(files.pop(f"{game}.json"))
    assert saved.keys() <= SAVE_STATE
    for pile in saved["ObjectStates"]:
        cards = pile.get("ContainedObjects", [pile])
        assert (pile["Name"] == "DeckCustom") == (len(cards) > 1)
        assert pile.get("DeckIDs", [pile.get("CardID")]) == [card["CardID"] for card in cards]
        for each in [pile, *cards]:
            assert each.keys() <= OBJECT_STATE and each["Transform"].keys() == TRANSFORM_STATE
        for card in cards:
            number, place = divmod(card["CardID"], 100)
            sheet = pile["CustomDeck"][str(number)]
            assert card["Name"] == "Card" and sheet.keys() == DECK_STATE
            assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
            assert place < sheet["NumWidth"] * sheet["NumHeight"] - 1
    assert all(max(opened(data).size) <= 4096 for data in files.values())
    return files, saved["ObjectStates"]


@pytest.mark.parametrize(("kinds", "sheets"), [(69, 1), (70, 2)])
def test_a_large_deck_takes_several_sheets_and_each_card_finds_its_face(kinds, sheets):
    rows = [HOSE | {"name": f"Hose {n:02}", "art": "blue.png"} for n in range(kinds)]
    rows[-1] |= {"art": "red.png", "copies": "3"}
    own = {"blue.png": picture(BLUE), "red.png": picture(RED), "back-noodle": picture(GREEN)}
    files, [deck] = tabletop("danger-noodle", rows, pictures=own)
    cards = deck["ContainedObjects"]
    assert len(deck["CustomDeck"]) == sheets
    assert Counter(card["Nickname"] for card in cards) == {
        row["name"]: int(row.get("copies", 1)) for row in rows
    }
    assert cell(files, cards[-1], "FaceURL").getpixel((99, 99)) == near(RED)
    assert cell(files, cards[-4], "FaceURL").getpixel((99, 99)) == near(BLUE)
    assert cell(files, cards[-1], "FaceURL", at=-1).getpixel((99, 99)) == near(GREEN)


def test_rides_keep_their_own_closed_sides_and_a_lone_card_is_no_deck():
    rows = [{"deck": "ride", "name": exit, "exits": exit} for exit in "NS"]
    rows += [{"deck": "improvement", "name": "Mop", "text": "Gain $1."}]
    files, [rides, mop] = tabletop("danger-park", rows)
    assert (mop["Name"], mop["Nickname"], mop["Description"]) == ("Card", "Mop", "Gain $1.")
    assert rides["Transform"]["posX"] != mop["Transform"]["posX"]
    tips = [cell(files, ride, "BackURL").getpixel((375, 50)) for ride in rides["ContainedObjects"]]
    assert [tip == near((255, 212, 71)) for tip in tips] == [True, False]


def test_a_zip_stops_at_its_limit():
    with pytest.raises(MidwayError, match="limit of 1 MB"):
        Files(((f"{n}.png", bytes(10**5)) for n in range(10**9)), "", []).zipped(10**6)


def test_the_commands_put_out_an_expansion_with_its_pictures(run, tmp_path):
    sheet = "deck,name,copies,value,art\nanimal,Quokka,2,3,q.png\nanimal,Murder Log,0,,\n"
    (tmp_path / "mine.csv").write_text(sheet)
    (tmp_path / "q.png").write_bytes(picture(RED))
    (tmp_path / "back-animal.png").write_bytes(picture(BLUE))
    mine = "danger-noodle --add mine.csv --only-added --out"
    assert "2 cards to a.pdf, on 1 sheet." in run(f"cards print {mine} a.pdf").stdout
    assert "1 front and 1 back" in run(f"cards images {mine} out/shop --bleed").stdout
    back, front = (opened(each.read_bytes()) for each in sorted(tmp_path.glob("out/shop/*")))
    assert [front.getpixel((412, 0)), back.getpixel((0, 0))] == [near(RED), near(BLUE)]
    assert "also holds 2 other PNGs" in run(f"cards tabletop {mine} out/shop").stderr
    [deck] = json.loads((tmp_path / "out/shop/danger-noodle-mine.json").read_text())["ObjectStates"]
    [sheet] = deck["CustomDeck"].values()
    with Image.open(url2pathname(urlsplit(sheet["FaceURL"]).path)) as faces:
        assert faces.getpixel((375, 200)) == near(RED)
    assert "is a file" in run(f"cards images {mine} a.pdf", status=2).stderr
    assert "--add FILE" in run("cards images parkscape --only-added --out x", status=2).stderr
