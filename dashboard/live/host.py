"""Makes room for our HTML among Streamlit's elements. `static/streamlit/host.js` is the browser's half."""

from functools import cache
from typing import Any
from uuid import uuid4

import streamlit as st
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

Container = DeltaGenerator
"""What `st.container` and `st.empty` give."""

_DESTINATION = "host.destination"
_COMPONENT = """export default (run) => {
  if (window.hubrisHost) hubrisHost(run);
  else setTimeout(() => location.reload(), 2000); // The page was opened before an upgrade, or one of our scripts didn't come.
};"""


@cache
def _component() -> Any:
    return st.components.v2.component("host", js=_COMPONENT, isolate_styles=False)


def top(href: str, widgets: str | None) -> None:
    """The bar's place. It also tells the browser what this run draws, as `Frame.widgets` does for the wire."""
    drawn = {"href": href, "widgets": widgets, "destination": st.session_state.get(_DESTINATION)}
    _component()(key="top", data={"name": "top", "drawn": drawn})


def slot(name: str) -> None:
    """The place of the fragment with this name, which the wire fills and keeps up to date."""
    _component()(key=name, data={"name": name})


def show(key: str, html: Markup) -> None:
    """HTML that depends on Streamlit's widgets, and whose links and buttons work as in a fragment."""
    _component()(key=key, data={"name": key, "html": str(html)})


def go(href: str, *, in_place: bool = False) -> None:
    """Changes page, as following a link would. `in_place` adds nothing to the browser's history."""
    st.session_state[_DESTINATION] = {"id": uuid4().hex, "href": href, "inPlace": in_place}
    st.rerun()
