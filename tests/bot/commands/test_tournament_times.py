"""Tournaments that start by themselves, once or every week."""

import pytest

from portside.tables import seating
from portside.tables.clocks import DAY, HOUR, MINUTE
from portside.tournaments.director import Director
from portside.tournaments.schedule import WEEK
from portside.tournaments.tournament import Stage
from tests.bot.club import buttons, whispered
from tests.bot.cup import Cup


class Calendar:
    """The date moves with the bot's uptime, and through outages too."""

    def __init__(self, club, cup):
        self.club = club
        self.cup = cup
        self.offset = club.services.wall_clock.now() - club.services.clock.now()
        self.install()

    def install(self):
        uptime = self.club.services.clock
        self.club.services.wall_clock.source = lambda: self.offset + uptime.now()

    def now(self):
        return self.club.services.wall_clock.now()

    async def until(self, time):
        await self.club.wait(max(time - self.now(), 0))
        await self.cup.rest()

    async def outage(self, seconds):
        self.offset += seconds
        await self.club.restart()
        await self.cup.rest()


@pytest.fixture
def cup(club):
    return Cup(club)


@pytest.fixture
def calendar(club, cup, monkeypatch):
    calendar = Calendar(club, cup)
    start = Director.start

    async def start_on_the_same_calendar(director):
        director._wall_clock.source = lambda: calendar.offset + director._uptime.now()
        await start(director)

    monkeypatch.setattr(Director, "start", start_on_the_same_calendar)
    return calendar


def ids(members):
    return {member.id for member in members}


async def seated(cup):
    return {person.id for table in await cup.tables() for person in table.people.values()}


async def test_entrants_are_reminded_and_check_in_and_only_those_are_paired(club, cup, calendar):
    *punctual, late = club.members
    await cup.create(5, starts="in 2 hours")
    time = (await cup.stored()).starts_at
    assert time == pytest.approx(calendar.now() + 2 * HOUR, abs=MINUTE)
    assert f"<t:{time}:F>" in await cup.text()
    assert "Start" not in buttons(await cup.message())

    await calendar.until(time - HOUR)
    assert cup.pinged_by("Your tournament starts") == [ids(club.members)]
    assert "by itself" in whispered(await club.slash(club.members[0], "tournament start"))
    await calendar.until(time - 10 * MINUTE)
    assert cup.pinged_by("Time to check in") == [ids(club.members)]
    assert "I'm here" in buttons(club.public()[-1])
    for member in punctual:
        await cup.press(member, "join")
    assert "already checked in" in whispered(await cup.press(punctual[0], "join"))
    assert "Not here yet (1)**: Ed" in await cup.text()
    await calendar.until(time - MINUTE)
    assert (await cup.stored()).stage == Stage.SIGN_UP

    await calendar.until(time)
    assert await seated(cup) == ids(punctual)
    assert cup.pinged_by("started without you") == [{late.id}]
    for member in (late, club.bystander):
        assert "in the next round" in whispered(await cup.press(member, "join"))
    for table in await cup.tables():
        await cup.resign(table, 0)
    assert await seated(cup) == ids([*club.members, club.bystander])


async def test_a_slow_tournament_starts_at_its_time_with_no_check_in(club, cup, calendar):
    time = round(calendar.now() + DAY)
    await cup.create(4, pace="daily", starts=f"<t:{time}:f>")
    await calendar.until(time - 5 * MINUTE)
    assert (await cup.stored()).stage == Stage.SIGN_UP
    await calendar.until(time)
    assert await seated(cup) == ids(club.members[:4])


async def test_an_old_live_sign_up_asks_who_is_there_before_it_starts(club, cup, calendar):
    ada, bo, cy, di, _ = club.members
    await cup.create(5)
    await calendar.until(calendar.now() + 20 * DAY)
    await cup.press(ada, "start")
    assert cup.pinged_by("Time to check in") == [ids(club.members[1:])]
    await calendar.until(calendar.now() + 5 * MINUTE)
    assert cup.pinged_by("sign-up stays open") == [{ada.id}]

    await cup.press(ada, "start")
    for member in (bo, cy, di):
        await cup.press(member, "join")
    assert "haven't checked in" in whispered(await club.slash(ada, "tournament start"))
    await calendar.until(calendar.now() + 5 * MINUTE)
    assert await seated(cup) == ids([ada, bo, cy, di])


async def test_a_no_show_holds_a_live_table_for_one_turn(club, cup, calendar):
    await cup.start(4)
    half_empty, empty = await cup.tables()
    await calendar.until(calendar.now() + 4 * MINUTE)
    await cup.take_turns(half_empty, half_empty.people[1])
    await cup.rest()
    fixtures = (await cup.stored()).rounds[0].fixtures
    assert [fixture.places for fixture in fixtures] == [(None, 1), None]
    await calendar.until(calendar.now() + 4 * MINUTE)
    fixtures = (await cup.stored()).rounds[0].fixtures
    assert [(each.places, each.played) for each in fixtures] == [
        ((None, 1), False),
        ((None, None), False),
    ]
    assert "three turns" not in "".join(each.content for each in cup.thread(empty).history())


