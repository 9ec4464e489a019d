"""A designer's drafts and pictures, on a real server."""

import io
from contextlib import closing

import httpx
import pytest
from PIL import Image

from midway.cards.packs.pictures import LONGEST_SIDE, prepared
from midway.cards.problems import PackError
from midway.server import limits
from midway.server.protocol.studio import Saving
from midway.server.storage import drafts, pictures
from midway.server.storage.players import Players
from midway.server.storage.store import Store
from tests.server.kit import run

GAME = "danger-noodle"
ORIENTATION, MAKER = 0x0112, 0x010F


def photo(size=(900, 600), kind="JPEG", mode="RGB", **saving):
    """Blue, with a red quarter at the top left."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    image.convert(mode).save(data := io.BytesIO(), kind, **saving)
    return data.getvalue()


def sheet(id="one", **more):
    empty = {"changes": [], "deleted": [], "pictures": {}, "remarks": []}
    return {"id": id, "title": "Mine", "base": "pack", **empty, **more}


@pytest.fixture
def browser(server):
    clients = []
    yield (
        lambda: (
            clients.append(httpx.Client(base_url=f"{server.url}/api", timeout=30)) or clients[-1]
        )
    )
    for client in clients:
        client.close()


def save(client, had, version, **more):
    sent = {"game": GAME, "sheet": sheet(**more), "had": had, "version": version}
    return client.post("/me/drafts", json=sent)


def test_a_phones_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ORIENTATION], exif[MAKER] = 6, "Telltale"
    picture = prepared(photo((4000, 2000), exif=exif), "a.jpg")
    image = Image.open(io.BytesIO(picture.data))
    assert (image.format, image.size) == ("WEBP", (LONGEST_SIDE // 2, LONGEST_SIDE))
    assert image.getpixel((700, 50))[0] > 200 > image.getpixel((50, 50))[0]
    assert b"Telltale" not in picture.data and not image.getexif()


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "CMYK"), ("JPEG", "L"), ("PNG", "P"), ("PNG", "RGBA"), ("PNG", "1"), ("GIF", "P")],
)
def test_any_usual_kind_of_picture_is_read(kind, mode):
    picture = prepared(photo(kind=kind, mode=mode), "a.png")
    assert (picture.width, picture.height) == (900, 600)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"<svg onload='alert(1)'/>", "is not a PNG"),
        (photo()[:2000], "damaged"),
        (photo(kind="TIFF"), "is not a PNG"),
        (photo((8000, 7000), "PNG", "1"), "megapixels"),
    ],
    ids=["svg", "cut short", "tiff", "huge"],
)
def test_anything_else_is_refused_by_name(data, reason):
    with pytest.raises(PackError, match=f"a.png .*{reason}"):
        prepared(data, "a.png")


def test_a_late_save_is_told_what_is_stored_and_drafts_are_private(browser):
    own, stranger = browser(), browser()
    assert save(own, None, "a").json()["version"] == "a"
    assert save(own, "a", "b", title="Newer").json()["version"] == "b"
    late = save(own, "a", "c", title="Stale").json()
    assert (late["version"], late["sheet"]["title"]) == ("b", "Newer")
    assert [each["title"] for each in own.get(f"/me/drafts?game={GAME}").json()["drafts"]] == [
        "Newer"
    ]
    assert own.get("/me/drafts?game=parkscape").json()["drafts"] == []
    assert save(stranger, "b", "x", title="Theirs").json()["version"] == "x"
    assert own.get("/me/drafts/one").json()["sheet"]["title"] == "Newer"
    own.post("/me/drafts/one/discard")
    assert own.get("/me/drafts/one").json() is None


def test_drafts_have_limits(browser):
    own = browser()
    for n in range(limits.DRAFTS):
        save(own, None, "a", id=str(n)).raise_for_status()
    assert "Discard one" in save(own, None, "a").json()["detail"]
    assert save(own, "a", "b", id="0").json()["version"] == "b"
    assert save(own, "b", "c", id="0", remarks=["x" * limits.DRAFT]).status_code == 413


def test_drafts_follow_a_player_to_another_device_and_its_own_come_along(browser):
    first, second = browser(), browser()
    save(first, None, "a", id="first")
    save(second, None, "a", id="second")
    link = first.post("/me/link", json={}).json()["url"].partition("#player=")[2]
    second.post("/me/join", json={"link": link, "sure": True}).raise_for_status()
    for client in first, second:
        drafts = client.get(f"/me/drafts?game={GAME}").json()["drafts"]
        assert {each["id"] for each in drafts} == {"first", "second"}


def test_a_picture_outlives_its_designer_only_if_a_table_shows_it(browser):
    own, guest = browser(), browser()
    sent = photo((300, 500))
    shown = own.post("/pictures?name=a.jpg", content=sent).json()
    unshown = own.post("/pictures?name=b.jpg", content=photo((811, 600))).json()
    assert "300 by 500" in shown["warning"] and not unshown["warning"]
    wanted = {"game": GAME, "seats": ["human"] * 2, "pictures": {"a.jpg": shown["id"]}}
    table = own.post("/tables", json=wanted).json()["id"]
    own.post("/me/forget").raise_for_status()
    assert guest.get(f"/tables/{table}/pictures").json()["pictures"] == wanted["pictures"]
    served = guest.get(f"/pictures/{shown['id']}")
    assert served.headers["content-type"] == "image/webp" and served.content != sent
    assert "immutable" in served.headers["cache-control"]
    assert guest.get(f"/pictures/{unshown['id']}").status_code == 404


def test_either_database_keeps_drafts_and_pictures_until_their_player_is_forgotten(database):
    picture = prepared(photo(), "a.jpg")

    async def check(store):
        players = Players(store)
        own = await players.enrol("device")
        [id] = {await pictures.keep(store, own.id, picture) for _ in range(2)}
        first = Saving(game=GAME, sheet=sheet(pictures={"a.jpg": id}), had=None, version="a")
        await drafts.save(store, own.id, first)
        late = await drafts.save(store, own.id, first.model_copy(update={"version": "b"}))
        assert (late.version, await pictures.fetch(store, [id])) == ("a", {id: picture.data})
        await players.forget(own, [])
        assert not await drafts.shelf(store, own.id, GAME) and not await pictures.fetch(store, [id])

    with closing(Store(database)) as store:
        run(check(store))
