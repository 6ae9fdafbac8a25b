"""One member cannot crowd out or pester the others, by any route that a pest would try."""

import pytest

from portside.tables import request_limits, seating, table_limits
from portside.tables.clocks import DAY, HOUR
from tests.bot.club import answers, parts, whispered
from tests.bot.playing import by_typing, play


def move_to(club, name):
    club.channel = club.guild.create_text_channel(name)
    return club.channel


async def say_no(club, member):
    await club.press(member, "decline-invitation", club.card("decline-invitation"))


async def by_command(club, pest, victim):
    return await club.slash(pest, "play lashtan", invite=victim)


async def by_picker(club, pest, victim):
    await club.open(pest, "cartagena")
    return await club.invite(pest, victim)


async def by_challenge(club, pest, victim):
    [question] = answers(await pest.context_menu(club.channel, "Challenge", victim))
    return await pest.click(question, label="Cartagena (Jamaica)")


async def by_offering_a_seat(club, pest, victim):
    await club.slash(pest, "play lashtan", computers=1)
    await club.press(pest, "start")
    return await club.confirm(pest, "table replace", newcomer=victim)


ROUTES = by_command, by_picker, by_challenge, by_offering_a_seat


async def test_a_fourth_lobby_is_refused_with_a_list_of_the_three(club):
    ada, bo = club.members[:2]
    hall = club.channel
    for _ in range(3):
        await club.open(ada, "lashtan")
    refusal = whispered(await club.open(ada, "cartagena"))
    assert "3 lobbies" in refusal
    assert all(f"<#{place.id}>" in refusal for place in (hall, *hall.threads))
    assert len(hall.threads) == 2
    move_to(club, "free")
    assert "3 lobbies" in whispered(await club.open(ada, "cartagena"))

    await club.open(bo, "lashtan")
    await club.press(ada, "join")
    assert await club.seated() == [bo, ada]
    club.channel = hall
    await club.press(ada, "stand-up")
    await club.open(ada, "cartagena")
    assert not (await club.table()).ending


async def test_games_that_start_at_once_have_a_limit_too(club, monkeypatch):
    monkeypatch.setattr(table_limits, "MAX_GAMES", 4)
    ada = club.members[0]
    channels = []
    for number in range(4):
        channels.append(move_to(club, f"room-{number}"))
        await club.start_in_order("lashtan", people=1, computers=1)
    move_to(club, "one-more")
    refusal = whispered(await club.slash(ada, "play lashtan", computers=3))
    assert "4 games" in refusal
    assert all(f"<#{channel.id}>" in refusal for channel in channels)
    assert "4 games" not in whispered(await club.slash(ada.user, "play lashtan"))


@pytest.mark.parametrize("again", ROUTES)
async def test_after_a_no_every_way_of_asking_is_refused_for_a_day(club, again):
    ada, bo = club.members[:2]
    await by_command(club, ada, bo)
    await say_no(club, bo)
    await club.press(ada, "stand-up")
    await club.restart()
    await club.wait(HOUR)
    move_to(club, "second")
    assert "Bo said no. You can ask again in 23 hours" in whispered(await again(club, ada, bo))
    assert club.pings_of(bo) == 1

    await club.wait(DAY - HOUR)
    move_to(club, "third")
    await again(club, ada, bo)
    assert club.pings_of(bo) == 2


async def test_a_refused_invitation_leaves_no_thread(club):
    ada, bo = club.members[:2]
    await by_command(club, ada, bo)
    await say_no(club, bo)
    assert "said no" in whispered(await by_command(club, ada, bo))
    assert not club.channel.threads


async def test_a_no_to_a_rematch_or_a_seat_holds_too(club):
    ada, bo, cy = club.members[:3]
    await club.start("lashtan")
    await club.confirm(bo, "table leave")
    closing = await club.board()
    await club.press(ada, "rematch", closing)
    await say_no(club, bo)
    assert "Bo said no" in whispered(await club.press(ada, "rematch", closing))

    await by_offering_a_seat(club, ada, cy)
    await club.press(cy, "decline-seat", club.card("decline-seat"))
    assert "Cy said no" in whispered(await club.confirm(ada, "table replace", newcomer=cy))


async def test_a_no_binds_only_the_one_who_asked(club):
    ada, bo, cy = club.members[:3]
    await by_command(club, ada, bo)
    await say_no(club, bo)
    move_to(club, "second")
    await by_command(club, cy, bo)
    assert club.pings_of(bo) == 2


@pytest.mark.parametrize("relent", ["joins", "invites"])
async def test_whoever_said_no_can_take_it_back(club, relent):
    ada, bo = club.members[:2]
    await by_command(club, ada, bo)
    await say_no(club, bo)
    move_to(club, "second")
    if relent == "joins":
        await club.open(ada, "lashtan")
        await club.press(bo, "join")
    else:
        await by_command(club, bo, ada)
    move_to(club, "third")
    await by_command(club, ada, bo)
    assert "Seats saved for: Bo" in await club.text()


