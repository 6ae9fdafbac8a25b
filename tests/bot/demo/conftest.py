import asyncio
import logging
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot.demo.bot_adapter import BotAdapter
from bot.demo.launch import opened
from bot.demo.server import serving
from tests.bot.demo.one_screen import launch
from tests.bot.demo.visitors import Browser, Visitor

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


@pytest.fixture
def language():
    return "en"


def add_commands(tree):
    """Each kind of answer and option that the page offers, whatever the games use."""

    @tree.client.event
    async def on_interaction(interaction, route=tree.client.on_interaction):
        if not interaction.data.get("custom_id", "").startswith("test-"):
            await route(interaction)

    @tree.context_menu(name="Wave")
    async def wave(interaction: discord.Interaction, person: discord.User):
        await interaction.response.send_message(f"Waved at {person.name}")

    @tree.command()
    async def gift(
        interaction: discord.Interaction, to: discord.User, coins: int, wrap: bool = False
    ):
        await interaction.response.send_message(f"{coins} for {to.name}, {wrap}", ephemeral=True)

    @tree.command()
    async def ponder(interaction: discord.Interaction):
        await interaction.response.defer(ephemeral=True)
        await tree.client.enough.wait()
        await interaction.delete_original_response()

    @tree.command()
    async def survey(interaction: discord.Interaction):
        await interaction.response.send_modal(Survey(custom_id="test-survey"))


class Survey(discord.ui.Modal, title="Survey"):
    motto = discord.ui.Label(text="Motto", component=discord.ui.TextInput())
    friend = discord.ui.Label(text="Friend", component=discord.ui.UserSelect())

    async def on_submit(self, interaction):
        friend = self.friend.component.values[0].name
        await interaction.response.send_message(f"{friend}: {self.motto.component.value}")


@pytest.fixture
async def demo(tmp_path, language, caplog):
    adapter = BotAdapter(tmp_path, language, think_seconds=0)
    adapter.bot.enough = asyncio.Event()
    add_commands(adapter.bot.tree)
    ready = asyncio.Future()
    done = asyncio.Event()

    async def serve():
        """simcord must be entered and left in one task."""
        async with opened(adapter) as chat, serving(chat, None) as address:
            ticking = asyncio.create_task(chat.keep_time())
            channel = adapter.bot.get_channel(chat.channel.id)
            ready.set_result(SimpleNamespace(chat=chat, address=address, channel=channel))
            await done.wait()
            async with chat.turn():
                ticking.cancel()

    server = asyncio.create_task(serve())
    await asyncio.wait([ready, server], return_when=asyncio.FIRST_COMPLETED)
    yield ready.result() if ready.done() else server.result()
    done.set()
    await server
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def visitor(demo):
    async with aiohttp.ClientSession() as http, http.ws_connect(demo.address + "socket") as socket:
        visitor = Visitor(http, socket)
        await visitor.ask("look")
        yield visitor


@pytest.fixture
def screen():
    return "phone"


@pytest.fixture
async def browser(demo, screen):
    from playwright.async_api import async_playwright  # `make test` does not install it

    async with async_playwright() as driver:
        chromium = await launch(driver)
        page = await chromium.new_page(**PHONE if screen == "phone" else DESKTOP)
        page.set_default_timeout(60_000)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(demo.address)
        browser = Browser(page, touch=screen == "phone")
        await browser.settle()
        yield browser
        await chromium.close()
        assert errors == []
