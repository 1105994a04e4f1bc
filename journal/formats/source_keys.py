"""An imported action's `source`: the keys of its rows, and on a file's first action the name of that file."""

from urllib.parse import quote, unquote

NAMED = "file="
_LONGEST_NAME = 200


def naming(name: str) -> str:
    return NAMED + quote(name[:_LONGEST_NAME], errors="replace")


def file_name(source: str | None) -> str:
    return next((unquote(word.removeprefix(NAMED)) for word in (source or "").split() if word.startswith(NAMED)), "")


def keys(source: str | None) -> list[str]:
    return [word for word in (source or "").split() if not word.startswith(NAMED)]
