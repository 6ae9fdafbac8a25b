"""People go silent or leave, and tables are abandoned."""

import pytest

from portside.games.lashtan.actions import Accept, Agree, Bid, Offer, Take
from portside.games.lashtan.state import Phase
from portside.tables.clocks import DAY, MINUTE
from portside.tables.table import Actor, Ending
from tests.faults.stage import notes, say
from tests.loopback.waiting import until
from tests.loopback.world import MODERATOR

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_game_starts_and_goes_on_without_a_host_who_left_the_server(stage, game):
    party = stage.party()
    host, guest = party.people
    await party.open(game, pace="live")
    host.guilds.clear()
    await party.press(guest, "start")
    table = await party.settled()
    seat = table.find(host.id)
    while not table.players[seat].away:
        if seat in table.awaited_people:
            await stage.pass_time(5 * MINUTE)
            table = await party.settled(table.played + 1)
        else:
            table = await party.move()
    assert stage.ledger.actions(table, Actor.CLOCK)
    await party.move()
    await party.slash(guest, "table end")
    assert (await party.settled()).ending


async def test_a_silent_player_is_replaced_where_there_is_no_clock(stage, game):
    party = await stage.game(game, pace="untimed")
    silent, waiting = party.seated()
    await party.slash(waiting, "table replace", seat="A")
    assert (await party.settled(played=1)).find(silent.id) is None


async def test_auctions_close_without_the_highest_bidder(stage):
    party = await stage.game("lashtan", variant="advanced", pace="live")
    table = await party.play_until(lambda table: table.state.phase == Phase.CASTLE)
    seat, bid = next(
        (seat, action)
        for seat in table.seats
        for action in table.game.legal_actions(table.view(seat))
        if isinstance(action, Bid)
    )
    bidder = party.holder(table, seat)
    await party.typing(bidder, bid)()
    bidder.guilds.clear()
    table = await party.settled(table.played + 1)
    while table.in_auction and table.present:
        await stage.pass_time(5 * MINUTE)
        table = await party.settled(table.played + 1)
    assert table.state.phase != Phase.CASTLE
    for line in stage.ledger.actions(table, Actor.CLOCK):
        assert not isinstance(table.game.read(line[2:]), Accept | Agree | Bid | Offer | Take)


async def test_abandoned_lobbies_and_games_free_their_channels(stage, game):
    lobby, running = stage.party(), await stage.game(game, pace="untimed")
    await lobby.open(game)
    await stage.pass_time(DAY + 1)
    await until(lambda: lobby.table.ending == Ending.EXPIRED)
    await running.move()
    await stage.pass_time(14 * DAY + 1)
    await until(lambda: running.table.ending == Ending.EXPIRED)
    await running.settled()
    assert running.lines()
    for party in (lobby, running):
        await party.start(game)


async def test_a_moderator_can_end_a_game_and_a_bystander_cannot(stage, game):
    party = await stage.game(game)
    bystander = stage.discord.member(stage.guild, "Cy")
    assert await notes(party.slash(bystander, "table end")) == [say("refused-not-seated")]
    assert not party.table.ending
    await party.slash(stage.discord.member(stage.guild, "Di", MODERATOR), "table end")
    assert (await party.settled()).ending == Ending.MODERATOR
    await party.start(game)
