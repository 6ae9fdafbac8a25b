"""`portside setup`, which a first `portside run` at a terminal goes through too."""

import asyncio
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Awaitable
from pathlib import Path

import click
import discord

from bot.cli.application import (
    TokenRefused,
    Unreachable,
    logged_in,
    look_up,
    may_read_chat,
    portal_page,
    portal_tasks,
)
from bot.cli.env_file import save_token
from bot.cli.errors import explained
from bot.client import PERMISSIONS
from bot.config import ENV_FILE, PORTAL, Config, ConfigError, bare_token, load_config, typed
from bot.delivery.errors import UNDELIVERED
from bot.logs import cause
from renderers.icon import icon_png

DESCRIPTION = "Play Cartagena and Lashtan Castle with friends, or against computers. Type /play."
SCOPES = ["applications.commands", "bot"]
WHERE_TO_GET_ONE = f"""
Portside needs a token, which is a bot's password for Discord. To get one:

  1. Open {PORTAL}
  2. Press New Application and name your bot, or open one that you made before.
  3. Open its Bot page, press Reset Token, and copy the token.

Paste it here and press Enter. Nothing shows as you paste. Ctrl+C stops."""
ABOUT_CHAT = (
    "If the bot may read chat, players can haggle in Lashtan Castle's auctions by just typing "
    '"40%", with no need to reply to the bot or press a button. Discord then sends it every '
    "message in the channels that it can see, but it uses only players' words during an auction, "
    "and stores none."
)


def setup() -> None:
    with explained():
        if not at_terminal():
            raise ConfigError("Set-up asks questions, so run it at a terminal.")
        application = guide(load_config())
    click.echo(f"\n{invitation(application.id)}\n")
    _say(f"Start the bot with `{typed('run')}`. If it is running, stop it first.")


def invitation(application: int) -> str:
    link = discord.utils.oauth_url(application, permissions=PERMISSIONS)
    return f"Invite the bot to a server with this link:\n{link}"


def at_terminal() -> bool:
    return os.isatty(0) and os.isatty(1)


def guide(config: Config) -> discord.AppInfo:
    """The token is saved last, so that a run that is cut short begins with the questions again."""
    try:
        saved = config.discord_token and config.token()
        token, application = _working_token(saved or None)
        _say(f"Discord accepts the token. Your bot's name is {application.name}.\n")
        _say(ABOUT_CHAT)
        reads_chat = click.confirm("May the bot read chat?", default=may_read_chat(application))
        click.echo()
        asyncio.run(_prepare(token, reads_chat))
    except (click.Abort, KeyboardInterrupt):
        click.echo("\nSet-up was stopped, and .env is as it was. The same command begins it again.")
        sys.exit(1)
    if token != saved:
        save_token(token)
        _say(f"The token is saved in {ENV_FILE.absolute()}, which only you can read.")
        _say("Always start Portside from this folder.")
    _say(f"To change your answer about chat, or the token, run `{typed('setup')}`.")
    _name_what_is_left(application)
    return application


def _working_token(saved: str | None) -> tuple[str, discord.AppInfo]:
    if saved:
        try:
            return saved, _try(saved)
        except TokenRefused:
            if os.environ.get("DISCORD_TOKEN"):
                raise ConfigError(
                    "Discord refused the DISCORD_TOKEN that is set in your environment, which "
                    "overrides .env. Change or remove it there."
                ) from None
            _say("Discord refused the token in .env. It may have been reset.")
    elif Path(".env.txt").exists():
        _say("Portside reads .env, not .env.txt. If your token is in that file, rename it.")
    click.echo(WHERE_TO_GET_ONE)
    while True:
        try:
            token = _pasted_token(click.prompt("Token", hide_input=True))
            return token, _try(token)
        except ValueError as error:
            _say(f"That is not a token: {error}.")
        except TokenRefused:
            _say("Discord refused that token. Press Reset Token again, and paste the new one.")


def _pasted_token(pasted: str) -> str:
    token = bare_token(re.sub(r"(?i)^\s*DISCORD_TOKEN\s*=", "", pasted))
    if token.count(".") != 2:
        raise ValueError(
            "a token has three parts joined by dots. Copy it once from the Bot page, and not the "
            "client secret, public key or application id"
        )
    return token


def _try(token: str) -> discord.AppInfo:
    while True:
        try:
            return asyncio.run(look_up(token))
        except Unreachable as error:
            _say(error.message)
            click.confirm("Try again?", default=True, abort=True)


async def _prepare(token: str, reads_chat: bool) -> None:
    """Whatever the host has chosen already is left alone."""
    async with logged_in(token) as client:
        application = client.application
        assert application and client.user
        if not application.icon:
            await _set("the icon", application.edit(icon=icon_png()))
        if not client.user.avatar and not application.icon:
            await _set("the bot's picture", client.user.edit(avatar=icon_png()))
        if not application.description:
            await _set("the description", application.edit(description=DESCRIPTION))
        if _link_omits_the_bot(application):
            await _set("Discord's own install link to add the bot", _mend_link(application))
        if reads_chat != may_read_chat(application):
            await _switch_chat(application, reads_chat)


async def _set(what: str, call: Awaitable[object]) -> None:
    try:
        await call
        _say(f"Set {what}.")
    except UNDELIVERED as error:
        _say(f"Could not set {what} ({cause(error)}). The bot works without that.")


def _link_omits_the_bot(application: discord.AppInfo) -> bool:
    """A new application's does, and commands without the bot cannot post a board."""
    config = application.guild_integration_config
    link = config.oauth2_install_params if config else None
    return link is not None and "bot" not in link.scopes


async def _mend_link(application: discord.AppInfo) -> None:
    """To name only servers also stops people from installing it for themselves."""
    await application.edit(guild_install_scopes=SCOPES, guild_install_permissions=PERMISSIONS)


async def _switch_chat(application: discord.AppInfo, on: bool) -> None:
    """The three limited intents are the only flags that a bot can set, and are set together."""
    flags = discord.ApplicationFlags(
        gateway_presence_limited=application.flags.gateway_presence_limited,
        gateway_guild_members_limited=application.flags.gateway_guild_members_limited,
        gateway_message_content_limited=on,
    )
    try:
        switched = may_read_chat(await application.edit(flags=flags)) == on
    except UNDELIVERED:
        switched = False
    state = "on" if on else "off"
    if switched:
        _say(f"Switched reading chat {state}.")
    else:
        _say(
            f"Discord would not switch reading chat {state}. Turn Message Content Intent {state} "
            f"at {portal_page(application, 'bot')} and then restart the bot."
        )


def _name_what_is_left(application: discord.AppInfo) -> None:
    tasks = portal_tasks(application)
    if not application.privacy_policy_url:
        tasks.append(
            "Discord asks every bot for a privacy policy. Publish docs/privacy.md from Portside's "
            "source, and give its address as Privacy Policy URL at "
            f"{portal_page(application, 'information')}"
        )
    if tasks:
        click.echo("\nDiscord lets only you do the rest, now or later:")
    for task in tasks:
        _say(task, bullet="  - ")


def _say(text: str, bullet: str = "") -> None:
    """Wrapped at spaces alone, so that a link stays whole."""
    wrapped = textwrap.fill(
        text,
        min(shutil.get_terminal_size().columns, 100) - 1,
        initial_indent=bullet,
        subsequent_indent=" " * len(bullet),
        break_long_words=False,
        break_on_hyphens=False,
    )
    click.echo(wrapped + "\n" * text.endswith("\n"))
