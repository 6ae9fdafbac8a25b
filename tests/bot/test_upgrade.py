"""The bot is upgraded in the middle of eight tables that release 1.1.0 wrote."""

import pytest

from portside.tables import clocks, results
from tests.bot.club import answers, buttons, whispered
from tests.bot.playing import by_typing, play
from tests.bot.upgrading import chat_of, post, upgrade

CHAT = chat_of("1.1.0")


@pytest.fixture
async def channels(club):
    # Release 1.1.0 kept no note of its messages about offers, so their buttons stay.
    club.promises.allowed.add("an old control is left")
    return await upgrade(club, "1.1.0")


async def test_every_game_stands_as_it_stood_has_a_fresh_board_and_goes_on(club, channels):
    for name, old in CHAT["channels"].items():
        club.channel = channels[name]
        table = await club.table()
        assert [player.person and player.person.name for player in table.players] == old["seats"]
        assert table.rated == (name not in ("hinted", "computers"))
        assert (await club.text() == "1.1.0") == (name == "finished")
        if table.started:
            assert table.match.game.position(table.match.state) == old["position"]
            await play(club, by_typing, actions=4)
            await club.assert_record_replays()


async def test_clocks_seats_and_results_are_kept(club, channels):
    tables = {name: await club.services.tables.in_channel(c.id) for name, c in channels.items()}
    leases = tables["leases"]
    now = club.services.clock.now()
    left = clocks.first_deadline(leases) - leases.clock.at(now).now
    assert clocks.DAY - 15 * clocks.MINUTE < left < clocks.DAY
    assert all(player.own_turns for player in leases.players)
    assert [player.away for player in tables["away"].players] == [True, False]
    assert len(results.leavers(tables["race"])) == 1
    assert "won 1 of 1" in whispered(await club.slash(club.members[1], "stats"))


@pytest.mark.parametrize(
    ("name", "seat", "code", "line"),
    [
        ("leases", 1, "act:3:29:0:accept B3 C 40%", "B accept B3 C 40%"),
        ("castle", 2, "act:4:57:0:agree 6 2", "C agree 6 2"),
    ],
)
async def test_an_offer_made_before_can_be_accepted_after(club, channels, name, seat, code, line):
    club.channel = channels[name]
    [offer] = [message for message in club.public() if code in buttons(message)]
    await (await club.seated())[seat].click(offer, custom_id=code)
    assert line in await club.lines()


async def test_a_hand_sent_before_still_plays_and_a_proposal_can_still_be_agreed(club, channels):
    club.channel, ed = channels["race"], club.members[4]
    _, b, _ = await club.seated()
    [hand] = club.dms(b)
    assert "Your hand" in answers(await b.user.click(hand, custom_id="panel:2"))[0].content

    assert "old board" in whispered(await club.press(ed, "agree-swap", club.card("agree-swap")))
    await club.press(ed, "agree-seat", club.card("agree-seat"))
    assert await club.seated() == [ed, b, None]


async def test_every_old_button_is_answered(club, channels):
    """Each board's buttons are posted again, as if the board could not have been deleted."""
    for name, old in CHAT["channels"].items():
        club.channel = channels[name]
        codes = old["messages"][str(old["board"])]
        posted = await post(club, club.channel.id, codes, "1.1.0")
        member = next(filter(None, await club.seated()))
        for code in codes:
            [board] = [message for message in club.public() if message.id == posted]
            result = await member.click(board, custom_id=code)
            assert "old board" not in whispered(result) or code.startswith(("act", "hint", "undo"))
