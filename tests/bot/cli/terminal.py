"""`portside run` in a pseudo-terminal, with no token."""

import asyncio
import os
import pty
import sys
from contextlib import suppress

from tests.loopback.process import BotProcess
from tests.loopback.waiting import until

# The terminal must control the process, or Ctrl+C would not reach it.
# Tests that are run in the background would also hand down an order to ignore it.
PRELUDE = """
import fcntl, signal, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
signal.signal(signal.SIGINT, signal.default_int_handler)
"""
CTRL_C = "\x03"


class Terminal(BotProcess):
    def __init__(self, discord, folder):
        super().__init__(discord, folder, PRELUDE, DISCORD_TOKEN="")
        self._screen = b""
        self._read = 0

    async def __aenter__(self):
        self._keyboard, line = pty.openpty()
        os.set_blocking(self._keyboard, False)
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.loopback.launcher", str(self.discord.port), PRELUDE),
            cwd=self.folder,
            env=self.env,
            stdin=line,
            stdout=line,
            stderr=line,
            start_new_session=True,
        )
        os.close(line)
        self._ended = asyncio.create_task(self._reap(self._process))
        return self

    async def __aexit__(self, *_):
        await self.kill9()
        os.close(self._keyboard)

    @property
    def log(self):
        """All that it has shown, as one line."""
        with suppress(OSError):
            while shown := os.read(self._keyboard, 4096):
                self._screen += shown
        return " ".join(self._screen.decode(errors="replace").split())

    async def shows(self, words):
        """Waits for them to come after whatever was last waited for."""
        await until(lambda: words in self.log[self._read :])
        self._read = self.log.index(words, self._read) + len(words)

    async def answer(self, prompt, keys):
        await self.shows(prompt)
        os.write(self._keyboard, keys.encode())
