"""Logging in, the application's commands and emoji, and looking up guilds and members."""

import re
from base64 import b64decode
from hashlib import md5

from tests.loopback import commands
from tests.loopback.accounts import MESSAGE_CONTENT_FLAG, snowflake
from tests.loopback.errors import Refused, require, sized
from tests.loopback.routes.router import Router

EMOJI_BYTES = 256 << 10
EDITABLE = {"description", "icon", "flags", "install_params", "integration_types_config"}
LIMITED_INTENTS = 1 << 13 | 1 << 15 | MESSAGE_CONTENT_FLAG
router = Router()


@router.route("GET /users/@me")
def log_in(discord, body, files):
    return discord.bot.payload()


@router.route("GET (?:/oauth2)?/applications/@me")
def get_application(discord, body, files):
    return discord.application.payload()


@router.route("PATCH /users/@me")
def edit_user(discord, body, files):
    discord.bot.avatar = _image_hash(body["avatar"])
    return discord.bot.payload()


@router.route("PATCH /applications/@me")
def edit_application(discord, body, files):
    application = discord.application
    require(body.keys() <= EDITABLE, f"cannot edit {body.keys() - EDITABLE}")
    require(not body.get("flags", 0) & ~LIMITED_INTENTS, "only limited intents can be set")
    sized("description", body.get("description", ""), 400)
    if not application.public and body.keys() & {"install_params", "integration_types_config"}:
        raise Refused(400, 50035, "Invalid Form Body: a private application has no install link")
    if "flags" in body:
        application.flags = application.flags & ~LIMITED_INTENTS | body["flags"]
    application.details |= {name: body[name] for name in body.keys() - {"flags", "icon"}}
    if "icon" in body:
        application.details["icon"] = _image_hash(body["icon"])
    return application.payload()


@router.route("GET /gateway/bot")
def find_gateway(discord, body, files):
    gateway = discord.gateway
    left = 1000 - gateway.logins
    starts = {"total": 1000, "remaining": left, "reset_after": 0, "max_concurrency": 1}
    return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": starts}


@router.route("GET /applications/#/commands")
def list_commands(discord, body, files, number):
    return list(_own(discord, number).commands.values())


@router.route("PUT /applications/#/commands")
def sync(discord, body, files, number):
    application = _own(discord, number)
    application.commands = commands.register(body, application.commands, application.id)
    return list(application.commands.values())


@router.route("GET /applications/#/emojis")
def list_emoji(discord, body, files, number):
    return {"items": list(_own(discord, number).emoji.values())}


@router.route("POST /applications/#/emojis")
def create_emoji(discord, body, files, number):
    owned = _own(discord, number).emoji
    name = body["name"]
    require(re.fullmatch("[A-Za-z0-9_]{2,32}", name), f"invalid emoji name {name!r}")
    sized("emoji", _image(body["image"]), EMOJI_BYTES)
    if any(emoji["name"] == name for emoji in owned.values()):
        raise Refused(400, 50035, "Invalid Form Body: the name is taken")
    if len(owned) >= 2000:
        raise Refused(400, 30008, "Maximum number of emojis reached")
    emoji_id = snowflake()
    owned[emoji_id] = {"id": str(emoji_id), "name": name, "roles": [], "animated": False}
    return owned[emoji_id]


@router.route("DELETE /applications/#/emojis/#")
def delete_emoji(discord, body, files, number, emoji_id):
    if not _own(discord, number).emoji.pop(int(emoji_id), None):
        raise Refused(404, 10014, "Unknown Emoji")


@router.route("GET /guilds/#")
def get_guild(discord, body, files, guild_id):
    whole = _guild(discord, guild_id).payload()
    return {key: whole[key] for key in whole.keys() - {"members", "channels", "threads"}}


@router.route("GET /guilds/#/members/#")
def get_member(discord, body, files, guild_id, user_id):
    guild = _guild(discord, guild_id)
    user = discord.users.get(int(user_id))
    if int(user_id) == discord.bot.id:
        return discord.bot.member_payload(guild)
    if not user or guild not in user.guilds:
        raise Refused(404, 10007, "Unknown Member")
    return user.member_payload(guild)


def _image(data):
    image = re.fullmatch("data:image/(?:png|jpeg|gif|webp);base64,(.+)", data)
    require(image, "this is not image data")
    return b64decode(image[1])


def _image_hash(data):
    return md5(_image(data)).hexdigest()


def _own(discord, number):
    if int(number) != discord.application.id:
        raise Refused(403, 20012, "You are not authorized to perform this action")
    return discord.application


def _guild(discord, guild_id):
    for guild in discord.guilds:
        if guild.id == int(guild_id) and guild.has_bot:
            return guild
    raise Refused(404, 10004, "Unknown Guild")
