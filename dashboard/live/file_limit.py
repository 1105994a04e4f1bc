"""Keeps the dashboard within the system's limit on open files, which is 256 on macOS unless more is asked for.

Streamlit keeps its last 128 closed sessions, in case their browsers come back, and each holds three files.
"""

import sys
from contextlib import suppress
from functools import partial

from streamlit.runtime import memory_session_storage

_WANTED = 4096
_ENOUGH = 1024


def make_room() -> None:
    """Raises the limit. Where the system forbids that, keeps fewer closed sessions."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if allowed == resource.RLIM_INFINITY or allowed >= _WANTED:
            return
        wanted = _WANTED if most == resource.RLIM_INFINITY else min(_WANTED, most)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
            allowed = wanted
        if allowed < _ENOUGH:
            # Streamlit has no option for this number. It looks the class up when the server starts.
            fewer = partial(memory_session_storage.MemorySessionStorage, maxsize=allowed // 16)
            memory_session_storage.MemorySessionStorage = fewer  # type: ignore[assignment, misc]
