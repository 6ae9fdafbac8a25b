import asyncio
import signal
import socket

import pytest
from filelock import FileLock

from tests.loopback.launcher import loopback_only
from tests.loopback.process import BotProcess

# A prelude that never returns stands in for the bot. Its worker holds a lock while it lives.
TOY = """
import os, subprocess, sys
from tests.loopback.toy import Toy
work = "import filelock, time\\nwith filelock.FileLock('lock'): print('up'); time.sleep(99)"
subprocess.Popen([sys.executable, "-c", work])
Toy().run(os.environ["DISCORD_TOKEN"])
"""


async def test_a_process_is_killed_with_its_workers_and_started_again(mock, ada, channel, tmp_path):
    async with BotProcess(mock, tmp_path, TOY) as bot:
        await mock.until(lambda: "up\n" in bot.log)
        assert await bot.kill9() == -signal.SIGKILL
        lock = FileLock(tmp_path / "lock", timeout=30, thread_local=False)
        await asyncio.to_thread(lock.acquire)
        await bot.start()
        reply = await mock.slash(ada, channel, "play race", variant="jamaica").reply()
        assert reply.content.startswith("jamaica")
        assert await bot.terminate() == -signal.SIGTERM
    assert not mock.violations


async def test_a_process_that_gives_up_shows_its_log(mock, tmp_path):
    prelude = "import discord; raise SystemExit(discord.http.Route.BASE)"
    with pytest.raises(RuntimeError, match=rf"http://127\.0\.0\.1:{mock.port}/api"):
        await BotProcess(mock, tmp_path, prelude).start()


def test_no_other_host_is_looked_up():
    asked = []
    look_up = loopback_only(lambda connector, host: asked.append(host))
    look_up(None, "127.0.0.1")
    with pytest.raises(socket.gaierror):
        look_up(None, "elsewhere.invalid")
    assert asked == ["127.0.0.1"]
