"""Which of this machine's addresses a phone in the room is sent to."""

from ipaddress import IPv4Address

import pytest

from midway.server.http import gateways, links
from tests.server.machines import adapters

# The right one comes first. Each has its name, its address and, on Windows, its description.
MACHINES = {
    "VirtualBox on Windows": [
        ("Wi-Fi", "192.168.86.23/24", "Intel(R) Wi-Fi 6 AX201 160MHz"),
        ("Ethernet 2", "192.168.56.1/24", "VirtualBox Host-Only Ethernet Adapter"),
        ("VMware Network Adapter VMnet8", "192.168.40.1/24", "VMware Virtual Ethernet Adapter"),
    ],
    "VirtualBox by no telling name": [("LAN", "10.0.0.7/24"), ("Ethernet 2", "192.168.56.1/24")],
    "WSL and a hotspot": [
        ("Ethernet", "10.1.2.3/16", "Realtek PCIe GbE Family Controller"),
        ("vEthernet (WSL)", "172.22.16.1/20", "Hyper-V Virtual Ethernet Adapter"),
        ("Local Area Connection* 2", "192.168.137.1/24", "Microsoft Wi-Fi Direct Virtual Adapter"),
    ],
    "a Hyper-V switch on the real network": [
        ("vEthernet (External)", "10.0.0.7/24", "Hyper-V Virtual Ethernet Adapter #2"),
        ("vEthernet (Default Switch)", "192.168.208.1/20", "Hyper-V Virtual Ethernet Adapter"),
    ],
    "a VPN on Windows": [
        ("Ethernet", "10.0.0.7/24", "Intel(R) Ethernet Connection I219-V"),
        ("Ethernet 3", "192.168.200.9/24", "Cisco AnyConnect Secure Mobility Client Adapter"),
    ],
    "macOS": [
        ("en0", "10.0.1.14/24"),
        ("bridge100", "192.168.64.1/24"),
        ("vnic0", "10.211.55.2/24"),
        ("utun4", "192.168.7.2/24"),
    ],
    "Linux": [
        ("wlp3s0", "172.20.10.4/28"),
        ("docker0", "172.17.0.1/16"),
        ("br-5f2c", "192.168.16.1/20"),
        ("virbr0", "192.168.122.1/24"),
        ("tailscale0", "100.101.2.3/32"),
        ("office", "192.168.9.2/32"),
    ],
}


def chosen(monkeypatch, machine, *routers):
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters(machine))
    monkeypatch.setattr(links, "gateways", lambda: [*map(IPv4Address, routers)])
    return links.local_addresses()


@pytest.mark.parametrize("name", MACHINES)
def test_with_no_route_to_go_by_the_real_network_still_comes_first(monkeypatch, name):
    addresses = [each[1].split("/")[0] for each in MACHINES[name]]
    for machine in (MACHINES[name], MACHINES[name][::-1]):
        found = chosen(monkeypatch, machine, "203.0.113.1")
        assert (found[0], sorted(found)) == (addresses[0], sorted(addresses))


def test_a_router_marks_the_real_network_unless_it_is_a_vpns(monkeypatch):
    machine = [("tun0", "10.8.0.6/24"), ("eth1", "192.168.5.2/24"), ("br0", "10.0.0.7/24")]
    assert chosen(monkeypatch, machine, "10.8.0.1", "10.0.0.1")[0] == "10.0.0.7"
    assert chosen(monkeypatch, machine, "10.8.0.1")[0] == "192.168.5.2"


def test_loopback_and_an_adapter_that_got_no_address_are_left_out(monkeypatch):
    assert chosen(monkeypatch, [("lo", "127.0.0.1/8"), ("en5", "169.254.3.4/16")]) == []


def test_each_systems_routing_table_gives_its_default_routers():
    linux = (
        "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\n"
        "wg0\t00000000\t00000000\t0001\t0\t0\t50\t00000000\n"
        "wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\n"
        "wlan0\t0000000A\t0901A8C0\t0003\t0\t0\t600\t000000FF\n"
    )
    macos = (
        "Destination  Gateway        Flags   Netif Expire\n"
        "default      link#22        UCSg    utun4\n"
        "default      192.168.1.1    UGScIg  en0\n"
        "10           192.168.1.9    UGSc    en0\n"
        "default      fe80::%utun0   UGcIg   utun0\n"
    )
    windows = (
        "Netzwerkziel  Netzwerkmaske    Gateway  Schnittstelle Metrik\r\n"
        "     0.0.0.0        0.0.0.0  192.168.1.1  192.168.1.23     35\r\n"
        "     0.0.0.0        0.0.0.0  Auf Verbindung   10.2.0.2      0\r\n"
        "     0.0.0.0      128.0.0.0     10.8.0.1      10.8.0.6    281\r\n"
    )
    found = [gateways.from_proc(linux), *map(gateways.from_netstat, (macos, windows))]
    assert found == [[IPv4Address("192.168.1.1")]] * 3
