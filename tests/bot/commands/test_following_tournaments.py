"""An onlooker can follow a tournament, and each player learns what their result means."""

import re

import pytest

from portside.tables.settings import PersonSettings
from portside.tournaments.tournament import Fixture
from tests.bot.club import answers, plain, whispered
from tests.bot.cup import Cup


@pytest.fixture
def cup(club):
    return Cup(club)


def names(table):
    return [person.name for person in table.people.values()]


def closings(cup, table):
    texts = (plain(message.content) for message in cup.thread(table).history())
    return [text for text in texts if "You can follow the tournament in" in text]


async def lose(cup, name):
    [table] = [each for each in await cup.tables() if name in names(each)]
    await cup.resign(table, names(table).index(name))
    return table


async def agree_to_draw(cup, table):
    for person in table.people.values():
        await cup.member(person).slash(cup.thread(table), "table end")
    await cup.rest()


async def test_a_knockout_of_five_follows_its_bracket_in_four_threads(club, cup):
    await cup.start(5, game="lashtan", format="knockout")
    [first] = await cup.tables()
    a, b = names(first)
    text = await cup.text()
    assert f"**Quarter-final**\n⏳ {a} vs {b} · [watch]" in text
    c, d, e = re.search(rf"\({a} or {b}\) vs (\w+)\n▫️ (\w+) vs (\w+)\n\*\*Final", text).groups()

    await lose(cup, b)
    assert f"⏳ {a} **1 – 0** {b} · game 2" in await cup.text()
    *_, closing, new_board = cup.thread(first).history()
    assert "Game 2 is next, right here" in closing.content and "begins" in new_board.content
    await lose(cup, b)
    assert f"**{a}** goes through to the semi-final. Next opponent: {c}." in closings(cup, first)[1]
    assert f"{b} is out" in closings(cup, first)[1]
    assert f"✅ {a} **2 – 0** {b} · **{a}** goes through" in await cup.text()
    assert [names(table) for table in await cup.tables()] == [[a, c], [d, e]]
    assert f"**Final**\n▫️ ({a} or {c}) vs ({d} or {e})" in await cup.text()

    await lose(cup, a)
    semi_final = await lose(cup, a)
    assert f"to the final. Next opponent: ({d} or {e})" in closings(cup, semi_final)[1]
    assert f"▫️ {c} vs ({d} or {e})" in await cup.text()
    for name in (d, d, c, c):
        final = await lose(cup, name)
    assert f"🏆 **{e}** is the champion!" in closings(cup, final)[1]
    assert f"**Final**\n✅ {c} **0 – 2** {e} · **{e}** wins" in await cup.text()
    assert [plain(thread.name) for thread in club.channel.threads] == [
        f"Quarter-final: {a}, {b}",
        f"Semi-final: {a}, {c}",
        f"Semi-final: {d}, {e}",
        f"Final: {c}, {e}",
    ]


async def test_a_lot_is_announced_at_the_table_and_in_the_bracket(club, cup):
    await cup.start(3, game="lashtan", format="knockout")
    for _ in range(3):
        [table] = await cup.tables()
        await agree_to_draw(cup, table)
    [final] = await cup.tables()
    [lucky] = set(names(table)) & set(names(final))
    _, second, decider = closings(cup, table)
    assert "one more game here will decide" in second
    assert f"I drew a name at random: **{lucky}**" in decider
    assert re.search(rf"🎲 .*1.5 – 1.5.*{lucky}\*\* goes through by a random", await cup.text())


async def test_a_swiss_shows_results_with_the_standings_and_keeps_every_round(club, cup):
    await cup.start(4, game="lashtan", rounds=2)
    one, other = await cup.tables()
    (a, b) = names(one)
    (c, d) = names(other)
    for person in [*one.people.values()] * 2:
        await cup.take_turns(one, person)
    await lose(cup, b)
    text = await cup.text()
    assert f"✅ {a} **1 – 0** {b}\n⏳ {c} vs {d}" in text and f"{a}: **1** point\n" in text
    [closing] = closings(cup, one)
    assert f"After round 1: {a} has **1** point, {b} has **0** points." in closing
    assert "The next round starts when" in closing

    await agree_to_draw(cup, other)
    assert f"**Round 1**\n✅ {a} **1 – 0** {b}\n✅ {c} **0.5 – 0.5** {d}" in await cup.text()
    assert "That was the last round" in closings(cup, await lose(cup, a))[0]
    assert "· not played" in await cup.text()
    await club.services.settings.change(PersonSettings, club.members[0].id, language="tr")
    assert "**0,5**" in whispered(await club.slash(club.members[0], "tournament standings"))
    [page] = answers(await club.bystander.click(await cup.message(), label="All games"))
    assert page.ephemeral and "**Round 2**" in page.content
    earlier = (await club.bystander.click(page, label="Round 1")).response
    assert f"{a} **1 – 0** {b}" in plain(earlier.content)


@pytest.mark.parametrize("language", ["tr", "fa"])
async def test_a_knockout_at_larger_tables_is_told_in_the_servers_language(club, cup, language):
    await club.speak(language)
    say = club.services.words(language)
    await cup.start(5, game="lashtan", format="knockout", table_size=3)
    assert plain(say("bracket-winners")) in await cup.text()
    three, two = sorted(await cup.tables(), key=lambda table: -len(table.people))
    await cup.resign(three, 0)
    await cup.resign(three, 1)
    through = say("outcome-through", name=names(three)[2], kind="final")
    assert plain(through) in plain(cup.thread(three).history()[-1].content)
    for _ in range(2):
        await lose(cup, names(two)[0])
    [final] = await cup.tables()
    assert sorted(names(final)) == sorted([names(three)[2], names(two)[1]])
    assert plain(say("round-name", kind="final", round=2)) in cup.thread(final).name


async def test_a_knockout_that_release_2_began_is_followed_to_its_end(club, cup):
    """That release drew every round, and gave each leg a thread of its own."""
    await cup.start(3, game="lashtan", format="knockout")
    [first] = await cup.tables()
    winner, loser = names(first)

    def as_release_2_left_it(draft):
        [leg] = draft.current
        second = {"number": 1, "leg": 2, "seats": leg.seats[::-1]}
        leg.places = (1, 2)
        draft.rounds[0].fixtures.append(Fixture.model_validate(second))

    await club.services.tournaments.change((await cup.stored()).id, as_release_2_left_it)
    await cup.rest()
    second = await lose(cup, loser)
    assert second.channel != first.channel
    assert f"{winner} **2 – 0** {loser} · **{winner}** goes through" in await cup.text()
    for _ in range(2):
        await lose(cup, winner)
    assert "is the champion!" in await cup.text()
