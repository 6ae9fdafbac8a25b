"""A data folder belongs to one Discord application, whose servers and messages it knows."""

from pathlib import Path

from bot.config import ConfigError, typed
from bot.services import Services
from portside.tables.settings import HostNotes
from storage import sent_rows


async def check(services: Services, application: int, move: bool) -> None:
    """With `move`, the folder passes to this application, which posts every board anew."""
    owner = (await services.settings.of(HostNotes)).application
    if move and owner != application:
        await services.database.commit(sent_rows.forget_messages())
        await services.settings.change(HostNotes, application=application)
    else:
        check_same(owner, application, services.database.file.parent)


def check_same(owner: int | None, application: int, folder: Path) -> None:
    if owner not in (None, application):
        raise ConfigError(
            f"DISCORD_TOKEN is the token of application {application}, but the games in {folder} "
            f"belong to application {owner}. Nothing has been changed. Use that one's token, or "
            "set PORTSIDE_DATA to another folder. To move these games to the new application on "
            f"purpose, start once with `{typed('run --new-application')}`."
        )


async def adopt(services: Services, application: int, joined: set[int]) -> bool:
    """Returns whether the folder is this application's. It is not guessed to be."""
    if (await services.settings.of(HostNotes)).application is None:
        known = await services.eraser.known_servers()
        if known and not known & joined:
            return False
        await services.settings.change(HostNotes, application=application)
    return True
