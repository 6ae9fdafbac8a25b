"""Resigning, who is then said to have played, and what the record says of the end."""

import json
from functools import partial

import pytest

from portside.games.record import BrokenRecord, Stopped, read_record, replay
from portside.games.seats import Seat
from portside.registry import GAMES
from portside.tables import ending, lobby, play, rematch, results, seating, snapshot, who_played
from portside.tables.clocks import DAY
from portside.tables.news import Notice, NoticeKind
from portside.tables.past_games import FIRST_LEVEL, PastGames
from portside.tables.players import Player
from portside.tables.refusals import Stale
from portside.tables.setup import Pace, Setup
from portside.tables.table import Ending
from portside.tables.undo import undo
from tests.portside.tables.engine import PEOPLE, SERVER
from tests.portside.tables.game import Game

ADA, BO, CY, DI, ED = PEOPLE


async def with_computers(engine, people, computers):
    setup = Setup(game="lashtan", options={}, pace=Pace.LIVE, level=FIRST_LEVEL)

    def seat_players(table):
        table.players = (
            *(Player(person=person) for person in PEOPLE[:people]),
            *[Player(level=setup.level)] * computers,
        )
        lobby.begin(table, GAMES["lashtan"], seed="test")

    return Game(engine, (await engine.tables.open(setup, SERVER, 1, seat_players)).id)


def lineup(table):
    return [player.person for player in who_played.lineup(table)]


async def stopped(game):
    table = await game.table()
    text = (await game.engine.tables.record(table, ["?"] * len(table.players))).to_json()
    assert replay(read_record(text.encode()), GAMES)[1] == table.match.state
    return json.loads(text).get("stopped")


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(("loser", "places"), [(ADA, [2, 1]), (BO, [1, 2])])
async def test_when_one_of_two_resigns_the_other_wins_at_once(engine, name, loser, places):
    game = await engine.game(name, people=2)
    await game.turn()
    table = await game.do(seating.leave, loser)
    assert lineup(table) == [ADA, BO]
    assert await stopped(game) == {"why": "resignation", "places": places}
    seat_players = partial(rematch.seat_players, game=GAMES[name], last=table, host=ADA)
    again = await engine.tables.open(rematch.setup(table), SERVER, 2, seat_players)
    assert [player.person for player in again.players] == [ADA]
    assert [guest.person for guest in lobby.invited(again)] == [BO]


async def test_a_computer_plays_on_while_two_remain_and_takes_nobodys_place(engine):
    game = await engine.game("lashtan")
    table = await game.do(seating.leave, ADA)
    assert (table.ending, table.waiting_for) == (None, (Seat.B,))
    assert lineup(table) == [None, BO, CY]
    table = await game.do(seating.leave, CY)
    assert lineup(table) == [ADA, BO, CY]
    assert [who_played.has_moved(table, seat) for seat in (Seat.A, Seat.C)] == [True, False]
    assert who_played.at_action(table, 1)[Seat.A].stands_in
    assert await stopped(game) == {"why": "resignation", "places": [3, 1, 3]}


async def test_a_game_that_is_played_out_after_a_resignation_is_not_stopped(engine):
    game = await engine.game("lashtan")
    table = await game.do(seating.leave, BO)
    while not table.ending:
        table = await game.move()
    assert (lineup(table), results.places(table)[Seat.B]) == ([ADA, BO, CY], 3)
    assert await stopped(game) is None
    record = await engine.tables.record(table, ["?"] * 3)
    with pytest.raises(BrokenRecord, match="played to its end"):
        replay(record.model_copy(update={"stopped": Stopped(why="other", places=None)}), GAMES)


async def test_resigning_in_an_auction_leaves_nobody_waiting_for_the_seat(engine):
    game = await engine.game("lashtan", variant="advanced")
    while not (table := await game.table()).in_auction:
        await game.move()
    seat = table.awaited_people[0]
    table = await game.do(seating.leave, table.people[seat])
    assert table.awaited_people and seat not in table.awaited_people


