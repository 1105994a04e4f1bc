"""Python runs one thread at a time, so phones that are redrawn after an action would slow the next click."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext, suppress
from enum import IntEnum
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

T = TypeVar("T")
_LONGEST_WAIT_SECONDS = 0.3


class Urgency(IntEnum):
    NOW = 0
    """A write, or one of the GM's pages."""
    SOON = 1
    """A light page, which people watch during play."""
    LATER = 2


class Priority:
    """Runs work in threads. What is not for `NOW` goes one at a time, and lets more urgent work finish first."""

    def __init__(self) -> None:
        self._pending: Counter[Urgency] = Counter()
        self._finished = asyncio.Event()
        self._queues = {Urgency.SOON: asyncio.Lock(), Urgency.LATER: asyncio.Lock()}

    async def run(self, urgency: Urgency, work: Callable[[], T]) -> T:
        self._pending[urgency] += 1
        try:
            async with self._queues.get(urgency) or nullcontext():
                await self.give_way(urgency)
                return await run_in_threadpool(work)
        finally:
            self._pending[urgency] -= 1
            self._finished.set()

    async def give_way(self, urgency: Urgency) -> None:
        """Not for long: the more urgent work may itself be waiting, for a lock or a slow query."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                while any(count for other, count in self._pending.items() if other < urgency):
                    self._finished.clear()
                    await self._finished.wait()
