"""A pool of worker processes.

The event loop talks to them directly, since `concurrent.futures` involves three threads a job.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from portside.workers.worker import SIZE, framed

Result = TypeVar("Result")

SLACK_SECONDS = 2.0  # A job may overrun by this much, since the host may be busy.
START_SECONDS = 30.0
BUFFER = 1 << 24  # The buffer is larger than any result, so that reading never pauses.


class WorkerDied(Exception):
    pass


class Pool:
    def __init__(self, size: int, niceness: int = 5) -> None:
        """Workers run at low priority by default, and each starts when it gets its first job."""
        self._workers = [_Worker(niceness) for _ in range(size)]
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)

    async def run(self, job: Callable[[], Result], seconds: float) -> Result:
        """The time allowed begins when a worker is free. A worker that fails is replaced."""
        worker = await self._idle.get()
        try:
            result: Result = await worker.run(job, seconds + SLACK_SECONDS)
            return result
        except BaseException:
            await worker.stop()
            raise
        finally:
            self._idle.put_nowait(worker)

    async def close(self) -> None:
        await asyncio.gather(*(worker.stop() for worker in self._workers))


class _Worker:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: Process | None = None

    async def run(self, job: Callable[[], Any], seconds: float) -> Any:
        if self._process is None or self._process.returncode is not None:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "portside.workers.worker", str(self._niceness)),
                stdin=PIPE,
                stdout=PIPE,
                limit=BUFFER,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
            # Unpickling the job makes its imports, which must not count against its time.
            await _ask(self._process, partial(callable, job), START_SECONDS)
        return await _ask(self._process, job, seconds)

    async def stop(self) -> None:
        process = self._process
        self._process = None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def _ask(process: Process, job: Callable[[], Any], seconds: float) -> Any:
    assert process.stdin and process.stdout
    process.stdin.write(framed(job))
    try:
        async with asyncio.timeout(seconds):
            size = await process.stdout.readexactly(SIZE.size)
            return pickle.loads(await process.stdout.readexactly(*SIZE.unpack(size)))
    except asyncio.IncompleteReadError:
        raise WorkerDied from None
