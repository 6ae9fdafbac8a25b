"""The host's line to Discord."""

import asyncio
import time

PACKET_BYTES = 1460
HEADER_BYTES = 400


class Link:
    def __init__(self):
        self.delay = 0  # seconds, each way
        self.upload_rate = None  # bytes a second, shared by all calls
        self._free_at = 0

    async def cross(self):
        if self.delay:
            await asyncio.sleep(self.delay)

    async def upload(self, size, connected):
        """Whether all of it arrived. Uploads take turns by the packet, so they share evenly."""
        left = size + HEADER_BYTES
        while left and (rate := self.upload_rate):
            if not connected():
                return False
            part = min(left, max(PACKET_BYTES, rate // 20))
            now = time.monotonic()
            self._free_at = max(self._free_at, now) + part / rate
            await asyncio.sleep(self._free_at - now)
            left -= part
        await self.cross()
        return True
