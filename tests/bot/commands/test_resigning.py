"""Resigning and handing a seat on as players meet them, and whom everything then names."""

import json

import pytest

from portside.tables.table import Ending
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.commands.test_seats import moderator
from tests.bot.playing import by_typing, play
from tests.bot.upgrading import upgrade


def newest(result):
    return answers(result)[-1]


async def downloads(club, member):
    history = newest(await club.slash(member, "history"))
    return {kind: newest(await club.press(member, kind, history)) for kind in ("record", "chart")}


async def test_the_board_has_a_resign_button_that_asks_first_and_names_the_game(club):
    a, b = await club.start("lashtan")
    assert "Resign" in buttons(await club.board())
    assert "aren't playing" in whispered(await club.press(club.bystander, "leave"))
    question = newest(await club.press(b, "leave"))
    first, second = plain(question.content).splitlines()
    assert first.startswith(f"**Lashtan Castle (simple)**: **{a.name}** (A), **{b.name}** (B)")
    assert f"**{a.name}** (A) wins at once" in second
    assert not (await club.table()).ending
    await club.press(b, "leave-now", question)
    assert f"**{b.name}** (B) resigned. **{a.name}** (A) wins." in await club.text()
    assert club.pinged() == [a.id]


async def test_the_downloads_and_the_history_name_the_resigner(club):
    a, b = await club.start("lashtan")
    await play(club, by_typing, actions=2)
    await club.confirm(b, "resign")
    files = await downloads(club, a)
    record = json.loads(await files["record"].attachments[0].read())
    assert record["players"] == [a.name, b.name]
    assert record["stopped"] == {"why": "resignation", "places": [1, 2]}
    assert f"**{a.name}** (A), **{b.name}** (B)" in plain(files["chart"].content)
    history = whispered(await club.slash(a, "history"))
    assert history.endswith(f"(B) resigned. **{a.name}** (A) wins. 🏆") and "🤖" not in history


async def test_of_three_a_computer_plays_on_for_the_first_and_the_second_ends_it(club):
    a, b, c = await club.start("lashtan", people=3)
    await club.confirm(a, "resign")
    assert f"{a.name} resigned. A computer now plays seat A." in plain(
        "\n".join(message.content for message in club.public())
    )
    assert f"**🤖 for {a.name}** (A)" in await club.text()
    await club.confirm(c, "resign")
    lines = (await club.text()).splitlines()
    assert lines[0] == f"🏳️ **{c.name}** (C) resigned. **{b.name}** (B) wins. 🏆"
    first, *last = [line for line in lines if line.startswith("Place")]
    assert first.startswith(f"Place 1: **{b.name}**")
    assert last[0].startswith(f"Place 3: **{a.name}**") and "a computer played on" in last[0]
    assert last[1].startswith(f"Place 3: **{c.name}**") and last[1].endswith("(resigned)")


async def test_resigning_in_a_dm_asks_which_game_and_says_what_came_of_it(club):
    ada = club.members[0]
    await club.start("lashtan")
    kept = await club.table()
    club.channel = club.guild.create_text_channel("second")
    await club.start("cartagena")
    which = newest(await club.slash(ada.user, "resign"))
    [label] = [label for label in buttons(which) if "Cartagena" in label]
    question = newest(await ada.user.click(which, custom_id=buttons(which)[label]))
    assert question.content.startswith("**Cartagena")
    assert not (await club.table()).ending
    result = await club.press(ada.user, "leave-now", question)
    assert "resigned" in newest(result).content
    assert (await club.table()).ending == Ending.RESIGNED
    assert not (await club.services.tables.get(kept.id)).ending


async def test_a_game_in_a_dm_closes_in_its_players_language(club):
    ada = club.members[0]
    await club.speak("tr")
    await club.slash(ada.user, "play lashtan")
    await club.confirm(ada.user, "resign")
    assert any("pes etti" in message.content for message in club.dms(ada))


@pytest.mark.parametrize(
    ("game", "options", "until"),
    [
        ("cartagena", {}, lambda table: table.match.mid_turn),
        ("lashtan", {"variant": "advanced"}, lambda table: table.in_auction),
    ],
)
async def test_the_winner_may_finish_against_a_computer_for_practice(club, game, options, until):
    a, b = await club.start(game, **options)
    await play(club, by_typing, until=until)
    await club.confirm(b, "resign")
    closing = await club.board()
    stats = whispered(await club.slash(a, "stats"))
    assert "aren't playing" in whispered(await club.press(club.bystander, "play-out", closing))
    await club.press(a, "play-out", closing)
    assert await club.seated() == [a, None]
    await play(club, by_typing, actions=3)
    await club.assert_record_replays()
    await club.confirm(a, "resign")
    assert whispered(await club.slash(a, "stats")) == stats
    await club.press(b, "rematch", closing)
    assert (await club.table()).setup.rematch_of


