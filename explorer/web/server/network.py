"""Where the server listens, and by which addresses other devices find it."""

import ipaddress
import re
import socket
import sys
from contextlib import suppress
from typing import Any, ClassVar
from weakref import WeakSet

import psutil
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import bind_sockets
from tornado.web import Application

from explorer.engine import InvalidInput

LOCALHOST, EVERYWHERE = "127.0.0.1", "0.0.0.0"
OPEN_FILES = 4096
# On Windows, Tornado waits on its sockets with select(), which raises an error beyond 512 of them.
MOST_SOCKETS = 500 if sys.platform == "win32" else OPEN_FILES
# Containers, virtual machines and VPNs: a tablet in the room is seldom on their networks.
_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vbox|virtualbox|vmnet|vmware|bridge|u?tun|tap|wg|tailscale|zt", re.I)


def network_addresses() -> list[str]:
    """The network cards' addresses, the likeliest first. On Debian, the host's name would only give 127.0.1.1."""
    cards = psutil.net_if_stats()
    found = [
        (card, ipaddress.IPv4Address(given.address))
        for card, addresses in psutil.net_if_addrs().items()
        for given in addresses
        if given.family == socket.AF_INET and (card not in cards or cards[card].isup)
    ]
    found.sort(key=lambda pair: (bool(_VIRTUAL.match(pair[0])), pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def allow_open_files() -> None:
    """Raise the limit on open files, which is 256 on macOS. A page keeps one open, and up to six while it loads."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < OPEN_FILES:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(OPEN_FILES, most) if most > 0 else OPEN_FILES, most))


class BoundedServer(HTTPServer):
    """Drops a connection beyond `MOST_SOCKETS`. The page that made it tries again."""

    _streams: ClassVar[WeakSet[IOStream]] = WeakSet()  # shared, since pages stay on a server that is replaced

    def handle_stream(self, stream: IOStream, address: Any) -> None:
        if len(self._streams) >= MOST_SOCKETS and sum(not other.closed() for other in self._streams) >= MOST_SOCKETS:
            return stream.close()
        self._streams.add(stream)
        super().handle_stream(stream, address)


class Listener:
    """Listens on this machine alone, until it is opened to the network."""

    def __init__(self, port: int) -> None:
        self.port, self.address = port, ""
        self._server: HTTPServer | None = None

    def listen(self, application: Application, address: str) -> None:
        """Listen on `address` instead. Pages that are connected stay so."""
        if address == self.address:
            return
        if self._server:
            self._server.stop()
        before, self.address = self.address, ""
        try:
            sockets = bind_sockets(self.port, address, backlog=512)
        except OSError as error:
            if before:
                self.listen(application, before)
            raise InvalidInput("port", port=str(self.port), cause=error.strerror or "") from None
        # No route takes a body. A browser's spare connections are closed soon, since each is an open file.
        self._server = BoundedServer(application, max_body_size=1024, idle_connection_timeout=5, body_timeout=5)
        self._server.add_sockets(sockets)
        self.address, self.port = address, sockets[0].getsockname()[1]

    def network_links(self) -> list[str]:
        return [f"http://{address}:{self.port}/" for address in network_addresses()]
