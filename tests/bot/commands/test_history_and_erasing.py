"""History, exports, standings, and forgetting."""

from io import BytesIO

import pytest
from PIL import Image

from portside.games.record import read_record, replay
from portside.registry import GAMES
from portside.tables.clocks import DAY
from portside.tables.refusals import NoTable
from storage.folder import DATABASE
from tests.bot.club import answers, buttons, whispered
from tests.bot.playing import by_typing, play


@pytest.mark.parametrize("game", GAMES)
async def test_after_the_game_come_its_record_replay_chart_and_ratings(club, game):
    seated = await club.start(game)
    await play(club, by_typing)
    table = await club.table()
    [page] = answers(await club.press(club.bystander, "history"))

    async def download(kind):
        message = answers(await club.press(club.bystander, kind, page))[-1]
        return await message.attachments[0].read()

    record = read_record(await download("record"))
    assert record.players == [member.name for member in seated]
    assert replay(record, GAMES)[1] == table.match.state
    assert Image.open(BytesIO(await download("replay"))).n_frames > 10
    assert Image.open(BytesIO(await download("chart"))).format == "PNG"

    winner = seated[table.match.game.places(table.match.state).index(1)]
    await club.restart()
    assert f"**1** · {winner.name}: " in whispered(await club.slash(club.bystander, "leaderboard"))
    stats = whispered(await club.slash(club.bystander, "stats", player=winner))
    assert "rated: won 1 of 1, rating" in stats


async def test_a_long_history_comes_in_pages_that_hold_every_turn(club):
    a, _ = await club.start("cartagena", moves_per_turn=1)
    await play(club, by_typing, actions=70)
    [page] = answers(await club.slash(a, "history"))
    lines = []
    while True:
        lines = page.content.splitlines()[1:] + lines
        if "Previous" not in buttons(page):
            break
        page = (await a.click(page, label="Previous")).response
    assert "page 1 of" in page.content
    assert sum("→" in line or "back to" in line for line in lines) == len(await club.lines())


async def test_a_casual_game_has_hints_and_is_not_rated(club):
    a, b = await club.start("lashtan", rated=False)
    await club.slash(a, "hint")
    await play(club, by_typing)
    assert "casual with people" in whispered(await club.slash(b, "stats"))
    assert a.name not in whispered(await club.slash(a, "leaderboard"))


def stored(club):
    return b"".join(path.read_bytes() for path in club.folder.glob(f"{DATABASE}*"))


async def test_forget_me_erases_a_person_everywhere_and_leaves_games_whole(club):
    gone = club.members[0] = club.member("Zebedee")
    await club.slash(gone, "settings me", language="en", pings=False)
    await club.start("lashtan")
    await play(club, by_typing)
    finished = club.channel
    club.channel = club.guild.create_text_channel("running")
    await club.start("cartagena", people=3)
    await play(club, by_typing, actions=5)

    [question] = answers(await club.slash(gone, "forget-me"))
    traces = [b"Zebedee", str(gone.id).encode(), gone.id.to_bytes(8)]
    assert all(trace in stored(club) for trace in traces)
    await club.press(gone, "forget", question)
    traces.append(str(gone.user.dm_channel.id).encode())
    assert not any(trace in stored(club) for trace in traces)

    await club.wait(0)
    await play(club, by_typing, actions=5)
    await club.assert_record_replays()
    club.channel = finished
    assert "Former player" in whispered(await club.slash(club.members[1], "history"))
    await club.assert_record_replays()


async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(club):
    await club.start("lashtan")
    for days in (29, 1):
        await club.services.eraser.reconcile_servers(joined=set())
        assert (await club.table()).started
        club.services.clock.skip(days * DAY)
    await club.services.eraser.reconcile_servers(joined=set())
    with pytest.raises(NoTable):
        await club.table()
    assert b"Ada" not in stored(club)


async def test_inviting_the_bot_back_keeps_a_servers_data(club):
    await club.start("lashtan")
    await club.services.eraser.reconcile_servers(joined=set())
    club.services.clock.skip(31 * DAY)
    await club.services.eraser.reconcile_servers(joined={club.guild.id})
    assert (await club.table()).started
