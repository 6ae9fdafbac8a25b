"""The bot's own messages and reactions."""

import time

from tests.loopback import permissions as may
from tests.loopback.errors import Refused, sized
from tests.loopback.rate_limits import MESSAGES, REACTIONS, Limit
from tests.loopback.routes.router import Router, find_channel, find_message

NONCE_SECONDS = 120
router = Router()


@router.route("POST /channels/#/messages", MESSAGES)
def send(discord, body, files, channel_id):
    channel = find_channel(discord, channel_id)
    channel.check_sending()
    channel.check_access(_needs(body, files))
    nonce = str(body.get("nonce", ""))
    now = time.monotonic()
    recent = discord.nonces
    sized("nonce", nonce, 25)
    while recent and next(iter(recent.values()))[0] < now - NONCE_SECONDS:
        recent.popitem(last=False)
    # A nonce belongs to its author, whatever the channel.
    if not (body.get("enforce_nonce") and (known := recent.get((discord.bot, nonce)))):
        reply_to = _replied(discord, channel, body.get("message_reference"))
        known = now, discord.store.post(channel, discord.bot, body, files, reply_to=reply_to)
        if nonce:
            recent[discord.bot, nonce] = known
    known[1].check_present()  # The nonce of a deleted message gives 404, and posts nothing.
    return {**known[1].payload(), "nonce": nonce}


@router.route("GET /channels/#/messages/#")
def get(discord, body, files, channel_id, message_id):
    return _message(discord, channel_id, message_id, may.READ_HISTORY).payload()


@router.route("PATCH /channels/#/messages/#", MESSAGES)
def edit(discord, body, files, channel_id, message_id):
    message = _message(discord, channel_id, message_id, _needs(body, files))
    if message.author not in (discord.bot, None):
        raise Refused(403, 50005, "Cannot edit a message authored by another user")
    message.channel.check_unlocked()
    discord.rate_limits.check_edit(message)
    return discord.store.edit(message, body, files).payload()


@router.route("DELETE /channels/#/messages/#", Limit(5, 1))
def delete(discord, body, files, channel_id, message_id):
    message = _message(discord, channel_id, message_id)
    if message.author not in (discord.bot, None):
        message.channel.check_access(may.MANAGE_MESSAGES)
    if message.channel.archived:
        message.channel.check_unlocked()
    discord.store.delete(message)


@router.route("PUT /channels/#/messages/#/reactions/([^/]+)/@me", REACTIONS)
def react(discord, body, files, channel_id, message_id, emoji):
    message = _message(discord, channel_id, message_id, may.ADD_REACTIONS | may.READ_HISTORY)
    message.channel.check_active()
    number = emoji.partition(":")[2]
    if int(number) not in discord.application.emoji if number else emoji.isascii():
        raise Refused(400, 10014, "Unknown Emoji")
    discord.react(discord.bot, message, emoji)


@router.route("DELETE /channels/#/messages/#/reactions/([^/]+)/@me", REACTIONS)
def remove_reaction(discord, body, files, channel_id, message_id, emoji):
    message = _message(discord, channel_id, message_id)
    message.reactions -= {(discord.bot, emoji)}


@router.route("POST /users/@me/channels")
def open_dm(discord, body, files):
    """This succeeds for closed DMs too: only the send fails."""
    if user := discord.users.get(int(body["recipient_id"])):
        return user.dm.payload()
    raise Refused(400, 50033, "Invalid Recipient(s)")


def _message(discord, channel_id, message_id, needed=0):
    channel = find_channel(discord, channel_id)
    channel.check_chat(needed)
    return find_message(discord, channel, message_id)


def _replied(discord, channel, reference):
    if not reference:
        return None
    if not channel.bot_permissions & may.READ_HISTORY:
        raise Refused(403, 160002, "Cannot reply without permission to read message history")
    message = discord.store.find(channel, int(reference["message_id"]))
    if message.deleted and reference.get("fail_if_not_exists", True):
        raise Refused(400, 50035, "Invalid Form Body: unknown message")
    return None if message.deleted else message


def _needs(body, files):
    return may.ATTACH_FILES * bool(files) | may.EMBED_LINKS * bool(body.get("embeds"))
