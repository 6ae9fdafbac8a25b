"""`python -m tests.loopback.launcher PORT PRELUDE`: `portside run`, against the loopback."""

import os
import signal
import socket
import sys
import threading
import time

from tests.luck import seeded_secrets

HOST = "127.0.0.1"


def redirections(port):
    """What to set, as (owner, name, value), for discord.py to reach the loopback and no more."""
    # Not at the top: each worker process imports this module again.
    import aiohttp
    import discord
    import yarl

    gateway = yarl.URL(f"ws://{HOST}:{port}/gateway")
    return [
        (discord.http.Route, "BASE", f"http://{HOST}:{port}/api/v10"),
        (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway),
        # In aiohttp, since uvloop looks names up without Python's socket module.
        (aiohttp.TCPConnector, "_resolve_host", loopback_only(aiohttp.TCPConnector._resolve_host)),
    ]


def loopback_only(look_up):
    """Should the bot spell out one of Discord's addresses itself, the name will not resolve."""

    def guarded(connector, host, *args, **kwargs):
        if host != HOST:
            raise socket.gaierror(socket.EAI_NONAME, f"tests may not reach {host}")
        return look_up(connector, host, *args, **kwargs)

    return guarded


def leave_with(parent):
    """A test run that is killed must leave no bot behind."""
    while os.getppid() == parent:
        time.sleep(1)
    os.kill(os.getpid(), signal.SIGKILL)


def main(port, prelude, *arguments):
    threading.Thread(target=leave_with, args=[os.getppid()], daemon=True).start()
    for redirection in redirections(port):
        setattr(*redirection)
    exec(prelude, {"__name__": "prelude"})
    from bot.cli import portside
    from portside.tables import lobby

    if seed := os.environ.get("TEST_SEED"):
        lobby.secrets = seeded_secrets(seed)
    portside(["run", *arguments])


if __name__ == "__main__":
    main(*sys.argv[1:])
