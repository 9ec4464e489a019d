"""The workshop's printing."""

import json
import os
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image
from pypdf import PdfReader

from midway import MidwayError
from midway.server.protocol.output import OutputOrder
from midway.server.workers import output
from tests.server.kit import Server, call

HEN = {"deck": "animal", "name": "Hen", "value": "5", "copies": "3", "set": "Farm"}
HOSE = {"deck": "noodle", "name": "Hose"}


def order(server, kind, pack=(HEN, HOSE), game="danger-noodle", **more):
    return call(
        f"{server.url}/api/drafts/output?game={game}", {"pack": pack, "output": kind} | more
    )


def parts(answer):
    assert answer.is_success, answer.text
    split = int(answer.headers["warnings-length"])
    return BytesIO(answer.content[split:]), json.loads(answer.content[:split])


def test_a_set_comes_as_a_pdf(server):
    file, warnings = parts(order(server, "letter", of_set="Farm"))
    front, _ = PdfReader(file).pages
    assert (front.mediabox.width, front.extract_text().count("Hen"), warnings) == (612, 3, [])


def test_uploaded_pictures_are_printed_and_a_lost_one_is_warned_of(server):
    Image.new("RGB", (500, 500), (220, 20, 20)).save(red := BytesIO(), "PNG")
    id = call(f"{server.url}/api/pictures?name=hen.png", red.getvalue()).json()["id"]
    pack = [HEN | {"art": "hen.png"}, HOSE | {"art": "蛇.png"}]
    pictures = {"hen.png": id, "蛇.png": "0" * 32}
    file, [warning] = parts(order(server, "bleed", pack, pictures=pictures))
    hen = Image.open(BytesIO(ZipFile(file).read("main_hen_x3.png")))
    assert (hen.size, hen.getpixel((412, 0))) == ((825, 1125), pytest.approx((220, 20, 20), abs=6))
    assert '"Hose": "蛇.png" is missing' in warning


def test_tabletop_simulator_finds_the_pictures_in_its_cache(server):
    archive = ZipFile(parts(order(server, "tabletop", added=["hen"], title="../Mine"))[0])
    [deck] = json.loads(archive.read("danger-noodle-mine.json"))["ObjectStates"]
    [sheet] = deck["CustomDeck"].values()
    cached = [re.sub(r"[\W_]", "", sheet[side]) + ".png" for side in ("FaceURL", "BackURL")]
    assert archive.namelist()[:-1] == cached
    assert len(deck["DeckIDs"]) == 3


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"game": "chess"}, "chess"),
        ({"of_set": "Zoo"}, 'no set "Zoo"'),
        ({"added": []}, "No card is added"),
        ({"pack": [HEN | {"value": "lots"}]}, "lots"),
        ({"pack": [HOSE | {"name": f"Hose {n}"} for n in range(401)]}, "the limit is 400"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(server, more, message):
    answer = order(server, "images", **more)
    assert (answer.status_code, message in answer.json()["detail"]) == (422, True)


def test_a_stuck_printer_holds_up_no_check_and_its_queue_is_short(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(6) as threads:
        others = {*server.workers()}
        parts(order(server, "a4", added=["Hose"]))
        [printer] = {*server.workers()} - others
        os.kill(printer, signal.SIGSTOP)
        try:
            asked = [threads.submit(order, server, "a4", added=["Hose"]) for _ in range(6)]
            assert next(as_completed(asked)).result().status_code == 429
            assert call(f"{server.url}/api/drafts?game=danger-noodle", {"pack": [HEN]}).is_success
        finally:
            os.kill(printer, signal.SIGCONT)
        assert sum(each.result().is_success for each in asked) >= output.MOST_WAITING


def test_a_server_without_the_extra_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "midway.lab.printing.document", None)
    with pytest.raises(MidwayError, match="lab extra is not installed"):
        output.make("danger-noodle", OutputOrder(pack=[HEN], output="a4"), {})
