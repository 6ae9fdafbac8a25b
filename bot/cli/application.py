"""The Discord application that a token belongs to."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import click
import discord

from bot.config import PORTAL, ConfigError, get_a_token
from bot.delivery import http
from bot.delivery.errors import UNDELIVERED
from bot.logs import cause, quieten_voice

BAD_TOKEN = 4004  # The gateway closes with this code when a token is reset while the bot runs.


class TokenRefused(ConfigError):
    def __init__(self) -> None:
        super().__init__(f"Discord refused DISCORD_TOKEN. {get_a_token()}")


class Unreachable(click.ClickException):
    def __init__(self, error: BaseException) -> None:
        super().__init__(
            f"Discord could not be reached ({cause(error)}). Check the network and try again."
        )


@contextmanager
def calling_discord() -> Iterator[None]:
    """A failure that nothing inside has handled becomes `TokenRefused` or `Unreachable`."""
    try:
        yield
    except (*UNDELIVERED, discord.ClientException, discord.GatewayNotFound) as error:
        if isinstance(error, discord.LoginFailure) or getattr(error, "code", 0) == BAD_TOKEN:
            raise TokenRefused from None
        raise Unreachable(error) from None


@asynccontextmanager
async def logged_in(token: str) -> AsyncIterator[discord.Client]:
    """A client that stays off the gateway, so it disturbs no running bot and counts as no login."""
    quieten_voice()
    intents = discord.Intents(guilds=True)
    with calling_discord():
        async with discord.Client(intents=intents, connector=http.Connector()) as client:
            await client.login(token)
            yield client


async def look_up(token: str) -> discord.AppInfo:
    async with logged_in(token) as client:
        assert client.application is not None
        return client.application


def may_read_chat(application: discord.AppInfo) -> bool:
    """Whether its Message Content intent is on, by the portal's switch or by Discord's review."""
    flags = application.flags
    return flags.gateway_message_content_limited or flags.gateway_message_content


def portal_page(application: discord.AppInfo, page: str) -> str:
    return f"{PORTAL}/{application.id}/{page}"


def portal_tasks(application: discord.AppInfo) -> list[str]:
    """What the host should change in Discord's portal, since a bot cannot."""
    bot_page = portal_page(application, "bot")
    tasks = []
    if application.interactions_endpoint_url:
        tasks.append(
            "Discord sends this bot's commands to another address, so none will work. Empty "
            f"Interactions Endpoint URL at {portal_page(application, 'information')}"
        )
    if application.bot_require_code_grant:
        tasks.append(
            f"The invite link will not work. Turn off Requires OAuth2 Code Grant at {bot_page}"
        )
    if application.bot_public:
        tasks.append(
            "Anyone can invite this bot to their own server. To keep it to yours, set Install Link "
            f"to None at {portal_page(application, 'installation')} and then turn off Public Bot "
            f"at {bot_page}"
        )
    return tasks
