"""HTML in which users' text stays text: whatever is not already `Markup` is escaped."""

from collections.abc import Iterable

from markupsafe import Markup, escape

from domain.text import Text
from journal.formats.palette import colour

_VOID = {"input", "img", "meta", "link", "br"}


def join(*children: object) -> Markup:
    """The parts as one piece of HTML. None and False are left out, and lists are flattened."""
    parts: list[str] = []
    for child in children:
        if isinstance(child, str):
            parts.append(child if isinstance(child, Markup) else escape(child))
        elif isinstance(child, Text):
            raise TypeError("choose a language first")
        elif isinstance(child, Iterable):
            parts.append(join(*child))
        elif child is not None and child is not False:
            parts.append(escape(child))
    return Markup("".join(parts))


def tag(element: str, /, *children: object, **attributes: object) -> Markup:
    """An HTML element: `tag("p.note", text, aria_label="Note")`. An attribute that is None or False is left out."""
    name, *classes = element.split(".")
    more = attributes.pop("class_", None)
    attributes["class"] = " ".join([*classes, *([str(more)] if more else [])]) or None
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(value)}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return Markup(f"<{name}{written}>" if name in _VOID else f"<{name}{written}>{join(*children)}</{name}>")


def tint(colour_rank: int | None) -> str:
    """A `style` that gives an element its character's colour, as `--who`."""
    return f"--who:{colour(colour_rank)}"


def message(text: str, kind: str = "hint") -> Markup:
    """A notice in a box. `kind` is hint, done, warning or refusal."""
    return tag("p.message", text, class_=kind, role="alert" if kind == "refusal" else "status")
