"""A table speaks its players' language, and what calls one person is in theirs."""

from portside.tables.settings import PersonSettings, ServerSettings
from tests.bot.auctions import call, open_ships
from tests.bot.club import buttons, plain
from tests.bot.playing import by_typing, play


async def choose(club, *languages):
    for member, language in zip(club.members, languages, strict=False):
        await club.services.settings.change(PersonSettings, member.id, language=language)


def language_of(club, message):
    labels = buttons(message)
    return next(c for c in ("en", "tr", "fa") if club.services.words(c)("button-more") in labels)


async def test_players_who_share_a_language_get_it_whatever_the_servers(club):
    await choose(club, "tr", "tr")
    await club.slash(club.members[0], "play lashtan")
    assert "Join" in buttons(await club.board())
    await club.press(club.members[1], "join")
    await club.press(club.members[0], "start")
    await club.confirm(club.members[0], "resign")
    assert club.services.words("tr")("button-rematch") in buttons(await club.board())


async def test_at_a_mixed_table_each_board_is_its_movers_and_the_history_is_the_servers(club):
    await choose(club, "tr", "fa")
    await club.start_in_order("lashtan")
    assert language_of(club, await club.board()) == "tr"
    await play(club, by_typing, actions=1)
    assert language_of(club, await club.board()) == "fa"
    assert "begins" in plain(club.public()[0].content)


async def test_an_auction_calls_each_person_in_their_own_language(club):
    await choose(club, "tr", "fa", "en")
    a, b, _ = await club.start_in_order("lashtan", people=3)
    await open_ships(club, ["C3"])
    for member, language in ((a, "tr"), (b, "fa")):
        asks = club.services.words(language)("auction-your-answer", person="@").split("@")
        assert max(asks, key=len).strip() in (await call(club, member)).content


async def test_discord_left_in_english_does_not_outrank_the_servers_choice(club):
    await club.services.settings.change(ServerSettings, club.guild.id, language="fa")
    await club.start("lashtan")
    assert language_of(club, await club.board()) == "fa"
