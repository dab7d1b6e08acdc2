"""The addresses and names at which a server can be reached."""

import socket
from functools import cache
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from twentyfour.server.settings import Settings

# Adapters that lead to containers, virtual machines or tunnels, and not to the room.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "virtual",
    "vmnet",
    "vmware",
    "tun",
    "tap",
    "wg",
    "tailscale",
)


def lan_addresses() -> list[str]:
    """This machine's addresses on local networks, the likeliest first. Nothing is sent to find them."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(mark in adapter.nice_name.lower() for mark in _VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback:
                found.append((address.is_link_local, virtual, not address.is_private, str(address)))
    return [address for *_, address in sorted(found)]


def shared_origin(settings: Settings, port: int, asked_as: str = "") -> str | None:
    """Where other devices reach the server, if they can. `asked_as` is the name that one just used."""
    if settings.public_url:
        return settings.public_url.rstrip("/")
    if not settings.lan:
        return None
    addresses = lan_addresses()
    return f"http://{asked_as if asked_as in addresses else addresses[0]}:{port}" if addresses else None


def is_our_name(settings: Settings, host: str) -> bool:
    """Another site could point a name of its own at this machine, and its page would pass for ours."""
    try:
        ip_address(host)
    except ValueError:
        public = urlsplit(settings.public_url or "").hostname
        return host in ("localhost", public, _machine_name()) or host.endswith((".local", ".localhost"))
    return True


@cache
def _machine_name() -> str:
    return socket.gethostname().lower()
