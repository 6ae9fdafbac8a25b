"""The real bot, as a process of its own that talks to a Loopback."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.loopback.waiting import PATIENCE, until

ROOT = Path(__file__).parents[2]


class BotProcess:
    """`prelude` is Python source that runs first, in the main process, at each start."""

    def __init__(self, discord, folder, prelude="", **env):
        self.discord = discord
        self.folder = Path(folder)
        self.prelude = prelude
        self.arguments = []  # of `portside run`
        self.data = self.folder / "data"
        self.env = {
            **{key: value for key, value in os.environ.items() if not key.startswith("PORTSIDE_")},
            "DISCORD_TOKEN": discord.token,
            "PORTSIDE_DATA": str(self.data),
            "PYTHONPATH": str(ROOT),
            "PYTHONUNBUFFERED": "1",
            **env,
        }
        self._log = self.folder / "bot.log"
        self._process = None

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.kill9()
            raise
        return self

    async def __aexit__(self, *_):
        await self.kill9()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def log(self):
        """All that it has printed, over every start."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    async def launch(self):
        """Start without waiting, for a bot that is expected to give up."""
        assert not self.running
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.loopback.launcher"),
                *(str(self.discord.port), self.prelude, *self.arguments),
                cwd=self.folder,  # away from any .env with a real token
                env=self.env,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,  # a process group, which its workers share
            )
        self._ended = asyncio.create_task(self._reap(self._process))

    async def start(self):
        """Returns once the bot is on the gateway and Discord knows its commands."""
        gateway = self.discord.gateway
        logins = gateway.logins + gateway.shards
        await self.launch()
        await until(
            lambda: not self.running or (gateway.logins >= logins and self.discord.commands)
        )
        if not self.running:
            raise RuntimeError(f"the bot exited with {await self.exited()}:\n{self.log}")

    async def exited(self):
        """Its exit status, once it and its workers have gone."""
        return await asyncio.wait_for(asyncio.shield(self._ended), PATIENCE)

    async def kill9(self):
        return await self._signal(signal.SIGKILL)

    async def terminate(self):
        return await self._signal(signal.SIGTERM)

    async def restart(self):
        await self.kill9()
        await self.start()

    async def _signal(self, number):
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)
        return await self.exited() if self._process else None

    @staticmethod
    async def _reap(process):
        status = await process.wait()
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        return status
