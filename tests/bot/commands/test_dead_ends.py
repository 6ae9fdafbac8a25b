"""Whoever cannot have what they asked for as they asked for it gets it, or the way to it."""

import discord

from tests.bot.club import whispered
from tests.bot.commands.test_voiding import moderator, void


async def test_an_onlooker_who_asks_for_a_vacated_seat_is_told_the_way(club):
    ada, bo, _ = await club.start_in_order("lashtan", people=3)
    onlooker = club.bystander
    await club.confirm(bo, "resign")
    for options in ({}, {"seat": "B", "newcomer": onlooker}):
        way = whispered(await club.slash(onlooker, "table replace", **options))
        assert "Ask one of them to type `/table replace`" in way
    await club.confirm(ada, "table replace", seat="B", newcomer=onlooker)
    assert club.card("agree-seat")


async def test_someone_who_was_replaced_can_ask_for_a_rematch(club):
    ada, bo = await club.start_in_order("lashtan")
    cy = club.members[2]
    await club.confirm(bo, "table replace", newcomer=cy)
    await club.press(cy, "agree-seat", club.card("agree-seat"))
    await club.confirm(ada, "resign")
    closing = await club.board()
    assert "this game's players" in whispered(await club.press(club.bystander, "rematch", closing))
    await club.press(bo, "rematch", closing)
    await club.press(ada, "rematch", closing)
    assert (await club.table()).started and await club.seated() == [bo, ada]


async def test_a_rematch_goes_to_a_thread_once_the_channel_has_another_table(club):
    ada, bo = await club.start_in_order("lashtan")
    await club.confirm(bo, "resign")
    closing = await club.board()
    await club.slash(club.members[2], "play cartagena")
    await club.press(ada, "rematch", closing)
    [thread] = club.channel.threads
    for member in (ada, bo, bo):
        assert f"<#{thread.id}>" in whispered(await club.press(member, "rematch", closing))
    assert len(club.channel.threads) == 1
    club.channel = thread
    assert (await club.table()).started and await club.seated() == [bo, ada]


async def test_where_the_bot_may_not_post_it_names_the_channels_where_you_can_play(club):
    ada = club.members[0]
    hall = club.channel
    hidden = club.guild.create_text_channel(
        "staff", overwrites={ada: discord.PermissionOverwrite(view_channel=False)}
    )
    club.channel = club.guild.create_text_channel(
        "news", overwrites={club.guild.me: discord.PermissionOverwrite(send_messages=False)}
    )
    way = whispered(await club.slash(ada, "play lashtan"))
    assert f"Type `/play` in <#{hall.id}>." in way and "Send Messages" in way
    assert str(hidden.id) not in way


async def test_a_voided_games_card_names_no_winner(club):
    await club.start("cartagena")
    hall = club.channel
    cy, di = club.members[2:4]
    await club.slash(cy, "play lashtan", players=2)
    await di.click(club.public()[-1], label="Join")
    [club.channel] = hall.threads
    await club.confirm(cy, "resign")

    def cards():
        return "\n".join(message.content for message in hall.history(viewer=club.bystander))

    assert "Won by" in cards()
    await void(club, moderator(club), cy, (await club.table()).id)
    assert "Won by" not in cards() and "no longer counts" in cards()
