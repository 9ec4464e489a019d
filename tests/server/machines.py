"""Other people's machines, as far as this one can pass for them."""

import sys
from pathlib import Path

import ifaddr

HOME, OTHERS = "192.168.1.23", ["10.8.0.6", "192.168.56.1"]
LAPTOP = [("vboxnet0", "192.168.56.1/24"), ("tun0", "10.8.0.6/24"), ("wlan0", f"{HOME}/24")]


def adapters(machine):
    found = []
    for name, address, *description in machine:
        ip, bits = address.split("/")
        ips = [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(ip, int(bits), name)]
        found.append(ifaddr.Adapter(name, [*description, name][0], ips))
    return found


def on_a_laptop(*prelude):
    """The command `midway` on a machine with LAPTOP's adapters, after these statements."""
    lines = [
        f"import runpy, sys, ifaddr; here = runpy.run_path({str(Path(__file__))!r})",
        "ifaddr.get_adapters = lambda: here['adapters'](here['LAPTOP'])",
        "import midway.server.http.links; midway.server.http.links.gateways = list",
        "from midway.cli import main; main()",
    ]
    return sys.executable, "-c", "\n".join([*lines[:2], *prelude, *lines[2:]])
