import discord
import pytest

from bot.games.cartagena.tutorial import staged
from portside.games.seats import Seat
from portside.tables.match import Match
from tests.bot.promises.planting import make_bot_post
from tests.bot.promises.watcher import BrokenPromise

IN_EVERY_FORM = pytest.mark.parametrize(
    ("language", "with_emoji"), [("en", False), ("tr", False), ("fa", False), ("en", True)]
)


@IN_EVERY_FORM
async def test_a_hand_in_the_channel_is_noticed(club, language):
    await club.speak(language)
    a, _ = await club.start("cartagena")
    with pytest.raises(BrokenPromise, match="Secret: a hand is shown to others"):
        await make_bot_post(club, club.channel, club.dms(a)[-1].content)


@IN_EVERY_FORM
async def test_a_draw_in_the_news_is_noticed(club, language, monkeypatch):
    await club.speak(language)
    a, b = await club.start("cartagena")
    await club.stage(staged([0, 0, 0, 0, 8, 14], [0, 0, 0, 6, 6, 11], "flag key"))
    monkeypatch.setattr(Match, "events", lambda match, step, seat: step.events)
    await club.slash(a, "move", move="back 8, end")
    _, action = await club.next_action()
    with pytest.raises(BrokenPromise, match="Secret: a drawn card is shown to others"):
        await club.slash(b, "move", move=f"{action}, end")  # The board shrinks to its history.


@pytest.mark.parametrize(
    ("how", "kind"),
    [("panel", "a hand is shown to others"), ("suggestions", "a control names a hidden card")],
)
async def test_the_view_from_another_seat_is_noticed(club, monkeypatch, how, kind):
    _, b = await club.start("cartagena")
    await club.stage(staged([0] * 6, [0] * 6, "flag flag bottle key sword hat pistol"))
    view = Match.view
    monkeypatch.setattr(
        Match, "view", lambda match, seat: view(match, None if seat is None else Seat.A)
    )
    with pytest.raises(BrokenPromise, match=f"Secret: {kind}"):
        if how == "panel":
            await club.press(b, "panel")
        else:
            await b.autocomplete(club.channel, "move", "move", "")


async def test_the_seed_in_a_file_is_noticed(club, tmp_path):
    await club.start("cartagena", variant="tortuga")
    (record := tmp_path / "record.txt").write_text((await club.table()).match.seed)
    with pytest.raises(BrokenPromise, match="Secret: the seed is shown"):
        await make_bot_post(club, club.channel, "The record", file=discord.File(record))


async def test_a_link_to_a_game_in_a_closed_channel_is_noticed(club):
    general = club.channel
    closed = {club.bystander: discord.PermissionOverwrite(view_channel=False)}
    club.channel = hidden = club.guild.create_text_channel("hidden", overwrites=closed)
    await club.slash(club.members[0], "play lashtan")
    club.channel = general
    with pytest.raises(BrokenPromise, match="Secret: a game in an unreadable channel is shown"):
        await make_bot_post(club, general, f"A game is open in <#{hidden.id}>")
