"""Addresses that other devices can open, and their QR codes."""

import asyncio
import re
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Interface, IPv4Network

import ifaddr
import segno
from starlette.requests import Request

from midway.server.http.gateways import gateways
from midway.server.http.peers import at_the_keyboard, site_of
from midway.server.protocol.lobby import Link

# These match how a name starts on Linux and macOS, or words in an adapter's names on Windows.
TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham|gpd|cscotun|proton|nebula)|vpn|tunnel|wintun|wireguard"
    r"|tailscale|zerotier|hamachi|nordlynx|mullvad|cloudflare|anyconnect|pangp|fortinet|juniper"
    r"|zscaler|check point|sonicwall",
    re.MULTILINE,
)
VIRTUAL = re.compile(
    r"^(lo\d*(:|$)|br|veth|virbr|vmnet|vmenet|vnic|vbox|lx[cd]|incus|podman|cni|cali|flannel|kube"
    r"|mpqemu|waydroid|dummy)|docker|virtual|vmware|hyper-v|wsl|parallels|loopback|bluetooth",
    re.MULTILINE,
)
WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.MULTILINE)
# The usual networks of VirtualBox, libvirt and Parallels, whatever their adapters are called.
GUESTS = [IPv4Network(f"{each}.0/24") for each in ("192.168.56", "192.168.122", "10.211.55")]


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest first. It asks nothing of the network."""
    routers, doubts = gateways(), {}
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if isinstance(each.ip, str):
                own = IPv4Interface((each.ip, each.network_prefix))
                if not (own.ip.is_loopback or own.ip.is_link_local or own.ip.is_unspecified):
                    names = f"{adapter.nice_name}\n{each.nice_name}".lower()
                    doubts[each.ip] = _doubts(own, names, routers)
    return sorted(doubts, key=lambda address: doubts[address])


def _doubts(own: IPv4Interface, names: str, routers: list[IPv4Address]) -> tuple[bool, ...]:
    """Reasons why a phone in the room may not reach this address, the weightiest first."""
    tunnel = bool(TUNNEL.search(names)) or own.network.prefixlen >= 30
    virtual = bool(VIRTUAL.search(names)) or any(own.ip in network for network in GUESTS)
    # A bridge with a router on it is the real network. A VPN's default route proves nothing.
    routed = not tunnel and any(each in own.network and each != own.ip for each in routers)
    return (
        not routed,
        tunnel or virtual,
        str(own.ip).endswith(".1"),  # the hub of a network that this machine made
        not WIRELESS.search(names),
        not own.ip.is_private,
        not str(own.ip).startswith("192.168."),
    )


async def to(request: Request, path: str) -> Link:
    nearby = request.app.state.tables.settings.sites if at_the_keyboard(request) else ()
    first, *others = [site + path for site in nearby or [site_of(request)]]
    return await asyncio.to_thread(link, first, others)


def link(url: str, others: Sequence[str] = ()) -> Link:
    rows = ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
    return Link(url=url, qr=rows, others=[link(each) for each in others])
