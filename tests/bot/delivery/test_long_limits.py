"""Discord publishes no route's limit, so any of them may have a window of minutes."""

import asyncio
import re

import pytest

from bot.delivery.dm_channels import AT_ONCE, GAP_SECONDS, TOO_FAST_SECONDS
from bot.delivery.errors import OPENING_DMS_TOO_FAST
from renderers.emoji import emoji_files
from tests.loopback.faults import BANNED
from tests.loopback.harness import Harness, say
from tests.loopback.rate_limits import Limit
from tests.loopback.server import Loopback
from tests.loopback.waiting import PATIENCE, until
from tests.soak.tournament import Cup

pytestmark = pytest.mark.asyncio(loop_scope="session")

WINDOW = 300
OPEN_DM = "POST /users/@me/channels"


def limited(harness):
    return [call for call in harness.discord.calls if call.status == 429]


async def in_time(harness, predicate, step=WINDOW):
    async with asyncio.timeout(PATIENCE):
        while not predicate():
            await harness.pass_time(step)
            await harness.ticks()


@pytest.mark.process
async def test_the_bot_starts_and_plays_with_a_long_window_on_every_route(tmp_path):
    async with Loopback(deadline=PATIENCE, heartbeat=0.2) as discord:
        discord.rate_limits.set_limits = {"/emojis": Limit(10, WINDOW), "": Limit(100, WINDOW)}
        harness = Harness(discord, tmp_path)
        try:
            await harness.begin()
            await until(lambda: len(discord.application.emoji) == 10)
            group = await harness.game("cartagena", pace="untimed")
            for typed in (True, False, True, False):
                await group.move(typed)
            await until(lambda: all(user.dm.messages for user in group.people))
            await in_time(harness, lambda: len(discord.application.emoji) == len(emoji_files()))
            assert not limited(harness)
            assert not re.search("rate limit", re.sub(".*emoji.*", "", harness.log))
            await harness.end()
        finally:
            await harness.bot.kill9()


@pytest.mark.parametrize(
    "route",
    [r"POST /channels/\d+/messages$", "PATCH /channels/.*/messages", "DELETE /channels/", OPEN_DM],
)
async def test_a_route_that_is_used_up_is_waited_for_and_then_caught_up_with(harness, route):
    harness.discord.rate_limits.set_limits[route] = Limit(1, WINDOW)
    if route == OPEN_DM:
        await harness.restart()  # discord.py remembers this route's usual limit from other tests.
    group = harness.group()
    await group.slash(group.people[0], "play cartagena", pace="untimed", moves_per_turn=1)
    await until(lambda: group.board)
    await group.press(group.people[1], "join")
    if not group.table.started:
        await group.slash(group.people[0], "board")
        await in_time(harness, lambda: group.up_to_date(group.table))
        await group.press(group.people[0], "start")
    await until(lambda: group.table.started)
    for played in range(1, 4):
        await (await group.next_move(typed=True))()
        await until(lambda played=played: group.table.played == played)
        await group.slash(group.people[0], "board")

    def caught_up():
        hands = all(user.dm.messages for user in group.people)
        return hands and harness.saved.is_shown(group.table) and len(group.boards) == 1

    await in_time(harness, caught_up)
    assert group.shows(group.table) and not group.table.clock.suspended
    assert len(harness.calls(route)) > 1 and not limited(harness)
    assert "can't post" not in "".join(m.content for m in group.channel.by_id.values())
    await harness.pass_time(WINDOW)


async def test_a_round_opens_with_everyone_while_members_cannot_be_looked_up(harness):
    harness.discord.rate_limits.set_limits["GET /guilds/.*/members/"] = Limit(1, WINDOW)
    cup = Cup(harness.discord, harness.saved, 4, harness.guild)
    await cup.sign_up()
    await cup.start()
    await until(lambda: sum(bool(fixture.table) for fixture in cup.stored.current) == 2)
    assert len(harness.calls("/members/")) == 1 and not limited(harness)
    await harness.pass_time(WINDOW)


