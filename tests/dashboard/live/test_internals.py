"""What dashboard/live relies on in Streamlit beyond its public API. After an upgrade, each failure names one thing."""

import inspect
import re
from functools import cache
from pathlib import Path

import pytest
import streamlit
from streamlit import config
from streamlit.file_util import get_static_dir
from streamlit.runtime.memory_session_storage import MemorySessionStorage
from streamlit.web.server.starlette import starlette_app

from dashboard import live
from dashboard.live import frontend, server
from dashboard.widgets import theme

LIVE = Path(live.__file__).parent
SCRIPTS = LIVE.parent / "static" / "streamlit"
INTERNAL = re.compile(r"data-testid|_stcore|\.stHtml|(?:from|import) streamlit\.")


def sources(folder, *suffixes):
    return {file: file.read_text("utf-8") for file in folder.rglob("*") if file.suffix in suffixes}


@cache
def bundle():
    return "".join(sources(Path(get_static_dir()), ".js").values())


@cache
def server_source():
    text = "".join(sources(Path(streamlit.__file__).parent / "web/server", ".py").values())
    return text.replace("{BASE_ROUTE_CORE}", "_stcore")


def selectors():
    found = re.findall(
        r'(?:data-testid="?|\.(?=st[A-Z]))(\w+)', "".join((sources(LIVE, ".css") | sources(SCRIPTS, ".js")).values())
    )
    assert "stMain" in found
    return sorted(set(found))


@pytest.mark.parametrize("name", [*selectors(), *server.HOST_CONFIG])
def test_the_front_end_still_has_this_name(name):
    found = bool(re.search(rf"{name}\b", bundle()))
    assert found, f"Streamlit's scripts no longer name {name}: mend its uses in dashboard/live."


@pytest.mark.parametrize("option", [*server.OPTIONS, *theme.OPTIONS])
def test_this_option_still_exists(option):
    assert option in config._config_options_template, f"Streamlit would ignore {option}."


@pytest.mark.parametrize("path", ["/static/", *server.OPEN_PATHS, *server.GM_ONLY_PATHS])
def test_the_server_still_has_this_path(path):
    found = bool(re.search(rf'"/?{path.strip("/")}["/]', server_source()))
    assert found, f"Streamlit no longer serves {path}: check what the gate lets through, in live/server.py."


def test_the_catch_all_route_keeps_its_name():
    found = f'name="{frontend._CATCH_ALL}"' in server_source()
    assert found, "Streamlit's last route has another name: mend _CATCH_ALL in live/frontend.py."


def test_the_files_that_index_html_loads_are_found_and_served():
    index = Path(get_static_dir(), "index.html").read_text("utf-8")
    loaded = set(re.findall(r'(?:src|href)="\.(/(?!_stcore/)[^"]+)"', index))
    assert any(path.endswith(".js") for path in loaded), "index.html loads its script in another way."
    assert {path for path in loaded if path not in frontend.scripts()} == set(), "frontend.scripts() misses these."
    assert {path for path in loaded if not path.startswith(frontend.FILE_PATHS)} == set(), "The gate won't serve these."


def test_fewer_closed_sessions_can_still_be_kept():
    mend = "live/file_limit.py can no longer limit closed sessions."
    assert "maxsize" in inspect.signature(MemorySessionStorage).parameters, mend
    # Replacing the class works only while Streamlit imports it inside a function.
    late = bool(re.search(r"^ +from \S+ import MemorySessionStorage", inspect.getsource(starlette_app), re.M))
    assert late, mend


def test_no_internal_is_used_outside_live():
    ours = sources(LIVE.parent, ".py", ".js", ".css")
    assert {file.parent for file, text in ours.items() if INTERNAL.search(text)} == {LIVE, SCRIPTS}
