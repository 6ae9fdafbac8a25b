"""Test this channel names each fault, and leaves nothing but an archived thread."""

import re

import pytest

from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.i18n.text import size
from bot.messages.probe import Finding, Result, report
from renderers.emoji import emoji_files
from tests.bot.i18n.catalogues import patterns
from tests.loopback import permissions as may
from tests.loopback.faults import BANNED, DELAY, RESET, RESET_AFTER
from tests.loopback.harness import notes, say
from tests.loopback.messages import Message
from tests.loopback.rate_limits import Limit
from tests.loopback.waiting import until

on_loopback = pytest.mark.asyncio(loop_scope="session")

POST = r"POST /channels/\d+/messages$"
THREAD = "POST .*/threads"


class Manager:
    def __init__(self, harness, permissions=may.MODERATOR):
        self.harness = harness
        self.channel = harness.discord.channel(harness.guild)
        self.user = harness.discord.member(harness.guild, "Ada", permissions)

    def press(self):
        discord = self.harness.discord
        button = {"type": 2, "style": 1, "label": "Test", "custom_id": "test-channel"}
        rows = [{"type": 1, "components": [button]}]
        panel = Message(self.channel, discord.bot, viewer=self.user, components=rows)
        self.channel.by_id[panel.id] = self.panel = panel
        return discord.click(self.user, panel, "test-channel")

    async def test(self):
        """The report's lines that have no tick, without their times."""
        await self.press()
        await until(lambda: "Channel test" in self.panel.content)
        lines = re.sub(r" \([\d.]+ s\)", "", self.panel.content).splitlines()[1:-1]
        slow = say("probe-finding.slow")  # A busy machine can make any step slow.
        return [line for line in lines if line[0] != "✅" and slow not in line]

    @property
    def left(self):
        threads = self.channel.threads
        places = [self.channel, self.user.dm, *threads]
        active = [thread for thread in threads if not thread.archived]
        return [message for place in places for message in place.messages] + active


@pytest.fixture
def manager(harness):
    return Manager(harness)


@pytest.fixture
def emoji(harness):
    return harness.discord.application.emoji


async def ready(harness):
    await until(lambda: len(harness.discord.application.emoji) == len(emoji_files()))
    await harness.ticks()


def line(mark, step, finding, evidence="", **values):
    said = say(f"probe-finding.{finding}", **values)
    return f"{mark} {say(f'probe-step.{step}')}: {said}" + f" `{evidence}`" * bool(evidence)


@on_loopback
async def test_in_a_sound_channel_every_step_passes_and_pings_nobody(harness, manager):
    await ready(harness)
    assert await manager.test() == []
    assert len(re.findall(r"\(\d+\.\d\d s\)", manager.panel.content)) == 10
    assert not manager.left and len(manager.channel.threads) == 1
    assert all(call.body["flags"] & 1 << 12 for call in harness.calls(POST) if call.body)
    assert not re.search(r"Ada|\d{10}", manager.panel.content)


@on_loopback
async def test_every_call_goes_through_twice_under_a_long_window(harness, manager):
    await ready(harness)
    harness.discord.rate_limits.set_limits["/channels/"] = Limit(20, 300)
    for _ in range(2):
        assert await manager.test() == []


@on_loopback
async def test_status_has_its_button(harness, manager):
    status = await harness.discord.slash(manager.user, manager.channel, "status").reply()
    await harness.discord.click(manager.user, status, "Test this channel")
    await until(lambda: "Channel test" in status.content)


@on_loopback
async def test_it_is_for_managers_only(harness):
    member = Manager(harness, may.EVERYONE | may.MANAGE_MESSAGES)
    assert await notes(member.press()) == [say("refused-only-managers-test")]
    assert not harness.calls("/channels/")


@on_loopback
@pytest.mark.parametrize(
    ("route", "kind", "code", "expected"),
    [
        (POST, 429, 0, line("⚠️", "message", "limited", "429")),
        (POST, 500, 0, line("❌", "message", "server-error", "500")),
        (POST, RESET, 0, line("❌", "message", "lost")),
        (POST, RESET_AFTER, 0, line("❌", "message", "lost")),
        (POST, 400, 200000, line("❌", "message", "automod", "400 200000")),
        (POST, 401, 0, line("❌", "message", "token", "401 0")),
        ("PATCH /channels/", 503, 0, line("❌", "edit", "server-error", "503")),
        ("PATCH /channels/", 404, 10008, line("❌", "edit", "gone", "404 10008")),
        ("PATCH /channels/", 400, 50035, line("❌", "edit", "refused", "400 50035")),
        ("PATCH /channels/", 429, 30046, line("❌", "edit", "limited", "429 30046")),
        ("DELETE /channels/", RESET_AFTER, 0, line("⚠️", "clear", "lost")),
        ("/reactions/", 403, 50013, line("❌", "reaction", "forbidden", "403 50013")),
        (THREAD, RESET_AFTER, 0, line("❌", "thread", "lost")),
        (THREAD, 400, 160006, line("❌", "thread", "too-many-threads", "400 160006")),
        ("POST /users/", 500, 0, line("❌", "dm", "server-error", "500")),
        ("DELETE /channels/", 503, 0, line("⚠️", "clear", "server-error", "503")),
    ],
)
async def test_a_failed_call_is_named(harness, manager, route, kind, code, expected):
    await ready(harness)
    harness.discord.faults.add(route, kind, code=code, seconds=0.01)
    assert (await manager.test())[0].startswith(expected)
    assert not manager.left


