"""Forgetting a person who asks, and a server that has removed the bot."""

from contextlib import suppress
from math import inf

from portside.games.refusals import GameOver
from portside.tables import clocks, seating
from portside.tables.door import Door
from portside.tables.refusals import TableUnreadable
from portside.tables.settings import PersonSettings, ServerSettings, Settings
from portside.tables.table import Ending
from storage import server_rows, standing_rows, table_rows

KEEP_SERVER = 30 * clocks.DAY


async def forget_person(door: Door, settings: Settings, person: int) -> None:
    """Their seats in running games go to computers, and finished games lose only their name."""
    running = await table_rows.seating(door.database, person)
    for table_id, name in await table_rows.naming(door.database, person):
        try:
            async with door.changing(table_id, visibly=table_id in running) as table:
                seating.forget(table, person)
        except TableUnreadable:
            await door.database.commit(table_rows.blot_out(table_id, person, name))
    await settings.erase(PersonSettings, person)
    await door.database.commit(standing_rows.erase(person))
    await door.database.scrub()


async def close_gone(door: Door, table_id: int) -> None:
    """Its channel is out of reach for good, so there is nobody to tell."""
    with suppress(GameOver, TableUnreadable):
        async with door.changing(table_id) as table:
            table.check_open()
            table.end(Ending.GONE)


async def leave_server(door: Door, server: int) -> None:
    for table_id in await table_rows.open_in(door.database, server):
        await close_gone(door, table_id)
    await door.database.commit(server_rows.mark_left(server, door.now()))


async def rejoin_server(door: Door, server: int) -> None:
    await door.database.commit(server_rows.mark_back(server))


async def reconcile_servers(door: Door, joined: set[int]) -> None:
    """Catch up with removals and invitations that came while the bot was down."""
    for server in await server_rows.known(door.database) - joined:
        await leave_server(door, server)
    for server in await server_rows.left_before(door.database, inf) & joined:
        await rejoin_server(door, server)


async def purge_servers(door: Door, settings: Settings) -> None:
    for server in await server_rows.left_before(door.database, door.now() - KEEP_SERVER):
        await settings.erase(ServerSettings, server)
        await door.erase_server(server)
        await door.database.scrub()
