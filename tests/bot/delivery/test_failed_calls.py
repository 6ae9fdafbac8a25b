"""Discord fails. Each move is saved once, and the last board is the newest, with no restart."""

import asyncio

import pytest

from portside.tables.clocks import MINUTE
from tests.loopback.faults import DELAY, RESET, RESET_AFTER
from tests.loopback.harness import BY_TOKEN, notes, say
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")

KINDS = [429, 500, 503, RESET, RESET_AFTER]


@pytest.mark.parametrize("kind", KINDS)
async def test_play_goes_on_whichever_call_fails(harness, game, kind):
    group = await harness.game(game)
    faults = harness.discord.faults
    for played, (route, typed) in enumerate(
        [("/callback", True), ("/callback", False), ("/webhooks/", True), ("/webhooks/", False)], 1
    ):
        move = await group.next_move(typed)
        faults.add(route, kind, seconds=0.01)
        faults.add("/channels/", kind, seconds=0.01)
        await move()
        assert (await group.settled(played)).played == played
        faults.clear()


async def test_a_first_answer_is_repeated_without_discord_pys_long_sleeps(harness):
    group = harness.group()
    harness.discord.faults.add("/callback", 500, times=99)
    group.slash(group.people[0], "play lashtan")
    await group.settled()
    await until(lambda: "not delivered" in harness.log)
    # discord.py would make five tries, with 25 seconds of sleep among them.
    assert len(harness.calls("/callback")) == 4
    assert len(group.channel.messages) == 1


async def test_boards_catch_up_after_an_outage(harness, game):
    group = await harness.game(game)
    outage = harness.discord.faults.add("/channels/", 503, times=1e9)
    for played in range(1, 4):
        (await group.next_move(typed=True))()
        await until(lambda played=played: group.table.played == played)
    await until(lambda: outage.hits > 20)
    harness.discord.faults.clear()
    assert (await group.settled()).played == 3


async def test_a_slow_board_is_not_shown_after_a_newer_one(harness, game):
    group = await harness.game(game)
    harness.discord.faults.add("/channels/", DELAY, seconds=0.5)
    for played in range(1, 4):
        (await group.next_move(typed=True))()
        await until(lambda played=played: group.table.played == played)
    await group.settled(played=3)


async def test_a_board_whose_receipt_is_lost_is_not_posted_twice(harness):
    group = await harness.game("lashtan", pace="live")
    harness.discord.age(20 * MINUTE)
    lost = harness.discord.faults.add(f"POST /channels/{group.channel.id}/", RESET_AFTER, times=2)
    await harness.pass_time(5 * MINUTE)
    await group.settled(played=1)
    assert lost.hits == 2
    assert len(group.boards) == 1


async def test_a_call_that_hangs_does_not_hold_the_table_up(harness):
    group = await harness.game("lashtan", pace="live")
    harness.discord.age(20 * MINUTE)
    hung = harness.discord.faults.add(f"POST /channels/{group.channel.id}/", DELAY, seconds=3600)
    await harness.pass_time(5 * MINUTE)
    await group.settled(played=1)
    assert hung.hits == 1


async def test_a_stray_board_is_never_left_as_the_last(harness):
    group = await harness.game("cartagena", variant="tortuga")
    harness.discord.faults.add("POST /channels/", RESET_AFTER)
    lobby = group.board
    await group.slash(group.people[0], "board")
    await until(lambda: lobby.deleted)
    await group.settled()
    await group.move()  # which rewrites the board in place


async def test_a_hand_is_sent_when_the_answer_that_showed_it_is_lost(harness):
    group = await harness.game("cartagena", moves_per_turn=1)
    user, action = group.next_action(table := group.table)
    tap = await group.tapping(user, action, table, by_dm=True)
    [hand] = user.dm.messages
    before = hand.content.split("\n")
    harness.discord.faults.add(BY_TOKEN, RESET, times=99)
    tap()
    await group.settled(played=1)
    harness.discord.faults.clear()
    panel = await group.slash(user, "hand").reply()
    [held] = [line for line in panel.content.split("\n") if line.startswith("Your hand")]
    assert held in hand.content.split("\n")
    assert held not in before


@pytest.mark.parametrize("resumable", [True, False])
async def test_play_goes_on_when_the_gateway_drops(harness, resumable):
    group = await harness.game("lashtan", pace="live")
    gateway = harness.discord.gateway
    with gateway.down(resumable):
        await until(lambda: gateway.attempts)
        await harness.ticks()
    await until(lambda: gateway.connected)
    await harness.ticks()
    assert group.table.played == 0
    await group.move()


async def test_a_backlog_keeps_under_the_global_limit(harness):
    groups = [harness.group(people=4) for _ in range(8)]
    await asyncio.gather(*(group.open("cartagena") for group in groups))
    for group in groups:  # 64 calls, to open 32 DMs and send their hands
        group.press(group.people[0], "start")
    for group in groups:
        await until(lambda group=group: all(user.dm.messages for user in group.people))


async def test_a_command_from_an_earlier_release_is_answered(harness):
    group = harness.group()
    commands = harness.discord.commands
    commands["retired"] = {**commands["board"], "name": "retired"}
    assert await notes(group.slash(group.people[0], "retired")) == [say("refused-stale")]
