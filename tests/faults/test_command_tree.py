"""These walk the whole tree, so a new command or option is covered as soon as it is registered."""

import re

import discord
import pytest
from discord import app_commands

from bot.client import Portside
from bot.i18n.catalogue import LANGUAGES
from tests.faults.harness import say

pytestmark = pytest.mark.asyncio(loop_scope="session")


def walk(entries, path=()):
    """Every command, group and option, with the names that lead to it."""
    for entry in entries:
        yield (*path, entry["name"]), entry
        yield from walk(entry.get("options", ()), (*path, entry["name"]))


class AsTurkish(app_commands.Translator):
    """Discord has no Persian, so each language is read through a locale that it does have."""

    def __init__(self, words):
        self.words = words

    async def translate(self, string, locale, context):
        key = string.extras.get("key")
        return self.words(key) if key and locale == discord.Locale.turkish else None


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_command_and_option_has_real_help(tmp_path, language):
    bot = Portside(tmp_path)
    translator = AsTurkish(bot.services.words(language).plain)
    slashes = bot.tree.get_commands(type=discord.AppCommandType.chat_input)
    entries = dict(walk([await c.get_translated_payload(bot.tree, translator) for c in slashes]))
    assert {("move", "move"), ("play", "cartagena", "variant")} <= entries.keys()
    for path, entry in entries.items():
        text = entry["description_localizations"]["tr"]
        assert len(re.findall(r"\w", text)) >= 4 and len(text) <= 100, (path, text)
        assert not re.search(r"command-|\{|\?\?\?", text), (path, text)
        assert (text == entry["description"]) == (language == "en"), (path, text)


async def test_discord_is_given_the_turkish_help(harness):
    for path, entry in walk(c for c in harness.discord.commands.values() if c["type"] == 1):
        assert entry["description_localizations"]["tr"] != entry["description"], path


async def test_a_servers_command_is_not_run_in_a_dm(harness):
    user = harness.group().people[0]
    answer = await harness.discord.slash(user, user.dm, "settings server").reply()
    assert answer.content == say("refused-servers-only")
