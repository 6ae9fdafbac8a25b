"""Any button, list or form that a person can find in their messages, however old."""

from unittest.mock import patch

from discord import ComponentType
from simcord.results import ResponseMessage

from tests.bot.club import answers
from tests.bot.promises.step import controls
from tests.bot.walk.words import WORDS

ON_SCREEN = 3  # messages with controls
TAPS_IN_A_ROW = 6
LAG_STEPS = 15


def usable(messages):
    """Each control that can be tapped, with its message."""
    return [
        (message, control)
        for message in messages
        for control in controls(message)
        if "custom_id" in control and not control.get("disabled")
    ]


def name_of(control):
    return control["custom_id"].partition(":")[0]


async def any_control(world):
    visit = world.visit()
    messages = [message for message in world.screen(visit) if message.components]
    if found := usable(messages if world.chance(0.3) else messages[-ON_SCREEN:]):
        await follow(world, visit, await tap(world, visit, *_choose(world, found)))


async def rare_control(world):
    """From any message anywhere, by someone who can see it."""
    stored = [each for channel in world.discord.messages.values() for each in channel.values()]
    if found := usable(stored):
        message, control = _choose(world, found)
        visit = world.visit_to(message)
        shown = ResponseMessage(world.club.env, message)
        await follow(world, visit, await tap(world, visit, shown, control))


async def vanished_control(world):
    """A phone that has missed the latest edits still shows the controls that they removed."""
    steps = world.club.promises.steps
    edits = [sent for step in steps[-LAG_STEPS:] for sent in step.sent if sent.verb == "edit"]
    found = usable([sent.previous for sent in edits if steps[-1].exists(sent.previous)])
    if not found:
        return
    message, control = _choose(world, found)
    visit = world.visit_to(message)
    with patch("simcord.actors._visible_message", return_value=message):
        result = await tap(world, visit, message, control)
    await follow(world, visit, result)


async def follow(world, visit, result):
    """People mostly go on with what an answer offers them."""
    for _ in range(TAPS_IN_A_ROW):
        if result.modal and world.chance(0.9):
            result = await visit.actor.submit_modal(result, _filled(world, result.modal))
        elif (found := usable(answers(result))) and world.chance(0.65):
            result = await tap(world, visit, *_choose(world, found))
        else:
            return


async def tap(world, visit, message, control, value=None):
    code = control["custom_id"]
    world.used[name_of(control)] += 1
    if control["type"] == ComponentType.button.value:
        return await visit.actor.click(message, custom_id=code)
    if "options" in control:
        values = [value or world.dice.choice(control["options"])["value"]]
    else:
        values = world.dice.sample(world.people, world.dice.randint(1, control["max_values"]))
    return await visit.actor.select(message, values, custom_id=code)


def _choose(world, found):
    name = world.seldom_used(sorted({name_of(control) for _, control in found}))
    return world.dice.choice([each for each in found if name_of(each[1]) == name])


def _filled(world, form):
    values = {}
    for field in (label["component"] for label in form["components"]):
        if "options" in field:
            values[field["custom_id"]] = [world.dice.choice(field["options"])["value"]]
        else:
            values[field["custom_id"]] = world.dice.choice(
                [field.get("placeholder") or "1", *WORDS]
            )
    return values
