"""This computer's addresses on its networks. They are read from the system's own tables: nothing is sent."""

import ipaddress
import os
import re
import socket
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import psutil

# A default route, in each system's table. `way` is an interface's name or, on Windows, its address.
_DEFAULT_ROUTE = {
    "linux": r"(?P<way>\S+)\s+0{8}(\s+\S+){4}\s+(?P<metric>\d+)\s+0{8}\s",
    "darwin": r"default\s+[\d.]+\s+\S+\s+(\d+\s+\d+\s+)?(?P<way>\S+)",
    # Headings are in the user's language, so only figures are matched.
    "win32": r"\s*0\.0\.0\.0\s+0\.0\.0\.0\s+[\d.]+\s+(?P<way>[\d.]+)\s+(?P<metric>\d+)",
}


class Interface(NamedTuple):
    name: str
    ip: str


def interfaces() -> list[Interface]:
    """Those that a phone might reach, the likeliest first."""
    return ranked(connected(), default_routes(_routing_table(), sys.platform))


def ranked(found: Iterable[Interface], routes: list[str]) -> list[Interface]:
    """Virtual adapters have no default route. Failing one, home networks are 192.168.x.x, and containers' are not."""

    def rank(one: Interface) -> tuple[int, bool, bool]:
        route = next((at for at, way in enumerate(routes) if way in (one.name, one.ip)), len(routes))
        return route, not one.ip.startswith("192.168."), not one.ip.startswith("10.")

    return sorted(found, key=rank)


def default_routes(table: str, platform: str) -> list[str]:
    """The interfaces that lead to a router, the one that the system prefers first."""
    pattern = _DEFAULT_ROUTE.get(platform, _DEFAULT_ROUTE["darwin"])
    routes = [found.groupdict() for line in table.splitlines() if (found := re.match(pattern, line))]
    return [route["way"] for route in sorted(routes, key=lambda route: int(route.get("metric", 0)))]


def connected() -> list[Interface]:
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        Interface(name, bound.address)
        for name, addresses in psutil.net_if_addrs().items()
        for bound in addresses
        if name in up and bound.family == socket.AF_INET
        if not (ip := ipaddress.ip_address(bound.address)).is_loopback and not ip.is_link_local
    ]


def _routing_table() -> str:
    """Empty if the system won't say: the GM can still pick an address."""
    try:
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text(encoding="utf-8", errors="replace")
        command = ["/usr/sbin/netstat", "-rn", "-f", "inet"]  # -n: no name is looked up
        if sys.platform == "win32":
            command = [str(Path(os.environ["SYSTEMROOT"], "System32", "route.exe")), "print", "-4"]
        ran = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=3, check=False)
        return ran.stdout.decode(errors="replace")
    except (OSError, subprocess.TimeoutExpired):
        return ""