@on_loopback
async def test_a_slow_call_is_named(harness, manager):
    harness.discord.faults.add("/reactions/", DELAY, seconds=2.1)
    await manager.test()
    assert re.search(rf"⚠️ Reaction \(.*: {say('probe-finding.slow')}", manager.panel.content)


@on_loopback
@pytest.mark.parametrize("kind", [429, BANNED])
async def test_a_long_limit_says_how_long(harness, manager, kind):
    harness.discord.faults.add(POST, kind, seconds=200)
    first, second, *_ = await manager.test()
    assert first == line("❌", "message", "wait", seconds=200)
    assert second == line("➖", "rest", "no-message")
    await harness.pass_time(200)


@on_loopback
@pytest.mark.parametrize(
    ("denied", "step", "name"),
    [
        (may.SEND_MESSAGES, "message", "Send Messages"),
        (may.ATTACH_FILES, "picture", "Attach Files"),
        (may.ADD_REACTIONS, "reaction", "Add Reactions"),
        (may.READ_HISTORY, "reaction", "Read Message History"),
        (may.CREATE_PUBLIC_THREADS, "thread", "Create Public Threads"),
        (may.SEND_IN_THREADS, "thread", "Send Messages in Threads"),
    ],
)
async def test_a_missing_permission_is_named(harness, manager, denied, step, name):
    await ready(harness)
    harness.discord.deny(manager.channel, denied)
    assert (await manager.test())[0] == line("❌", step, "permissions", "403 50013", names=[name])
    assert not manager.left


@on_loopback
async def test_closed_dms_and_stripped_direction_marks_are_named(harness, manager, monkeypatch):
    await ready(harness)
    manager.user.dms_open = False
    monkeypatch.setattr(harness.discord.store, "stripped", "\u2067\u2069")
    assert await manager.test() == [
        line("❌", "persian", "text-changed", "U+2067 U+2069"),
        line("❌", "dm", "dms-closed", "403 50007"),
    ]


@on_loopback
async def test_a_forgotten_nonce_is_named_and_both_messages_go(harness, manager, monkeypatch):
    await ready(harness)
    monkeypatch.setattr("tests.loopback.routes.messages.NONCE_SECONDS", -1)
    assert await manager.test() == [line("❌", "repeat", "doubled")]
    assert not manager.left


@on_loopback
@pytest.mark.parametrize("which", [0, -1], ids=["on the button", "in the text"])
async def test_a_deleted_emoji_is_named(harness, manager, emoji, which):
    await ready(harness)
    name = list(emoji_files())[which]
    del emoji[next(key for key, each in emoji.items() if each["name"] == name)]
    assert await manager.test() == [line("❌", "emoji", "emoji-deleted")]
    await harness.pass_time(3600)
    await ready(harness)


@on_loopback
async def test_a_picture_that_cannot_be_drawn_is_named(harness, manager):
    await ready(harness)
    harness.errors_expected = True
    with harness.switches.on("break renderer"):
        assert await manager.test() == [line("❌", "picture", "not-drawn")]


@on_loopback
@pytest.mark.parametrize(
    ("traits", "expected"),
    [
        ({}, line("➖", "thread", "no-threads-here")),
        ({"locked": True}, line("❌", "message", "locked", "403 160005")),
        ({"private": True}, line("❌", "message", "no-access", "403 50001")),
    ],
    ids=["open", "locked", "private"],
)
async def test_in_a_thread(harness, manager, traits, expected):
    await ready(harness)
    manager.channel = harness.discord.thread(manager.channel, owner=manager.user, **traits)
    assert (await manager.test())[0] == expected
    assert not manager.left


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_longest_report_fits(code):
    words = Words(language(code))
    findings = [key.split(".")[1] for key in patterns(code) if key.startswith("probe-finding.")]
    for name in findings:
        finding = Finding(name, "403 50013", ("send_messages_in_threads", "read_message_history"))
        assert size(report([Result("message", "failed", 30, finding)] * 10, words).lines) <= 2000
