"""The welcome, `/help`, and chat that is no move."""

import re

import discord
import pytest

from bot.commands.registry import FEATURES, slash_commands
from bot.i18n.catalogue import LANGUAGES
from portside.tables.settings import HostNotes, PersonSettings, ServerSettings
from tests.bot.auctions import auction, mention, text
from tests.bot.club import answers, buttons, whispered
from tests.loopback.waiting import until


@pytest.fixture
def simulated_date(simcord_env, monkeypatch):
    """The simulator dates the bot's joining by a clock of its own."""
    monkeypatch.setattr("bot.services.utcnow", simcord_env.now)


def with_system_channel(club, name="New", may_post=True, **options):
    server = club.env.create_guild(name, **options)
    rights = discord.PermissionOverwrite(send_messages=may_post)
    channel = server.create_text_channel("general", overwrites={club.env.bot.user: rights})
    club.env.backend.edit_guild(server.id, {"system_channel_id": channel.id})
    return server, channel


async def joined(club, **options):
    server, channel = with_system_channel(club, **options)
    # The simulator tells of a new server as Discord tells of one that is back from an outage.
    bot = club.env.bot
    await bot.on_guild_join(bot.get_guild(server.id))
    await bot._maintenance.tasks.wait("welcome")
    await club.env.settle()
    return server, channel


def use_client_in(club, monkeypatch, locale):
    parsers = club.env.bot._connection.parsers
    parse = parsers["INTERACTION_CREATE"]
    monkeypatch.setitem(parsers, "INTERACTION_CREATE", lambda d: parse(d | {"locale": locale}))


def linked(message):
    return {path: int(known) for path, known in re.findall(r"</([\w -]+):(\d+)>", message.content)}


@pytest.mark.usefixtures("simulated_date")
class TestTheWelcome:
    async def test_it_comes_once(self, club):
        _, channel = await joined(club)
        [welcome] = channel.history()
        assert "Welcome to Portside" in welcome.content
        assert list(buttons(welcome)) == ["Play", "Learn", "Language"]
        assert list(linked(welcome)) == ["help"]
        await club.restart()
        await club.wait(700)
        assert len(channel.history()) == 1

    async def test_it_is_in_the_servers_language(self, club):
        _, channel = await joined(club, preferred_locale="tr")
        assert "hoş geldin" in channel.history()[0].content

    async def test_it_is_not_tried_where_the_bot_may_not_post(self, club):
        _, channel = await joined(club, may_post=False)
        await club.wait(700)
        assert not [c for c in club.env.http_requests if f"/{channel.id}/messages" in c.path]

    @pytest.mark.parametrize(("is_upgrade", "welcomes"), [(False, 1), (True, 0)])
    async def test_a_server_joined_before_the_start_gets_it_unless_that_is_an_upgrade(
        self, club, is_upgrade, welcomes
    ):
        _, channel = with_system_channel(club)
        await club.env.advance_time(5)
        assert not channel.history()
        await club.services.settings.erase(HostNotes, 0)
        if is_upgrade:
            await club.services.settings.change(HostNotes, commands="an earlier release's")
        await club.restart()
        await club.wait(1)
        assert len(channel.history()) == welcomes

    async def test_a_failed_post_is_tried_again(self, club):
        club.env.inject_error("POST", "/channels/*/messages", status=500)
        _, channel = await joined(club)
        assert not channel.history()
        await club.wait(5)
        assert len(channel.history()) == 1

    @pytest.fixture
    async def welcome(self, club):
        club.guild, club.channel = await joined(club)
        club.bystander = club.member("Newcomer")
        return club.channel.history()[0]

    @pytest.mark.parametrize(
        ("label", "taps"), [("Cartagena vs computer", 4), ("Lashtan Castle vs computer", 3)]
    )
    async def test_a_first_move_is_four_taps_away_at_most(self, club, welcome, label, taps):
        me = club.bystander
        [games] = answers(await me.click(welcome, label="Play"))
        await me.click(games, label=label)
        await club.wait(2)
        message = await club.board()
        made = 2
        if "My hand" in buttons(message):
            [message] = answers(await me.click(message, label="My hand"))
            made += 1
        move = next(c for c in buttons(message).values() if re.search(":(forward|sow) ", c))
        await me.click(message, custom_id=move)
        seat = (await club.table()).find(me.id)
        assert any(line.startswith(seat.name) for line in await club.lines())
        assert made + 1 == taps

    async def test_play_with_friends_opens_the_tappers_lobby(self, club, welcome):
        [games] = answers(await club.bystander.click(welcome, label="Play"))
        await club.bystander.click(games, label="Lashtan Castle with friends")
        table = await club.table()
        assert (table.setup.game, table.started) == ("lashtan", False)
        assert table.find(club.bystander.id) is not None

    async def test_learn_offers_both_games_even_beside_a_table(self, club, welcome):
        await club.slash(club.bystander, "play lashtan")
        [games] = answers(await club.bystander.click(welcome, label="Learn"))
        assert "Cartagena" in whispered(await club.bystander.click(games, label="Cartagena"))

    async def test_language_is_the_tappers_own_and_only_a_manager_may_set_the_servers(
        self, club, welcome
    ):
        role = club.guild.create_role("Boss", permissions=discord.Permissions(manage_guild=True))
        manager = club.member("Manager", roles=[role])
        settings = club.services.settings
        for member in (club.bystander, manager):
            [languages] = answers(await member.click(welcome, label="Language"))
            [chosen] = answers(await member.click(languages, label="Türkçe"))
            assert chosen.ephemeral and "hoş geldin" in chosen.content
            assert (await settings.of(PersonSettings, member.id)).language == "tr"
            assert (await settings.of(ServerSettings, club.guild.id)).language is None
            assert ("server-speaks:tr" in buttons(chosen).values()) == (member is manager)
        await manager.click(chosen, custom_id="server-speaks:tr")
        assert (await settings.of(ServerSettings, club.guild.id)).language == "tr"


