"""The routers that this machine's default routes lead to, read from its routing table."""

import re
import subprocess
import sys
from ipaddress import IPv4Address
from pathlib import Path


def gateways() -> list[IPv4Address]:
    """Empty where the table cannot be read."""
    try:
        if sys.platform == "linux":
            return from_proc(Path("/proc/net/route").read_text())
        listed = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=3)
        return from_netstat(listed.stdout.decode("ascii", "replace"))
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return []


def from_proc(table: str) -> list[IPv4Address]:
    found = re.findall(r"^\S+\s+0{8}\s+(?!0{8})([0-9A-F]{8})", table, re.MULTILINE)
    return [IPv4Address(int(each, 16).to_bytes(4, sys.byteorder)) for each in found]


def from_netstat(table: str) -> list[IPv4Address]:
    """As macOS and Windows print it. Only the rows are read, since headings are translated."""
    row = r"^ *(?:default|0\.0\.0\.0 +0\.0\.0\.0) +(\d+\.\d+\.\d+\.\d+)"
    return [IPv4Address(each) for each in re.findall(row, table, re.MULTILINE)]
