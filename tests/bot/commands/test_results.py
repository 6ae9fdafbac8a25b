"""Rating changes, past games, head-to-heads and the leaderboard."""

import re

import discord

from bot.commands import leaderboard, stats
from portside.games.record import read_record
from storage import result_rows
from tests.bot.club import answers, buttons, choices, plain, whispered
from tests.bot.playing import by_typing, play


async def win(club, winner, loser):
    club.members[:2] = winner, loser
    await club.start("lashtan")
    await play(club, by_typing, until=lambda table: all(p.own_turns for p in table.players))
    await club.confirm(loser, "table leave")


async def test_the_closing_message_gives_the_changes_that_stats_then_shows(club):
    ada, bo = club.members[:2]
    await win(club, ada, bo)
    [line] = [line for line in (await club.text()).splitlines() if line.startswith("Ratings")]
    for member in (ada, bo):
        rating = int(whispered(await club.slash(member, "stats")).split("**")[3].replace(",", ""))
        assert f"{member.name} **{rating:,}** ({rating - 1000:+})" in line


async def test_a_friend_who_resigns_and_rematches_without_moving_gives_nothing(club):
    ada, bo = await club.start_in_order("lashtan")
    for _ in range(3):
        await play(club, by_typing, until=lambda table: table.waiting_for == (table.find(bo.id),))
        await club.confirm(bo, "resign")
        assert "No change for Ada" in await club.text()
        await club.press(ada, "rematch")
        await club.press(bo, "join", club.card("decline-invitation"))
    [page] = answers(await club.slash(ada, "leaderboard"))
    assert "Ada" not in page.content and "won 0 of 3" in page.content
    assert "Ada" not in (await ada.click(page, label="This month")).response.content


async def test_past_games_come_in_pages_each_with_its_record(club, monkeypatch):
    monkeypatch.setattr(stats, "GAMES_A_PAGE", 2)
    ada, bo = club.members[:2]
    for pair in ((ada, bo), (ada, bo), (bo, ada)):
        await win(club, *pair)
    assert "Against Bo: 2 wins, 0 draws, 1 loss" in whispered(await club.slash(ada, "stats"))

    club.channel = club.guild.create_text_channel("elsewhere")
    [page] = answers(await club.slash(club.bystander, "games", player=ada))
    assert "1. Lashtan Castle with Bo: place 2 of 2 (" in plain(page.content)
    page = (await club.bystander.click(page, label="Next")).response
    assert "3. Lashtan Castle with Bo: 🏆 won (+" in plain(page.content)
    [game] = answers(await club.pick(club.bystander, page, *choices(page)))
    assert "Rematch" not in buttons(game) and "Animated replay" in buttons(game)
    download = answers(await club.press(club.bystander, "record", game))[-1]
    assert "Ada" in read_record(await download.attachments[0].read()).players


async def test_a_game_in_a_hidden_channel_is_listed_and_opens_only_for_those_who_could_watch_it(
    club,
):
    ada, bo, cy = club.members[:3]
    hall = club.channel
    allow = discord.PermissionOverwrite(view_channel=True)
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    role = club.guild.create_role("Staff")
    steward = club.member("Steward", roles=[role])
    hidden |= dict.fromkeys((ada, bo, role, club.bystander, club.guild.me), allow)
    club.channel = staff = club.guild.create_text_channel("staff", overwrites=hidden)
    await win(club, ada, bo)
    club.channel = hall
    await win(club, ada, cy)

    async def listed(member):
        [page] = answers(await member.slash(hall, "games", player=ada))
        return [line.split(":")[0] for line in plain(page.content).splitlines()[1:]], page

    both = ["1. Lashtan Castle with Cy", "2. Lashtan Castle with Bo"]
    assert (await listed(cy))[0] == both[:1]
    assert (await listed(ada))[0] == both
    rows, page = await listed(steward)
    assert rows == both
    assert "wins." in whispered(await club.pick(steward, page, list(choices(page))[1]))
    assert "channels that you can read" in whispered(await cy.slash(hall, "games", player=bo))

    channel = club.env.bot.get_channel(staff.id)
    await channel.set_permissions(channel.guild.get_role(role.id), overwrite=None)
    await club.wait(1)
    assert "can't read" in whispered(await club.pick(steward, page, list(choices(page))[1]))


async def test_a_rival_who_is_forgotten_is_listed_as_a_former_player(club):
    ada, bo = club.members[:2]
    await win(club, ada, bo)
    await club.press(bo, "forget", answers(await club.slash(bo, "forget-me"))[0])
    assert "with Former player: 🏆 won (+69)" in whispered(await club.slash(ada, "games"))


async def test_equal_ratings_share_a_rank(club):
    ada, bo, cy, di = club.members[:4]
    await win(club, ada, bo)
    await win(club, cy, di)
    text = whispered(await club.slash(di, "leaderboard"))
    assert re.findall(r"(\d)\*\* · (\w+)", text) == [
        ("1", "Ada"),
        ("1", "Cy"),
        ("3", "Bo"),
        ("3", "Di"),
    ]
    assert "You are number **3** of 4" in text


async def test_the_leaderboard_has_pages_my_rank_and_this_month_and_can_be_posted(
    club, monkeypatch
):
    monkeypatch.setattr(leaderboard, "PAGE", 2)
    ada, bo, cy = club.members[:3]
    for pair in ((ada, bo), (ada, cy), (bo, cy)):
        await win(club, *pair)
    [page] = answers(await club.slash(cy, "leaderboard"))
    assert "**1** · Ada" in plain(page.content) and "Cy" not in page.content
    assert "You are number **3** of 3" in page.content
    page = (await cy.click(page, label="Next")).response
    assert "**3** · Cy" in plain(page.content)
    page = (await cy.click(page, label="This month")).response
    assert "**1** · Ada: won **2** of 2\n**2** · Bo: won **1** of 2" in plain(page.content)
    await cy.click(page, label="Post in the channel")
    assert "**1** · Ada: won **2** of 2" in plain(club.public()[-1].content)
    assert "You are" not in club.public()[-1].content


async def test_forgetting_reaches_results_invitations_and_games_in_dms(club):
    gone = club.member("Zebedee")
    bo = club.members[1]
    await win(club, gone, bo)
    await club.slash(bo, "play cartagena", invite=gone)
    await club.slash(gone.user, "play lashtan")
    await club.press(gone, "forget", answers(await club.slash(gone, "forget-me"))[0])

    stored = b"".join(path.read_bytes() for path in club.folder.glob("*.sqlite3*"))
    ids = gone.id, gone.user.dm_channel.id
    traces = [b"Zebedee", *(str(each).encode() for each in ids), *(n.to_bytes(8) for n in ids)]
    assert not [trace for trace in traces if trace in stored]
    assert club.card("decline-invitation") is None
    assert len(await result_rows.of_person(club.services.database, club.guild.id, bo.id, 0, 9)) == 1
