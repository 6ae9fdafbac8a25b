"""Challenge, in the menu on a person's name."""

import discord

from bot.commands.opening import check_place, guest_of, usual_pace
from bot.delivery.components import submitted
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.messages.challenges import choose_challenge
from portside.tables import challenges
from portside.tables.players import Person
from portside.tables.setup import Pace, Setup

routes = Routes()


async def ask_what_to_play(context: Context, rival: discord.User) -> None:
    await _show_choices(context, guest_of(context, rival), await usual_pace(context))


routes.person_menus["menu-challenge"] = ask_what_to_play


@routes.control("challenge-pace")
async def choose_pace(context: Context, rival: int, *name: str) -> None:
    pace = Pace(submitted(context.interaction)[0] or "")
    await _show_choices(context, Person(rival, ":".join(name)), pace)


@routes.control("challenge")
async def challenge(
    context: Context, game_name: str, variant: str, pace: str, rival: int, *name: str
) -> None:
    await check_place(context)
    game = context.tables.games[game_name]
    options = game.options.model_validate({"variant": variant} if variant else {}).model_dump()
    setup = Setup(game=game_name, options=options, pace=Pace(pace), locale=context.server_locale)
    guest = Person(rival, ":".join(name))
    await context.open(
        challenges.setup(setup),
        context.channel,
        lambda table: challenges.seat_players(table, game, context.person, guest),
    )
    await context.reply.dismiss()


async def _show_choices(context: Context, rival: Person, pace: Pace) -> None:
    games = list(context.tables.games.values())
    await context.reply.show(choose_challenge(context.say, games, rival, pace))
