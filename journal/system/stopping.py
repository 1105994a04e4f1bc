"""Every way of being told to stop (Ctrl-C, `kill`, a closed terminal) becomes one call in the main thread."""

import signal
import sys
import time
from collections.abc import Callable
from functools import cache
from types import FrameType

SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
_TIME_TO_STOP = 10  # seconds
_CTRL_CLOSE_EVENT = 2  # Windows numbers Ctrl-C and Ctrl-Break below it, logging off and shutting down above


def on_stop(stop: Callable[[int], None]) -> None:
    """Calls `stop` with the signal's number, in place of whatever was to be called before.

    A closing terminal and an impatient user both repeat themselves. Repeats are ignored for a while, since they would
    interrupt the very code that stops the database.
    """
    deaf_until = 0.0

    def handle(number: int, _: FrameType | None) -> None:
        nonlocal deaf_until
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + _TIME_TO_STOP
            stop(number)

    for number in SIGNALS:
        under_nohup = number.name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN
        if not under_nohup:
            signal.signal(number, handle)
    if sys.platform == "win32":
        _watch_console()


if sys.platform == "win32":
    import ctypes

    @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)  # type: ignore[untyped-decorator]
    def _console_event(event: int) -> bool:
        """Runs in a thread of Windows' own. The process is ended as soon as this returns, or after five seconds."""
        if event < _CTRL_CLOSE_EVENT:
            return False  # The next handler makes a signal of it.
        signal.raise_signal(signal.SIGTERM)
        time.sleep(_TIME_TO_STOP)
        return True

    @cache
    def _watch_console() -> None:
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_console_event, True)
