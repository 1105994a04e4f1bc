"""Reads Streamlit's own index.html, static folder and routes, so that the gate can serve its front end.

Streamlit sends its scripts uncompressed, shows an older browser a blank page, and answers any address with that page.
"""

import re
from functools import cache
from pathlib import Path

from markupsafe import Markup
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.routing import Match
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from streamlit.file_util import get_static_dir

FILE_PATHS = ("/static/", "/favicon")
"""The name of each file under /static holds a hash of its contents."""
_CATCH_ALL = "static-assets"
"""The name of Streamlit's last route."""


def has_route(request: HTTPConnection) -> bool:
    """Whether one of our routes, or of Streamlit's other than its catch-all, answers this request."""
    routes = (route for route in request.app.routes if route.name != _CATCH_ALL)
    return any(route.matches(request.scope)[0] != Match.NONE for route in routes)


@cache
def files() -> ASGIApp:
    """Serves the addresses that start with one of `FILE_PATHS`."""
    return GZipMiddleware(StaticFiles(directory=get_static_dir()), compresslevel=4)


@cache
def scripts() -> Markup:
    """The tags with which Streamlit loads its files."""
    index = Path(get_static_dir(), "index.html").read_text("utf-8")
    return Markup("".join(re.findall(r'<(?:link|script)\b[^>]*"\./(?:static/|favicon)[^>]*>(?:</script>)?', index)))
