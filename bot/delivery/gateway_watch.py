"""Tells the uptime when the gateway is known to work, since players are late only while it does."""

import discord

from portside.tables.uptime import Uptime


class GatewayWatch:
    def __init__(self, client: discord.AutoShardedClient, uptime: Uptime) -> None:
        self._client = client
        self._uptime = uptime
        self._latencies: dict[int, float] = {}
        self._heard: set[int] = set()

    def heard(self, shard: int) -> None:
        self._heard.add(shard)
        if len(self._heard) == self._client.shard_count:
            self._heard.clear()
            self._uptime.heard()

    def poll(self) -> None:
        """A new latency means that a heartbeat has been answered."""
        for number, shard in self._client.shards.items():
            if shard.is_closed():
                self._uptime.interrupt()
            elif self._latencies.get(number) != shard.latency:
                self._latencies[number] = shard.latency
                self.heard(number)
