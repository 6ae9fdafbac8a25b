"""Discord fails. Each move is saved once, and the last board is the newest, with no restart."""

import asyncio

import pytest

from portside.tables.clocks import DAY, MINUTE
from tests.faults.stage import BY_TOKEN, notes, say
from tests.loopback.faults import DELAY, RESET, RESET_AFTER
from tests.loopback.party import is_board
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")

KINDS = [429, 500, 503, RESET, RESET_AFTER]


@pytest.mark.parametrize("kind", KINDS)
async def test_play_goes_on_whichever_call_fails(stage, game, kind):
    party, faults = await stage.game(game), stage.discord.faults
    for played, (route, typed) in enumerate(
        [("/callback", True), ("/callback", False), ("/webhooks/", True), ("/webhooks/", False)], 1
    ):
        move = await party.next_move(typed)
        faults.add(route, kind, seconds=0.01)
        faults.add("/channels/", kind, seconds=0.01)
        await move()
        assert (await party.settled(played)).played == played
        faults.clear()


async def test_a_first_answer_is_repeated_without_discord_pys_long_sleeps(stage):
    party = stage.party()
    stage.discord.faults.add("/callback", 500, times=99)
    party.slash(party.people[0], "play lashtan")
    await party.settled()
    # discord.py would make five tries, with 25 seconds of sleep among them.
    assert len(stage.calls("/callback")) == 4
    assert len(party.channel.messages) == 1


async def test_boards_catch_up_after_an_outage(stage, game):
    party = await stage.game(game)
    outage = stage.discord.faults.add("/", 503, times=1e9)
    for played in range(1, 4):
        (await party.next_move(typed=True))()
        await until(lambda played=played: party.table.played == played)
    await until(lambda: outage.hits > 20)
    stage.discord.faults.clear()
    assert (await party.settled()).played == 3


async def test_a_slow_board_is_not_shown_after_a_newer_one(stage, game):
    party = await stage.game(game)
    stage.discord.faults.add(BY_TOKEN, DELAY, seconds=0.5)
    for played in range(1, 4):
        (await party.next_move(typed=True))()
        await until(lambda played=played: party.table.played == played)
    await party.settled(played=3)


async def test_a_board_whose_receipt_is_lost_is_not_posted_twice(stage):
    party = await stage.game("lashtan", pace="live")
    stage.jump(20 * MINUTE)
    lost = stage.discord.faults.add(f"POST /channels/{party.channel.id}/", RESET_AFTER, times=2)
    await stage.pass_time(5 * MINUTE)
    await party.settled(played=1)
    assert lost.hits == 2
    assert sum(map(is_board, party.channel.messages)) == 1


async def test_a_call_that_hangs_does_not_hold_the_table_up(stage):
    party = await stage.game("lashtan", pace="live")
    stage.jump(20 * MINUTE)
    hung = stage.discord.faults.add(f"POST /channels/{party.channel.id}/", DELAY, seconds=3600)
    await stage.pass_time(5 * MINUTE)
    await party.settled(played=1)
    assert hung.hits == 1


async def test_a_stray_board_is_never_left_as_the_last(stage):
    party = await stage.game("cartagena", variant="tortuga")
    stage.discord.faults.add(BY_TOKEN, RESET_AFTER, times=4)
    stage.discord.faults.add("POST /channels/", RESET_AFTER)
    lobby = party.board
    await party.slash(party.people[0], "board")
    await until(lambda: lobby.deleted)
    await party.settled()
    await party.move()  # which rewrites the board in place


async def test_a_hand_is_sent_when_the_answer_that_showed_it_is_lost(stage):
    party = await stage.game("cartagena", moves_per_turn=1)
    user, action = party.next_action(table := party.table)
    tap = await party.tapping(user, action, table, by_dm=True)
    [hand] = user.dm.messages
    before = hand.content.split("\n")
    stage.discord.faults.add(BY_TOKEN, RESET, times=99)
    tap()
    await party.settled(played=1)
    stage.discord.faults.clear()
    panel = await party.slash(user, "hand").reply()
    [held] = [line for line in panel.content.split("\n") if line.startswith("Your hand")]
    assert held in hand.content.split("\n")
    assert held not in before


@pytest.mark.parametrize("resumable", [True, False])
async def test_play_goes_on_when_the_gateway_drops(stage, resumable):
    party, gateway = await stage.game("lashtan", pace="live"), stage.discord.gateway
    with gateway.down(resumable):
        await until(lambda: gateway.knocks)
        stage.jump(DAY)
    await until(lambda: gateway.connected)
    await stage.sweeps()
    assert party.table.played == 0, "nobody is late while they cannot be heard"
    await party.move()


async def test_a_backlog_keeps_under_the_global_limit(stage):
    parties = [stage.party(people=4) for _ in range(8)]
    await asyncio.gather(*(party.open("cartagena") for party in parties))
    for party in parties:  # 64 calls, to open 32 DMs and send their hands
        party.press(party.people[0], "start")
    for party in parties:
        await until(lambda party=party: all(user.dm.messages for user in party.people))


async def test_a_command_from_an_earlier_release_is_answered(stage):
    party, commands = stage.party(), stage.discord.commands
    commands["retired"] = {**commands["board"], "name": "retired"}
    assert await notes(party.slash(party.people[0], "retired")) == [say("refused-stale")]
