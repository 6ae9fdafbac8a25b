"""Languages, settings and the text board."""

import re
from dataclasses import replace

import discord
import pytest

from bot.games.cartagena import tutorial as cartagena
from bot.games.lashtan import tutorial as lashtan
from bot.i18n.catalogue import LANGUAGES
from bot.i18n.text import size
from bot.messages import board
from portside.games.lashtan.goods import deal, heap
from portside.registry import GAMES
from portside.tables import clocks
from portside.tables.match import Match
from portside.tables.players import Person, Player
from tests.bot.club import answers, buttons, choices, plain, whispered
from tests.bot.playing import by_tapping, by_typing, play

ENGLISH = re.compile(
    r"\b(the|your|you|is|to|of|and|for|in|from|turn|move|back|ship|season|goods|flag|key|red|blue"
    r"|boat|computer|wins|hand|offer|pass|simple|advanced|normal|Jamaica|Lashtan Castle)\b",
    re.IGNORECASE,
)


def readable(message):
    labels = [*buttons(message), *(label for label, *_ in choices(message).values())]
    text = "\n".join([message.content, *labels, *(f.description for f in message.attachments)])
    return re.sub(r"`[^`]*`|https://\S+", "", plain(text))


@pytest.mark.parametrize("language", ["tr", "fa"])
@pytest.mark.parametrize(("game", "variant"), [("cartagena", "jamaica"), ("lashtan", "advanced")])
async def test_a_whole_game_shows_no_english(club, game, variant, language):
    await club.speak(language)
    seated = await club.start(game, variant=variant, rated=False)
    shown = set()
    await club.slash(seated[0], "hint")
    await club.slash(seated[1], "move", move="؟")
    while not (await club.table()).ending:
        shown.add(readable(await club.board()))
        await play(club, by_tapping, actions=1)
    for command in ("history", "stats", "leaderboard", "table list", "settings me"):
        await club.slash(seated[0], command)
    for member in seated:
        shown |= set(map(readable, [*club.channel.history(viewer=member), *club.dms(member)]))
    assert not {word for text in shown for word in ENGLISH.findall(text)}


async def test_private_replies_follow_the_person_and_the_table_the_server(club):
    manage = club.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    admin = club.member("Admin", roles=[manage])
    ada = club.members[0]
    assert "Manage Server" in whispered(await club.slash(ada, "settings server", language="fa"))
    await club.slash(admin, "settings server", language="fa", pace="untimed")
    await club.slash(ada, "settings me", language="tr")
    await club.start_in_order("cartagena", moves_per_turn=1)
    await play(club, by_typing, actions=1)

    words = club.services.words
    assert words("fa")("cartagena-my-hand") in buttons(await club.board())
    assert words("tr")("button-play-here") in buttons(club.dms(ada)[0])
    assert "Play from here" in buttons(club.dms(club.members[1])[0])
    assert clocks.first_deadline(await club.table()) is None
    assert "as in Discord" in whispered(await club.slash(ada, "settings me", language="auto"))


async def test_commands_are_described_in_turkish(club):
    [synced] = [call.json for call in club.env.http_requests if call.method == "PUT"]
    for command in synced:  # An entry in a person's menu has only a name.
        translated = command.get("description_localizations") or command["name_localizations"]
        assert set(translated) == {"tr"}


async def test_dms_and_pings_can_be_turned_off(club):
    for member in club.members:
        await club.slash(member, "settings me", dms=False, pings=False)
    a, _ = await club.start("cartagena")
    assert club.dms(a) == []
    assert club.pinged() == []
    await club.slash(a, "settings me", dms=True)
    assert len(club.dms(a)) == 1


@pytest.mark.parametrize("game", GAMES)
async def test_with_the_text_board_a_player_needs_no_picture(club, game):
    for member in club.members:
        await club.slash(member, "settings me", text_board=True)
    a, _ = await club.start(game)
    moved = await by_typing(club, *await club.next_action())
    assert ("Flag spaces that are empty" if game == "cartagena" else "Chest A") in whispered(moved)
    for message in (answers(moved)[0], *answers(await club.slash(a, "board")), *club.dms(a)):
        assert not message.attachments


def crowded_positions():
    hands = cartagena.staged([3, 5, 7, 9, 11, 13], [14, 15, 16, 17, 18, 19], "", "tortuga")
    crews = tuple(tuple(range(first, first + 6)) for first in range(7, 37, 6))
    yield "cartagena", hands._replace(pirates=crews, hands=(tuple(sorted(hands.deck)),) * 5), 5
    lots = {
        f"{owner}{number}": {"asking": "24", "offers": {s: "24" for s in "ABCD" if s != owner}}
        for owner in "BCD"
        for number in "123"
    }
    lease = {"tenant": "A", "seasons": 3}
    auction = lashtan.staged(
        [lashtan.FULL] * 3 + [""] * 9, 5, "lease", lots=lots, castle_lease=lease
    )
    yield "lashtan", auction, 4
    leases = {ship: {"tenant": "A", "rent": "24"} for ship in lots}
    cargoes = deal(heap(lashtan.FULL * 9), 12)[0]
    yield "lashtan", lashtan.staged(cargoes, 5, leases=leases, castle_lease=lease), 4


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "state", "players"), list(crowded_positions()), ids=["tunnel", "auction", "leases"]
)
async def test_the_fullest_boards_fit_with_the_longest_names(club, game, state, players, language):
    await club.start(game, **state.options.model_dump())
    table = replace(await club.table(), news=())
    table.players = [Player(person=Person(10**18 + n, "*😀" * 16)) for n in range(players)]
    table.started_match = Match(game=GAMES[game], seed="", base=state)
    for seat in (None, *table.seats):
        table_view = club.services.table_view(
            table, seat, club.services.words(language), as_text=True
        )
        assert size(board.board(table_view, table.version).lines) <= 2000
