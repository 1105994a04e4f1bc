"""The listening sockets through which phones come in: one for each of the computer's addresses on a network."""

import asyncio
import os
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from threading import Lock

THIS_COMPUTER = "127.0.0.1"


def listening(ip: str, port: int) -> socket.socket:
    listener = socket.create_server((ip, port))
    if os.name == "posix":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Accepted connections inherit it.
    return listener


class NetworkSockets:
    """Any thread may say where to listen. The server's event loop then serves the new sockets and closes the others."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._wanted: set[str] = set()
        self._bound: dict[str, socket.socket] = {}
        self._served: dict[str, asyncio.Server] = {}
        self._lock = Lock()

    def listen_on(self, ips: Iterable[str]) -> set[str]:
        """On these addresses and no other. Gives those on which the port was free."""
        with self._lock:
            self._wanted = set(ips)
            for ip in self._wanted - self._bound.keys():
                with suppress(OSError):
                    self._bound[ip] = listening(ip, self._port)
            return self._wanted & self._bound.keys()

    async def serve(self, protocol: Callable[[], asyncio.Protocol]) -> set[str]:
        """Carries out the latest `listen_on`, and gives the addresses that are then served."""
        with self._lock:
            for ip in self._bound.keys() - self._wanted:
                listener = self._bound.pop(ip)
                self._served.pop(ip, listener).close()
            new = {ip: listener for ip, listener in self._bound.items() if ip not in self._served}
        for ip, listener in new.items():
            self._served[ip] = await asyncio.get_running_loop().create_server(protocol, sock=listener)
        return set(self._served)
