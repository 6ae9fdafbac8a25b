"""Moves in words, outside auctions: played, guessed at, or left alone."""

import pytest

from bot.games.cartagena.tutorial import staged
from tests.bot.auctions import acknowledged, mention, text
from tests.bot.club import answers, buttons, whispered
from tests.loopback.waiting import until


async def pirates(club, hand="flag flag hat key", variant="tortuga"):
    """A is on turn, with a pirate on each space that a count could be taken for."""
    seated = await club.start_in_order("cartagena", variant=variant, pace="untimed")
    await club.stage(staged([0, 0, 1, 2, 9, 37], [0, 6, 12, 17, 37, 37], hand, variant))
    return seated


def guessed(message):
    return [label for label, code in buttons(message).items() if code.startswith("act:")]


async def test_two_flags_brings_buttons_that_play_two_flags(club):
    a, _ = await pirates(club)
    [asked] = answers(await club.slash(a, "move", move="two flags"))
    assert await club.lines() == []
    await a.click(asked, label=guessed(asked)[0])
    assert [line.split()[-1] for line in await club.lines()] == ["flag", "flag"]


async def test_one_pirate_with_a_hat_asks_which(club):
    a, _ = await pirates(club)
    [asked] = answers(await club.slash(a, "move", move="move one pirate with a hat"))
    assert await club.lines() == []
    assert sorted(label[:6] for label in guessed(asked)) == [f"Hat: {n}" for n in (0, 1, 2, 9)]


async def test_a_guess_in_a_dm_names_its_game_and_is_played_by_a_tap(club):
    a, _ = await pirates(club, variant="jamaica")
    await a.send_dm("9 falg")
    asked = club.dms(a)[-1]
    assert str(club.channel.id) in asked.content
    assert await club.lines() == []
    await a.user.click(asked, label=guessed(asked)[0])
    assert await club.lines() == ["A forward 9 flag"]


@pytest.mark.parametrize("words", ["undo", "geri al", "پس بگیر"])
async def test_undo_in_a_dm_takes_the_move_back(club, words):
    a, _ = await pirates(club)
    await a.send_dm("9 flag")
    said = await a.send_dm(words)
    assert await club.lines() == []
    assert acknowledged(club, said)


async def test_undo_with_two_games_asks_which(club):
    a, _ = await pirates(club)
    await club.slash(a, "move", move="9 flag")
    await a.user.slash("play lashtan")
    await a.send_dm("undo")
    asked = club.dms(a)[-1]
    [code] = [code for label, code in buttons(asked).items() if "Cartagena" in label]
    await a.user.click(asked, custom_id=code)
    assert await club.lines() == []


@pytest.mark.parametrize(
    ("words", "brings"),
    [("my hand", "your turn"), ("history", "page 1"), ("I give up", "Resign"), ("rules", "learn")],
)
async def test_other_requests_in_a_dm_are_one_tap_away(club, words, brings):
    a, _ = await pirates(club)
    await a.send_dm(words)
    offer = club.dms(a)[-1]
    [code] = buttons(offer).values()
    assert brings in whispered(await a.user.click(offer, custom_id=code))
    assert not (await club.table()).ending


@pytest.mark.parametrize("variant", ["tortuga", "jamaica"])
async def test_a_move_said_in_the_channel_is_played(club, variant):
    a, _ = await pirates(club, variant=variant)
    said = await mention(club, a, "9 flag")
    await a.send(club.channel, "0 anahtar, bitir", reply_to=await club.board())
    assert await club.lines() == ["A forward 9 flag", "A forward 0 key", "A end"]
    assert acknowledged(club, said)
    assert club.public()[-1].id == (await club.board()).id


async def test_a_sowing_said_in_the_channel_is_played_on_ones_turn_only(club):
    a, b = await club.start_in_order("lashtan")
    await mention(club, b, "B1 red")
    assert "isn't your turn" in text(club.public()[-1])
    await mention(club, a, "A1 red")
    [line] = await club.lines()
    assert line.startswith("A sow A1") and line.endswith("r")


async def test_half_a_sowing_in_the_channel_brings_guesses_for_its_speaker_alone(club):
    a, b = await club.start_in_order("lashtan")
    await a.send(club.channel, "A2", reply_to=await club.board())
    asked = club.public()[-1]
    assert len(guessed(asked)) == 4
    assert "isn't your turn" in whispered(await b.click(asked, label=guessed(asked)[0]))
    await a.click(asked, label=guessed(asked)[0])
    assert (await club.lines())[0].startswith("A sow A2")
    await club.wait(2)
    assert asked.id not in [message.id for message in club.public()]


async def test_talk_moves_no_pirate_even_where_only_one_move_would_fit(club):
    a, _ = await club.start_in_order("cartagena", variant="tortuga", pace="untimed")
    await club.stage(staged([9, 37, 37, 37, 37, 37], [0, 6, 12, 17, 30, 31], "flag key", "tortuga"))
    await club.slash(a, "move", move="9 key")
    for words in (
        "💀",
        "the flag",
        "10 flag?",
        "back at 10",
        "10-9",
        "tamam",
        "done",
        "no 10 flag",
    ):
        await mention(club, a, words)
        await a.send_dm(words)
    assert await club.lines() == ["A forward 9 key"]


async def test_the_channels_replies_are_the_same_whatever_a_jamaica_hand_holds(club):
    lines = ["flag", "hat", "two flags", "9 sword", "9 falg", "9", "7 flag", "flag 9 → 11", "end"]
    lines += ["9 flag?", "9 hat, 0 sword", "9 hat twice?", "nice flag", "how?"]

    async def replies(hand):
        a, b = await pirates(club, hand, "jamaica")
        found = []
        for words in lines:
            said = await a.send(club.channel, words, reply_to=await club.board())
            new = [message for message in club.public() if message.id > said.id]
            found.append([(text(message), list(buttons(message))) for message in new])
        assert await club.lines() == []
        await club.slash(a, "table end")
        await club.slash(b, "table end")
        return found

    with_flags = await replies("flag flag key")
    assert with_flags == await replies("hat bottle pistol")
    [(_, labels)] = with_flags[0]
    assert labels == ["My hand"]
    assert with_flags[:-2] == [with_flags[0]] * (len(lines) - 2)


@pytest.mark.asyncio(loop_scope="session")
async def test_a_reply_that_discord_hides_is_explained_to_whoever_is_on_turn(harness):
    group = await harness.game("lashtan")
    mover, _ = group.next_action(group.table)
    said = harness.discord.say(mover, group.channel, "2 red", reply_to=group.board, ping=False)
    answer = await until(lambda: next((m for m in group.channel.messages if m.id > said.id), None))
    assert "Discord hid your words" in answer.content
