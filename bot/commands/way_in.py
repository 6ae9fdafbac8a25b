"""`/help`, and the buttons of the welcome."""

from bot.commands import play
from bot.commands.settings import server_settings
from bot.framework.base_context import BaseContext
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.i18n.catalogue import LANGUAGES
from bot.messages import way_in
from bot.messages.message import Button, Message, code
from portside.tables.refusals import Stale
from portside.tables.settings import HostNotes, PersonSettings, ServerSettings

routes = Routes()


@routes.command("help", in_dms=True)
@routes.control("help")
async def show_help(context: Context) -> None:
    await context.reply.show(await overview(context))


@routes.control("games-to-play")
async def offer_games(context: Context) -> None:
    games = context.services.presenters
    await context.reply.show(way_in.which_game(games, bool(context.server), context.say))


@routes.control("play-now")
async def play_now(context: Context, game: str, rivals: str) -> None:
    if rivals == "computer":
        await play.play_alone(context, game)
    else:
        await play.play_command(context.tables.games[game]).handler(context)


@routes.control("rules-of-games")
async def offer_rules(context: Context) -> None:
    """Unlike `/rules`, this asks even where a game is being played."""
    await context.reply.show(way_in.which_rules(context.services.presenters, context.say))


@routes.control("languages")
async def offer_languages(context: Context) -> None:
    languages = map(context.services.words, LANGUAGES)
    await context.reply.show(way_in.which_language(languages, context.say))


@routes.control("speak")
async def speak(context: Context, language: str) -> None:
    """The choice is the tapper's own. A manager is then offered it for the server too."""
    if language not in LANGUAGES:
        raise Stale
    services = context.services
    await services.settings.change(PersonSettings, context.person.id, language=language)
    await context.read_settings()
    context.reply.say = say = context.say
    command_ids = (await services.settings.of(HostNotes)).command_ids
    welcome = way_in.welcome(services.presenters, command_ids, say)
    controls = list(welcome.controls)
    server = await services.settings.of(ServerSettings, context.server)
    is_manager = context.server and context.interaction.permissions.manage_guild
    if is_manager and server.language != language:
        controls.append(Button(say("button-for-server"), code("server-speaks", language), row=1))
    await context.reply.show(Message([say("language-chosen"), *welcome.lines], controls))
    for table in await context.tables.of_person(context.person.id):
        context.show_again(table)


@routes.control("server-speaks")
async def server_speaks(context: Context, language: str) -> None:
    if language not in LANGUAGES:
        raise Stale
    await server_settings(context, language=language)


async def overview(context: BaseContext) -> Message:
    services = context.services
    command_ids = (await services.settings.of(HostNotes)).command_ids
    return way_in.overview(services.presenters, command_ids, bool(context.server), context.say)
