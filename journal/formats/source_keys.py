"""An imported action's `source`: the keys of its rows, and on a file's first action its name and what the GM said of it."""

import json
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, unquote

NAMED = "file="
_SAID = "said:"
_LONGEST_NAME = 200


def naming(name: str) -> str:
    return NAMED + quote(name[:_LONGEST_NAME], errors="replace")


def file_name(source: str | None) -> str:
    return next((unquote(word.removeprefix(NAMED)) for word in (source or "").split() if word.startswith(NAMED)), "")


def remembering(topic: str, said: object) -> str:
    return f"{_SAID}{topic}={quote(json.dumps(said))}"


def recalled(topic: str, sources: Iterable[str | None]) -> Any:
    """The last that was said on this topic, or None."""
    start = f"{_SAID}{topic}="
    said = [word for source in sources for word in (source or "").split() if word.startswith(start)]
    return json.loads(unquote(said[-1].removeprefix(start))) if said else None


def keys(source: str | None) -> list[str]:
    return [word for word in (source or "").split() if not word.startswith((NAMED, _SAID))]