@pytest.mark.parametrize("language", LANGUAGES)
async def test_help_links_real_commands_also_when_this_start_synced_none(club, language):
    await club.speak(language)
    calls = len(club.env.http_requests)
    await club.restart()
    assert not [c for c in club.env.http_requests[calls:] if c.path.endswith("/commands")]
    ids = {command.name: command.id for command in await club.env.bot.tree.fetch_commands()}
    slashes = slash_commands(club.services, FEATURES)
    me = club.members[0]
    for who, usable in ((me, slashes), (me.user, [s for s in slashes if s.in_dms])):
        [shown] = answers(await club.slash(who, "help"))
        links = linked(shown)
        assert {"play cartagena", "play lashtan", "holiday", "resign"} <= set(links)
        assert set(links) <= {slash.path for slash in usable}
        assert links == {path: ids[path.split()[0]] for path in links}


async def test_help_spells_commands_out_until_they_have_been_synced(club):
    await club.services.settings.change(HostNotes, command_ids={})
    assert "`/resign`" in whispered(await club.slash(club.bystander, "help"))


@pytest.mark.parametrize("is_playing", [False, True])
async def test_a_dm_that_is_no_move_gets_the_help(club, is_playing):
    me = (await club.start("cartagena"))[0] if is_playing else club.bystander
    [shown] = answers(await club.slash(me.user, "help"))
    for words in ("what is this?", "help", "very " * 100):
        await me.send_dm(words)
        assert club.dms(me)[-1].content == shown.content


async def test_a_dm_is_answered_in_the_clients_language_until_that_is_forgotten(club, monkeypatch):
    me = club.bystander
    with monkeypatch.context() as turkish:
        use_client_in(club, turkish, "tr")
        await club.slash(me, "rules")
    await club.restart()
    await me.send_dm("???")
    assert "Oyun başlat" in club.dms(me)[-1].content
    use_client_in(club, monkeypatch, "tr")
    await club.press(me, "forget", answers(await club.slash(me, "forget-me"))[0])
    assert not await club.services.database.read("SELECT * FROM settings WHERE owner = ?", me.id)
    await me.send_dm("???")
    assert "Start a game" in club.dms(me)[-1].content


@pytest.mark.parametrize(("words", "heading"), [("Merhaba", "Oyun başlat"), ("سلام", "شروع بازی")])
async def test_a_strangers_greeting_is_answered_in_its_language(club, words, heading):
    await club.bystander.send_dm(words)
    assert heading in club.dms(club.bystander)[-1].content


@pytest.mark.parametrize("words", ["how does this work?", ""])
async def test_a_mention_gets_one_line_with_help_and_that_is_cleared_away(club, words):
    await mention(club, club.bystander, words)
    line = club.public()[-1]
    assert "\n" not in line.content and list(buttons(line)) == ["Help"]
    assert "Start a game" in whispered(await club.members[0].click(line, label="Help"))
    await club.wait(70)
    await club.wait(1)
    assert line.id not in [message.id for message in club.public()]


@pytest.mark.asyncio(loop_scope="session")
async def test_a_note_is_cleared_away_when_the_bot_stops(harness):
    group = harness.group()
    harness.discord.say(group.people[0], group.channel, f"<@{harness.discord.bot.id}> hello")
    note = await until(lambda: next((m for m in group.channel.messages if m.buttons), None))
    await harness.ticks()
    await harness.bot.terminate()
    assert note not in group.channel.messages


async def test_an_onlookers_question_during_an_auction_gets_help(club):
    await auction(club)
    await mention(club, club.bystander, "what is this game")
    assert "Need a hand" in text(club.public()[-1])


async def test_a_remark_in_reply_to_a_board_costs_no_call(club, game):
    seated = await club.start(game)
    board = await club.board()
    calls = len(club.env.http_requests)
    for member in (*seated, club.bystander):
        for words in ("nice move", "gg", "💀", "I'm back", "güzel hamle"):
            await member.send(club.channel, words, reply_to=board)
    assert club.env.http_requests[calls:] == []
