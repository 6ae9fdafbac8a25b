"""The process is killed. Starting is slow, so each kill strikes several tables."""

import asyncio
import math
import signal

import pytest

from portside.registry import GAMES
from portside.tables.clocks import DAY, MINUTE
from portside.tables.news import Actor
from tests.loopback.faults import RESET_AFTER
from tests.loopback.group import button
from tests.loopback.harness import notes, say
from tests.loopback.permissions import SEND_MESSAGES
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_old_controls_work_after_a_kill_in_mid_turn_and_mid_auction(harness):
    racing = await harness.game("cartagena")
    haggling = harness.group()
    await racing.play_until(lambda table: table.match.mid_turn)
    ship, owner = (await haggling.auction()).popitem()
    [tenant] = {*haggling.people} - {owner}
    await haggling.slash(tenant, "lease offer", ship=str(ship), rent="3")
    table = await haggling.settled()
    asked = await haggling.slash(tenant, "lease offer", ship=str(ship), rent="3 or 4").reply()
    [offer] = [b["custom_id"] for b in asked.buttons if b["custom_id"].endswith(f" offer {ship}")]
    form = await harness.discord.click(tenant, asked, offer)
    accept = table.match.game.read(f"accept {ship} {table.find(tenant.id).name} 4")
    tap = await racing.next_move()
    before = racing.lines()

    await harness.restart()

    await tap()
    await racing.settled(len(before) + 1)
    assert racing.lines()[:-1] == before
    assert haggling.table.match.state == table.match.state
    await harness.discord.submit(form, "4")
    table = await haggling.settled(table.played + 1)
    await (await haggling.tapping(owner, accept, table))()
    assert ship in (await haggling.settled(table.played + 1)).match.state.leases


@pytest.mark.parametrize(
    ("game", "moment"),
    [("cartagena", "die after posting in {channel}"), ("lashtan", "die before showing {table}")],
)
async def test_a_move_saved_just_before_a_kill_is_shown_and_stands_once(harness, game, moment):
    options = {"moves_per_turn": 1} if game == "cartagena" else {}
    group = await harness.game(game, **options)
    tap = await group.next_move()
    with harness.switches.on(moment.format(channel=group.channel.id, table=group.table.id)):
        tap()
        assert await harness.bot.exited() == -signal.SIGKILL
    await harness.start()
    assert (await group.settled()).played == 1
    assert len(group.boards) == 1
    assert await notes(tap()) == [say("refused-stale")]
    await group.move()


async def test_an_edit_owed_from_before_does_not_confirm_a_tap_that_is_not_yet_saved(harness):
    discord = harness.discord
    group = harness.group(3)
    _, leaver, late = group.people
    await group.open("cartagena", seated=2)
    failure = discord.faults.add("PATCH /channels", 500, times=math.inf)
    await group.slash(leaver, "table leave")
    await until(lambda: failure.hits)
    lobby = group.board.content
    with harness.switches.on("stall saving a table"):
        tap = group.press(late, "join")
        await until(lambda: harness.switches.met("stall saving a table"))
        discord.faults.clear()
        await until(lambda: group.board.content != lobby)
        assert not tap.texts
    await until(lambda: group.table.find(late.id))
    await group.settled()


async def test_a_kill_while_a_lost_board_is_replaced_leaves_one_board(harness):
    faults = harness.discord.faults
    group = await harness.game("lashtan")
    post = f"POST /channels/{group.channel.id}/messages"

    async def move_unseen():
        played = group.table.played
        await (await group.next_move(typed=True))()
        await until(lambda: group.table.played > played)
        await harness.ticks()

    faults.add(post, RESET_AFTER)
    faults.add(post, 500, times=math.inf)
    await move_unseen()  # Its board arrives, but the bot never hears so.
    await move_unseen()  # Now that board pings the wrong person, and has to be replaced.
    with harness.switches.on("stall after telling"):
        faults.clear()
        await until(lambda: harness.switches.met("stall after telling"))
        await harness.bot.kill9()
    faults.add(post, 500, times=math.inf)
    await harness.start()
    await move_unseen()  # Now the first board pings the right person again.
    faults.clear()
    await group.settled(played=3)
    assert len(group.boards) == 1


