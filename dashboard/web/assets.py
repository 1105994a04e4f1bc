"""Our scripts and styles, served as they are. Their address changes with them, so a browser keeps them for good."""

import mimetypes
from functools import cache
from pathlib import Path
from zlib import crc32

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from journal import views
from journal.views import replay

PATH = "/assets"
_DASHBOARD = Path(__file__).parents[1]
SCRIPTS = _DASHBOARD / "static"
_FOLDERS = (SCRIPTS, replay.FOLDER)
"""Each has the same path in an address as in the source, so that modules import each other alike in both."""


def url(file: Path) -> str:
    return f"{PATH}/{version()}/{file.relative_to(_DASHBOARD.parent).as_posix()}"


def stylesheet_url() -> str:
    return f"{PATH}/{version()}/hubris.css"


@cache
def stylesheet() -> str:
    shared = sorted([*views.STYLESHEETS, *_DASHBOARD.glob("widgets/styles/*.css")], key=lambda sheet: sheet.name)
    sheets = [_DASHBOARD / "live" / "streamlit.css", SCRIPTS / "shell.css", *shared, replay.STYLESHEET]
    return "".join(sheet.read_text("utf-8") for sheet in sheets)


@cache
def version() -> str:
    scripts = sorted(script for folder in _FOLDERS for script in folder.rglob("*.js"))
    return f"{crc32(b''.join([stylesheet().encode(), *(script.read_bytes() for script in scripts)])):08x}"


def route() -> Mount:
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may call a script plain text.
    mimetypes.add_type("text/css", ".css")
    folders = [
        Mount(f"/{one.relative_to(_DASHBOARD.parent).as_posix()}", StaticFiles(directory=one)) for one in _FOLDERS
    ]
    styles = Route("/hubris.css", lambda _: Response(stylesheet(), media_type="text/css"))
    return Mount(f"{PATH}/{version()}", routes=[styles, *folders], middleware=[Middleware(GZipMiddleware)])
