"""Lambda's queue of asynchronous invocations, for the audience's function."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from functions.audience.job import Job
from functions.storage.store import StoreError
from infra.local.gateway import InvocationFailed

Run = Callable[[Mapping[str, Any]], Awaitable[None]]

_log = logging.getLogger(__name__)


class Jobs:
    def __init__(self, run: Run, at_once: int) -> None:
        self._loop = asyncio.get_running_loop()
        self._run = run
        self._turn = asyncio.Semaphore(at_once)
        self._running: set[asyncio.Task[None]] = set()

    def hand_off(self, jobs: Sequence[Job]) -> None:
        """From any thread."""
        for job in jobs:
            self._loop.call_soon_threadsafe(self._start, job)

    async def drain(self) -> None:
        while self._running:
            await asyncio.gather(*self._running)
            await asyncio.sleep(0)

    def _start(self, job: Job) -> None:
        task = asyncio.create_task(self._deliver(job))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def _deliver(self, job: Job) -> None:
        async with self._turn:
            # Where jobs share the event loop with the table, its sockets are served between them.
            await asyncio.sleep(0.001)
            try:
                await self._run(job.model_dump())
            except (StoreError, InvocationFailed):
                pass  # As on AWS it is not tried again, and the room asks afresh.
            except Exception:
                _log.exception("The audience's function crashed")
