"""Addresses that other devices can open, and their QR codes."""

from ipaddress import ip_address

import ifaddr
import segno

from midway.server import protocol

# Bridges and tunnels, which phones in the room cannot reach.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tailscale", "wg")


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest first. It asks nothing of the network."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not (ip_address(each.ip).is_loopback or ip_address(each.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def link(url: str) -> protocol.Link:
    rows = segno.make_qr(url).matrix
    return protocol.Link(url=url, qr=["".join(map(str, row)) for row in rows])
