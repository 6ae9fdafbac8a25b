"""The process is killed. Starting is slow, so each kill strikes several tables."""

import asyncio
import signal

import pytest

from portside.tables.clocks import DAY, MINUTE
from portside.tables.table import Actor
from tests.faults.stage import notes, say
from tests.loopback.ledger import GAMES
from tests.loopback.party import button
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_old_controls_work_after_a_kill_in_mid_turn_and_mid_auction(stage):
    racing, haggling = await stage.game("cartagena"), stage.party()
    await racing.play_until(lambda table: table.game.mid_turn(table.state))
    ship, owner = (await haggling.auction()).popitem()
    [tenant] = {*haggling.people} - {owner}
    offer = next(b["custom_id"] for b in haggling.board.buttons if "offer" in b["custom_id"])
    await haggling.slash(tenant, "lease offer", ship=str(ship), rent="3")
    table = await haggling.settled()
    form = await stage.discord.click(tenant, haggling.board, offer)
    accept = table.game.read(f"accept {ship} {table.find(tenant.id).name} 4")
    tap, before = await racing.next_move(), racing.lines()

    await stage.bot.restart()

    await tap()
    await racing.settled(len(before) + 1)
    assert racing.lines()[:-1] == before
    assert haggling.table.state == table.state
    which = [str(ship)] * (len(form.modal["components"]) - 1)
    await stage.discord.submit(form, *which, "4")
    table = await haggling.settled(table.played + 1)
    await (await haggling.tapping(owner, accept, table))()
    assert ship in (await haggling.settled(table.played + 1)).state.leases


@pytest.mark.parametrize(
    ("game", "moment"), [("cartagena", "die after telling"), ("lashtan", "die before telling")]
)
async def test_a_move_saved_just_before_a_kill_is_shown_and_stands_once(stage, game, moment):
    party = await stage.game(game)
    tap = await party.next_move()
    with stage.switches.on(moment):
        tap()
        assert await stage.bot.exited() == -signal.SIGKILL
    await stage.bot.start()
    assert (await party.settled()).played == 1
    assert await notes(tap()) == [say("refused-stale")]
    await party.move()


async def test_a_board_brought_down_just_before_a_kill_is_not_left_stale(stage):
    party = await stage.game("cartagena", variant="tortuga")
    with stage.switches.on("die after telling"):
        party.slash(party.people[0], "board")
        assert await stage.bot.exited() == -signal.SIGKILL
    await stage.bot.start()
    await party.settled()
    await party.move()


async def test_computers_finish_their_turns_after_a_kill(stage):
    parties = [await stage.game(game, people=1, computers=1) for game in GAMES]

    async def hand_over(party):
        while not party.table.awaited_computers:
            played = party.table.played
            await (await party.next_move(typed=True))()
            assert party.table.played > played

    with stage.switches.on("stall computers"):
        await asyncio.gather(*map(hand_over, parties))
        await stage.bot.kill9()
    before = [party.lines() for party in parties]
    await stage.bot.start()
    for party, lines in zip(parties, before, strict=True):
        table = await party.settled(len(lines) + 1)
        assert party.lines()[: len(lines)] == lines
        assert table.awaited_people


async def test_downtime_is_not_counted(stage):
    parties = [await stage.game(game, pace="live") for game in GAMES]
    await stage.bot.kill9()
    stage.jump(DAY)
    await stage.bot.start()
    await stage.sweeps()
    assert [party.table.played for party in parties] == [0, 0]
    await stage.pass_time(5 * MINUTE)
    for party in parties:
        assert stage.ledger.actions(await party.settled(played=1), Actor.CLOCK)


async def test_a_result_counts_once_whatever_crashes(stage):
    party = await stage.game("lashtan")
    winner, leaver = party.people
    await party.slash(leaver, "table leave")
    await party.settled()
    board = party.board.snapshot()
    with stage.switches.on("die before telling"):
        party.press(winner, "claim", board)
        await stage.bot.exited()
    await stage.bot.start()
    assert await notes(party.press(winner, "claim", board)) == [say("refused-game-over")]
    await party.settled()
    assert button(party.board, "rematch")
    assert [stage.ledger.results(user) for user in party.people] == [1, 1]


@pytest.mark.parametrize("fault", ["kill worker", "stall worker"])
async def test_a_worker_that_dies_or_overruns_costs_one_quick_move(stage, fault):
    party = await stage.game("cartagena", people=1, computers=1, moves_per_turn=1)
    played = party.table.played
    with stage.switches.on(fault):
        table = await party.move()
    assert table.played == played + 2
    assert stage.log.count("worker failed") == 1
    assert (await party.move()).played == played + 4


async def test_sigterm_finishes_the_answer_in_hand_and_exits_cleanly(stage):
    party = await stage.game("lashtan", people=1, computers=1)
    tap, played = await party.next_move(), party.table.played
    with stage.switches.on("stall disk"):
        move = tap()
        await until(lambda: stage.switches.met("stall disk"))
        stopping = asyncio.create_task(stage.bot.terminate())
        await until(lambda: not stage.discord.gateway.connected)
        again = asyncio.create_task(stage.bot.terminate())
    assert await stopping == await again == 0
    assert move.messages
    assert party.table.played > played
    assert stage.log.endswith("Stopped\n")
    assert "Traceback" not in stage.log

    await stage.bot.start()
    await party.settled()
    assert not stage.calls("PUT /applications"), "the commands had not changed"
