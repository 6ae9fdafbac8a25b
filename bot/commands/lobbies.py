"""The lobby's controls, and Rematch."""

from typing import Any

import discord

from bot.commands.opening import open_table, people_among
from bot.delivery.components import submitted
from bot.framework.context import Context
from bot.framework.routes import Routes
from portside.games.game import AnyGame
from portside.tables import guests, lobby, rematch
from portside.tables.players import Person
from portside.tables.refusals import NotSeated, Stale
from portside.tables.table import Table

routes = Routes()


@routes.control("join")
async def join(context: Context, table_id: int) -> None:
    seen = await context.table(table_id)
    game = await _game(context, table_id)
    last = await context.tables.get(seen.setup.rematch_of) if seen.setup.rematch_of else None

    def change(table: Table) -> None:
        lobby.join(table, game, context.person)
        if last:
            rematch.start_if_complete(table, game, last)
        elif table.setup.challenge and len(table.people) > 1 and not lobby.invited(table):
            lobby.start(table, game, context.person.id)

    table = await context.change_table(table_id, change)
    if table.channel != context.channel:
        await context.reply.note(context.say("joined-thread", link=f"<#{table.channel}>"))


@routes.control("stand-up")
async def stand_up(context: Context, table_id: int) -> None:
    await context.change_table(table_id, lambda t: lobby.leave(t, context.person.id))


@routes.control("computers")
async def change_computers(context: Context, table_id: int, before: int, after: int) -> None:
    game = await _game(context, table_id)
    person = context.person.id
    await context.change_table(
        table_id, lambda table: lobby.change_computers(table, game, person, before, after)
    )


@routes.control("rated")
async def set_rated(context: Context, table_id: int, rated: int) -> None:
    person = context.person.id
    await context.change_table(table_id, lambda t: lobby.set_rated(t, person, bool(rated)))


@routes.control("start")
async def start(context: Context, table_id: int) -> None:
    game = await _game(context, table_id)
    await context.change_table(table_id, lambda t: lobby.start(t, game, context.person.id))


@routes.control("invite")
async def invite(context: Context, table_id: int, version: int) -> None:
    """The version makes the picker a new one after each use, so that it comes back empty."""
    game = await _game(context, table_id)
    people = _picked(context.interaction)
    await context.change_table(
        table_id, lambda table: guests.invite(table, game, context.person.id, people)
    )


@routes.control("decline-invitation")
async def decline(context: Context, table_id: int) -> None:
    await context.change_table(table_id, lambda t: guests.decline(t, context.person.id))


@routes.control("remove")
async def remove(context: Context, table_id: int, version: int) -> None:
    person = int(submitted(context.interaction)[0] or 0)
    await context.change_table(table_id, lambda t: guests.remove(t, context.person.id, person))


@routes.control("rematch")
async def play_again(context: Context, table_id: int) -> None:
    """The first press invites the other players, and their presses accept."""
    last = await context.table(table_id)
    latest = await context.table()
    if all(person.id != context.person.id for person in rematch.people(last)):
        raise NotSeated
    game = await _game(context, table_id)
    rematched = latest.setup.rematch_of == last.id
    practised = latest.setup.start is not None  # Someone went on alone from a position.
    if rematched and not latest.ending:
        await join(context, latest.id)
    elif latest.id == last.id or practised or (rematched and not latest.started):
        await open_table(
            context,
            rematch.setup(last),
            lambda table: rematch.seat_players(table, game, last, context.person),
        )
    else:
        raise Stale


async def _game(context: Context, table_id: int) -> AnyGame:
    return context.tables.games[(await context.table(table_id)).setup.game]


def _picked(interaction: discord.Interaction[Any]) -> list[Person]:
    data: Any = interaction.data
    users = data["resolved"]["users"]
    members = data["resolved"].get("members", {})
    picked = []
    for key in data["values"]:
        user = users[key]
        nick = members.get(key, {}).get("nick")
        name = nick or user.get("global_name") or user["username"]
        picked.append((int(key), name, bool(user.get("bot"))))
    return people_among(picked)
