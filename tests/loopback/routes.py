"""What each REST route does."""

import re
import time

from tests.loopback import commands
from tests.loopback.errors import Refused, Violation, sized
from tests.loopback.messages import check_present
from tests.loopback.world import ATTACH_FILES, BOT, EMBED_LINKS, OWNER, READ_HISTORY

NONCE_SECONDS = 120
_ROUTES = []


def route(pattern):
    def add(handler):
        _ROUTES.append((re.compile(pattern.replace("#", r"(\d+)")), handler))
        return handler

    return add


def perform(discord, line, body, files):
    """The answer's JSON, or None for an empty answer."""
    for pattern, handler in _ROUTES:
        if match := pattern.fullmatch(line):
            return handler(discord, body, files, *match.groups())
    raise Violation("unknown route", 404, 0, "The loopback does not serve this")


@route(r"POST /interactions/\d+/(\w+)/callback")
def callback(discord, body, files, token):
    if token not in discord.interactions:
        raise Violation("expired token", 404, 10062, "Unknown interaction")
    return discord.interactions[token].callback(body, files)


@route(rf"POST /webhooks/{BOT.id}/(\w+)")
def follow_up(discord, body, files, token):
    return _interaction(discord, token).follow_up(body, files).payload()


@route(rf"(GET|PATCH|DELETE) /webhooks/{BOT.id}/(\w+)/messages/(@original|\d+)")
def interaction_message(discord, body, files, method, token, name):
    interaction = _interaction(discord, token)
    message = interaction.message(name)
    check_present(message)
    if method == "DELETE":
        return discord.store.delete(message)
    return (interaction.edit(message, body, files) if method == "PATCH" else message).payload()


@route("POST /channels/#/messages")
def send(discord, body, files, channel_id):
    channel = _channel(discord, channel_id)
    channel.check_sending()
    channel.check_access(_needs(body, files))
    nonce, now, recent = str(body.get("nonce", "")), time.monotonic(), discord.nonces
    sized("nonce", nonce, 25)
    while recent and next(iter(recent.values()))[0] < now - NONCE_SECONDS:
        recent.popitem(last=False)
    # A nonce belongs to its author, whatever the channel.
    if body.get("enforce_nonce") and nonce in recent:
        return recent[nonce][1].payload()
    message = discord.store.post(channel, body, files, ["users", "roles", "everyone"])
    if nonce:
        recent[nonce] = now, message
    return message.payload()


@route("(GET|PATCH|DELETE) /channels/#/messages/#")
def channel_message(discord, body, files, method, channel_id, message_id):
    channel = _channel(discord, channel_id)
    channel.check_access(READ_HISTORY if method == "GET" else _needs(body, files))
    message = discord.store.find(channel, int(message_id))
    check_present(message)
    if message.viewer:
        raise Violation("foreign message", 404, 10008, "Unknown Message")
    if method == "DELETE":
        return discord.store.delete(message)
    return (discord.store.edit(message, body, files) if method == "PATCH" else message).payload()


@route("GET /channels/#")
def get_channel(discord, body, files, channel_id):
    channel = _channel(discord, channel_id)
    channel.check_access()
    return channel.payload()


@route("POST /users/@me/channels")
def open_dm(discord, body, files):
    """This succeeds for closed DMs too: only the send fails."""
    if user := discord.users.get(int(body["recipient_id"])):
        return user.dm.payload()
    raise Refused(400, 50033, "Invalid Recipient(s)")


@route(f"(GET|PUT) /applications/{BOT.id}/commands")
def sync(discord, body, files, method):
    if method == "PUT":
        discord.commands = commands.register(body, discord.commands)
    return list(discord.commands.values())


@route("GET /users/@me")
def log_in(discord, body, files):
    return BOT.payload()


@route("GET /oauth2/applications/@me")
def application(discord, body, files):
    return {
        "id": str(BOT.id),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": OWNER.payload(),
        "verify_key": "",
        "flags": 0,
    }


@route("GET /gateway/bot")
def find_gateway(discord, body, files):
    gateway = discord.gateway
    left = 1000 - gateway.logins
    starts = {"total": 1000, "remaining": left, "reset_after": 0, "max_concurrency": 1}
    return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": starts}


def _interaction(discord, token):
    if token not in discord.interactions:
        raise Violation("expired token", 401, 50027, "Invalid Webhook Token")
    return discord.interactions[token]


def _channel(discord, channel_id):
    if int(channel_id) not in discord.channels:
        raise Refused(404, 10003, "Unknown Channel")
    return discord.channels[int(channel_id)]


def _needs(body, files):
    return (
        ATTACH_FILES * bool(files)
        | EMBED_LINKS * bool(body.get("embeds"))
        | READ_HISTORY * ("message_reference" in body)
    )
