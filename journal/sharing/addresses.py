"""Where the dashboard is reached, for the links that point to it."""

import os
from contextlib import suppress
from pathlib import Path

PORT = 8501
JOIN = "/join"
_FILE = "address"


def public() -> str | None:
    """The dashboard's public address, which is set when it runs behind a proxy."""
    return os.environ.get("HUBRIS_PUBLIC_URL", "").strip().rstrip("/") or None


def publish(home: Path, address: str) -> None:
    with suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        (home / _FILE).write_text(address, encoding="utf-8")


def published(home: Path) -> str:
    """The address at which the dashboard was last started."""
    with suppress(OSError):
        return public() or (home / _FILE).read_text(encoding="utf-8")
    return f"http://localhost:{PORT}"


def link(address: str, token: str) -> str:
    return f"{address}{JOIN}/{token}"
