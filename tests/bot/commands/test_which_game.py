"""In a DM, every command and line finds its game in one way, names it and says what it did."""

import pytest

from bot.games.cartagena.tutorial import staged
from tests.bot.club import answers, buttons, choices, plain, whispered


async def tortuga(club, name):
    club.channel = club.guild.create_text_channel(name)
    await club.start_in_order("cartagena", variant="tortuga")
    await club.stage(staged([0] * 6, [0] * 6, "key key", "tortuga"))
    return await club.table()


async def played(club, tables):
    return [(await club.services.tables.get(table.id)).played for table in tables]


async def pick(user, question, table):
    [code] = [code for code in buttons(question).values() if code.endswith(f":{table.id}")]
    return await user.click(question, custom_id=code)


async def test_a_line_is_played_once_in_the_game_that_is_picked_and_named(club):
    first, second = [await tortuga(club, name) for name in ("one", "two")]
    ada = club.members[0]
    await ada.send_dm("0 key")
    question = club.dms(ada)[-1]
    assert [label[:5] for label in buttons(question)] == ["1. Bo", "2. Bo"]

    await pick(ada.user, question, second)
    answer = club.dms(ada)[-1]
    assert answer.id == question.id and str(second.channel) in answer.content
    assert "0 → 1" in plain(answer.content)
    assert not any(code.startswith("which") for code in buttons(answer).values())
    assert await played(club, [first, second]) == [0, 1]


async def test_an_earlier_question_is_spent(club):
    tables = [await tortuga(club, name) for name in ("one", "two")]
    user = club.members[0].user
    [old] = answers(await club.slash(user, "move", move="0 key"))
    await club.slash(user, "board")
    assert "question is closed" in whispered(await pick(user, old, tables[0]))
    assert await played(club, tables) == [0, 0]


async def test_nothing_is_played_in_a_game_that_has_moved_on_meanwhile(club):
    tables = [await tortuga(club, name) for name in ("one", "two")]
    ada = club.members[0]
    [question] = answers(await club.slash(ada.user, "move", move="0 key"))
    await club.slash(ada, "move", move="0 key")
    assert "moved on" in whispered(await pick(ada.user, question, tables[1]))
    assert await played(club, tables) == [0, 1]


@pytest.mark.parametrize(
    "command", ["board", "hand", "history", "table leave", "table end", "undo"]
)
async def test_every_command_finds_a_channels_game_and_asks_once_there_are_two(club, command):
    table = await tortuga(club, "one")
    user = club.members[0].user
    assert str(table.channel) in whispered(await club.slash(user, command))
    await club.slash(user, "play lashtan")
    [question] = answers(await club.slash(user, command))
    assert len(buttons(question)) == 2
    assert str(table.channel) in whispered(await pick(user, question, table))


async def test_moves_are_suggested_from_the_games_that_wait(club):
    for name in ("one", "two"):
        await tortuga(club, name)
    assert await club.members[0].user.autocomplete("move", "move", "key")
    assert not await club.members[1].user.autocomplete("move", "move", "key")


async def test_many_games_are_offered_in_a_list(club):
    tables = [await tortuga(club, f"game-{number}") for number in range(6)]
    user = club.members[0].user
    [question] = answers(await club.slash(user, "move", move="0 key"))
    assert len(choices(question)) == 6
    await club.pick(user, question, str(tables[3].id))
    assert await played(club, tables) == [0, 0, 0, 1, 0, 0]
