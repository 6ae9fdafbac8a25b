"""These walk the whole tree, so a new command or option is covered as soon as it is registered."""

import re

import discord
import pytest
from discord import app_commands

from bot.client import Portside
from bot.i18n.catalogue import LANGUAGES
from portside.games.lashtan.state import Phase
from tests.loopback.commands import GROUP, SUB_COMMAND
from tests.loopback.harness import say
from tests.loopback.permissions import MODERATOR
from tests.loopback.switches import REFUSED

pytestmark = pytest.mark.asyncio(loop_scope="session")


def walk(entries, path=()):
    """Every command, group and option, with the names that lead to it."""
    for entry in entries:
        yield (*path, entry["name"]), entry
        yield from walk(entry.get("options", ()), (*path, entry["name"]))


def runnable(commands):
    """Each slash command that can be sent, with its options."""
    for path, entry in walk(commands):
        options = entry.get("options", [])
        is_command = entry["type"] == SUB_COMMAND
        if is_command and not any(option["type"] in (SUB_COMMAND, GROUP) for option in options):
            yield " ".join(path), options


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


async def situations(harness):
    """Tables at which, between them, every option has something to suggest."""
    for variant in ("jamaica", "tortuga"):
        group = await harness.game("cartagena", variant=variant)
        await group.play_until(lambda table: table.played >= 10)
        yield group
    yield await harness.game("lashtan")
    group = harness.group(people=3)
    for ship, owner in (await group.auction(ships=2)).items():
        for user in group.people:
            verb, rent = ("ask", "40%") if user is owner else ("offer", "3")
            await group.slash(user, f"lease {verb}", ship=str(ship), rent=rent).reply()
    yield group
    group = await harness.game("lashtan", variant="advanced")
    await group.play_until(lambda table: table.match.state.phase == Phase.CASTLE)
    yield group


async def suggestions(group, user, path, options):
    """Each option's, beside the required options alone, and beside all that have suggestions."""
    ask = group.discord.autocomplete
    filled = {}
    offered = [option["name"] for option in options if option.get("autocomplete")]
    required = {option["name"] for option in options if option.get("required")}
    for option in options:
        if (name := option["name"]) in offered:
            typing = await ask(user, group.channel, path, **filled, **{name: ""})
            if typing.choices:
                filled[name] = typing.choices[0]["value"]
        elif name in required:
            filled[name] = option["choices"][0]["value"] if "choices" in option else "1"
    if not required <= filled.keys():
        return
    for name in offered:
        for beside in {frozenset(names - {name}) for names in (required, filled.keys())}:
            others = {key: filled[key] for key in beside}
            typing = await ask(user, group.channel, path, **others, **{name: ""})
            for choice in typing.choices:
                yield name, typing, choice


async def test_every_suggestions_label_means_its_value(harness):
    discord = harness.discord
    worked = set()
    misread = []
    commands = [
        (path, options)
        for path, options in runnable(discord.commands.values())
        if any(option.get("autocomplete") for option in options)
    ]

    async def compare(group, user, language):
        for path, options in commands:
            async for name, typing, choice in suggestions(group, user, path, options):
                if (key := (language, path, name, choice["name"])) in worked:
                    continue
                sent = [discord.accept(typing, choice, as_label) for as_label in (False, True)]
                by_value, by_label = [(await each.reply()).content for each in sent]
                if by_label != by_value:
                    misread.append((*key, choice["value"], by_label))
                if REFUSED not in by_value:
                    worked.add(key)

    async for group in situations(harness):
        for language in LANGUAGES:
            for user in group.people:
                user.guilds[harness.guild] = MODERATOR
                await group.slash(user, "settings me", language=language).reply()
                with harness.switches.on("dry run"):
                    await compare(group, user, language)
    assert not misread, "\n".join(map(str, misread))
    assert {key[:3] for key in worked} == {
        (language, path, option["name"])
        for language in LANGUAGES
        for path, options in commands
        for option in options
        if option.get("autocomplete")
    }, "`situations` has no table at which one of these options suggests something that works"