async def test_joining_the_table_of_whoever_said_no_does_not_lift_it(club):
    ada, bo = club.members[:2]
    await by_command(club, ada, bo)
    await say_no(club, bo)
    move_to(club, "second")
    await club.open(bo, "lashtan")
    await club.press(ada, "join")
    move_to(club, "third")
    assert "Bo said no" in whispered(await by_command(club, ada, bo))


async def test_inviting_removing_and_inviting_again_pings_three_times_at_most(club):
    ada, bo = club.members[:2]
    await club.open(ada, "lashtan")
    for _ in range(5):
        result = await club.invite(ada, bo)
        if parts(options := await club.options(ada), 3):
            await club.pick(ada, options, str(bo.id))
    assert "no answer" in whispered(result)
    assert club.pings_of(bo) == 3


async def test_joining_and_leaving_a_lobby_pings_its_opener_once(club):
    ada, bo = club.members[:2]
    await club.open(ada, "cartagena")
    for _ in range(4):
        await club.press(bo, "join")
        await club.press(bo, "stand-up")
    assert club.pings_of(ada) == 1


async def test_opening_and_closing_lobbies_pings_three_times_at_most(club):
    ada, bo = club.members[:2]
    for _ in range(3):
        await by_command(club, ada, bo)
        await club.press(ada, "stand-up")
    for route in ROUTES:
        move_to(club, route.__name__)
        assert "no answer" in whispered(await route(club, ada, bo))
    assert club.pings_of(bo) == 3


async def test_friends_who_accept_can_be_invited_any_number_of_times(club):
    ada, bo = club.members[:2]
    for _ in range(5):
        await by_challenge(club, ada, bo)
        await club.press(bo, "join", club.card("decline-invitation"))
        assert (await club.table()).started and not (await club.table()).ending
        await club.confirm(bo, "table leave")


async def test_going_through_the_member_list_is_stopped(club, monkeypatch):
    monkeypatch.setattr(request_limits, "UNACCEPTED_BY_ALL", 3)
    ada, *others = club.members
    for member in others[:3]:
        await by_command(club, ada, member)
        await club.press(ada, "stand-up")
    assert "a lot of invitations" in whispered(await by_command(club, ada, others[3]))


async def test_a_no_to_ending_holds_in_that_game_and_spoils_no_rematch(club):
    ada, bo = await club.start_in_order("lashtan")
    await club.slash(ada, "table end")
    await club.press(bo, "decline-end", club.card("decline-end"))
    assert "Bo said no" in whispered(await club.slash(ada, "table end"))

    await club.slash(bo, "table end")
    await club.slash(ada, "table end")
    assert (await club.table()).ending
    await club.press(ada, "rematch")
    assert "Seats saved for: Bo" in await club.text()


async def test_proposing_to_end_at_every_turn_is_stopped(club):
    ada, _ = await club.start_in_order("lashtan")
    for _ in range(3):
        await club.slash(ada, "table end")
        await play(club, by_typing, until=lambda table: not table.end_proposal)
    assert "no answer" in whispered(await club.slash(ada, "table end"))


async def test_a_no_to_replacing_someone_holds(club):
    ada, bo, cy = await club.start_in_order("lashtan", people=3)
    table = await club.table()
    await club.services.tables.change(table.id, lambda draft: seating.mark_gone(draft, cy.id))
    await club.confirm(ada, "table replace", seat="c")
    await club.press(bo, "decline-seat", club.card("decline-seat"))
    assert "Bo said no" in whispered(await club.confirm(ada, "table replace", seat="c"))


@pytest.mark.parametrize("forgotten", [0, 1])
async def test_forget_me_erases_a_no_on_either_side(club, forgotten):
    pair = club.members[:2]
    await by_command(club, *pair)
    await say_no(club, pair[1])
    member = pair[forgotten]
    await club.press(member, "forget", answers(await club.slash(member, "forget-me"))[0])
    assert await club.services.database.read("SELECT * FROM requests") == []


async def test_a_no_is_erased_after_its_day(club):
    ada, bo = club.members[:2]
    await by_command(club, ada, bo)
    await say_no(club, bo)
    for wait, kept in ((DAY - HOUR, 1), (2 * HOUR, 0)):
        await club.wait(wait)
        await club.wait(1)
        assert len(await club.services.database.read("SELECT * FROM requests")) == kept


async def test_one_person_cannot_use_up_the_threads_that_discord_allows(club):
    ada, bo, cy = club.members[:3]
    await club.open(bo, "lashtan")
    for _ in range(10):
        await club.open(ada, "lashtan")
        await ada.slash(club.channel.threads[-1], "table leave")
    assert "a lot of tables" in whispered(await club.open(ada, "lashtan"))
    await club.open(cy, "lashtan")
    assert len(club.channel.threads) == 11
