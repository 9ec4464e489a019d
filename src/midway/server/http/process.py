"""The server as a process: its port, its limits, and uvicorn."""

import errno
import socket
import sys
from contextlib import suppress

import uvicorn

from midway.server import limits, telemetry
from midway.server.http.app import create_app
from midway.server.http.peers import trusted_proxies
from midway.server.http.wire import WiredProtocol
from midway.server.storage.store import Store
from midway.support.errors import SetupError

BACKLOG = 2048
# Windows denies access to a port that is held exclusively or that Hyper-V has reserved.
TAKEN = (errno.EADDRINUSE, errno.EACCES, getattr(errno, "WSAEACCES", errno.EACCES))


def listen(host: str, ports: range) -> socket.socket:
    """On the first of these ports that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server(
                (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
            )
        except (OSError, TypeError, ValueError) as error:
            reason = f"Cannot listen on {host} port {port}: {error}. Try another --port or --host."
            if getattr(error, "errno", None) not in TAKEN:
                break
        else:
            # Small messages must not wait for an acknowledgement. Accepted sockets inherit this.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise SetupError(reason)


def allow_sockets(count: int) -> None:
    """The usual soft limit is 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def run(listener: socket.socket, store: Store, settings: limits.Settings) -> None:
    telemetry.start_logging()
    allow_sockets(2 * limits.SOCKETS)
    config = uvicorn.Config(
        create_app(store, settings),
        log_config=None,
        access_log=False,
        backlog=BACKLOG,
        forwarded_allow_ips=trusted_proxies(),
        ws=WiredProtocol,
        ws_per_message_deflate=False,  # it would add a third to the cost of a move
        ws_ping_interval=45,  # within a proxy's usual minute. The page asks sooner by itself
        ws_max_size=limits.BODY,
        timeout_keep_alive=75,  # longer than a player thinks, or a proxy holds a connection
        timeout_graceful_shutdown=3,
    )
    sys.setswitchinterval(0.0005)  # how long another thread may keep the event loop waiting
    telemetry.log.info("serving", port=listener.getsockname()[1])
    uvicorn.Server(config).run([listener])
