from contextlib import contextmanager
from dataclasses import replace

import pytest

from tests.bot.playing import by_typing, play
from tests.bot.promises.planting import altering_posts, make_bot_post
from tests.bot.promises.watcher import BrokenPromise


@contextmanager
def noticed(club, kind, choose=lambda meant: []):
    """Each new message pings `choose(those whom the bot meant to ping)`."""

    def ping_wrongly(message):
        return replace(message, ping_user_ids=choose(message.ping_user_ids))

    with altering_posts(club, ping_wrongly), pytest.raises(BrokenPromise, match=f"Told: {kind}"):
        yield


async def test_a_turn_with_no_ping_is_noticed(club):
    await club.start("lashtan")
    with noticed(club, "not pinged: awaited"):
        await play(club, by_typing, actions=1)


@pytest.mark.parametrize(("minutes", "reason"), [(2.5, "a reminder"), (4.5, "timed out")])
async def test_a_clock_that_runs_down_in_silence_is_noticed(club, minutes, reason):
    await club.start("lashtan", pace="live")
    with noticed(club, f"not pinged: {reason}"):
        await club.wait(minutes * 60)


async def test_an_opener_who_hears_nothing_is_noticed(club):
    await club.slash(club.members[0], "play cartagena")
    with noticed(club, "not pinged: someone has joined"):
        await club.press(club.members[1], "join")


async def test_an_answer_that_is_not_passed_on_is_noticed(club):
    a, b = await club.start("lashtan")
    await club.confirm(a, "table end")
    with noticed(club, "not pinged: their proposal is answered"):
        await club.press(b, "decline-end", club.card("decline-end"))


@pytest.mark.parametrize("who", ["mover", "bystander"])
async def test_a_ping_for_nothing_is_noticed(club, who):
    a, _ = await club.start("lashtan")
    person = a if who == "mover" else club.bystander
    with noticed(club, "pinged for nothing", lambda meant: [*meant, person.id]):
        await play(club, by_typing, actions=1)


async def test_a_second_ping_for_one_change_is_noticed(club):
    await club.start("lashtan")
    with noticed(club, "pinged twice", lambda meant: meant * 2):
        await play(club, by_typing, actions=1)


async def test_a_ping_with_pings_off_is_noticed(club):
    _, b = await club.start("lashtan")
    await club.slash(b, "settings me", pings=False)
    with noticed(club, "pinged with pings off", lambda meant: [b.id]):
        await play(club, by_typing, actions=1)


async def test_a_ping_of_a_whole_role_is_noticed(club):
    role = club.guild.create_role("Players", mentionable=True)
    with pytest.raises(BrokenPromise, match="Told: a crowd is pinged"):
        await make_bot_post(club, club.channel, role.mention)
