"""What the charts that are drawn as plain SVG share."""

from xml.etree.ElementTree import Element, SubElement

INK = "currentColor"
"""The colour of the text around the chart, so that one chart suits the light theme and the dark."""


def canvas(kind: str, role: str, label: str, height: int) -> Element:
    """As wide as its place on the page, with text that keeps its size."""
    style = f"height:{height}px;min-width:0;font:12px system-ui,sans-serif"
    named = {"class": kind, "role": role, "aria-label": label}
    return Element("svg", named, width="100%", height=str(height), fill=INK, style=style)


def add(parent: Element, name: str, text: str = "", /, **attributes: object) -> Element:
    """Adds a child, and returns it. `class_` is written `class`, and `stroke_width` is written `stroke-width`."""
    child = SubElement(parent, name, {k.rstrip("_").replace("_", "-"): str(v) for k, v in attributes.items()})
    child.text = text
    return child
