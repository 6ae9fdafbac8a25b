"""What people and servers have chosen, and what the bot remembers of itself."""

import asyncio
import logging
from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar, Literal, ParamSpec, TypeVar

from pydantic import BaseModel

from portside.tables.setup import Pace
from storage import setting_rows
from storage.database import Database

log = logging.getLogger(__name__)

REMEMBERED = 100_000

# This says when a new table gets a thread of its own.
Threads = Literal["when-busy", "always", "never"]


class SettingsGroup(BaseModel, frozen=True):
    scope: ClassVar[str]


class PersonSettings(SettingsGroup, frozen=True):
    scope = "person"
    language: str | None = None
    locale: str | None = None  # Their Discord was last seen in this language.
    dms: bool = True
    pings: bool = True
    text_board: bool = False


class ServerSettings(SettingsGroup, frozen=True):
    scope = "server"
    language: str | None = None
    pace: Pace = Pace.DAILY
    threads: Threads = "when-busy"
    role: int | None = None  # This role is pinged when a public lobby opens.
    welcomed: bool = False


class HostNotes(SettingsGroup, frozen=True):
    scope = "host"
    commands: str = ""  # This is a digest of the commands that were last synced.
    command_ids: dict[str, int] = {}  # Discord gave these, by name, at that sync.
    welcomes_from: float | None = None  # A server that was joined before this time is not new.
    application: int | None = None  # The data belongs to this Discord application.
    uptime: float | None = None


Kind = TypeVar("Kind", bound=SettingsGroup)
Fields = ParamSpec("Fields")


class Settings:
    """Settings are read for every message, so they are cached. Only this process writes them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[tuple[str, int], Any] = {}
        self._changing = asyncio.Lock()

    async def of(self, kind: type[Kind], owner: int = 0) -> Kind:
        if (kind.scope, owner) not in self._known:
            body = await setting_rows.load(self._database, kind.scope, owner)
            if len(self._known) >= REMEMBERED:
                self._known.clear()
            self._known.setdefault((kind.scope, owner), _parse(kind, body))
        chosen: Kind = self._known[kind.scope, owner]
        return chosen

    async def owners(self, kind: type[SettingsGroup]) -> list[int]:
        return await setting_rows.owners(self._database, kind.scope)

    async def change(
        self,
        kind: Callable[Fields, Kind],
        owner: int = 0,
        *_: Fields.args,
        **changes: Fields.kwargs,
    ) -> Kind:
        """`kind` is a group's class, so mypy checks the changes against that group's fields."""
        given = kind(*_, **changes)
        update = {name: getattr(given, name) for name in changes}
        async with self._changing:
            chosen = (await self.of(type(given), owner)).model_copy(update=update)
            body = chosen.model_dump_json()
            await self._database.commit(setting_rows.save(given.scope, owner, body))
            self._known[given.scope, owner] = chosen
        return chosen

    async def erase(self, kind: type[SettingsGroup], owner: int) -> None:
        async with self._changing:
            await self._database.commit(setting_rows.erase(kind.scope, owner))
            self._known.pop((kind.scope, owner), None)


@lru_cache
def _parse(kind: type[SettingsGroup], body: str) -> SettingsGroup:
    """Most people have chosen alike, and can share one copy."""
    try:
        return kind.model_validate_json(body)
    except ValueError:
        log.warning("A %s's settings are unreadable, so the defaults stand in", kind.scope)
        return kind()
