from bot.delivery import publisher
from bot.games.lashtan.tutorial import FULL, staged
from portside.tables import clocks
from portside.tables.clocks import DAY, HOUR, MINUTE
from portside.tables.phases import auctions
from portside.tables.table import Ending
from portside.workers.tasks import Retry
from storage import sent_rows
from tests.bot.club import whispered
from tests.bot.playing import by_typing, play


async def time_up(club):
    await club.wait(2 * MINUTE)
    await club.wait(2 * MINUTE)


async def test_a_reminder_and_then_a_computer_makes_that_one_turn(club):
    a, _ = await club.start("cartagena", pace="live")
    assert "Time runs out <t:" in await club.text()
    await club.wait(2 * MINUTE - 5)
    assert "reminder" not in await club.text()
    await club.wait(5)
    assert "A reminder" in await club.text()
    assert await club.lines() == []

    await club.wait(2 * MINUTE)
    assert "the computer plays this turn" in await club.text()
    assert {line[0] for line in await club.lines()} == {"A"}
    await play(club, by_typing, until=lambda table: table.waiting_for == (0,))
    assert f"<@{a.id}> (A), it's your turn" in await club.text()


async def test_a_queue_of_lagging_hands_holds_up_no_clock_and_is_served_in_order(club, monkeypatch):
    monkeypatch.setattr(publisher, "BATCHES_A_TICK", 1)
    monkeypatch.setattr(publisher, "retry_for", lambda error: Retry(MINUTE))
    timed = club.channel
    movers = []
    await club.start("lashtan", pace="live")
    for number in range(6):
        club.channel = club.guild.create_text_channel(f"jamaica-{number}")
        movers.append((club.channel, (await club.start("cartagena"))[0]))
    for club.channel, mover in reversed(movers):
        path = f"/channels/{mover.user.dm_channel.id}/messages/*"
        club.env.inject_error("PATCH", path, status=503)
        await club.slash(mover, "move", move=str((await club.next_action())[1]))
        club.services.clock.skip(0.01)

    await club.wait(2 * MINUTE)
    await club.wait(0)
    first, last = [await club.services.tables.in_channel(movers[n][0].id) for n in (-1, 0)]
    behind = await sent_rows.behind(club.services.database, "table")
    assert (first.id in behind, last.id in behind) == (False, True)
    assert (await club.services.tables.in_channel(timed.id)).players[0].turn.reminded


async def test_daily_is_the_default_and_untimed_has_no_deadline(club):
    await club.start("lashtan")
    table = await club.table()
    assert clocks.first_deadline(table) - table.clock.active_at == DAY
    club.channel = club.guild.create_text_channel("slow")
    await club.start("lashtan", pace="untimed")
    await club.wait(13 * DAY)
    assert "<t:" not in await club.text()
    assert await club.lines() == []


async def test_after_three_misses_a_computer_keeps_the_seat_until_they_act(club):
    a, _ = await club.start("cartagena", pace="live", moves_per_turn=1)
    for _ in range(3):
        await time_up(club)
        await play(club, by_typing, actions=1)
    assert (await club.table()).waiting_for == (1,)

    assert "Welcome back" in whispered(await club.slash(a, "move", move="0 key"))
    await play(club, by_typing, actions=1)
    assert (await club.table()).waiting_for == (0,)


async def test_a_game_that_nobody_plays_falls_silent_and_closes_with_its_record(club):
    await club.start("cartagena", pace="live")
    for _ in range(6):
        await time_up(club)
    assert "paused" in await club.text()
    lines = await club.lines()
    messages = len(club.public())
    await club.wait(13 * DAY)
    assert (await club.lines(), len(club.public())) == (lines, messages)

    await club.wait(DAY)
    assert (await club.table()).ending == Ending.EXPIRED
    assert await club.lines() == lines != []


async def test_a_paused_game_goes_on_when_someone_is_back(club):
    seated = await club.start("lashtan", people=1, computers=1, pace="live")
    for _ in range(3):
        await time_up(club)
    assert "paused" in await club.text()
    await club.press(next(filter(None, seated)), "back")
    assert "Time runs out <t:" in await club.text()


async def test_a_lobby_expires(club):
    await club.slash(club.members[0], "play cartagena", pace="live")
    await club.wait(HOUR)
    assert "didn't start in time" in await club.text()


async def test_the_clock_never_signs_a_deal(club):
    _, b = await club.start("lashtan", pace="live")
    await club.stage(staged([FULL, FULL, "", FULL, FULL, ""], 2, "lease"))
    await club.slash(b, "lease offer", rent="100%")
    await club.slash(b, "lease ask", rent="0")
    await time_up(club)
    assert (await club.lines())[2:] == ["A decline A3", "A pass B3"]


async def test_haggling_cannot_go_on_for_ever(club):
    a, b = await club.start("lashtan", pace="live")
    await club.stage(staged([FULL, FULL, "", *[FULL] * 3], 2, "lease"))
    for minute in range(12):
        assert (await club.table()).in_auction
        await club.slash(b, "lease offer", rent=f"{30 + minute}%")
        await club.slash(a, "lease ask", rent=f"{90 - minute}%")
        await club.wait(MINUTE)
    assert not (await club.table()).in_auction
    assert not (await club.table()).match.state.leases


async def test_nor_can_it_at_an_untimed_table(club, monkeypatch):
    monkeypatch.setattr(auctions, "MAX_ACTIONS", 5)
    _, b = await club.start("lashtan", pace="untimed")
    await club.stage(staged([FULL, FULL, "", *[FULL] * 3], 2, "lease"))
    for rent in range(5):
        await club.slash(b, "lease offer", rent=str(rent))
    assert (await club.lines())[-1] == "A decline A3"
