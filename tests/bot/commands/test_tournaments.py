"""Tournaments from the sign-up to the champion, as people meet them."""

import csv
import io
from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from portside.games.record import replay
from portside.tables import clocks
from portside.tournaments.standings import standings
from portside.tournaments.tournament import WIN, Stage
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.cup import Cup


@pytest.fixture
def cup(club):
    return Cup(club)


async def test_five_play_a_swiss_to_its_champion(club, cup):
    await cup.start(5, game="lashtan", name="Winter *Cup*")
    for round_ in (1, 2, 3):
        tournament = await cup.stored()
        [bye] = tournament.rounds[-1].byes
        assert f"Round {round_} of 3: 2 games to finish" in await cup.text()
        assert club.pinged() == [tournament.entrants[bye].person.id]
        for table in await cup.tables():
            await cup.play_out(table)
        await cup.rest()

    tournament = await cup.stored()
    rows = standings(tournament)
    winners = [tournament.entrants[row.entrant].person.id for row in rows if row.place == 1]
    assert club.pinged() == winners
    assert r"Winter \*Cup\*" in await cup.text()
    assert f"🏆 <@{winners[0]}>" in await cup.text()
    assert [m.id for m in club.public() if m.components] == [club.public()[-1].id]
    assert (await cup.text()).count("point") >= 5
    assert len(club.channel.threads) == 6

    sheets = answers(await cup.press(club.bystander, "export"))
    text = (await sheets[0].attachments[0].read()).decode("utf-8-sig")
    assert sorted(row["name"] for row in csv.DictReader(io.StringIO(text))) == [
        member.name for member in club.members
    ]
    assert sheets[1].attachments[0].filename == "games.csv"


@pytest.mark.parametrize(
    ("format_", "people", "size"), [("swiss", 3, 2), ("league", 4, 3), ("knockout", 5, 4)]
)
async def test_the_standings_equal_a_recount_from_the_records(club, cup, format_, people, size):
    await cup.start(people, game="lashtan", format=format_, table_size=size)
    while tables := await cup.tables():
        for table in tables:
            await cup.play_out(table)
        await cup.rest()
    tournament = await cup.stored()
    service = club.services.tables
    assert tournament.stage == Stage.FINISHED
    points = Counter(n for round_ in tournament.rounds for n in round_.byes)
    for fixture in tournament.fixtures():
        table = await service.get(fixture.table)
        game, state = replay(await service.record(table, ["?"] * len(table.seats)), service.games)
        places = game.places(state)
        for mine, theirs in permutations(table.seats, 2):
            won = (places[mine] < places[theirs]) + (places[mine] <= places[theirs])
            points[tournament.find(table.people[mine].id)] += Fraction(won, 2 * len(places) - 2)
    rows = standings(tournament)
    assert [Fraction(row.points, WIN) for row in rows] == [points[row.entrant] for row in rows]


async def test_a_knockout_tie_is_played_both_ways_round_and_then_decided(club, cup):
    await cup.start(3, format="knockout")
    [first] = await cup.tables()
    await cup.resign(first, 0)
    [second] = await cup.tables()
    assert list(second.people.values()) == list(first.people.values())[::-1]
    await cup.resign(second, 0)
    [decider] = await cup.tables()
    assert "· decider" in await cup.text()
    await cup.resign(decider, 0)
    for _ in range(2):
        [final] = await cup.tables()
        await cup.resign(final, final.seat_of(decider.people[1].id))
    assert "is the champion!" in await cup.text()
    places = whispered(await club.slash(club.bystander, "tournament standings"))
    assert f"{decider.people[1].name}: out in the final" in places


async def test_no_shows_lose_and_are_withdrawn_and_can_come_back(club, cup):
    await cup.start(5)
    half_empty, empty = await cup.tables()
    player = half_empty.people[1]
    absent = half_empty.people[0]
    for _ in range(12):
        await cup.take_turns(half_empty, player)
        await club.wait(4 * clocks.MINUTE)
        if len((await cup.stored()).rounds) > 1:
            break
    await cup.rest()
    first = (await cup.stored()).rounds[0]
    assert [fixture.places for fixture in first.fixtures] == [(None, 1), (None, None)]
    assert (await cup.text()).count("withdrawn") == 3
    assert "who are away leave the tournament" in cup.thread(empty).history()[-1].content
    [table] = await cup.tables()
    assert player in table.people.values()

    assert "Welcome back" in whispered(await cup.press(cup.member(absent), "join"))
    await cup.resign(table, 0)
    [table] = await cup.tables()
    assert absent in table.people.values()
    assert not set(empty.people.values()) & set(table.people.values())


