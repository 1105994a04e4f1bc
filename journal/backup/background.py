"""Automatic backups that no one waits for. The dashboard turns them on, and shows the GM those that fail."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from time import sleep
from typing import NamedTuple
from uuid import UUID, uuid4

from domain.text import Text
from journal.backup import second_home
from journal.backup.automatic import after_session
from journal.storage.store import Store

_HEAD_START = 0.5  # seconds, for the page that ended the game session: a backup would slow its drawing


class Failure(NamedTuple):
    id: str
    """Tells it from an earlier failure, which the GM may have dismissed."""
    warning: Text


class _Worker(NamedTuple):
    queue: ThreadPoolExecutor
    failures: dict[UUID, Failure]


_workers: dict[Store, _Worker] = {}


@contextmanager
def running(store: Store) -> Iterator[dict[UUID, Failure]]:
    """Inside it, backups are written one at a time in a thread. Leaving waits for them. Gives the failures by campaign."""
    with second_home.following(store), ThreadPoolExecutor(max_workers=1, thread_name_prefix="backup") as queue:
        worker = _workers[store] = _Worker(queue, {})
        try:
            yield worker.failures
        finally:
            del _workers[store]


def start(store: Store, campaign_id: UUID) -> bool:
    """False outside `running`: the caller then makes the backup itself."""
    if worker := _workers.get(store):
        with suppress(RuntimeError):  # The queue has just closed.
            worker.queue.submit(_back_up, store, campaign_id, worker.failures)
            return True
    return False


def failure(store: Store, campaign_id: UUID) -> Failure | None:
    """Of the campaign's latest backup."""
    worker = _workers.get(store)
    return worker.failures.get(campaign_id) if worker else None


def _back_up(store: Store, campaign_id: UUID, failures: dict[UUID, Failure]) -> None:
    sleep(_HEAD_START)
    if warnings := after_session(store, campaign_id):
        failures[campaign_id] = Failure(uuid4().hex, warnings[0])
    else:
        failures.pop(campaign_id, None)
        second_home.copy_soon(store)
