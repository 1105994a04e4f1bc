"""The server's one watcher: it tells every open tab when something may have changed, whoever changed it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from starlette.concurrency import run_in_threadpool

from dashboard.web.priority import Priority, Urgency
from domain.refusal import Refusal

_LOOK_SECONDS = 0.2


class Watcher:
    def __init__(self, marker: Callable[[], object], priority: Priority) -> None:
        """What `marker` gives must change whenever a page may have."""
        self._marker, self._priority = marker, priority
        self._tabs: set[asyncio.Event] = set()
        self._woken = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    @contextmanager
    def telling(self, stale: asyncio.Event) -> Iterator[None]:
        """Inside it, `stale` is set after each change. With no tab open, nothing is watched."""
        self._tabs.add(stale)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            self._tabs.remove(stale)

    async def wake(self) -> None:
        """Looks at once, after a write of this server's own."""
        self._woken.set()

    async def _watch(self) -> None:
        seen: object = None
        while self._tabs:
            self._woken.clear()
            await self._priority.give_way(Urgency.SOON)
            if (now := await run_in_threadpool(self._look)) != seen:
                seen = now
                await self._priority.give_way(Urgency.SOON)
                for stale in self._tabs:
                    stale.set()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), _LOOK_SECONDS)

    def _look(self) -> object:
        try:
            return self._marker()
        except Refusal:
            return "the database is away"
