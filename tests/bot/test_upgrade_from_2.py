"""The bot is upgraded from release 2.0.0, with games in every phase and a tournament in round 2."""

import pytest

from portside.tournaments.tournament import Stage
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.cup import Cup
from tests.bot.playing import by_typing, play
from tests.bot.upgrading import chat_of, upgrade

CHAT = chat_of("2.0.0")
PLACES = CHAT["channels"] | CHAT["threads"]


@pytest.fixture
async def channels(club):
    return await upgrade(club, "2.0.0")


def with_button(club, beginning):
    return [
        message
        for message in club.public()
        if any(code.startswith(beginning) for code in buttons(message).values())
    ]


async def test_every_game_stands_as_it_stood_and_goes_on_under_one_board(club, channels):
    for name, old in PLACES.items():
        if "table" not in old:
            continue
        club.channel = channels[name]
        table = await club.table()
        assert table.id == old["table"]
        assert [player.person and player.person.name for player in table.players] == old["seats"]
        if table.started:
            assert table.match.game.position(table.match.state) == old["position"]
        if table.started and not table.ending:
            await play(club, by_typing, actions=4)
            assert await club.text() != "2.0.0"
            assert with_button(club, "undo:") == [await club.board()]
            await club.assert_record_replays()


async def test_no_rating_or_count_moves(club, channels):
    ada = club.members[0]
    text = whispered(await club.slash(ada, "leaderboard"))
    for name, rating in (("Bo", "1,069"), ("Cy", "963"), ("Bo", "1,074"), ("Di", "1,072")):
        assert f"{name}: **{rating}**" in text
    assert "won 2 of 4, rating **1,070**" in whispered(await club.slash(ada, "stats"))
    assert whispered(await club.slash(club.bystander, "games", player=ada)).count("Lashtan") == 4


@pytest.mark.parametrize(
    ("name", "seat", "action"), [("leases", 1, "accept B3 A 35%"), ("castle", 2, "agree 6 2")]
)
async def test_an_auctions_card_still_closes_its_deal(club, channels, name, seat, action):
    club.channel = channels[name]
    await club.wait(16)
    [card] = with_button(club, "act:")
    await club.press((await club.seated())[seat], action, card)
    assert f"{'ABC'[seat]} {action}" in await club.lines()
    assert "2.0.0" not in [message.content for message in with_button(club, "act:")]


async def test_a_hand_sent_before_opens_its_panel_and_is_kept_current(club, channels):
    club.channel = channels["race"]
    ada = club.members[0]
    [hand] = club.dms(ada)
    panel = answers(await club.press(ada.user, "panel", hand))[0]
    assert "Your hand" in panel.content
    await play(club, by_typing, actions=6)
    await club.wait(25)
    [hand] = club.dms(ada)
    assert "Your hand" in hand.content


async def test_proposals_and_invitations_can_still_be_answered(club, channels):
    ada, bo, _, di, ed = club.members
    club.channel = channels["race"]
    await club.press(ed, "agree-seat", club.card("agree-seat"))
    assert await club.seated() == [ed, bo, None]

    club.channel = channels["mid-turn"]
    table = await club.table()
    await club.press(
        (await club.seated())[table.waiting_for[0]], "agree-end", club.card("agree-end")
    )
    assert (await club.table()).ending

    for name, guest in (("lobby", di), ("lobby-1", ada)):
        club.channel = channels[name]
        await club.press(guest, "join", club.card("decline-invitation"))
        assert guest in await club.seated()
        assert club.card("decline-invitation") is None


async def test_a_game_in_a_dm_goes_on(club, channels):
    di = club.members[3]
    table = await club.services.tables.get(CHAT["dms"]["Di"]["table"])
    [action, *_] = table.match.game.legal_actions(table.match.view(table.seat_of(di.id)))
    [which] = answers(await club.slash(di.user, "move", move=str(action)))
    [this] = [code for code in buttons(which).values() if str(table.id) in code]
    await di.user.click(which, custom_id=this)
    assert (await club.services.tables.get(table.id)).played > table.played


async def test_the_tournament_plays_on_to_its_end_under_one_message(club, channels):
    club.channel = channels["cup"]
    cup = Cup(club)
    for _ in range(2):
        for table in await cup.tables():
            await cup.play_out(table)
        await cup.rest()
    tournament = await cup.stored()
    assert (tournament.stage, len(tournament.rounds)) == (Stage.FINISHED, 3)
    [message] = with_button(club, "tournament-")
    assert "Ada" in plain(message.content)
