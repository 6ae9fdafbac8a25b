"""A lobby says when it will start, starts then, and tells whoever is waiting."""

import pytest

from portside.tables.clocks import DAY, HOUR, LOBBY, MINUTE, ROLL_CALL
from portside.tables.setup import Pace
from portside.tables.table import Ending
from tests.bot.club import answers, buttons, parts, plain, whispered


async def answer(club, member, code):
    return await club.press(member, code, club.card("decline-invitation"))


async def test_a_lobby_is_a_few_lines_and_five_buttons(club):
    ada, bo = club.members[:2]
    await club.slash(ada, "play cartagena")
    board = await club.board()
    assert len(board.content.splitlines()) == 5
    assert list(buttons(board))[:3] == ["Join", "Add computer", "Leave"]
    await club.press(bo, "join")
    board = await club.board()
    assert list(buttons(board)) == ["Join", "Start", "Leave", "Invite and options", "How to play"]
    assert not parts(board, 3) and not parts(board, 5)


async def test_the_options_are_for_those_seated_and_follow_each_change(club):
    ada, bo = club.members[:2]
    await club.slash(ada, "play lashtan", players=2)
    assert "tap Join" in whispered(await club.press(bo, "lobby-options"))
    [options] = answers(await club.press(ada, "rated", await club.options(ada)))
    assert "casual" in await club.text() and "Make it rated" in buttons(options)
    await club.press(ada, "computers", options)
    assert (await club.table()).started
    assert not [m for m in club.channel.history(viewer=ada) if "Make it rated" in buttons(m)]


@pytest.mark.parametrize(("options", "seats"), [({}, 4), ({"players": 3}, 3)])
async def test_it_starts_when_its_seats_are_taken_and_calls_those_who_went_away(
    club, options, seats
):
    opener, *others = club.members[:seats]
    await club.slash(opener, "play lashtan", **options)
    for member in others:
        assert f"starts when {seats} players are in" in await club.text()
        await club.wait(HOUR)
        await club.press(member, "join")
        assert opener.id in club.pinged()
    assert (await club.table()).started
    assert set(club.pinged()) == {member.id for member in club.members[: seats - 1]}


async def test_joining_from_a_threads_card_starts_it_too(club):
    await club.start("cartagena")
    cy, di = club.members[2:4]
    await club.slash(cy, "play lashtan", players=2)
    await di.click(club.public()[-1], label="Join")
    [club.channel] = club.channel.threads
    assert (await club.table()).started and club.pings_of(cy) == 1


async def test_start_is_refused_to_someone_alone_and_to_an_onlooker(club):
    ada, bo = club.members[:2]
    await club.slash(ada, "play lashtan", players=2, invite=bo)
    assert "needs 2 players" in whispered(await club.press(ada, "start"))
    assert "aren't playing" in whispered(await club.press(bo, "start"))


async def test_players_counts_computers_and_guests(club):
    ada, bo = club.members[:2]
    assert "2 seats" in whispered(await club.slash(ada, "play lashtan", players=2, computers=2))
    await club.slash(ada, "play lashtan", players=2, invite=bo)
    assert "saved for invited players" in whispered(await club.press(club.members[2], "join"))
    await club.slash(ada.user, "play lashtan", players=4)
    assert len((await club.services.tables.in_channel(ada.user.dm_channel.id)).players) == 4


@pytest.mark.parametrize("last_answer", ["join", "decline-invitation"])
async def test_it_starts_when_all_who_were_invited_have_answered(club, last_answer):
    ada, bo, cy = club.members[:3]
    await club.slash(ada, "play cartagena")
    await club.invite(ada, bo, cy)
    assert "starts when everyone invited has answered" in await club.text()
    await answer(club, bo, "join")
    assert not (await club.table()).started and club.pings_of(ada) == 1
    await answer(club, cy, last_answer)
    assert (await club.table()).started and set(club.pinged()) == {ada.id, bo.id}


async def test_the_number_asked_for_outranks_the_answers(club):
    ada, bo = club.members[:2]
    await club.slash(ada, "play cartagena", invite=bo, players=3)
    assert "starts when 3 players are in" in await club.text()
    await answer(club, bo, "join")
    assert not (await club.table()).started


async def test_a_declined_invitation_is_told_once_and_the_lobby_waits_for_others(club):
    ada, bo, cy = club.members[:3]
    await club.slash(ada, "play cartagena", invite=bo)
    assert "for someone else" in whispered(await answer(club, cy, "decline-invitation"))
    await answer(club, bo, "decline-invitation")
    assert club.pings_of(ada) == 1 and "Not this time: Bo" in await club.text()
    await club.press(cy, "join")
    assert not (await club.table()).started


