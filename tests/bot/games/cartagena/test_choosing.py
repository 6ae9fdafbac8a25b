"""Choosing first the pirate and then its move, and what the board says meanwhile."""

import pytest

from bot.games.cartagena.presenter import PRESENTER
from bot.games.cartagena.tutorial import staged
from portside.tables.settings import PersonSettings
from renderers.cartagena.board import draw_stopped
from tests.bot.club import answers, buttons, parts, plain, whispered
from tests.bot.commands.test_computers import solo
from tests.bot.games.test_tapping import panels
from tests.bot.playing import offers, step_to, tap

EVERY_CARD = "flag bottle key sword hat pistol " * 2


def crowded(variant="jamaica"):
    """There are 42 moves, the most there can be."""
    return staged([3, 5, 7, 9, 11, 13], [0, 0, 0, 0, 0, 1], EVERY_CARD, variant)


async def read_as_text(club, member):
    await club.services.settings.change(PersonSettings, member.id, text_board=True)


@pytest.mark.parametrize("as_text", [False, True], ids=["picture", "text"])
async def test_all_of_42_moves_can_be_tapped(club, as_text):
    a, _ = await club.start("cartagena")
    await club.stage(crowded())
    if as_text:
        await read_as_text(club, a)
    [panel] = answers(await club.press(a, "panel"))
    table = await club.table()
    actions = table.match.game.legal_actions(table.match.view(0))
    assert len(actions) == 42
    for action in actions:
        if step := step_to(panel, action):
            [panel] = answers(await a.click(panel, custom_id=step))
        assert offers(panel, action) and bool(panel.attachments) != as_text
    assert (await club.table()).version == table.version and len(panels(club, a)) == 1


def test_the_pirate_that_can_gain_most_is_chosen_and_the_picture_shows_its_moves(club):
    view = PRESENTER.game.view(staged([0, 0, 0, 3, 9, 30], [0, 0, 0, 0, 12, 17], EVERY_CARD), 0)
    say = club.services.words("en")
    for chosen, origin in (("", 3), ("nonsense", 3), ("9", 9)):
        choosing = PRESENTER.choosing(view, (), chosen, say)
        routes = choosing.drawing.subject[-1]
        labels = [each.label.partition(": ")[2] for each in choosing.controls if "→" in each.label]
        assert labels == [f"{origin} → {target}" for _, target in routes] and len(routes) == 6
        assert [each.label for each in choosing.controls if each.disabled] == [
            f"Pirate on {origin}"
        ]


async def test_a_step_on_tortugas_board_is_the_movers_alone(club):
    a, b = await club.start("cartagena", variant="tortuga")
    await club.stage(crowded("tortuga"))
    board = await club.board()
    assert "isn't your turn" in whispered(await club.press(b, "?back"))
    assert whispered(await club.press(club.bystander, "?back"))
    assert panels(club, b) == panels(club, club.bystander) == []
    await club.press(a, "?back")
    [panel] = panels(club, a)
    assert buttons(await club.board()) == buttons(board) and not offers(board, "back 5")
    await tap(club, a, panel, "back 5")
    await club.press(a, "end", *panels(club, a))
    assert await club.lines() == ["A back 5", "A end"] and panels(club, a) == []


async def test_a_panel_opened_by_a_step_goes_when_the_turn_runs_out(club):
    a, _ = await club.start("cartagena", variant="tortuga", pace="live")
    await club.stage(crowded("tortuga"))
    await club.press(a, "?back")
    await club.wait(5 * 60)
    assert panels(club, a) == []


async def test_jamaicas_board_has_no_step_and_a_step_makes_no_public_call(club):
    a, _ = await club.start("cartagena")
    await club.stage(crowded())
    assert not any(code.startswith("act:") for code in buttons(await club.board()).values())
    [panel] = answers(await club.press(a, "panel"))
    calls = len(club.env.http_requests)
    await club.press(a, "?back", panel)
    assert [call for call in club.env.http_requests[calls:] if "/channels/" in call.path] == []


async def test_a_step_from_an_earlier_position_renews_the_panel(club):
    a, _ = await club.start("cartagena")
    await club.stage(crowded())
    [old] = answers(await club.press(a, "panel"))
    await club.restart()
    await club.slash(a, "move", move="3 key")
    assert "old board" in whispered(await club.press(a, "?back", old))


async def test_an_answer_with_the_same_picture_keeps_the_file_that_is_there(club):
    ada = await solo(club, "cartagena")
    await club.stage(staged([0] * 6, [0] * 6, "key hat"))
    await club.press(ada, "panel")
    [before] = panels(club, ada)
    file = before.attachments[0].id
    await club.press(ada, "hint", before)
    [after] = panels(club, ada)
    assert "Hint" in after.content and [each.id for each in after.attachments] == [file]


async def test_a_hint_chooses_its_pirate_and_marks_its_button(club):
    ada = await solo(club, "cartagena")
    await club.stage(crowded())
    [panel] = answers(await club.press(ada, "hint"))
    [marked] = [button for button in parts(panel, 2) if button.get("emoji")]
    *_, hint, reason = plain(panel.content).splitlines()
    assert hint == f"💡 Hint: **{marked['label']}**" and reason.startswith("-# ")


async def test_moves_are_left_to_the_picture_until_the_board_shrinks(club):
    a, b = await club.start("cartagena", moves_per_turn=1)
    await club.stage(staged([0] * 6, [0] * 6, "key key"))
    await club.slash(a, "move", move="0 key")
    assert "→" not in await club.text()
    await club.slash(b, "move", move=str((await club.next_action())[1]))
    assert any("key 0 → 1" in message.content for message in club.public()[:-1])


async def test_the_panel_says_what_was_just_drawn(club):
    a, _ = await club.start("cartagena")
    state = staged([0, 0, 0, 0, 8, 14], [0, 0, 0, 6, 6, 11], "")
    await club.stage(state)
    said = whispered(await club.slash(a, "move", move="back 8"))
    assert said.endswith(f"You drew: {state.deck[0]}, {state.deck[1]}")


async def test_my_hand_out_of_turn_does_not_address_the_mover(club):
    a, b = await club.start("cartagena")
    said = whispered(await club.press(b, "panel"))
    assert said.startswith(f"Waiting for **{a.name}** (A) to play.") and "your turn" not in said


async def test_a_game_begins_by_telling_a_reader_of_text_where_it_is(club):
    ada = club.members[0]
    await read_as_text(club, ada)
    await club.start_in_order("cartagena", moves_per_turn=1)
    assert "**Ada** (A): type `/board` to read the board in words." in await club.text()
    assert "spaces that are empty" in whispered(await club.slash(ada, "board"))
    await club.slash(ada, "move", move=str((await club.next_action())[1]))
    assert "in words" not in await club.text()


async def test_an_old_hand_says_who_won(club):
    a, b = await club.start("cartagena")
    await club.stage(staged([27, 37, 37, 37, 37, 37], [22, 30, 33, 37, 37, 37], "bottle"))
    await club.slash(a, "move", move="27 bottle")
    assert f"**{a.name}** (A) wins" in plain(club.dms(b)[0].content)


async def test_a_resigned_games_picture_is_the_one_with_nobody_on_turn(club):
    a, _ = await club.start("cartagena")
    await club.confirm(a, "resign")
    table_view = await club.services.public_view(await club.table(), as_text=False)
    assert table_view.board()[1].data.draw is draw_stopped
