"""Any button, list or form that a person can find in their messages, however old."""

from discord import ComponentType

from tests.bot.club import answers
from tests.bot.promises.step import controls
from tests.bot.walk.words import WORDS

ON_SCREEN = 3  # messages with controls
TAPS_IN_A_ROW = 6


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
        await follow(world, visit, await _tap_one(world, visit, found))


async def follow(world, visit, result):
    """People mostly go on with what an answer offers them."""
    for _ in range(TAPS_IN_A_ROW):
        if result.modal and world.chance(0.9):
            result = await visit.actor.submit_modal(result, _filled(world, result.modal))
        elif (found := usable(answers(result))) and world.chance(0.65):
            result = await _tap_one(world, visit, found)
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


async def _tap_one(world, visit, found):
    name = world.seldom_used(sorted({name_of(control) for _, control in found}))
    message, control = world.dice.choice([each for each in found if name_of(each[1]) == name])
    return await tap(world, visit, message, control)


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