async def test_review_opens_the_resigners_own_game(club):
    _, b = await club.start("lashtan")
    await play(club, by_typing, actions=2)
    await club.confirm(b, "resign")
    result = await club.slash(b, "review")
    await club.wait(5)
    assert f"**{b.name}** (B)" in whispered(result).splitlines()[1]


async def test_a_review_blames_nobody_for_a_computers_turns(club):
    a, b, _ = await club.start("lashtan", people=3, pace="live")
    await club.confirm(a, "resign")
    await club.wait(241)
    await club.confirm(b, "resign")
    for member in (a, b):
        result = await club.slash(member, "review")
        await club.wait(5)
        assert "played no turn" in whispered(result) and "%" not in whispered(result)


async def test_the_history_marks_what_a_timeout_played(club):
    a, b = await club.start("cartagena", variant="tortuga", pace="live")
    await club.wait(241)
    await play(club, by_typing, until=lambda table: table.waiting_for == (0,))
    history = whispered(await club.slash(b, "history")).splitlines()
    [marked] = [line for line in history if "the computer's move" in line]
    assert marked.startswith(f"**{a.name}** (A)")


async def test_the_offer_of_a_seat_is_confirmed_and_its_maker_is_told_when_it_is_taken(club):
    a, b = await club.start("lashtan")
    newcomer = club.members[2]
    question = newest(await club.slash(a, "table replace", newcomer=newcomer))
    assert "finish last" in question.content and club.card("agree-seat") is None
    await club.press(a, "replace-now", question)
    await play(club, by_typing, actions=1)
    assert club.card("agree-seat") is None

    await club.confirm(a, "table replace", newcomer=newcomer)
    await club.press(newcomer, "agree-seat", club.card("agree-seat"))
    assert a.id in club.pinged()
    await club.confirm(b, "resign")
    files = await downloads(club, a)
    assert json.loads(await files["record"].attachments[0].read())["players"] == [a.name, b.name]
    assert f"**{a.name} / {newcomer.name}** (A)" in plain(files["chart"].content).replace("\\", "")


async def test_a_newcomer_who_cannot_be_looked_up_can_be_tried_again(club):
    a, _ = await club.start("lashtan")
    question = newest(await club.slash(a, "table replace", newcomer=club.bystander))
    club.env.inject_error("GET", f"/guilds/{club.guild.id}/members/{club.bystander.id}", status=503)
    assert "try again" in whispered(await club.press(a, "replace-now", question))
    await club.confirm(a, "table replace", newcomer=club.bystander)
    assert club.card("agree-seat")


async def test_a_moderator_who_replaces_a_player_is_asked_first_and_is_named(club):
    a, b, c = await club.start("lashtan", people=3)
    mod = moderator(club)
    question = newest(await club.slash(mod, "table replace", seat="C"))
    late = newest(await club.slash(mod, "table replace", seat="C", newcomer=club.bystander))
    assert await club.seated() == [a, b, c]
    await club.press(mod, "replace-now", question)
    told = f"Moderator Mod replaced {c.name} with a computer in seat C."
    assert told in await club.text() and told in whispered(await club.slash(a, "history"))
    assert c.id in club.pinged()
    await club.press(mod, "replace-now", late)
    assert club.card("agree-seat") is None


async def test_an_undo_tells_no_rival_of_a_secret_card(club):
    a, b = await club.start("cartagena")
    for _ in range(3):
        await play(club, by_typing, actions=1)
        await club.slash(a, "undo")
    assert (await club.text()).count(f"**{a.name}** (A) took back a move.") == 1
    assert not any("took back:" in message.content for message in club.public())
    assert "took back:" not in whispered(await club.slash(b, "hand"))


async def test_someone_forgotten_resigns_and_the_closing_message_loses_their_name(club):
    a, b = await club.start("lashtan")
    await club.press(a, "forget", newest(await club.slash(a, "forget-me")))
    assert f"**Former player** (A) resigned. **{b.name}** (B) wins." in await club.text()
    assert a.name not in await club.text()


async def test_a_game_that_a_computer_took_over_in_an_earlier_release_ends_rightly(club):
    channels = await upgrade(club, "2.0.0")
    club.channel = channels["left"]
    stayer, _ = await club.seated()
    leaver = (await club.table()).past_holders[0].player.person
    question = newest(await club.slash(stayer, "resign"))
    await club.press(stayer, "claim-now", question)
    assert f"Place 2: **{leaver.name}** (B)" in await club.text()
    record = json.loads(await (await downloads(club, stayer))["record"].attachments[0].read())
    assert record["players"] == [stayer.name, leaver.name]
    assert record["stopped"] == {"why": "resignation", "places": [1, 2]}

    club.channel = channels["given-up"]
    assert "🤖" not in whispered(await club.slash(stayer, "board"))
