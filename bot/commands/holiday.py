"""`/holiday`."""

from discord.app_commands import Range

from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.i18n.text import pages
from bot.messages.message import MAX_TEXT, Message
from portside.tables import clocks
from portside.tables.holidays import MAX_DAYS

routes = Routes()


@routes.command("holiday", in_dms=True)
async def holiday(context: Context, days: Range[int, 0, MAX_DAYS]) -> None:
    services = context.services
    say = context.say
    holidays = await services.holidays.take(context.person.id, days)
    now = services.clock.now()
    lines = [say("holiday-over")]
    if current := holidays.current(now):
        ends = round(services.wall_clock.now() + current.ends - now)
        lines = [say("holiday-begun", when=say.latin(f"<t:{ends}:f>")), say("holiday-ends-early")]
    lines.append(say("holiday-days-left", days=holidays.days_left(now)))
    timed = [t for t in await context.running_games() if t.setup.pace in clocks.TURN]
    if current and (unstopped := [table for table in timed if not clocks.takes_holidays(table)]):
        lines.append(say("holiday-not-for"))
        lines += [f"- {context.table_view(table).where}" for table in unstopped]
    await context.reply.private(Message(pages(lines, MAX_TEXT)[0]))
