"""The script that Streamlit runs: it makes room for the page, which the wire draws, and runs the page's widgets.

Streamlit runs it when a tab opens, and then only for a page that has widgets.
"""

from contextlib import suppress
from urllib.parse import urlencode

import streamlit as st

from dashboard.live import host
from dashboard.pages import PAGES
from dashboard.site import Site
from dashboard.web.auth import Visitor
from dashboard.web.messages import NoLink, View
from dashboard.web.start_page import ICON
from dashboard.widgets.streamlit_messages import refusals
from domain.refusal import Refusal


def run(site: Site) -> None:
    st.set_page_config("Hubris", ICON, layout="wide")
    view, visit = View(f"/{_route()}?{urlencode(st.query_params.to_dict())}"), None
    with suppress(NoLink, Refusal):  # The wire meets the same, and says so.
        visit = site.visit(Visitor(st.context.cookies, st.context.locale or ""), view)
    host.top(view.href, visit.widgets if visit else None)
    host.slot("page")
    if visit and visit.widgets:
        with st.container(key="widgets"), refusals(visit.context):
            visit.module.widgets(visit.context)


def _route() -> str:
    """Streamlit routes the address; the page is drawn later, once it is known who asks."""
    paths = ["", *(page.path for page in PAGES)]
    pages = [st.Page(lambda: None, title="Hubris", url_path=path or "home", default=not path) for path in paths]
    return st.navigation(pages, position="hidden").url_path
