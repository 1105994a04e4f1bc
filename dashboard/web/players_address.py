"""Where players reach this dashboard: behind a proxy, on one of the computer's networks, or not at all."""

from contextlib import suppress
from pathlib import Path

from dashboard.web import network
from journal.sharing import addresses

_CHOICE = "address-chosen"


class Reach:
    """One for the whole server. `address` goes into every link, those that `hubris link` prints too."""

    def __init__(self, home: Path, port: int, *, lan: bool) -> None:
        self.lan, self.port = lan, port
        self.local = f"http://localhost:{port}"
        self.address = self.local
        self.interfaces: list[network.Interface] = []
        """What the GM may choose from: nothing behind a proxy, or without `lan`."""
        self.current: network.Interface | None = None
        self._home, self._chosen = home, ""
        with suppress(OSError):
            self._chosen = (home / _CHOICE).read_text(encoding="utf-8", errors="replace")
        self.refresh()

    def refresh(self) -> None:
        """Looks again, since a laptop may join the Wi-Fi after Hubris has started."""
        found = network.interfaces() if self.lan and not addresses.public() else []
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
