"""This computer's place on its networks, read from its adapters and routing table. Nothing is sent."""

import ctypes
import re
import socket
import struct
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path
from typing import NamedTuple

import psutil

FRESH_SECONDS = 3
PATIENCE_SECONDS = 0.02

_TUNNEL_NAME = re.compile(r"^(u?tun|tap|wg|zt|ppp|ipsec|feth)|vpn|tailscale|zerotier|wireguard|hamachi", re.I)
_VIRTUAL_NAME = re.compile(
    r"^(docker|podman|br-|bridge\d|veth|virbr|lx[cd]br|incusbr|cni|flannel|vnic)|vbox|virtual|vmnet",
    re.I,
)
# Windows calls many of these just "Ethernet 2". Their hardware addresses give them away.
_TUNNEL_HARDWARE = ("00:ff:", "00:05:9a:", "02:50:41:", "00:09:0f:")
_VIRTUAL_HARDWARE = ("0a:00:27:", "00:50:56:c0:")


class Adapter(NamedTuple):
    name: str
    address: IPv4Interface
    # Empty where it has none, as a tunnel does not.
    hardware: str


class Leads(IntEnum):
    """Where an adapter leads, the likeliest place for a player's phone first."""

    TO_ROUTER = 0
    TO_ROOM = 1
    THROUGH_TUNNEL = 2
    TO_VIRTUAL_MACHINES = 3
    NOWHERE_KNOWN = 4


def ranked_names(adapters: Sequence[Adapter], routers: Sequence[IPv4Address], local_name: str) -> list[str]:
    """What another device might call this computer, the likeliest to work first."""
    ranked = sorted((*_rank(adapter, routers), adapter.address.ip) for adapter in adapters)
    names = list(dict.fromkeys(str(address) for *_, address in ranked))
    if names and re.fullmatch(r"(?!localhost$)[a-z0-9-]{1,63}", local_name):
        # Not every phone can look such a name up, so it is never the first.
        names.insert(max(1, sum(leads <= Leads.TO_ROOM for leads, *_ in ranked)), f"{local_name}.local")
    return names


def _rank(adapter: Adapter, routers: Sequence[IPv4Address]) -> tuple[Leads, int]:
    name, address, hardware = adapter
    if address.is_link_local:
        return Leads.NOWHERE_KNOWN, 0
    # A VPN often has the best route, and a bridge with a router on it is the room's own network.
    if not hardware.strip("0:") or hardware.startswith(_TUNNEL_HARDWARE) or _TUNNEL_NAME.search(name):
        return Leads.THROUGH_TUNNEL, 0
    for place, router in enumerate(routers):
        if router in address.network:
            return Leads.TO_ROUTER, place
    if hardware.startswith(_VIRTUAL_HARDWARE) or _VIRTUAL_NAME.search(name):
        return Leads.TO_VIRTUAL_MACHINES, 0
    return Leads.TO_ROOM, not address.is_private


def adapters() -> list[Adapter]:
    """The adapters that are up, but for loopback."""
    found, states = [], psutil.net_if_stats()
    for name, entries in psutil.net_if_addrs().items():
        hardware = next((entry.address for entry in entries if entry.family == psutil.AF_LINK), "")
        # On Linux a second address may go by a label, such as eth0:1.
        state = states.get(name) or states.get(name.partition(":")[0])
        for entry in entries:
            if entry.family == socket.AF_INET and state and state.isup:
                address = IPv4Interface(f"{entry.address}/{entry.netmask or 32}")
                if not address.ip.is_loopback:
                    found.append(Adapter(name, address, hardware.lower().replace("-", ":")))
    return found


def routers() -> list[IPv4Address]:
    """The gateways of the default routes, the preferred one first."""
    with suppress(OSError, ValueError):
        if sys.platform == "win32":
            size = ctypes.c_ulong()
            ctypes.windll.iphlpapi.GetIpForwardTable(None, ctypes.byref(size), False)
            table = ctypes.create_string_buffer(max(size.value, 4))
            ctypes.windll.iphlpapi.GetIpForwardTable(table, ctypes.byref(size), False)
            return windows_routers(table.raw)
        if sys.platform == "linux":
            return linux_routers(Path("/proc/net/route").read_text())
        return bsd_routers(_output("/usr/sbin/netstat", "-rn", "-f", "inet"))
    return []


def linux_routers(table: str) -> list[IPv4Address]:
    rows = (line.split() for line in table.splitlines()[1:])
    found = sorted((int(row[6]), int(row[2], 16)) for row in rows if int(row[7], 16) == 0)
    return [IPv4Address(socket.ntohl(router)) for _, router in found if router]


def windows_routers(table: bytes) -> list[IPv4Address]:
    """The routers in a MIB_IPFORWARDTABLE: a count, then rows of 14 words with mask, next hop and metric."""
    row = struct.Struct("<4xI4x4s20xI16x")
    rows = row.iter_unpack(table[4:][: row.size * int.from_bytes(table[:4], "little")])
    found = sorted((metric, router) for mask, router, metric in rows if mask == 0 and any(router))
    return [IPv4Address(router) for _, router in found]


def bsd_routers(table: str) -> list[IPv4Address]:
    return [IPv4Address(router) for router in re.findall(r"^default +([\d.]+) ", table, re.MULTILINE)]


def local_name() -> str:
    """The name that multicast DNS answers to, without its ".local"."""
    name = _output("/usr/sbin/scutil", "--get", "LocalHostName") if sys.platform == "darwin" else ""
    return (name.strip() or socket.gethostname()).partition(".")[0].lower()


def _output(*command: str) -> str:
    with suppress(OSError, subprocess.TimeoutExpired):
        return subprocess.run(command, capture_output=True, errors="replace", timeout=2).stdout
    return ""


def windows_program() -> str:
    """The file that Windows' firewall sees, which in a virtual environment is not `sys.executable`."""
    path = ctypes.create_unicode_buffer(32768)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetModuleFileNameW(None, path, len(path))
    return path.value


def firewall_commands(program: str, ports: str) -> list[str]:
    """The lines with which an administrator opens Windows' firewall to the game.

    A standard account's prompt makes a block rule whatever is pressed, and that outranks any other.
    """
    netsh, ours = "netsh advfirewall firewall", f'dir=in program="{program}"'
    return [
        f"{netsh} delete rule name=all {ours}",
        f"{netsh} add rule name=Twenty-Four {ours} action=allow protocol=TCP localport={ports}",
    ]


def look() -> list[str]:
    # Some sandboxes do not let a program list the adapters.
    with suppress(OSError):
        return ranked_names(adapters(), routers(), local_name())
    return []


class Lookout:
    """Keeps an answer fresh without holding up a request: Windows can take long to list its adapters."""

    def __init__(self, look: Callable[[], list[str]], time: Callable[[], float] = time.monotonic) -> None:
        self._look, self._time = look, time
        self._thread = ThreadPoolExecutor(1)
        self._looking: Future[list[str]] | None = None
        self._began = 0.0
        self._seen: list[str] | None = None

    def __call__(self) -> list[str]:
        """The latest answer. Only the first call waits for as long as it takes."""
        if self._looking is None or (self._looking.done() and self._time() - self._began > FRESH_SECONDS):
            self._looking, self._began = self._thread.submit(self._look), self._time()
            with suppress(TimeoutError):
                self._looking.result(None if self._seen is None else PATIENCE_SECONDS)
        if self._looking.done():
            self._seen = self._looking.result()
        return self._seen or []


names = Lookout(look)
