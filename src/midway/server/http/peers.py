"""Who is asking, and at which address, whether or not a proxy stands between.

A socket that listens on IPv6 sees the IPv4 address 1.2.3.4 as ::ffff:1.2.3.4.
"""

import os
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_network

from starlette.requests import HTTPConnection

from midway.server import limits
from midway.server.refusal import Refused

MAPPED = IPv6Network("::ffff:0:0/96")
DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def address_of(connection: HTTPConnection) -> str:
    address = connection.client.host if connection.client else ""
    if ":" in address:
        with suppress(ValueError):
            return str(IPv6Address(address).ipv4_mapped or address)
    return address


def trusted_proxies() -> list[str]:
    """For uvicorn, which needs each IPv4 address in both of its spellings."""
    listed = os.environ.get("FORWARDED_ALLOW_IPS", ",".join(limits.THIS_MACHINE))
    proxies = [each.strip() for each in listed.split(",")]
    for each in proxies.copy():
        with suppress(ValueError):
            network = ip_network(each)
            first, bits = network.network_address, network.prefixlen
            if isinstance(network, IPv4Network):
                proxies.append(f"::ffff:{first}/{bits + MAPPED.prefixlen}")
            elif network.subnet_of(MAPPED):
                proxies.append(f"{IPv6Address(first).ipv4_mapped}/{bits - MAPPED.prefixlen}")
    return proxies


def at_the_keyboard(connection: HTTPConnection) -> bool:
    """On this machine, at an address that is of no use to others. Anyone can send a Host header."""
    return (
        address_of(connection) in limits.THIS_MACHINE
        and "x-forwarded-for" not in connection.headers
        and connection.url.hostname in ("localhost", *limits.THIS_MACHINE)
    )


def origin(scheme: str, host: str) -> str:
    """As a browser writes it. A proxy may add the port that goes without saying."""
    return f"{scheme}://{host.lower().removesuffix(DEFAULT_PORTS.get(scheme, ''))}"


def site_of(connection: HTTPConnection) -> str:
    site = origin(connection.url.scheme, connection.url.netloc) + "/"
    if len(site) > limits.SITE:
        raise Refused(400, "The Host header is too long for a link.")
    return site
