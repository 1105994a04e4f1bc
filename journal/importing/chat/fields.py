"""What the readers share: JSON read into typed fields, text without control codes, and times."""

import json
import re
from datetime import UTC, datetime
from typing import TypeVar

import msgspec

from domain.refusal import Refusal
from domain.text import Text
from journal.formats import limits

T = TypeVar("T")
NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
TOO_LONG = Text(
    "This message is larger than {n} MB, which is the limit. Remove it from the file.",
    "Ce message dépasse la limite de {n} Mo. Retirez-le du fichier.",
)(n=limits.MESSAGE // limits.MEGABYTE)
_MILLISECONDS_FROM = 10**11
"""In milliseconds this is 1973, and in seconds the year 5138."""


def parsed(text: str, shape: type[T], otherwise: Text) -> T:
    try:
        return shaped(json.loads(text), shape, otherwise)
    except (ValueError, RecursionError):
        raise Refusal(otherwise) from None


def shaped(document: object, shape: type[T], otherwise: Text) -> T:
    try:
        return msgspec.convert(document, shape, strict=False)
    except (ValueError, RecursionError):
        raise Refusal(otherwise) from None


def tidy(text: str) -> str:
    """Keeps line breaks, but no blank line and no run of spaces."""
    if len(text) > limits.MESSAGE:
        raise Refusal(TOO_LONG)
    lines = (" ".join(line.split()) for line in NOT_TEXT.sub(" ", text).split("\n"))
    return "\n".join(filter(None, lines))


def local_time(stamp: float | datetime | None, otherwise: Text) -> datetime | None:
    """A number counts seconds or milliseconds since 1970."""
    try:
        if stamp and not isinstance(stamp, datetime):
            stamp = datetime.fromtimestamp(stamp / 1000 if stamp >= _MILLISECONDS_FROM else stamp, UTC)
        return stamp.astimezone() if isinstance(stamp, datetime) else None
    except (ValueError, OverflowError, OSError):
        raise Refusal(otherwise) from None