async def test_an_answer_that_uses_up_its_tokens_window_does_not_hang(harness):
    group = await harness.game("lashtan")
    harness.discord.rate_limits.set_limits["/webhooks/"] = Limit(1, WINDOW)
    for _ in range(2):
        await group.move(typed=True)
    await harness.bot.terminate()
    assert harness.calls("/webhooks/") and "not delivered" not in harness.log
    assert not limited(harness)


@pytest.mark.parametrize("kind", ["route", "global", "ban"])
async def test_a_429_is_waited_out_for_as_long_as_it_says(harness, kind):
    group = await harness.game("lashtan", pace="untimed")
    other = await harness.game("lashtan", pace="untimed")
    posts = f"POST /channels/{group.channel.id}/"
    if kind == "global":
        harness.discord.rate_limits.block(WINDOW)
    else:
        harness.discord.faults.add(posts, BANNED if kind == "ban" else 429, seconds=WINDOW)
    harness.discord.calls.clear()
    await (await group.next_move(typed=True))()
    await until(lambda: "Discord holds back" in harness.log)
    await (await other.next_move(typed=True))()
    for _ in range(4):
        await harness.pass_time(WINDOW / 5)
        await harness.ticks()
    assert len(harness.calls(posts)) == len(limited(harness)) == 1
    if kind == "route":
        await other.settled(played=1)
    else:
        assert [call for call in harness.discord.calls if not call.exempt] == limited(harness)
    await harness.pass_time(WINDOW / 5 + 1)
    await group.settled(played=1)
    await other.settled(played=1)


async def test_dms_are_opened_gently(harness):
    crowd = [harness.group(people=4) for _ in range(AT_ONCE // 4 + 2)]
    people = [user for group in crowd for user in group.people]
    await harness.pass_time(AT_ONCE * 1000)
    # Far longer than the real gap, so that the time which the test takes counts for nothing.
    with harness.switches.on("seconds between dms", gap := 500 * GAP_SECONDS):
        await asyncio.gather(*(group.start("cartagena", pace="untimed") for group in crowd[:-2]))
        for group in crowd[-2:]:
            if not (await group.open("cartagena", pace="untimed")).started:
                await group.press(group.people[0], "start")
        for opened in range(AT_ONCE, len(people) + 1):
            await until(lambda opened=opened: sum(bool(u.dm.messages) for u in people) >= opened)
            await harness.ticks()
            assert len(harness.calls(OPEN_DM)) == opened
            await harness.pass_time(gap)
    await harness.bot.kill9()  # Its DMs would stay slow into the next test.


async def test_when_discord_says_that_dms_open_too_fast_none_is_opened_for_a_while(harness):
    harness.discord.faults.add(OPEN_DM, 400, code=OPENING_DMS_TOO_FAST)
    first = harness.group()
    second = harness.group()
    for group in (first, second):
        if not (await group.open("cartagena")).started:
            await group.press(group.people[0], "start")
        await until(lambda group=group: group.shows(group.table) and harness.calls(OPEN_DM))
        await harness.ticks()
    assert not any(user.dm.messages for user in second.people)
    people = [*first.people, *second.people]
    await in_time(harness, lambda: all(user.dm.messages for user in people), TOO_FAST_SECONDS)


async def test_a_dm_channel_is_remembered_until_its_person_asks_to_be_forgotten(harness):
    first = await harness.game("cartagena")
    await harness.restart()
    second = harness.group()
    second.people = first.people
    await second.start("cartagena")
    await until(lambda: all(len(user.dm.messages) == 2 for user in first.people))
    assert len(harness.calls(OPEN_DM)) == 2
    ada, bo = first.people
    question = await first.slash(ada, "forget-me").reply()
    await harness.discord.click(ada, question, "forget")
    await until(lambda: question.content == say("forget-done"))
    stored = b"".join(path.read_bytes() for path in harness.bot.data.glob("*.sqlite3*"))
    assert str(bo.dm.id).encode() in stored
    assert str(ada.dm.id).encode() not in stored
