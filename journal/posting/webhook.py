"""A webhook's address. Whoever knows it can write in the channel, so no message and no `repr` ever holds it."""

import re
from dataclasses import dataclass, field
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import parse_qs, urlsplit

from domain.refusal import Refusal
from domain.text import Text

_DISCORD_HOST = re.compile(r"((ptb|canary|www)\.)?discord(app)?\.com")
_DISCORD_PATH = re.compile(r"/api(?:/v\d+)?/webhooks/(\d+/[\w-]+)/?")
_PLAIN = re.compile(r"[\w.:/?&=\[\]-]{1,500}", re.ASCII)
"""Leaves out all that lets an address seem to name one host while it names another, such as @ and a backslash."""
_NOT_A_WEBHOOK = Text(
    "This is not the address of a Discord webhook. In the channel’s settings, open Integrations, then Webhooks, and "
    "choose “Copy Webhook URL”.",
    "Ce n’est pas l’adresse d’un webhook Discord. Dans les paramètres du salon, ouvrez Intégrations, puis Webhooks, et "
    "choisissez « Copier l’URL du webhook ».",
)


@dataclass(frozen=True)
class Webhook:
    secure: bool
    host: str
    """With its port, if it has one."""
    path: str = field(repr=False)
    thread: str
    """The id of a thread of the channel, or nothing."""

    @property
    def address(self) -> str:
        thread = f"?thread_id={self.thread}" if self.thread else ""
        return f"{'https' if self.secure else 'http'}://{self.host}{self.path}{thread}"

    @property
    def key(self) -> str:
        """Tells one webhook from another, and gives nothing away."""
        return sha256(self.address.encode()).hexdigest()


def webhook_at(address: str) -> Webhook:
    """Takes HTTPS on Discord's hosts, or a loopback address. It makes no request."""
    try:
        found = _read(address.strip())
    except ValueError:  # Its words may quote the address.
        found = None
    if found is None:
        raise Refusal(_NOT_A_WEBHOOK)
    return found


def _read(address: str) -> Webhook | None:
    if not _PLAIN.fullmatch(address):
        return None
    parts = urlsplit(address)
    host, port = parts.hostname or "", parts.port
    (thread,) = parse_qs(parts.query).get("thread_id", [""])
    if thread and not thread.isdigit():
        return None
    if _DISCORD_HOST.fullmatch(host):
        path = _DISCORD_PATH.fullmatch(parts.path)
        if not path or parts.scheme != "https" or port not in (None, 443):
            return None
        return Webhook(True, "discord.com", f"/api/v10/webhooks/{path[1]}", thread)
    if parts.scheme in ("http", "https") and (host == "localhost" or ip_address(host).is_loopback):
        return Webhook(parts.scheme == "https", parts.netloc, parts.path.rstrip("/") or "/", thread)
    return None
