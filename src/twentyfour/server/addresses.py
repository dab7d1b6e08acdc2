"""The addresses and names at which a server can be reached."""

import re
import socket
from functools import cache
from ipaddress import IPv4Address, IPv6Network, ip_address

from yarl import URL

from twentyfour.server import network
from twentyfour.server.settings import Settings

LONGEST_NAME = 253


def shared_origins(settings: Settings, port: int, asked_as: str = "") -> list[str]:
    """Where other devices reach the server, the best first. `asked_as` is the name that one just used."""
    names = sorted(network.names(), key=lambda name: name != asked_as.lower()) if settings.lan else []
    public = [settings.public_url.rstrip("/")] if settings.public_url else []
    return [*public, *(f"http://{name}:{port}{settings.base}" for name in names)]


def is_our_name(settings: Settings, host: str) -> bool:
    """Whether a host is this server. Another site could point its own name here, and pass for ours."""
    if len(host) > LONGEST_NAME:
        return False
    try:
        ip_address(host)
    except ValueError:
        ours = ("localhost", *_spellings(settings.public_url), *_spellings(f"//{_machine_name()}"))
        return host in ours or host.endswith((".local", ".localhost"))
    return True


def public_origin(settings: Settings) -> str | None:
    """The public URL as a browser writes it in Origin: in punycode, with no path and no default port."""
    return str(URL(settings.public_url).origin()) if settings.public_url else None


def network_of(address: str) -> str:
    """What counts as one address. A home is given a whole /64 of IPv6, and may use any address in it."""
    # Some proxies add the port.
    bare = re.sub(r"^\[(.*)\].*|^([\d.]+):\d+$", r"\1\2", address)
    try:
        parsed = ip_address(bare)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv4Address):
        return bare
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


@cache
def _spellings(url: str | None) -> tuple[str, ...]:
    """A URL's host in its own letters, and in the punycode that browsers send."""
    try:
        parsed = URL(url or "")
        return tuple(filter(None, (parsed.host, parsed.raw_host)))
    except ValueError:
        return ()


@cache
def _machine_name() -> str:
    return socket.gethostname().lower()
