"""`/settings` and `/forget-me`."""

from typing import TYPE_CHECKING, Literal

from bot.commands.routes import Routes
from bot.commands.visit import Visit
from bot.i18n.catalogue import LANGUAGES
from bot.messages.message import Button, Message
from portside.games.refusals import Refusal
from portside.tables import erasing
from portside.tables.settings import PersonSettings, ServerSettings
from portside.tables.table import Pace

routes = Routes()

AUTOMATIC = "auto"

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[(AUTOMATIC, *LANGUAGES)]


class ManagersOnly(Refusal):
    pass


@routes.command("settings me", in_dms=True)
async def my_settings(
    visit: Visit,
    language: Language | None = None,
    dms: bool | None = None,
    pings: bool | None = None,
    text_board: bool | None = None,
) -> None:
    if changes := _given(language=language, dms=dms, pings=pings, text_board=text_board):
        await visit.house.settings.change(PersonSettings, visit.person.id, **changes)
        await visit.read_settings()
    visit.reply.say = say = visit.say
    shown = visit.chosen.model_dump() | {"language": _name(visit, visit.chosen.language)}
    await visit.reply.note(say("settings-me", **shown))
    if changes:
        for table in await visit.my_tables():
            await visit.bot.publisher.publish(table.id)  # their hands follow the settings


@routes.command("settings server")
async def server_settings(
    visit: Visit, language: Language | None = None, pace: Pace | None = None
) -> None:
    settings, granted = visit.house.settings, visit.interaction.permissions
    changes = _given(language=language, pace=pace)
    if not visit.server or (changes and not (granted.manage_guild or granted.administrator)):
        raise ManagersOnly
    if changes:
        await settings.change(ServerSettings, visit.server, **changes)
    chosen = await settings.of(ServerSettings, visit.server)
    shown = {"language": _name(visit, chosen.language), "pace": visit.say(f"choice-{chosen.pace}")}
    await visit.reply.note(visit.say("settings-server", **shown))


@routes.command("forget-me", in_dms=True)
async def ask_to_forget(visit: Visit) -> None:
    erase = Button(visit.say("button-forget"), "forget", "danger")
    keep = Button(visit.say("button-keep"), "keep")
    await visit.reply.private(Message([visit.say("forget-confirm")], [erase, keep]))


@routes.control("forget")
async def forget(visit: Visit) -> None:
    running = await visit.my_tables()
    await erasing.forget_person(visit.door, visit.house.settings, visit.person.id)
    await visit.reply.show(Message([visit.say("forget-done")]))
    for table in running:
        await visit.bot.publisher.publish(table.id)
    await visit.house.database.scrub()  # publishing has just dropped their DMs' ids


@routes.control("keep")
async def keep(visit: Visit) -> None:
    await visit.reply.show(Message([visit.say("forget-kept")]))


def _given(**options: object) -> dict[str, object]:
    return {name: None if v == AUTOMATIC else v for name, v in options.items() if v is not None}


def _name(visit: Visit, language: str | None) -> str:
    return visit.house.words(language)("language") if language else visit.say("choice-auto")
