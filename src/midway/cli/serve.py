"""`midway serve`: the tables, in a browser."""

import socket
from typing import Annotated

import typer

from midway.cli.common import data_folder
from midway.engine.errors import SetupError


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets in your local network.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="Such as sqlite:///tables.db. In your data folder by default."
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Host tables, and open the page."""
    import webbrowser
    from threading import Thread

    import uvicorn

    from midway.server.app import LARGEST_MESSAGE, create_app
    from midway.server.store import Store

    store = Store(database or f"sqlite:///{data_folder() / 'tables.db'}")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        reason = f"Cannot listen on {host} port {port}: {error}. Try another --port or --host."
        raise SetupError(reason) from None
    # Small messages must not wait for an acknowledgement. Accepted sockets inherit this.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{listener.getsockname()[1]}/"
    print(f"Midway is at {address} (Ctrl-C stops it)", flush=True)
    if not no_browser:
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    config = uvicorn.Config(create_app(store), log_level="warning", ws_max_size=LARGEST_MESSAGE)
    uvicorn.Server(config).run([listener])
