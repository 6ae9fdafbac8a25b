"""The application's emoji: uploaded once, shown beside names and on choices, and never needed."""

import re
from dataclasses import replace
from itertools import product

import pytest

from bot.games.cartagena.tutorial import staged
from bot.i18n.catalogue import LANGUAGES
from bot.i18n.text import size
from bot.messages import board
from bot.messages.message import MAX_ROWS, rows
from portside.tables.match import Match
from portside.tables.players import Person, Player
from renderers.emoji import emoji_files
from tests.bot.club import answers, buttons, new_bot, parts, plain, whispered
from tests.bot.commands.test_settings import crowded_positions
from tests.bot.playing import by_tapping, play


@pytest.fixture
def with_emoji():
    return True


def named(text):
    return re.sub(r"<:(\w+):\d+>", r"[\1]", plain(text))


def uploads(club):
    return [c for c in club.env.http_requests if c.method == "POST" and c.path.endswith("/emojis")]


async def restart(club):
    await club.services.close()
    await club.env.restart_bot(new_bot(club.folder, with_emoji=True))
    await club.env.settle()


async def test_they_are_uploaded_once(club):
    ids = club.services.emoji
    assert ids.keys() == emoji_files().keys() and len(uploads(club)) == len(ids)
    await restart(club)
    assert club.services.emoji == ids and len(uploads(club)) == len(ids)


async def test_a_failure_costs_only_the_emoji_and_is_tried_again(club):
    path = f"/applications/{club.env.bot.application_id}/emojis"
    club.env.inject_error("GET", path, status=503, code=0)
    await restart(club)
    await club.start("lashtan")
    await play(club, by_tapping, actions=1)
    assert "<:" not in await club.text() and "(A)" in await club.text()
    await club.wait(601)
    await play(club, by_tapping, actions=1)
    assert "[ship_a] " in named(await club.text())


async def test_they_stand_beside_names_in_hands_and_on_choices(club):
    a, _ = await club.start("cartagena", variant="tortuga")
    state = staged([0] * 6, [0] * 6, "flag key key", "tortuga")
    await club.stage(state)
    await club.press(a, "forward 0 flag")
    message = await club.board()
    *_, row, _, mine, turn, _ = named(message.content).splitlines()
    assert turn.startswith(f"[pirate_a] <@{a.id}>")
    assert mine == f"> [pirate_a] **{a.name}** [card_key]×2"
    assert row.endswith("".join(f"[card_{card}]" for card in state.row))
    button = parts(message, 2)[0]
    assert (button["label"], int(button["emoji"]["id"])) == ("0→1", club.services.emoji["card_key"])
    assert "<:" not in message.attachments[0].description + "".join(buttons(message))
    await club.slash(a, "move", move=button["label"])
    assert (await club.lines())[-1] == "A forward 0 key"


async def test_a_turn_in_the_history_breaks_only_between_its_moves(club):
    a, _ = await club.start("cartagena")
    await club.stage(staged([0] * 6, [0] * 6, "flag key key"))
    told = named(whispered(await club.slash(a, "move", move="0 flag, 0 key, end"))).splitlines()[0]
    assert told.replace("\N{NO-BREAK SPACE}", "_").endswith("**: flag_0_→_2, key_0_→_1")


@pytest.mark.parametrize("game", ["cartagena", "lashtan"])
async def test_the_text_board_has_words_instead(club, game):
    a, _ = await club.start(game)
    await club.slash(a, "settings me", text_board=True)
    for command in ("hand", "rules"):
        [message] = answers(await club.slash(a, command))
        assert "<:" not in message.content
        assert not any(button.get("emoji", {}).get("id") for button in parts(message, 2))


@pytest.mark.parametrize(
    ("game", "state", "players"), list(crowded_positions()), ids=["tunnel", "auction", "leases"]
)
async def test_the_fullest_boards_fit(club, game, state, players):
    await club.start(game, **state.options.model_dump())
    table = replace(await club.table(), news=())
    table.players = [Player(person=Person(10**18 + n, "*😀" * 16)) for n in range(players)]
    table.started_match = Match(game=table.match.game, seed="", base=state)
    for language, seat in product(LANGUAGES, (None, *table.seats)):
        table_view = club.services.table_view(table, seat, club.services.words(language), False)
        message = board.board(table_view, table.version)
        assert size(message.lines) <= 2000 and len(rows(message.controls)) <= MAX_ROWS
