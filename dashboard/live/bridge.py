"""Renders HTML in a Streamlit component, and reports its clicks and forms.

Streamlit's own widgets can't keep a half-typed entry over a reload, or send an action again after a dropped
connection, and each costs a render. `scripts/live.js` is the browser's half: it patches the HTML in place, acts on
the attributes of `attrs`, and sends the messages of `messages`.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import streamlit as st
from markupsafe import Markup

from dashboard.live.messages import Post, decode
from dashboard.live.query import Address
from domain.text import Language


def source_of(*scripts: Path) -> str:
    return "\n".join(script.read_text("utf-8") for script in scripts)


_POST = "live.post"
_SOURCE = source_of(*sorted(Path(__file__).parent.glob("scripts/*.js")))
_VERSION = crc32(_SOURCE.encode())
START_SCRIPTS = (f"window.liveVersion = {_VERSION};", f'"use strict"; {{\n{_SOURCE}}}')
"""The start page holds them, since Streamlit sends a component's own script again at every run."""
_DRAW = f"""export default (run) => {{
  if (window.liveVersion === {_VERSION}) drawLive(run);
  else location.reload(); // The page was opened before an upgrade.
}};"""
_KEEP_SPARES = """export default ({ parentElement, data }) => {
  parentElement.dataset.spares = "";
  parentElement.spares = data;
};"""


class Pulse(NamedTuple):
    """The browser polls `url`, and asks for a redraw when the answer is not `revision`."""

    url: str
    revision: str | None


class Answers(NamedTuple):
    """For each action that the browser has sent to a campaign, by id: whether it was recorded."""

    campaign: str
    recorded: Mapping[str, bool]


@cache
def component(name: str, source: str) -> Any:
    return st.components.v2.component(name, js=source, isolate_styles=False)


def show(
    key: str,
    html: Markup,
    *,
    language: Language | None = None,
    pulse: Pulse | None = None,
    answers: Answers | None = None,
    address: Address | None = None,
) -> None:
    """Only HTML shown with `answers` can record actions."""
    data = {
        "html": str(html),
        "language": language,
        "address": address,
        "pulse": pulse and pulse._asdict(),
        **(answers._asdict() if answers else {}),
    }
    component("live", _DRAW)(key=key, data=data, on_signal_change=lambda: _receive(key))


def preload_forms(forms: Mapping[str, str]) -> None:
    """Each verb's form as HTML, so that a panel switches at once, and without a connection.

    They are an element of their own, which Streamlit doesn't send again while it stays the same.
    """
    component("spares", _KEEP_SPARES)(key="spares", data=forms)


def has_post() -> bool:
    return _POST in st.session_state


def posted() -> Post | None:
    """What the page's forms and buttons sent for this run. Read it before drawing, so that one run does both."""
    post: Post | None = st.session_state.pop(_POST, None)
    return post


def _receive(key: str) -> None:
    if isinstance(post := decode(st.session_state.get(key, {}).get("signal")), Post):
        st.session_state[_POST] = post
