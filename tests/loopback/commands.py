"""Slash commands: checking their definitions, and filling them in as Discord's client does."""

import re

from tests.loopback.accounts import User, snowflake
from tests.loopback.channels import Channel
from tests.loopback.errors import distinct, require, sized
from tests.loopback.limits import check_choices
from tests.loopback.permissions import ADMINISTRATOR

SUB_COMMAND = 1
GROUP = 2
STRING = 3
INTEGER = 4
BOOLEAN = 5
USER = 6
CHANNEL = 7
NUMBER = 10
TYPES = {STRING: str, INTEGER: int, BOOLEAN: bool, USER: User, CHANNEL: Channel, NUMBER: float}
IN_GUILD = 0
IN_DM = 1
ON_USER = 2  # a command's type
LOCALE = re.compile(
    "id|da|de|en-GB|en-US|es-ES|es-419|fr|hr|it|lt|hu|nl|no|pl|pt-BR|ro|fi|sv-SE|vi|tr|cs|el|bg"
    "|ru|uk|hi|th|zh-CN|ja|zh-TW|ko"
)
NAME = re.compile(r"[-_'\w\u0900-\u097f\u0e00-\u0e7f]{1,32}")


def register(definitions, known, application):
    """The new set of commands, by name. Those that were there keep their ids."""
    menus = [command for command in definitions if command.get("type") == ON_USER]
    slashes = [command for command in definitions if command not in menus]
    sized("commands", slashes, 100)
    _check_siblings(slashes)
    _check_menus(menus)
    registered = {}
    for command in definitions:
        require(_characters(command) <= 8000, f"{command['name']} is over 8000 characters")
        number = known.get(command["name"], {}).get("id") or str(snowflake())
        ids = {"id": number, "application_id": str(application)}
        registered[command["name"]] = {"description": "", **command, **ids}
    return registered


def invocation(commands, user, channel, path, values, focused=None):
    """An interaction's data. Raises ValueError for what the client would not let anyone send."""
    name, *branches = path.split()
    command = leaf = _named(commands.values(), name)
    _check_offered(command, user, channel)
    data = {"id": command["id"], "name": name, "type": 1}
    level = data
    for branch in branches:
        leaf = _named(leaf.get("options", ()), branch)
        level["options"] = [{"name": branch, "type": leaf["type"]}]
        level = level["options"][0]
    options = leaf.get("options", ())
    for option in options:
        needed = option.get("required") and not focused and option["name"] not in values
        if needed or option["type"] in (SUB_COMMAND, GROUP):
            raise ValueError(f"/{path} needs {option['name']}")
    level["options"] = [
        _filled(_named(options, key), values[key], key == focused) for key in values
    ]
    if named := resolved(values.values(), channel.guild):
        data["resolved"] = named
    return data


def on_user(commands, user, channel, name, target):
    command = _named([each for each in commands.values() if each["type"] == ON_USER], name)
    _check_offered(command, user, channel)
    data = {"id": command["id"], "name": name, "type": ON_USER, "target_id": str(target.id)}
    return {**data, "resolved": resolved([target], channel.guild)}


def resolved(values, guild):
    found = {}
    for value in values:
        if isinstance(value, User):
            found.setdefault("users", {})[str(value.id)] = value.payload()
            if guild in value.guilds or (guild and value is guild.bot):
                found.setdefault("members", {})[str(value.id)] = value.member_payload(guild)
        elif isinstance(value, Channel):
            entry = {**value.partial_payload(), "permissions": str(value.bot_permissions)}
            found.setdefault("channels", {})[str(value.id)] = entry
    return found


def _check_menus(menus):
    sized("user commands", menus, 15)
    for menu in menus:
        require(not menu.get("description") and not menu.get("options"), "a menu has a name alone")
        for name in _spellings(menu, "name"):
            sized("user command name", name, 32, 1)


def _spellings(entry, key):
    return [entry.get(key, ""), *(entry.get(f"{key}_localizations") or {}).values()]


def _check_siblings(entries):
    distinct("names", [entry["name"] for entry in entries])
    for locale in {locale for e in entries for locale in e.get("name_localizations") or ()}:
        local = [(e.get("name_localizations") or {}).get(locale, e["name"]) for e in entries]
        distinct(f"names in {locale}", local)
    for entry in entries:
        _check_entry(entry)


def _check_entry(entry):
    for name in _spellings(entry, "name"):
        require(NAME.fullmatch(name) and name == name.lower(), f"invalid name {name!r}")
    for description in _spellings(entry, "description"):
        sized(f"description of {entry['name']}", description, 100, 1)
    choices = entry.get("choices", ())
    options = entry.get("options", ())
    for part in (entry, *choices):
        for key in ("name_localizations", "description_localizations"):
            for locale in part.get(key) or ():
                require(LOCALE.fullmatch(locale), f"unknown locale {locale}")
    check_choices(choices)
    require(not (choices and entry.get("autocomplete")), "both choices and autocomplete")
    sized("options", options, 25)
    required = [bool(option.get("required")) for option in options]
    require(required == sorted(required, reverse=True), "required options come first")
    for option in options:
        others = {other["name"] for other in options if other is not option}
        require(others.isdisjoint(_spellings(option, "name")), f"{option['name']} clashes")
    _check_siblings(options)


def _characters(entry):
    """Of each text, only the longest translation counts."""
    own = sum(max(map(len, _spellings(entry, key))) for key in ("name", "description"))
    parts = (*entry.get("options", ()), *entry.get("choices", ()))
    return own + len(str(entry.get("value", ""))) + sum(map(_characters, parts))


def _named(entries, name):
    for entry in entries:
        if entry["name"] == name:
            return entry
    raise ValueError(f"{name} is not among {[entry['name'] for entry in entries]}")


def _check_offered(command, user, channel):
    contexts = command.get("contexts") or [IN_GUILD] + [IN_DM] * command.get("dm_permission", True)
    if (IN_GUILD if channel.guild else IN_DM) not in contexts:
        raise ValueError(f"/{command['name']} is not offered here")
    held = user.guilds.get(channel.guild, ADMINISTRATOR)
    if int(command.get("default_member_permissions") or 0) & ~held and not held & ADMINISTRATOR:
        raise ValueError(f"/{command['name']} is not offered to {user.name}")


def _filled(option, value, focused):
    filled = {"name": option["name"], "type": option["type"]}
    if focused:
        if not option.get("autocomplete"):
            raise ValueError(f"{option['name']} has no autocomplete")
        return {**filled, "value": str(value), "focused": True}
    if not _fits(option, value):
        raise ValueError(f"{value!r} does not fit {option}")
    return {**filled, "value": str(value.id) if option["type"] in (USER, CHANNEL) else value}


def _fits(option, value):
    if type(value) is not TYPES[option["type"]]:
        return False
    if option.get("choices"):
        return any(choice["value"] == value for choice in option["choices"])
    if option["type"] == STRING:
        return option.get("min_length", 1) <= len(value) <= option.get("max_length", 6000)
    if option["type"] in (INTEGER, NUMBER):
        return option.get("min_value", -(2**53)) <= value <= option.get("max_value", 2**53)
    return True
