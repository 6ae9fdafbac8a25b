"""Reading channels, and making, joining and archiving threads."""

from tests.loopback import permissions as may
from tests.loopback.channels import PRIVATE_THREAD, TEXT
from tests.loopback.errors import Refused, Violation, require, sized
from tests.loopback.rate_limits import THREADS
from tests.loopback.routes.router import Router, find_channel, find_message

router = Router()


@router.route("GET /channels/#")
def get_channel(discord, body, files, channel_id):
    channel = find_channel(discord, channel_id)
    channel.check_access()
    return channel.payload()


@router.route("POST /channels/#/threads", THREADS)
def start(discord, body, files, channel_id):
    private = body.get("type", PRIVATE_THREAD) == PRIVATE_THREAD
    parent = _parent(discord, channel_id, body, private)
    return _open(discord, parent, body, private=private)


@router.route("POST /channels/#/messages/#/threads", THREADS)
def start_from_message(discord, body, files, channel_id, message_id):
    parent = _parent(discord, channel_id, body, private=False)
    message = find_message(discord, parent, message_id)
    if message.id in parent.guild.channels:
        raise Refused(400, 160004, "A thread has already been created for this message")
    return _open(discord, parent, body, id=message.id)


@router.route("PATCH /channels/#")
def edit(discord, body, files, channel_id):
    thread = _thread(discord, channel_id)
    changes = _given(body, "name", "archived", "locked", "auto_archive_duration")
    thread.check_unlocked()
    if changes.get("archived", True):
        thread.check_active()
    owned = thread.owner is discord.bot and not changes.get("locked")
    if not owned and changes != {"archived": False}:
        thread.check_access(may.MANAGE_THREADS)
    sized("thread name", changes.get("name", thread.name), 100, 1)
    discord.edit_thread(thread, **changes)
    return thread.payload()


@router.route("DELETE /channels/#")
def delete(discord, body, files, channel_id):
    thread = _thread(discord, channel_id)
    thread.check_access(may.MANAGE_THREADS)
    discord.delete_channel(thread)
    return thread.payload()


@router.route(r"PUT /channels/#/thread-members/(@me|\d+)")
def add_member(discord, body, files, channel_id, name):
    thread = _thread(discord, channel_id)
    thread.check_active()
    user = discord.bot if name == "@me" else discord.users.get(int(name))
    if user is not discord.bot:
        thread.check_sending()
        if not user or thread.guild not in user.guilds:
            raise Refused(404, 10007, "Unknown Member")
    discord.add_to_thread(thread, user)


@router.route("GET /channels/#/thread-members/#")
def get_member(discord, body, files, channel_id, user_id):
    thread = _thread(discord, channel_id)
    for user in thread.members:
        if user.id == int(user_id):
            return thread.membership(user)
    raise Refused(404, 10007, "Unknown Member")


def _parent(discord, channel_id, body, private):
    parent = find_channel(discord, channel_id)
    parent.check_access()
    if parent.kind != TEXT:
        raise Violation("channel type", 400, 50024, "Cannot execute action on this channel type")
    parent.check_access(may.CREATE_PRIVATE_THREADS if private else may.CREATE_PUBLIC_THREADS)
    sized("thread name", body.get("name"), 100, 1)
    minutes = body.get("auto_archive_duration", 60)
    require(minutes in (60, 1440, 4320, 10080), f"auto_archive_duration {minutes}")
    return parent


def _open(discord, parent, body, **traits):
    active = sum(bool(each.parent) and not each.archived for each in parent.guild.channels.values())
    if active >= discord.rate_limits.active_threads:
        raise Refused(400, 160006, "Maximum number of active threads reached")
    traits |= _given(body, "name", "auto_archive_duration")
    return discord.thread(parent, owner=discord.bot, **traits).payload()


def _given(body, *names):
    return {name: body[name] for name in names if name in body}


def _thread(discord, channel_id):
    thread = find_channel(discord, channel_id)
    thread.check_access()
    if not thread.parent:
        raise Violation("channel type", 400, 50024, "Cannot execute action on this channel type")
    return thread
