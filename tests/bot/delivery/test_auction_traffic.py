"""Auctions on the loopback, which hides text and limits a channel as Discord does."""

from collections import Counter

import pytest

from tests.loopback.hagglers import MOST_SHIPS, call_of, haggle_by_taps, stock_auction
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def auction(harness, people, empty):
    group = harness.group(people)
    await harness.bot.kill9()
    await stock_auction(harness.bot.data, group, empty)
    await harness.start()
    await until(lambda: harness.saved.is_shown(group.table))
    return group


async def test_the_most_ships_are_settled_within_the_limit_with_one_ping_an_answer(harness):
    group = await auction(harness, 4, MOST_SHIPS)
    called = await haggle_by_taps(group, seconds_a_tap=0.2)
    await until(lambda: harness.saved.is_shown(group.table))

    calls = [message for message in group.channel.messages if "what do you say?" in message.content]
    pings = Counter(person for message in calls for person in message.pinged)
    assert all(1 <= pings[user.id] <= called[user] for user in group.people), (pings, called)
    assert not any(message.buttons for message in calls)
    assert [call for call in harness.calls("POST /channels") if call.status == 429] == []


async def test_a_reply_with_its_ping_off_and_a_mention_of_the_role_bring_the_buttons(harness):
    group = await auction(harness, 2, ["B3"])
    discord = harness.discord
    ada = group.people[0]
    role = discord.role(harness.guild, managed=True)

    async def answer_to(text, **how):
        said = discord.say(ada, group.channel, text, **how)
        return await until(
            lambda: next((m for m in group.channel.messages if m.id > said.id), None)
        )

    first = await answer_to("40%", reply_to=call_of(group, ada), ping=False)
    second = await answer_to(f"<@&{role.id}> 40%")
    assert "Discord hid your words" in first.content and "hid" not in second.content
    assert "Pass on B3" in [button["label"] for button in second.buttons]
    await until(lambda: first.deleted)
    assert group.lines() == []
