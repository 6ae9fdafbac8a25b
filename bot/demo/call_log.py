"""What simcord's messages do not tell, read from its log of the bot's calls."""

from base64 import b64decode

import discord
import simcord


class CallLog:
    def __init__(self, env: simcord.Env) -> None:
        self._env = env
        self._read = 0
        self._emoji: dict[str, bytes] = {}
        # These people may be pinged by a message with this text.
        self._allowed: dict[str, set[int]] = {}
        # These people were pinged by the message with this id.
        self._pinged: dict[int, set[int]] = {}

    def emoji(self, name: str) -> bytes | None:
        self._catch_up()
        return self._emoji.get(name)

    def pinged(self, message: discord.Message) -> set[int]:
        """simcord lists everyone named, allowed or not. An edit pings nobody."""
        if message.id not in self._pinged:
            self._catch_up()
            pinged = {user.id for user in message.mentions}
            if message.author.bot:
                pinged &= self._allowed.get(message.content, set())
            self._pinged[message.id] = pinged
        return self._pinged[message.id]

    def _catch_up(self) -> None:
        calls = self._env.http_requests[self._read :]
        self._read += len(calls)
        for call in calls:
            if call.method != "POST" or not isinstance(call.json, dict):
                continue
            body = call.json.get("data") or call.json
            if call.path.endswith("/emojis"):
                self._emoji[body["name"]] = b64decode(body["image"].partition(",")[2])
            elif allowed := body.get("allowed_mentions"):
                self._allowed[body.get("content", "")] = set(map(int, allowed.get("users", ())))
