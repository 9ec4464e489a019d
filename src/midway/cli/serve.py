"""`midway serve`: the tables, in a browser."""

import gc
import re
from pathlib import Path
from typing import Annotated

import typer

from midway.bots import HUMAN, NAMES, kind_of
from midway.bots.guest import Seating, is_guest
from midway.cli.common import data_folder
from midway.support.errors import SetupError

EVERYWHERE = ("0.0.0.0", "::")
PORTS = range(8000, 9000)
# Chrome's and Samsung's, Firefox's, Safari's and Edge's.
PUSH_SERVICES = (
    "https://fcm.googleapis.com,https://*.push.services.mozilla.com,"
    "https://*.push.apple.com,https://*.notify.windows.com"
)


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets in your local network.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, help="By default the first free one from 8000. 0 picks any free one."
        ),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="MIDWAY_DATABASE",
            help="sqlite:///FILE or postgresql://... A file in your data folder by default.",
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    expire_days: Annotated[
        int | None,
        typer.Option(
            min=1, max=36_500, help="Delete tables unchanged for so long. Never by default."
        ),
    ] = None,
    max_tables: Annotated[
        int, typer.Option(min=1, help="Refuse new tables while so many changed in the last day.")
    ] = 5_000,
    rate: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=1_000_000,
            help="Requests a second from one address. By default 100, and any from this machine.",
        ),
    ] = None,
    push_services: Annotated[
        str,
        typer.Option(
            metavar="ORIGINS",
            show_default=False,
            help='Where notifications may be posted, with commas between, or "" for nowhere. '
            "By default the push services of the main browsers.",
        ),
    ] = PUSH_SERVICES,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=BOT",
            help="Offer a bot of your own: module:Class or master=FILE. May be repeated.",
        ),
    ] = None,
) -> None:
    """Host tables, and open the page."""
    services = tuple(each.rstrip("/").lower() for each in push_services.replace(",", " ").split())
    for service in services:
        if not re.fullmatch(r"https?://(\*\.)?[a-z0-9.-]+(:\d+)?", service):
            raise SetupError(f"A push service is like https://push.example.com, not {service!r}.")
    guests = _guests(bot or [])
    gc.disable()  # imports make many objects and little garbage
    import webbrowser
    from threading import Thread

    from midway.server.http import links, process
    from midway.server.limits import Settings
    from midway.server.storage.store import Store

    store = Store(database or f"sqlite:///{data_folder() / 'tables.db'}")
    ports = PORTS if port is None else range(port, port + 1)
    listener = process.listen(host, ports)
    port = listener.getsockname()[1]
    shown = "localhost" if host in EVERYWHERE else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{port}/"
    print(f"Midway is at {address} (Ctrl-C stops it)", flush=True)
    if ports[0] not in (0, port):
        print(f"Port {ports[0]} is in use, so this is the next free one.", flush=True)
    nearby = []
    if host in EVERYWHERE:
        nearby = [f"http://{each}:{port}/" for each in links.local_addresses()]
        _show(nearby)
    elif host in links.local_addresses():
        _show([address])
    if not no_browser:
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    settings = Settings(max_tables, rate, expire_days, tuple(nearby), services, guests)
    process.run(listener, store, settings)


def _guests(flags: list[str]) -> dict[str, str]:
    guests: dict[str, str] = {}
    for flag in flags:
        name, _, source = (part.strip() for part in flag.partition("="))
        name = name.lower()
        known = is_guest(source) or kind_of(source) in NAMES
        if not (re.fullmatch(r"[a-z][a-z0-9_-]{0,19}", name) and known):
            raise SetupError(
                "A bot is NAME=module:Class, as in mine=my_bot:MyBot, or NAME=master=FILE, "
                f"not {flag!r}. Its name is up to 20 letters and digits."
            )
        if name in (*NAMES, HUMAN, "here", *guests):  # the page's word for a seat at its own device
            raise SetupError(f"The name {name} is taken. Give your bot another.")
        Seating().check(source)
        if file := source.partition("=")[2]:
            from midway.bots import weights

            weights.read(Path(file))
        guests[name] = source
    return guests


def _show(nearby: list[str]) -> None:
    import segno

    if nearby:
        first, *others = nearby
        print(f"On your network it is at {first}")
        segno.make_qr(first).terminal(compact=True)
        if others:
            print("If a phone cannot open that, it is also at", *others, sep="\n  ")
            print("Pick one beside a table's link in the page, or run again with --host ADDRESS.")
    else:
        print("This machine is on no network, so other devices cannot join.")
    print(end="", flush=True)