async def test_resigning_against_computers_ends_the_game_as_a_loss(engine):
    game = await with_computers(engine, people=1, computers=2)
    table = await game.do(seating.leave, ADA)
    assert (table.ending, results.places(table)[Seat.A]) == (Ending.RESIGNED, 3)
    assert await game.results() == {"Ada": (FIRST_LEVEL, 0)}


@pytest.mark.parametrize("turns", [0, 5])
async def test_resigning_lowers_the_matched_level_however_soon(engine, turns):
    game = await with_computers(engine, people=1, computers=1)
    while (await game.table()).players[Seat.A].own_turns < turns:
        await game.move()
    await game.do(seating.leave, ADA)
    matched = await PastGames(engine.database, engine.tables).matched_level(ADA.id, "lashtan")
    assert matched.number == 1


async def test_a_friend_who_resigns_gives_nobody_a_win_over_the_computers(engine):
    game = await with_computers(engine, people=2, computers=1)
    assert not (await game.do(seating.leave, BO)).ending
    with pytest.raises(Stale):
        await game.do(ending.claim, ADA)
    table = await game.do(seating.leave, ADA)
    assert results.winners(table) == [Seat.C]


async def test_someone_who_never_came_wins_nothing_by_a_resignation(engine):
    game = await engine.game("lashtan", people=2)
    for person in (ADA, BO):
        await game.do(seating.mark_gone, person)
    await game.do(seating.leave, ADA)
    assert await stopped(game) == {"why": "absence", "places": None}
    assert results.places(await game.table()) == (2, 2)


async def test_the_record_says_how_else_a_game_stopped(engine):
    agreed, claimed, moderated, stalled = [
        await engine.game("lashtan", people=2, channel=channel, pace=Pace.UNTIMED)
        for channel in range(4)
    ]
    for person in (ADA, BO):
        await agreed.do(ending.propose, person, False)
    await claimed.do(seating.mark_gone, BO)
    await claimed.do(ending.claim, ADA)
    await moderated.do(ending.propose, ED, True)
    await engine.wait(14 * DAY + 1)
    assert await stopped(agreed) == {"why": "agreement", "places": None}
    assert await stopped(claimed) == {"why": "absence", "places": [1, 2]}
    assert await stopped(moderated) == {"why": "other", "places": None}
    assert await stopped(stalled) == {"why": "absence", "places": [2, 1]}


async def test_playing_on_withdraws_the_offer_of_a_seat(engine):
    game = await engine.game("lashtan", people=2)
    offer = (await game.do(seating.propose, ADA, False, Seat.A, CY)).seat_proposal
    await game.move(ADA)
    with pytest.raises(Stale):
        await game.do(seating.agree, CY, offer.id)


async def test_a_computer_that_has_not_moved_is_not_placed(engine):
    game = await engine.game("lashtan")
    await game.do(seating.propose, ED, True, Seat.C, None)
    assert lineup(await game.do(ending.propose, ED, True)) == [ADA, BO, CY]


async def test_a_moderator_who_replaced_someone_can_be_forgotten(engine):
    game = await engine.game("lashtan")
    table = await game.do(seating.propose, ED, True, Seat.C, None, ED.name)
    assert table.past_holders[0].moderator == ED
    assert [rival.person for rival in who_played.rivals(table, ADA.id)] == [BO, CY]
    await engine.eraser.forget_person(ED.id)
    assert ED.name not in snapshot.to_json(await game.table()).split('"')


async def test_many_undos_in_a_turn_make_one_notice(engine):
    game = await engine.game("cartagena", people=2, variant="tortuga")
    for _ in range(19):
        await game.do(play.by_person, ADA, lambda view: GAMES["cartagena"].legal_actions(view)[:1])
        table = await game.do(undo, ADA)
    notices = [item.kind for item in table.news if isinstance(item, Notice)]
    assert notices == [NoticeKind.BEGAN, NoticeKind.UNDID]
