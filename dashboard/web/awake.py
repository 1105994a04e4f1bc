"""Keeps the computer from falling asleep while a game session is open, since the players' phones depend on it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from threading import Event, Thread

from wakepy import keep

from domain.refusal import Refusal
from journal.application import Journal
from journal.queries.campaigns import written_since
from journal.system.clock_and_dice import now

_LOOK_SECONDS = 5.0
_FORGOTTEN_AFTER = timedelta(hours=12)
"""A game session without an entry for so long was left open by mistake. Its next entry counts again."""


@contextmanager
def during_game_sessions(journal: Journal) -> Iterator[None]:
    stopping = Event()

    def watch() -> None:
        while not stopping.wait(_LOOK_SECONDS):
            if is_playing(journal):
                with keep.running(on_fail="pass"):
                    while not stopping.wait(_LOOK_SECONDS) and is_playing(journal):
                        pass

    (thread := Thread(target=watch, name="awake", daemon=True)).start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(1)  # The system lets go by itself when the process ends.


def is_playing(journal: Journal) -> bool:
    with suppress(Refusal):  # The database is away.
        recent = written_since(journal.store, now() - _FORGOTTEN_AFTER)
        return any(journal.read(one.id).standing().in_session for one in recent if not one.archived)
    return False
