"""Where players reach this dashboard: behind a proxy, on one of the computer's networks, or not at all."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from threading import Lock

from dashboard.web import network
from journal.sharing import addresses

_CHOICE = "address-chosen"


class Reach:
    """One for the whole server. `address` goes into every link, those that `hubris link` prints too."""

    def __init__(
        self, home: Path, port: int, *, lan: bool, listen_on: Callable[[Iterable[str]], set[str]] = set
    ) -> None:
        """`listen_on` is told each address at which phones may come in, and gives those at which they can."""
        self.lan, self.port = lan, port
        self.local = f"http://localhost:{port}"
        self.address = self.local
        self.interfaces: list[network.Interface] = []
        """What the GM may choose from: nothing behind a proxy, or without `lan`."""
        self.current: network.Interface | None = None
        self.networks: list[network.Interface] = []
        """With `lan`, all that the computer is connected to, even where another program has the port."""
        self._home, self._chosen, self._listen_on, self._lock = home, "", listen_on, Lock()
        with suppress(OSError):
            self._chosen = (home / _CHOICE).read_text(encoding="utf-8", errors="replace")
        self.refresh()

    def let_phones_in(self, allowed: bool) -> None:
        """The choice ends when Hubris stops: by the next start, a laptop may be on a stranger's network."""
        self.lan = allowed
        self.refresh()

    def follow_networks(self) -> None:
        """Cheap enough to call every few seconds, since a laptop may join the Wi-Fi at any time."""
        if self.lan and set(network.connected()) != set(self.networks):
            self.refresh()

    def refresh(self) -> None:
        with self._lock:
            self.networks = network.interfaces() if self.lan else []
            listened = self._listen_on(one.ip for one in self.networks)
            found = [one for one in self.networks if one.ip in listened and not addresses.public()]
            current = next((one for one in found if one.ip == self._chosen), found[0] if found else None)
            self.interfaces, self.current = found, current
            self.address = addresses.public() or (f"http://{current.ip}:{self.port}" if current else self.local)
            addresses.publish(self._home, self.address)

    def choose(self, ip: str) -> None:
        """The choice holds, over restarts too, whenever the computer has that address."""
        self._chosen = ip
        with suppress(OSError):
            (self._home / _CHOICE).write_text(ip, encoding="utf-8")
        self.refresh()
