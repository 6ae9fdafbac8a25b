"""The lobby's controls, and Rematch."""

from typing import Any

import discord

from bot.commands.opening import accept_challenge, open_table, people_among
from bot.delivery.components import submitted
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.messages.lobby import options_message
from portside.games.game import AnyGame
from portside.games.refusals import Refusal
from portside.tables import challenges, guests, lobby, rematch, starting
from portside.tables.players import Person
from portside.tables.service import Change
from portside.tables.table import Table
from portside.tables.table_limits import TableLink

routes = Routes()


class RematchIsThere(Refusal):
    table: TableLink


@routes.control("join")
async def join(context: Context, table_id: int) -> None:
    await _join(context, await context.table(table_id))


async def take_seat(context: Context, seen: Table) -> Table:
    game = context.tables.games[seen.setup.game]
    last = await context.tables.get(seen.setup.rematch_of) if seen.setup.rematch_of else None

    def change(table: Table) -> None:
        lobby.join(table, game, context.person)
        if last:
            rematch.keep_order(table, last)

    if challenges.holds_channel(seen):
        return await context.change(seen, change)
    return await accept_challenge(context, seen, change)


@routes.control("stand-up")
async def stand_up(context: Context, table_id: int) -> None:
    await context.change_table(table_id, lambda t: lobby.leave(t, context.person.id))


@routes.control("start")
async def start(context: Context, table_id: int) -> None:
    game = await _game(context, table_id)
    await context.change_table(table_id, lambda t: starting.start(t, game, context.person.id))


@routes.control("still-here")
async def still_here(context: Context, table_id: int) -> None:
    await context.change_table(table_id, lambda t: starting.confirm(t, context.person.id))


@routes.control("decline-invitation")
async def decline(context: Context, table_id: int) -> None:
    await context.change_table(table_id, lambda t: guests.decline(t, context.person.id))


@routes.control("lobby-options")
async def show_options(context: Context, table_id: int) -> None:
    table = await context.table(table_id)
    lobby.check_seated(table, context.person.id)
    await context.reply.private(options_message(context.table_view(table)))


@routes.control("computers")
async def change_computers(context: Context, table_id: int, before: int, after: int) -> None:
    game = await _game(context, table_id)
    person = context.person.id
    await _adjust(
        context, table_id, lambda t: lobby.change_computers(t, game, person, before, after)
    )


@routes.control("rated")
async def set_rated(context: Context, table_id: int, rated: int) -> None:
    await _adjust(context, table_id, lambda t: lobby.set_rated(t, context.person.id, bool(rated)))


@routes.control("invite")
async def invite(context: Context, table_id: int, version: int) -> None:
    """The version makes the picker a new one after each use, so that it comes back empty."""
    game = await _game(context, table_id)
    people = _picked(context.interaction)
    await _adjust(context, table_id, lambda t: guests.invite(t, game, context.person.id, people))


@routes.control("remove")
async def remove(context: Context, table_id: int, version: int) -> None:
    person = int(submitted(context.interaction)[0] or 0)
    await _adjust(context, table_id, lambda t: guests.remove(t, context.person.id, person))


@routes.control("rematch")
async def play_again(context: Context, table_id: int) -> None:
    """The first press invites the other players, and their presses accept."""
    last = await context.table(table_id)
    person = context.person
    rematch.check_played(last, person.id)
    game = await _game(context, table_id)
    lobbies = await context.tables.lobbies(context.server) if context.server else []
    known = [*await context.tables.of_person(person.id), *lobbies]
    again = next((table for table in known if table.setup.rematch_of == last.id), None)
    if again and again.find(person.id) is None:
        await _join(context, again)
    elif again or context.channel != last.channel:
        raise RematchIsThere(TableLink((again or last).channel))
    else:
        await open_table(
            context, rematch.setup(last), lambda t: rematch.seat_players(t, game, last, person)
        )


async def _join(context: Context, seen: Table) -> None:
    table = await take_seat(context, seen)
    if table.channel != context.channel:
        await context.reply.note(context.say("joined-thread", link=f"<#{table.channel}>"))


async def _adjust(context: Context, table_id: int, change: Change) -> None:
    """The private options follow their own change, and go once there is nothing left to choose."""
    table = await context.change_table(table_id, change)
    if not context.reply.on_ephemeral:
        return
    if table.started or table.ending:
        await context.reply.dismiss()
    else:
        await context.reply.show(options_message(context.table_view(table)))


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
