"""Lobbies, rematches, leaving, replacing and ending."""

import discord

from portside.tables import service
from portside.tables.table import Ending
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.playing import by_typing, play


def moderator(club):
    role = club.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    return club.member("Mod", roles=[role])


async def test_the_lobby_seats_people_and_computers(club):
    ada, bo = club.members[:2]
    await club.slash(ada, "play lashtan")
    assert "Start" not in buttons(await club.board())
    assert "already at this table" in whispered(await club.press(ada, "join"))
    assert "aren't playing" in whispered(await club.press(bo, "computers"))
    await club.press(bo, "join")
    await club.press(bo, "computers", await club.options(bo))
    await club.press(ada, "stand-up")
    assert "At the table: Bo, Computer (normal)" in (await club.text()).replace("\\", "")
    await club.press(bo, "stand-up")
    assert "has closed" in await club.text()
    await club.slash(ada, "play cartagena")
    assert "Join" in buttons(await club.board())


async def test_seats_are_drawn_by_lot(club):
    firsts = set()
    mod = moderator(club)
    while len(firsts) < 2 and len(club.public()) < 200:
        firsts.add((await club.start("lashtan"))[0])
        await club.confirm(mod, "table end")
    assert len(firsts) == 2


async def test_a_server_has_a_limit_of_open_tables(club, monkeypatch):
    monkeypatch.setattr(service, "MAX_OPEN_TABLES", 1)
    await club.slash(club.members[0], "play cartagena")
    other = club.guild.create_text_channel("more")
    assert "1 open tables" in whispered(await club.members[0].slash(other, "play cartagena"))


async def test_a_rematch_opens_a_like_lobby_that_the_others_join(club):
    a, b = await club.start("cartagena", variant="tortuga", moves_per_turn=2)
    await club.confirm(moderator(club), "table end")
    closing = await club.board()
    assert "this game's players" in whispered(await club.press(club.bystander, "rematch", closing))
    await club.press(b, "rematch", closing)
    await club.press(a, "rematch", closing)
    assert (await club.table()).setup.options == {"variant": "tortuga", "moves_per_turn": 2}
    assert "For the rematch, go to" in whispered(await club.press(a, "rematch", closing))


async def test_ending_takes_every_player_and_no_bystander(club):
    a, b, c = await club.start("cartagena", people=3)
    assert "aren't playing" in whispered(await club.slash(club.bystander, "table end"))
    await club.slash(a, "table end")
    motion = club.card("agree-end")
    assert "aren't playing" in whispered(await club.press(club.bystander, "agree-end", motion))
    await club.press(b, "agree-end", motion)
    assert not (await club.table()).ending
    await club.slash(c, "table end")
    assert (await club.table()).ending == Ending.AGREED


async def test_playing_on_withdraws_a_wish_to_end(club):
    a, b = await club.start("lashtan")
    await club.slash(a, "table end")
    motion = club.card("agree-end")
    await play(club, by_typing, actions=1)
    assert motion and club.card("agree-end") is None
    assert "end the game is closed" in await club.text()
    await club.slash(b, "table end")
    assert not (await club.table()).ending


async def test_leaving_a_game_for_two_gives_the_other_the_win(club):
    a, b = await club.start("cartagena")
    await club.confirm(a, "table leave")
    assert club.pinged() == [b.id]
    assert club.dms(a) == []
    assert "is over" in whispered(await club.slash(a, "hand"))

    assert f"**{a.name}** (A) resigned. **{b.name}** (B) wins." in await club.text()
    assert "won 0 of 1" in whispered(await club.slash(a, "stats"))
    assert "won 1 of 1" in whispered(await club.slash(b, "stats"))


async def test_a_holder_gives_their_seat_to_a_newcomer_who_is_willing(club):
    a, b = await club.start("cartagena")
    newcomer = club.members[2]
    await club.confirm(a, "table replace", newcomer=newcomer)
    motion = club.card("agree-seat")
    assert await club.seated() == [a, b]
    await club.press(newcomer, "agree-seat", motion)

    assert await club.seated() == [newcomer, b]
    assert club.dms(a) == []
    assert "Your hand" in club.dms(newcomer)[0].content
    await play(club, by_typing, actions=4)
    assert "only take their old seat" in whispered(await club.slash(b, "table replace", newcomer=a))


async def test_the_others_together_can_replace_a_player_only_once_they_are_away(club):
    a, b, c = await club.start("lashtan", people=3)
    assert "Only a player" in whispered(await club.slash(club.bystander, "table replace", seat="A"))
    assert "no seat “Z”" in whispered(await club.slash(b, "table replace", seat="Z"))
    assert "belongs to" in whispered(await club.slash(b, "table replace", seat="A"))
    club.guild.remove_member(a)
    await club.slash(b, "table replace", seat=a.name.upper())
    assert await club.seated() == [a, b, c]
    await club.press(c, "agree-seat", club.card("agree-seat"))
    assert await club.seated() == [None, b, c]
    assert (await club.table()).waiting_for == (1,)


async def test_a_moderator_can_replace_anyone_at_once(club):
    a, _, c = await club.start("lashtan", people=3)
    await club.confirm(moderator(club), "table replace", seat="b")
    assert await club.seated() == [a, None, c]


async def test_my_tables_say_where_i_am_awaited(club):
    a, b = await club.start("lashtan")
    listed = whispered(await club.slash(a, "table list"))
    assert f"**It's your turn**\n<#{club.channel.id}>: Lashtan Castle (simple)" in listed
    assert "your turn" not in whispered(await club.slash(b, "table list"))
    assert "aren't at any table" in whispered(await club.slash(club.bystander, "table list"))


async def test_board_brings_the_live_board_down_without_a_ping(club):
    a, _ = await club.start("lashtan")
    old = await club.board()
    await a.send(club.channel, "chatter")
    await club.slash(a, "board")
    assert club.public()[-1].id == (await club.board()).id
    assert old.id not in [message.id for message in club.public()]
    assert club.pinged() == []
    assert answers(await club.slash(club.bystander, "board"))[0].ephemeral


async def test_more_offers_the_rest_by_tapping(club):
    a, b = await club.start("lashtan")
    [menu] = answers(await club.press(a, "more"))
    assert len(buttons(menu)) == 5
    question = (await club.press(a, "leave", menu)).response
    assert await club.seated() == [a, b]
    await club.press(a, "leave-now", question)
    assert await club.seated() == [None, b]


async def test_a_name_shows_as_typed(club):
    club.members[:2] = [club.member("@everyone ||x|| `a`"), club.member("\u202ehttps://x.io *")]
    await club.start("lashtan")
    content = (await club.board()).content
    assert "\u2068\\@everyone \\|\\|x\\|\\| \\`a\\`\u2069" in content
    assert "**https\\:\\/\\/x.io \\***" in plain(content)
    assert "\u202e" not in content
    assert not any(message.mention_everyone for message in club.public())


async def test_a_flood_of_commands_is_refused(club):
    notes = [whispered(await club.slash(club.bystander, "table list")) for _ in range(80)]
    assert "aren't at any table" in notes[0]
    assert any("a lot of commands" in note for note in notes)


async def test_an_unexpected_error_is_logged_and_answered(club, monkeypatch, caplog):
    a, _ = await club.start("lashtan")
    monkeypatch.setattr(
        club.services.presenters["lashtan"], "typed", lambda view, text: {}["a secret"]
    )
    club.errors_expected = 1
    assert "logged it for the bot's" in whispered(await club.slash(a, "move", move="1 red"))
    assert "KeyError" in caplog.text
