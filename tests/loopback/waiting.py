import asyncio
import time

PATIENCE = 60  # seconds: only a failing test waits this long


async def until(predicate, patience=PATIENCE):
    """The predicate's first true value. It is polled, so it may also read files and logs."""
    give_up = time.monotonic() + patience
    pause = 0.001
    while not (value := predicate()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"still false after {patience} s: {predicate}")
        await asyncio.sleep(pause)
        pause = min(pause * 1.5, 0.05)
    return value
