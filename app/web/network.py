"""This machine's addresses, and which of them a phone is likeliest to reach. Nothing is sent to find out."""

import ipaddress
import socket
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import ifaddr

_TUNNELS = ("tun", "tailscale", "wireguard", "wg", "zerotier", "vpn", "ppp")
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "virtual", "vmware")
_CARRIERS = ipaddress.ip_network("100.64.0.0/10")
"""Tailscale's addresses, and mobile networks'."""


class Address(NamedTuple):
    ip: str
    adapter: str


def machine_addresses() -> tuple[Address, ...]:
    """The likeliest first."""
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return ranked(found, _default_route() if len(found) > 1 else None)


def ranked(found: Iterable[Address], default_route: str | None) -> tuple[Address, ...]:
    """`default_route` is an adapter's name or its address. A VPN may hold it, and phones are not on the VPN."""

    def doubts(address: Address) -> tuple[bool, ...]:
        name = address.adapter.lower()
        return (
            any(word in name for word in _TUNNELS) or ipaddress.ip_address(address.ip) in _CARRIERS,
            default_route not in address,
            any(word in name for word in _VIRTUAL),
            not address.ip.startswith("192.168."),
        )

    return tuple(sorted(sorted(found), key=doubts))


def default_adapter(routes: str) -> str | None:
    """From Linux's routing table."""
    rows = (line.split() for line in routes.splitlines()[1:])
    defaults = [(int(row[6]), row[0]) for row in rows if len(row) > 7 and row[1] == row[7] == "00000000"]
    return min(defaults)[1] if defaults else None


def _default_route() -> str | None:
    try:
        if sys.platform == "linux":
            return default_adapter(Path("/proc/net/route").read_text(encoding="utf-8", errors="replace"))
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            # Connecting a UDP socket only picks its route. The address is one reserved for documentation.
            unused.connect(("192.0.2.1", 9))
            return str(unused.getsockname()[0])
    except OSError:
        return None
