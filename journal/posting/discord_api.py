"""The requests to Discord.

`http.client` follows no redirect, repeats no request and logs no address. It also connects in a step of its own, which
tells a request that never left from one whose answer was lost.
"""

import json
import ssl
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from importlib.metadata import version
from typing import Any, NamedTuple
from urllib.parse import urlencode

import certifi
from urllib3 import encode_multipart_formdata

from journal.posting.message import PICTURE, Message
from journal.posting.troubles import Trouble
from journal.posting.webhook import Webhook

TIMEOUT_SECONDS = 30.0
_CONNECT_SECONDS = 10
_USUAL_PAUSE, _LONGEST_PAUSE = 30, 3600
_UNKNOWN_MESSAGE = 10008
_LONGEST_ANSWER = 2**20
_PIECE = 2**16
"""The timeout runs for each piece that is sent, so that a slow line has time for a large journal."""


class Reply(NamedTuple):
    trouble: Trouble | None = None
    message_id: str | None = None
    pause: float = _USUAL_PAUSE
    """Seconds to let pass, if it is to be tried again."""


def is_reachable(webhook: Webhook) -> bool:
    with suppress(OSError), closing(_connect(webhook)):
        return True
    return False


def send(webhook: Webhook, message: Message, message_id: str | None) -> Reply:
    """Posts a message, or replaces all of the one with this id."""
    embeds: list[dict[str, object]] = [{"description": part} for part in message.text[1:]]
    if embeds and message.picture:  # Otherwise it would stand in the middle of the text.
        embeds[-1]["image"] = {"url": f"attachment://{PICTURE}"}
    payload = {
        "content": message.text[0],
        "embeds": embeds,
        "allowed_mentions": {"parse": []},
        # An edit keeps the files that it had, unless it lists those that it is to have.
        "attachments": [{"id": at, "filename": name} for at, name in enumerate(message.files)],
    }
    files = [(f"files[{at}]", file) for at, file in enumerate(message.files.items())]
    body, kind = encode_multipart_formdata([("payload_json", json.dumps(payload)), *files])
    return _request(webhook, "PATCH" if message_id else "POST", message_id, body, {"Content-Type": kind})


def delete(webhook: Webhook, message_id: str) -> Reply:
    reply = _request(webhook, "DELETE", message_id, b"", {})
    return Reply() if reply.trouble == "message gone" else reply


def _connect(webhook: Webhook) -> HTTPConnection:
    if webhook.secure:
        trust = ssl.create_default_context()
        trust.load_verify_locations(certifi.where())  # Some Pythons for macOS come with no certificates.
        connection: HTTPConnection = HTTPSConnection(webhook.host, timeout=_CONNECT_SECONDS, context=trust)
    else:
        connection = HTTPConnection(webhook.host, timeout=_CONNECT_SECONDS)
    connection.connect()
    connection.sock.settimeout(TIMEOUT_SECONDS)
    return connection


def _request(webhook: Webhook, method: str, message_id: str | None, body: bytes, headers: dict[str, str]) -> Reply:
    path = f"{webhook.path}/messages/{message_id}" if message_id else webhook.path
    # Without `wait`, Discord gives neither the message's id nor its errors.
    query = urlencode(
        ({} if message_id else {"wait": "true"}) | ({"thread_id": webhook.thread} if webhook.thread else {})
    )
    headers = {**headers, "User-Agent": f"DiscordBot (hubris, {version('hubris')})", "Content-Length": str(len(body))}
    try:
        connection = _connect(webhook)
    except OSError:
        return Reply("offline")
    with closing(connection):
        try:
            with suppress(ConnectionError):  # A refusal may come before the whole body has gone.
                pieces = (body[at : at + _PIECE] for at in range(0, len(body), _PIECE))
                connection.request(method, f"{path}?{query}" if query else path, pieces, headers)
            response = connection.getresponse()
            answer = _object_in(response.read(_LONGEST_ANSWER))
        except (OSError, HTTPException):
            return Reply("no answer")
    return _reply(response.status, {"retry_after": response.getheader("Retry-After"), **answer})


def _object_in(body: bytes) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(found := json.loads(body), dict):
            return found
    return {}


def _reply(status: int, answer: dict[str, Any]) -> Reply:
    """None of Discord's own words are kept: they might quote the address."""
    if 200 <= status < 300:
        message_id = str(answer.get("id"))
        return Reply(
            message_id=message_id if message_id.isascii() and message_id.isalnum() and "id" in answer else None
        )
    if status == 429:
        with suppress(TypeError, ValueError):
            return Reply("busy", pause=min(_LONGEST_PAUSE, max(0.1, float(answer["retry_after"]))))
        return Reply("busy")
    if status in (401, 404):
        return Reply("message gone" if answer.get("code") == _UNKNOWN_MESSAGE else "webhook gone")
    # A server that fails may have posted first.
    return Reply("no answer" if status >= 500 else "refused")
