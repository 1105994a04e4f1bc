"""HTML in which users' text stays text: whatever is not already `Markup` is escaped."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from markupsafe import Markup, escape

from domain.text import Text
from journal.formats.palette import colour

_VOID = {"input", "img", "meta", "link", "br"}
_SPECIAL = re.compile("[&<>'\"]")


def join(*children: object) -> Markup:
    """The parts as one piece of HTML. None and False are left out, and lists are flattened."""
    return _as_markup(_written(children))


def tag(element: str, /, *children: object, **attributes: object) -> Markup:
    """An HTML element: `tag("p.note", text, aria_label="Note")`. An attribute that is None or False is left out."""
    name, classes = _name_and_classes(element)
    if more := attributes.pop("class_", None):
        classes = f"{classes} {_escaped(more)}".lstrip()
    written = ""
    for key, value in attributes.items():
        if value is not None and value is not False:
            written += f' {_attribute(key)}="{"" if value is True else _escaped(value)}"'
    if classes:
        written += f' class="{classes}"'
    return _as_markup(f"<{name}{written}>" if name in _VOID else f"<{name}{written}>{_written(children)}</{name}>")


# A page calls `tag` thousands of times, so what follows works on plain strings, and makes one `Markup` at the end.
_as_markup: Callable[[str], Markup] = partial(str.__new__, Markup)


def _written(children: Iterable[object]) -> str:
    parts: list[str] = []
    for child in children:
        if isinstance(child, Markup):
            parts.append(child)
        elif child is None or child is False:
            continue
        elif isinstance(child, Text):
            raise TypeError("choose a language first")
        elif not isinstance(child, str) and isinstance(child, Iterable):
            parts.append(_written(child))
        else:
            parts.append(_escaped(child))
    return "".join(parts)


def _escaped(value: object) -> str:
    return value if type(value) is str and not _SPECIAL.search(value) else str(escape(value))


@lru_cache(maxsize=1024)
def _name_and_classes(element: str) -> tuple[str, str]:
    name, *classes = element.split(".")
    return name, _escaped(" ".join(classes))


@lru_cache(maxsize=1024)
def _attribute(key: str) -> str:
    return key.rstrip("_").replace("_", "-")


def tint(colour_rank: int | None) -> str:
    """A `style` that gives an element its character's colour, as `--who`."""
    return f"--who:{colour(colour_rank)}"


def message(text: str, kind: str = "hint") -> Markup:
    """A notice in a box. `kind` is hint, done, warning or refusal."""
    return tag("p.message", text, class_=kind, role="alert" if kind == "refusal" else "status")