async def test_withdrawing_is_confirmed_and_gives_up_the_game(club, cup):
    await cup.start(4, format="league")
    table, _ = await cup.tables()
    leaver = cup.member(table.people[0])
    thread = cup.thread(table)
    [question] = answers(await leaver.slash(thread, "tournament withdraw"))
    assert len((await cup.stored()).remaining) == 4
    await leaver.click(question, label="Withdraw")
    await cup.rest()
    assert (await cup.stored()).rounds[0].fixtures[0].places == (None, 1)
    closing = thread.history()[-1]
    assert "Rematch" not in buttons(closing)
    assert "You have left" in whispered(await leaver.click(closing, label="Standings"))


async def test_a_seat_cannot_be_handed_on(club, cup):
    await cup.start(3)
    [table] = await cup.tables()
    holder = cup.member(table.people[0])
    result = await holder.slash(cup.thread(table), "table replace", newcomer=club.bystander)
    assert "can't hand over a seat" in whispered(result)


async def test_only_the_organiser_or_a_moderator_starts_or_cancels(club, cup):
    ada, bo = club.members[:2]
    await cup.create(2)
    assert "at least 3" in whispered(await cup.press(ada, "start"))
    await cup.press(club.members[2], "join")
    for command in ("start", "cancel"):
        assert "Only the organiser" in whispered(await club.slash(bo, f"tournament {command}"))
    await club.slash(ada, "tournament start")
    await cup.rest()
    [table] = await cup.tables()
    for member in club.members[:3]:
        await club.confirm(member, "tournament cancel")
    assert "has been cancelled" in await cup.text()
    await cup.play_out(table)
    await cup.rest()
    assert len(club.channel.threads) == 1
    await cup.create(0)
    assert "Nobody has joined yet" in await cup.text()


async def test_what_cannot_work_is_refused_with_its_cause(club, cup):
    async def refusal(channel=club.channel, **options):
        options = {"game": "lashtan", "format": "swiss"} | options
        return whispered(await club.members[0].slash(channel, "tournament create", **options))

    assert "simple or advanced" in await refusal(variant="tortuga")
    assert "for 2 to 4 players" in await refusal(table_size=5)
    assert "only for a Swiss" in await refusal(format="league", rounds=3)
    await cup.allow(create_public_threads=False)
    assert "Create Public Threads" in await refusal()
    await cup.allow(create_public_threads=True)
    await cup.start(3)
    assert "already has a tournament" in await refusal()
    assert "ordinary text channel" in await refusal(club.channel.threads[0])
    await club.speak("tr")
    assert "basit ya da " in await refusal(variant="tortuga")


async def test_a_sign_up_that_is_never_started_frees_its_channel(club, cup):
    await cup.create(2)
    await club.wait(30 * clocks.DAY)
    await cup.rest()
    assert (await cup.stored()).stage == Stage.EXPIRED
    assert "sign-up has closed" in club.public()[-1].content


@pytest.mark.parametrize("language", ["tr", "fa"])
async def test_it_speaks_the_servers_language(club, cup, language):
    await club.speak(language)
    await cup.start(3, game="lashtan", table_size=3, rounds=1)
    [table] = await cup.tables()
    await cup.resign(table, 0)
    await cup.resign(table, 1)
    say = club.services.words(language)
    assert plain(say("tournament-stage.finished")) in await cup.text()
    assert (await cup.stored()).rounds[0].fixtures[0].places == (None, None, 1)


async def test_those_who_end_a_game_are_told_that_it_counts_as_a_draw(club, cup):
    await cup.start(3, game="lashtan")
    [table] = await cup.tables()
    for person in table.people.values():
        await cup.member(person).slash(cup.thread(table), "table end")
        assert "counts as a draw" in cup.thread(table).history()[-1].content
    await cup.rest()
    assert (await cup.stored()).rounds[0].fixtures[0].places == (1, 1)


async def test_starting_from_a_thread_says_where_to_follow_it(club, cup):
    await cup.create(3)
    for _ in range(2):  # The second table opens a thread.
        await club.slash(club.members[0], "play lashtan", private=True, players=2)
    answer = await club.members[0].slash(club.channel.threads[0], "tournament start")
    assert f"Follow it in <#{club.channel.id}>" in whispered(answer)
    await cup.rest()


async def test_withdrawing_pings_the_rival_who_has_just_moved_and_not_oneself(club, cup):
    await cup.start(3, game="lashtan")
    [table] = await cup.tables()
    mover, leaver = map(cup.member, table.people.values())
    await mover.slash(cup.thread(table), "move", move="A1 blue")
    await club.confirm(leaver, "tournament withdraw")
    await cup.rest()
    assert cup.pinged_by("Your game is over") == [{mover.id}]
