"""Seats and results, with the routes that a sore loser would try."""

import pytest

from portside.games.seats import Seat
from portside.tables import ending, results, seating
from portside.tables.clocks import DAY
from portside.tables.refusals import (
    AlreadySo,
    NoHintsWhenRated,
    NotSeated,
    SatElsewhere,
    SeatIsHeld,
    Stale,
)
from portside.tables.setup import Pace
from portside.tables.table import Ending
from tests.portside.tables.engine import PEOPLE

ADA, BO, CY, DI, ED = PEOPLE


async def one_turn_each(game):
    """Only someone who has moved gives rating."""
    for _ in (await game.table()).seats:
        await game.turn()


async def hand_on(game, holder, newcomer):
    seat = (await game.table()).seat_of(holder.id)
    table = await game.do(seating.propose, holder, False, seat, newcomer)
    return await game.do(seating.agree, newcomer, table.seat_proposal.id)


@pytest.mark.parametrize("moderator", [False, True])
@pytest.mark.parametrize("newcomer", [None, DI])
async def test_one_of_two_cannot_unseat_the_other(engine, moderator, newcomer):
    game = await engine.game("cartagena", people=2)
    await game.turn()
    with pytest.raises(SeatIsHeld):
        await game.do(seating.propose, BO, moderator, Seat.A, newcomer)


async def test_a_rated_game_has_no_hints_and_stays_rated(engine):
    game = await engine.game("lashtan", people=2)
    with pytest.raises(NoHintsWhenRated):
        await engine.autoplay.hint(await game.table(), ADA.id)
    await one_turn_each(game)
    await game.do(seating.leave, ADA)
    assert await game.results() == {"Ada": ("rated", 0), "Bo": ("rated", 1)}


async def test_whoever_never_moves_is_last_and_the_other_may_take_the_win(engine):
    game = await engine.game("cartagena", people=2)
    for _ in range(3):
        with pytest.raises(Stale):
            await game.do(ending.claim, BO)
        if (await game.table()).waiting_for == (Seat.B,):
            await game.turn()
        await engine.wait(241)
    await game.do(ending.claim, BO)
    assert await game.results() == {"Ada": ("rated", 0), "Bo": ("friendly", 1)}


async def test_a_computer_wins_nobody_a_game_though_they_move_and_undo_each_turn(engine):
    game = await engine.game("lashtan", people=2)
    await one_turn_each(game)
    while not (table := await game.table()).ending:
        if Seat.B in table.awaited_people:
            await game.move(BO)
            continue
        if not table.in_auction:
            await game.try_move_and_undo(ADA)
        await engine.wait(241)
    assert results.demotion(table.players[Seat.A])
    assert await game.results() == {"Ada": ("rated", 0), "Bo": ("rated", 1)}


async def test_stalling_an_untimed_game_loses_it(engine):
    game = await engine.game("cartagena", people=2, pace=Pace.UNTIMED)
    await one_turn_each(game)
    await engine.wait(13 * DAY)
    await game.try_move_and_undo(ADA)
    await engine.wait(DAY + 1)
    assert (await game.table()).ending == Ending.FORFEITED
    assert await game.results() == {"Ada": ("rated", 0), "Bo": ("rated", 1)}


async def a_moderator_ends_it(game):
    await game.do(ending.propose, ED, True)


async def the_channel_is_deleted(game):
    await game.engine.tables.change(game.id, ending.close_gone)


async def the_other_never_looks_in_again(game):
    for _ in range(4):
        await game.engine.wait(241)
    await game.engine.wait(14 * DAY)


@pytest.mark.parametrize(
    "then", [a_moderator_ends_it, the_channel_is_deleted, the_other_never_looks_in_again]
)
async def test_once_the_loser_is_replaced_for_absence_nothing_takes_the_win_away(engine, then):
    game = await engine.game("cartagena", people=2)
    await one_turn_each(game)
    await game.do(seating.mark_gone, ADA)
    await game.do(seating.propose, BO, False, Seat.A, None)
    await then(game)
    assert await game.results() == {"Ada": ("rated", 0), "Bo": ("rated", 1)}


async def test_being_forgotten_costs_the_other_no_result(engine):
    game = await engine.game("cartagena", people=2)
    await one_turn_each(game)
    await engine.eraser.forget_person(ADA.id)
    assert await game.results() == {"Bo": ("rated", 1)}
    assert (await game.table()).past_holders[0].id_remainder is None


async def test_being_forgotten_makes_nobody_an_outsider(engine):
    game = await engine.game("cartagena")
    await engine.eraser.forget_person(ADA.id)
    with pytest.raises(NotSeated):
        await game.do(ending.propose, ADA, True)
    with pytest.raises(SatElsewhere):
        await hand_on(game, BO, ADA)
    assert (await game.do(ending.propose, ED, True)).ending == Ending.MODERATOR


async def test_handing_a_seat_on_and_back_does_not_wash_out_the_leaving(engine):
    game = await engine.game("lashtan", people=2)
    await hand_on(game, ADA, DI)
    await hand_on(game, DI, ADA)
    while not (await game.table()).ending:
        await game.move()
    assert await game.results() == {"Ada": ("rated", 0), "Bo": ("rated", 1), "Di": ("friendly", 0)}


async def test_nobody_wins_by_the_leaving_of_the_one_whose_seat_they_took(engine):
    game = await engine.game("lashtan", people=2)
    await game.do(seating.propose, ED, True, Seat.B, None)
    await hand_on(game, ADA, DI)
    with pytest.raises(Stale):
        await game.do(ending.claim, DI)


async def test_a_holder_whom_a_moderator_replaces_is_not_asked_and_not_placed_last(engine):
    game = await engine.game("lashtan")
    proposal = (await game.do(seating.propose, ED, True, Seat.A, DI)).seat_proposal
    with pytest.raises(AlreadySo):
        await game.do(seating.agree, ADA, proposal.id)
    assert results.leavers(await game.do(seating.agree, DI, proposal.id)) == []


async def test_someone_away_who_declines_to_be_replaced_is_back(engine):
    game = await engine.game("lashtan")
    await game.do(seating.mark_gone, CY)
    proposal = (await game.do(seating.propose, ADA, False, Seat.C, DI)).seat_proposal
    table = await game.do(seating.decline, CY, proposal.id)
    assert (table.present, table.seat_proposal) == ([Seat.A, Seat.B, Seat.C], None)


async def test_a_game_ends_when_two_have_voted_and_the_third_leaves(engine):
    game = await engine.game("cartagena")
    for person in (ADA, BO):
        assert not (await game.do(ending.propose, person, True)).ending
    assert (await game.do(seating.leave, CY)).ending == Ending.AGREED
    assert await game.results() == {"Cy": ("rated", 0)}


async def test_a_vote_to_end_gives_up_no_win_that_comes_later(engine):
    game = await engine.game("cartagena", people=2)
    await game.do(ending.propose, BO, False)
    table = await game.do(seating.leave, ADA)
    assert (table.ending, results.winners(table)) == (Ending.RESIGNED, [Seat.B])