@pytest.mark.parametrize("pace", [Pace.DAILY, Pace.SLOW, Pace.UNTIMED])
async def test_two_people_start_when_time_is_up_even_if_a_guest_is_silent(club, pace):
    ada, bo, cy = club.members[:3]
    await club.slash(ada, "play lashtan", pace=pace.value, invite=cy, players=4)
    assert "as long as 2 people are in" in await club.text()
    await club.press(bo, "join")
    assert "Otherwise, it starts <t:" in await club.text()
    await club.restart()
    await club.wait(LOBBY[pace])
    assert {*await club.seated()} == {ada, bo} and (await club.table()).started
    assert set(club.pinged()) == {ada.id, bo.id}
    assert club.card("decline-invitation") is None


@pytest.mark.parametrize(("pace", "people"), [(Pace.DAILY, 1), (Pace.LIVE, 2)])
async def test_otherwise_it_closes_and_says_so(club, pace, people):
    await club.slash(club.members[0], "play lashtan", pace=pace.value, computers=1)
    for member in club.members[1:people]:
        await club.press(member, "join")
    await club.wait(LOBBY[pace])
    assert (await club.table()).ending == Ending.EXPIRED
    assert "didn't start in time" in await club.text()
    assert set(club.pinged()) == {member.id for member in club.members[:people]}


async def late_arrival(club, people=2, **options):
    """The last person comes half an hour after the others, and fills the table."""
    *early, late = club.members[:people]
    await club.slash(early[0], "play lashtan", **{"pace": "live", "players": people, **options})
    for member in early[1:]:
        await club.press(member, "join")
    await club.wait(30 * MINUTE)
    await club.press(late, "join")
    return club.members[:people]


async def test_before_a_live_rated_game_those_who_joined_long_ago_are_asked(club):
    ada, bo = await late_arrival(club)
    question = club.card("still-here")
    assert "Are you still there?" in plain(question.content) and club.pings_of(ada) == 1
    await club.press(bo, "still-here", question)
    await club.press(bo, "start")
    assert not (await club.table()).started
    await club.restart()
    await club.press(ada, "still-here", club.card("still-here"))
    assert (await club.table()).started and club.card("still-here") is None


@pytest.mark.parametrize("options", [{"rated": False}, {"pace": "daily"}])
async def test_nobody_is_asked_before_any_other_game(club, options):
    await late_arrival(club, **options)
    assert (await club.table()).started


async def test_whoever_does_not_answer_is_told_and_the_others_play(club):
    ada, bo, cy = await late_arrival(club, people=3)
    await club.press(bo, "still-here", club.card("still-here"))
    await club.wait(ROLL_CALL)
    assert (await club.table()).started and {*await club.seated()} == {bo, cy}
    assert ada.id in club.pinged()


async def test_with_one_left_the_lobby_waits_and_the_other_may_join_again(club):
    ada, bo = await late_arrival(club)
    await club.wait(ROLL_CALL)
    assert await club.seated() == [bo] and not (await club.table()).ending
    await club.press(ada, "join")
    assert (await club.table()).started


async def test_coming_and_going_does_not_repeat_the_question(club):
    ada, bo = await late_arrival(club)
    for _ in range(3):
        await club.press(bo, "stand-up")
        await club.press(bo, "join")
    assert club.pings_of(ada) == 1


async def test_whoever_is_removed_is_told_once(club):
    ada, bo = club.members[:2]
    await club.slash(ada, "play cartagena")
    await club.press(bo, "join")
    await club.pick(ada, await club.options(ada), str(bo.id))
    assert club.pings_of(bo) == 1 and "no longer playing" in await club.text()


@pytest.mark.parametrize("answered", ["join", "decline-invitation"])
async def test_the_answer_to_a_rematch_is_told_once_and_a_no_closes_it(club, answered):
    ada, bo = await club.start_in_order("lashtan")
    await club.confirm(bo, "resign")
    await club.press(ada, "rematch")
    before = club.pings_of(ada)
    await club.wait(HOUR)
    await answer(club, bo, answered)
    table = await club.table()
    assert club.pings_of(ada) == before + 1
    assert (table.started, bool(table.ending)) == (answered == "join", answered != "join")


async def test_a_timeout_is_told_once(club):
    ada, _ = await club.start_in_order("lashtan")
    await club.wait(DAY / 2)
    before = club.pings_of(ada)
    await club.wait(DAY / 2)
    assert club.pings_of(ada) == before + 1


async def test_a_proposal_that_lapses_is_told_once(club):
    _, bo, cy = await club.start_in_order("lashtan", people=3)
    await club.confirm(bo, "table replace", newcomer=club.bystander)
    before = club.pings_of(bo)
    await club.confirm(cy, "table replace", newcomer=club.members[3])
    assert club.pings_of(bo) == before + 1


async def test_a_lobby_that_one_more_person_would_fill_says_that_it_otherwise_closes(club):
    await club.open(club.members[0], "lashtan", players=2)
    assert "Otherwise, the table closes <t:" in await club.text()
