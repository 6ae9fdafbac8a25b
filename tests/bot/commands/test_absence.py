"""People go silent or leave, and tables are abandoned."""

import pytest

from portside.games.lashtan.actions import Accept, Agree, Bid, Offer, Take
from portside.games.lashtan.state import Phase
from portside.tables.clocks import DAY, MINUTE
from portside.tables.news import Actor
from portside.tables.table import Ending
from tests.loopback.harness import notes, say
from tests.loopback.permissions import MODERATOR
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_game_starts_and_goes_on_without_a_host_who_left_the_server(harness, game):
    group = harness.group()
    host, guest = group.people
    await group.open(game, pace="live")
    host.guilds.clear()
    await group.press(guest, "start")
    table = await group.settled()
    seat = table.find(host.id)
    while not table.players[seat].away:
        if seat in table.awaited_people:
            await harness.pass_time(5 * MINUTE)
            table = await group.settled(table.played + 1)
        else:
            table = await group.move()
    assert harness.saved.actions(table, Actor.CLOCK)
    await group.move()
    await group.press(guest, "end-now", await group.slash(guest, "table end").reply())
    assert (await group.settled()).ending


async def test_a_player_who_left_the_server_is_replaced_where_there_is_no_clock(harness, game):
    group = await harness.game(game, pace="untimed")
    silent, waiting = group.seated()
    silent.guilds.clear()
    question = await group.slash(waiting, "table replace", seat="A").reply()
    await group.press(waiting, "replace-now", question)
    assert (await group.settled(played=1)).find(silent.id) is None


async def test_auctions_close_without_the_highest_bidder(harness):
    group = await harness.game("lashtan", variant="advanced", pace="live")
    table = await group.play_until(lambda table: table.match.state.phase == Phase.CASTLE)
    seat, bid = next(
        (seat, action)
        for seat in table.seats
        for action in table.match.game.legal_actions(table.match.view(seat))
        if isinstance(action, Bid)
    )
    bidder = group.holder(table, seat)
    await group.typing(bidder, bid)()
    bidder.guilds.clear()
    table = await group.settled(table.played + 1)
    while table.in_auction and table.present:
        await harness.pass_time(5 * MINUTE)
        table = await group.settled(table.played + 1)
    assert table.match.state.phase != Phase.CASTLE
    for line in harness.saved.actions(table, Actor.CLOCK):
        assert not isinstance(table.match.game.read(line[2:]), Accept | Agree | Bid | Offer | Take)


async def test_abandoned_lobbies_and_games_free_their_channels(harness, game):
    lobby = harness.group()
    running = await harness.game(game, pace="untimed")
    await lobby.open(game, seated=1)
    await harness.pass_time(DAY + 1)
    await until(lambda: lobby.table.ending == Ending.EXPIRED)
    await running.move()
    await harness.pass_time(14 * DAY + 1)
    await until(lambda: running.table.ending == Ending.FORFEITED)
    await running.settled()
    assert running.lines()
    for group in (lobby, running):
        await group.start(game)


async def test_a_moderator_can_end_a_game_and_a_bystander_cannot(harness, game):
    group = await harness.game(game)
    bystander = harness.discord.member(harness.guild, "Cy")
    assert await notes(group.slash(bystander, "table end")) == [say("refused-not-seated")]
    assert not group.table.ending
    moderator = harness.discord.member(harness.guild, "Di", MODERATOR)
    await group.press(moderator, "end-now", await group.slash(moderator, "table end").reply())
    assert (await group.settled()).ending == Ending.MODERATOR
    await group.start(game)
