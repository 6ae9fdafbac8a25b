"""Test this channel, a button of `/status`."""

from bot.delivery.access import NotInServer
from bot.delivery.probe.steps import Probe
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.messages.message import Message
from bot.messages.probe import report
from portside.games.refusals import Refusal

routes = Routes()


class OnlyManagersTest(Refusal):
    pass


@routes.control("test-channel")
async def probe(context: Context) -> None:
    interaction = context.interaction
    granted = interaction.permissions
    if not (granted.manage_guild or granted.administrator):
        raise OnlyManagersTest
    if interaction.client.get_guild(context.server) is None:
        raise NotInServer
    await context.reply.show(Message([context.say("probe-running")]))
    results = await Probe(context.services, context.app.sender, interaction, context.say).run()
    message = report(results, context.say)
    if not await context.reply.revise(message):
        await context.reply.private(message)
