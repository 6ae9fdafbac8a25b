"""Refusals that are neither a missing permission nor closed DMs."""

import pytest

from bot.delivery.errors import BLOCKED_SECONDS, INVALID_BODY
from tests.loopback.harness import say
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


def told(group):
    return "\n".join(message.content for message in group.channel.by_id.values())


async def test_a_hand_comes_again_when_dms_are_turned_off_and_on(harness):
    group = await harness.game("cartagena")
    user = group.people[0]
    for _ in range(2):
        await until(lambda: user.dm.messages)
        await group.slash(user, "settings me", dms=False)
        await until(lambda: not user.dm.messages)
        await group.slash(user, "settings me", dms=True)
    await until(lambda: user.dm.messages)
    await group.slash(user, "board")
    await group.settled()
    assert group.table.played == 0 and say("dms-closed") not in told(group)


async def test_a_bad_request_for_a_board_is_not_blamed_on_permissions(harness):
    group = await harness.game("lashtan", pace="untimed")
    harness.discord.faults.add(f"POST /channels/{group.channel.id}/", 400, code=INVALID_BODY)
    await (await group.next_move(typed=True))()
    await until(lambda: f"code {INVALID_BODY}" in harness.log)
    await harness.ticks()
    await harness.pass_time(BLOCKED_SECONDS)
    await group.settled(played=1)
    assert say("cannot-post") not in told(group)
    assert f"Table {group.table.id} waits until" not in harness.log


async def test_a_bad_request_for_a_hand_is_not_blamed_on_closed_dms(harness):
    group = harness.group()
    user = group.people[0]
    harness.discord.faults.add(f"POST /channels/{user.dm.id}/", 400, code=INVALID_BODY)
    if not (await group.open("cartagena", pace="untimed")).started:
        await group.press(user, "start")
    await until(lambda: f"code {INVALID_BODY}" in harness.log)
    await harness.ticks()
    await harness.pass_time(BLOCKED_SECONDS)
    await until(lambda: user.dm.messages)
    assert say("dms-closed") not in told(group)
