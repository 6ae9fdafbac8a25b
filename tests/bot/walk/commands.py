"""Any command that Discord offers, with options filled from its own description of them."""

from discord import AppCommandOptionType as Option
from discord import AppCommandType
from simcord.interactions import command_leaves

from tests.bot.walk import taps
from tests.bot.walk.words import WORDS


def slash_commands(commands):
    return {
        "/" + " ".join(path): leaf
        for command in commands
        if command["type"] == AppCommandType.chat_input.value
        for path, leaf in command_leaves(command)
    }


def person_menus(world):
    commands = world.discord.commands[None].values()
    return [each["name"] for each in commands if each["type"] == AppCommandType.user.value]


def every_name(world):
    return [*slash_commands(world.discord.commands[None].values()), *person_menus(world)]


async def any_command(world, visit=None, beginning="/", eagerness=0.3):
    """`eagerness` is the chance that an option is given which could be left out."""
    visit = visit or world.visit()
    visible = world.discord.visible_commands(user_id=visit.member.id, channel_id=visit.place.id)
    offered = slash_commands(visible)
    names = [*offered, *(person_menus(world) if visit.place.guild else ())]
    name = world.seldom_used([n for n in names if beginning == "/" or n.startswith(beginning)])
    world.used[name] += 1
    if name in offered:
        options = {
            option["name"]: await _value(world, visit, name[1:], option)
            for option in offered[name].get("options", ())
            if option.get("required") or world.chance(eagerness)
            if visit.place.guild or option["type"] != Option.role.value  # A DM has no roles.
        }
        result = await visit.actor.slash(*visit.where, name[1:], **options)
    else:
        result = await visit.member.context_menu(visit.place, name, world.dice.choice(world.people))
    await taps.follow(world, visit, result)


async def _value(world, visit, command, option):
    dice = world.dice
    choices = option.get("choices")
    if option.get("autocomplete") and world.chance(0.8):
        typed = dice.choice(["", "", dice.choice(WORDS)])
        choices = await visit.actor.autocomplete(*visit.where, command, option["name"], typed)
    if choices:
        return dice.choice(choices)["value"]
    match Option(option["type"]):
        case Option.boolean:
            return world.chance(0.5)
        case Option.integer | Option.number:
            least = option.get("min_value", 0)
            return dice.randint(least, option.get("max_value", least + 20))
        case Option.user | Option.mentionable:
            return dice.choice(world.people).user if visit.place.guild else visit.actor
        case Option.role:
            return world.role
        case Option.channel:
            return dice.choice(world.channels)
    return dice.choice(WORDS)[: option.get("max_length")]