async def test_a_game_shown_again_just_before_a_kill_still_resumes(harness):
    group = await harness.game("lashtan", pace="live")
    harness.discord.deny(group.channel, SEND_MESSAGES)
    await until(lambda: group.table.clock.suspended)
    with harness.switches.on("stall resuming"):
        harness.discord.deny(group.channel, 0)
        await until(lambda: harness.saved.is_shown(group.table))
        await harness.bot.kill9()
    assert group.table.clock.suspended
    await harness.start()
    await until(lambda: not group.table.clock.suspended)


async def test_a_board_brought_down_just_before_a_kill_is_not_left_stale(harness):
    group = await harness.game("cartagena", variant="tortuga")
    with harness.switches.on(f"die after posting in {group.channel.id}"):
        group.slash(group.people[0], "board")
        assert await harness.bot.exited() == -signal.SIGKILL
    await harness.start()
    await group.settled()
    assert len(group.boards) == 1
    await group.move()


async def test_computers_finish_their_turns_after_a_kill(harness):
    groups = [await harness.game(game, people=1, computers=1) for game in GAMES]

    async def hand_over(group):
        while not group.table.awaited_computers:
            played = group.table.played
            await (await group.next_move(typed=True))()
            assert group.table.played > played

    with harness.switches.on("stall computers"):
        await asyncio.gather(*map(hand_over, groups))
        await harness.bot.kill9()
    before = [group.lines() for group in groups]
    await harness.start()
    for group, lines in zip(groups, before, strict=True):
        table = await group.settled(len(lines) + 1)
        assert group.lines()[: len(lines)] == lines
        assert table.awaited_people


async def test_downtime_is_not_counted(harness):
    groups = [await harness.game(game, pace="live") for game in GAMES]
    await harness.bot.kill9()
    with harness.switches.on("clock error", DAY):
        await harness.start()
        await harness.ticks()
    assert [group.table.played for group in groups] == [0, 0]
    await harness.pass_time(5 * MINUTE)
    for group in groups:
        assert harness.saved.actions(await group.settled(played=1), Actor.CLOCK)


async def test_a_result_counts_once_whatever_crashes(harness):
    group = await harness.game("lashtan")
    _, leaver = group.people
    question = await group.slash(leaver, "table leave").reply()
    with harness.switches.on(f"die before showing {group.table.id}"):
        group.press(leaver, "leave-now", question)
        await harness.bot.exited()
    await harness.start()
    assert await notes(group.press(leaver, "leave-now", question)) == [say("refused-game-over")]
    await group.settled()
    assert button(group.board, "rematch")
    assert [harness.saved.results(user) for user in group.people] == [1, 1]


@pytest.mark.parametrize("fault", ["kill worker", "stall worker"])
async def test_a_worker_that_dies_or_overruns_costs_one_quick_move(harness, fault):
    group = await harness.game("cartagena", people=1, computers=1, moves_per_turn=1)
    played = group.table.played
    with harness.switches.on(fault):
        table = await group.move()
    assert table.played == played + 2
    assert harness.log.count("worker failed") == 1
    assert (await group.move()).played == played + 4


async def test_sigterm_finishes_the_answer_in_hand_and_exits_cleanly(harness):
    group = await harness.game("lashtan", people=1, computers=1)
    tap = await group.next_move()
    played = group.table.played
    with harness.switches.on("stall disk"):
        move = tap()
        await until(lambda: harness.switches.met("stall disk"))
        stopping = asyncio.create_task(harness.bot.terminate())
        await until(lambda: not harness.discord.gateway.connected)
        again = asyncio.create_task(harness.bot.terminate())
    assert await stopping == await again == 0
    assert move.messages
    assert group.table.played > played
    assert harness.log.endswith("Stopped\n")
    assert "Traceback" not in harness.log

    await harness.start()
    await group.settled()
    assert not harness.calls("PUT /applications"), "the commands had not changed"