@pytest.mark.parametrize("weekly", [False, True])
@pytest.mark.parametrize("pace", ["live", "daily"])
async def test_a_time_that_passed_in_a_long_outage_starts_nothing(
    club, cup, calendar, weekly, pace
):
    await cup.create(4, starts="1 hour", weekly=weekly, pace=pace)
    time = (await cup.stored()).starts_at
    await calendar.until(time - 5 * MINUTE)
    for member in club.members[:4]:
        await cup.press(member, "join")
    await calendar.outage(3 * DAY)
    await calendar.until(calendar.now() + HOUR)
    tournament = await cup.stored()
    assert (tournament.stage, len(tournament.entrants)) == (Stage.SIGN_UP, 4)
    assert tournament.starts_at == (time + WEEK if weekly else None)
    assert cup.pinged_by("I was offline") == [ids(club.members[:4])]
    assert ("Start" in buttons(club.public()[-1])) != weekly


async def test_a_short_outage_does_not_use_up_the_check_in(club, cup, calendar):
    await cup.create(4, starts="1 hour")
    await calendar.until((await cup.stored()).starts_at - 10 * MINUTE)
    await calendar.outage(12 * MINUTE)
    for member in club.members[:4]:
        await cup.press(member, "join")
    await cup.rest()
    assert await seated(cup) == ids(club.members[:4])


async def test_a_weekly_tournament_of_16_is_held_three_times_in_three_weeks(
    club, cup, calendar, monkeypatch
):
    """The bot stops dead after each commit that starts or ends one, before anything follows it."""

    async def die_after(stage, action):
        service = club.services.tournaments
        subscribers = service._subscribers
        reached = []

        def unless_dead(tournament):
            reached.extend([tournament] * (tournament.stage == stage))
            for subscriber in () if reached else subscribers:
                subscriber(tournament)

        service._subscribers = [unless_dead]
        await action()
        assert reached
        await calendar.outage(20)

    async def play_round():
        for _ in range(2):
            await cup.rest()
        for table in await cup.tables():
            loser = table.people[0].id
            await club.services.tables.change(
                table.id, lambda t, p=loser: seating.leave(t, p), by=loser
            )
        await cup.rest()

    players = [club.member(f"Player {n}") for n in range(16)]
    await cup.create(0, starts="2 days", weekly=True, name="Games night", rounds=2)
    first = (await cup.stored()).starts_at
    held = []
    for time in (first, first + WEEK, first + 2 * WEEK):
        tournament = await cup.stored()
        assert (tournament.starts_at, tournament.name) == (time, "Games night")
        held.append(tournament.id)
        await calendar.until(time - 10 * MINUTE)
        for player in players:
            await player.click(club.card("tournament-withdraw"), label="I'm here")
        await die_after(Stage.PLAYING, lambda time=time: calendar.until(time))
        await play_round()
        await die_after(Stage.FINISHED, play_round)

    service = club.services.tournaments
    for tournament in [await service.get(each) for each in held]:
        assert (tournament.stage, len(list(tournament.fixtures()))) == (Stage.FINISHED, 16)
    assert await club.services.database.read("SELECT count(*) FROM tournaments") == [(4,)]
    assert await club.services.database.read("SELECT count(*) FROM tables") == [(48,)]
    assert len(cup.pinged_by("Final standings")) == 3
    assert (await cup.stored()).starts_at == first + 3 * WEEK


async def test_a_weekly_tournament_stops_after_two_weeks_with_too_few(club, cup, calendar):
    await cup.create(2, starts="1 day", weekly=True, pace="daily")
    first = await cup.stored()
    await calendar.until(first.starts_at)
    assert cup.pinged_by("Next week's sign-up is open")[0] == ids(club.members[:2])
    assert (await cup.stored()).starts_at == first.starts_at + WEEK
    await calendar.until(first.starts_at + WEEK)
    assert "won't open another" in club.public()[-1].content
    assert await club.services.tournaments.all_open() == []


async def test_cancelling_stops_a_weekly_tournament(club, cup, calendar):
    await cup.create(3, starts="1 day", weekly=True)
    assert "every week" in whispered(await club.slash(club.members[0], "tournament cancel"))
    await club.confirm(club.members[0], "tournament cancel")
    assert cup.pinged_by("is cancelled") == [ids(club.members[1:3])]
    assert await club.services.tournaments.all_open() == []


async def test_a_time_that_cannot_work_and_a_fourth_sign_up_are_refused(club):
    async def create(channel=club.channel, member=club.members[0], **options):
        options |= {"game": "lashtan", "format": "swiss"}
        return whispered(await member.slash(channel, "tournament create", **options))

    assert "time zone" in await create(starts="20:00")
    assert "has passed" in await create(starts="<t:1000>")
    assert "60 days" in await create(starts="9" * 100 + " weeks")
    assert "needs a time" in await create(weekly=True)
    for name in ("one", "two", "three"):
        assert "already have" not in await create(club.guild.create_text_channel(name))
    assert "already have 3 sign-ups" in await create()
    assert "already have" not in await create(member=club.members[1])
