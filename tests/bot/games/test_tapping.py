"""How many taps a turn takes, and what tapping leaves behind in the chat."""

import re
from statistics import median

import pytest

from bot.games.cartagena.tutorial import staged
from bot.games.lashtan import tutorial as lashtan
from portside.games.lashtan.actions import Sow
from tests.bot.club import answers, buttons, parts, plain, whispered
from tests.bot.commands.test_computers import solo
from tests.bot.playing import by_tapping, by_typing, offers, play, step_to, tap


def seen_by(club, member):
    return club.channel.history(viewer=member)


def panels(club, member):
    return [
        m for m in seen_by(club, member) if m.flags.ephemeral and (m.components or m.attachments)
    ]


async def taps_by_turn(club):
    """Plays a game out from whatever is on screen. Choosing a pirate is a tap too."""
    turns = [0]
    while not (table := await club.table()).ending:
        member, action = await club.next_action()
        message = next(iter(panels(club, member)), None) or await club.board()
        if not offers(message, action) and not step_to(message, action):
            await club.press(member, "panel", message)
            turns[-1] += 1
            [message] = panels(club, member)
        turns[-1] += 2 if step_to(message, action) else 1
        await tap(club, member, message, action)
        after = await club.table()
        assert after.played > table.played
        if after.ending or not after.match.mid_turn:
            turns.append(0)
        for each in club.members[:2]:
            assert len(panels(club, each)) <= (after.find(each.id) in after.waiting_for)
    return turns[:-1]


async def assert_nothing_is_left_but_history(club):
    board = await club.board()
    for member in club.members[:2]:
        for message in seen_by(club, member):
            if message.id != board.id:
                assert not message.components and not message.attachments
                assert "→" in message.content or "back to" in message.content, message.content
        assert not any(dm.components for dm in club.dms(member))


@pytest.mark.parametrize(("variant", "most"), [("jamaica", 7), ("tortuga", 6)])
async def test_a_turn_between_people(club, variant, most, record_property):
    await club.start("cartagena", variant=variant)
    await club.stage(staged([0] * 6, [0] * 6, "flag key key sword hat pistol", variant))
    turns = await taps_by_turn(club)
    record_property("taps", turns)
    assert median(turns) <= most
    await assert_nothing_is_left_but_history(club)


async def test_a_jamaica_turn_alone_is_a_few_taps_on_one_panel_with_no_ping(club, record_property):
    ada = await solo(club, "cartagena")
    await club.stage(staged([0] * 6, [0] * 6, "flag key key sword hat pistol"))
    calls = len(club.env.http_requests)
    messages = len(club.public())
    turns = await taps_by_turn(club)
    record_property("taps", turns)
    assert median(turns) <= 6
    posts = [
        c
        for c in club.env.http_requests[calls:]
        if c.path == f"/channels/{club.channel.id}/messages"
    ]
    assert len(posts) == 1 and len(club.public()) <= messages + 1  # the closing board
    assert club.pinged() == [] and panels(club, ada) == []
    assert club.dms(ada)[-1].flags.suppress_notifications


async def test_every_sowing_of_a_game_is_one_button_on_the_board(club):
    await club.start("lashtan")
    sowings = 0
    while not (table := await club.table()).ending:
        member, action = await club.next_action()
        if isinstance(action, Sow):
            board = await club.board()
            view = table.match.view(table.find(member.id))
            assert not parts(board, 3)
            assert all(offers(board, each) for each in table.match.game.legal_actions(view))
            sowings += 1
        await by_tapping(club, member, action)
    assert sowings > 10
    assert [m.id for m in club.public() if m.components] == [(await club.board()).id]


async def test_someone_alone_is_pinged_once_they_have_stopped_playing(club):
    ada = await solo(club, "lashtan", pace="live")
    await play(club, by_tapping, actions=1)
    assert club.pinged() == []
    await club.wait(125)
    assert club.pinged() == [ada.id]


async def test_a_turn_typed_alone_brings_the_board_down(club):
    ada = await solo(club, "lashtan")
    await club.bystander.send(club.channel, "Hello")
    await club.slash(ada, "move", move="1 red")
    assert club.public()[-1].id == (await club.board()).id
    assert "Barnacle" in await club.text() and panels(club, ada) == []


async def test_a_turn_that_ends_on_a_draw_leaves_only_what_was_drawn(club):
    a, _ = await club.start("cartagena")
    state = staged([0, 0, 0, 0, 8, 14], [0, 0, 0, 6, 6, 11], "flag key")
    await club.stage(state)
    await club.press(a, "panel")
    for action in ("forward 0 flag", "forward 0 key", "back 8"):
        await tap(club, a, *panels(club, a), action)
    [left] = [message for message in seen_by(club, a) if message.flags.ephemeral]
    assert f"drew {state.deck[0]}, {state.deck[1]}" in left.content and panels(club, a) == []


async def test_a_hint_joins_the_panel_that_it_was_asked_from(club):
    a, _ = await club.start("cartagena", rated=False)
    await club.press(a, "panel")
    await club.press(a, "hint", *panels(club, a))
    [panel] = panels(club, a)
    assert "Hint: **" in panel.content and panel.attachments
    [marked] = [button for button in parts(panel, 2) if button["style"] == 3]
    assert marked["emoji"]["name"] == "💡" and f"**{plain(marked['label'])}**" in panel.content
    await a.click(panel, custom_id=marked["custom_id"])
    [panel] = panels(club, a)
    assert "Hint: **" not in panel.content and len(await club.lines()) == 1


async def test_a_panel_follows_a_turn_that_goes_on_elsewhere(club):
    a, _ = await club.start("cartagena")
    await club.stage(staged([0] * 6, [0] * 6, "key key key"))
    await club.press(a, "panel")
    [old] = panels(club, a)
    await club.slash(a, "move", move="0 key")
    [panel] = panels(club, a)
    assert panel.id != old.id and "Move 2 of up to 3" in panel.content
    await club.slash(a, "move", move="end")
    assert panels(club, a) == []


async def test_a_panel_is_cleared_away_when_its_turn_runs_out(club):
    a, _ = await club.start("cartagena", pace="live")
    await club.press(a, "panel")
    await club.wait(5 * 60)
    assert panels(club, a) == []


async def test_a_panel_left_behind_by_a_restart_is_renewed_or_cleared_when_it_is_tapped(club):
    a, _ = await club.start("cartagena")
    await club.stage(staged([0] * 6, [0] * 6, "key key key"))
    await club.press(a, "panel")
    [old] = panels(club, a)
    for typed, left, lines in (("0 key", 1, 1), ("end", 0, 2)):
        await club.restart()
        await club.slash(a, "move", move=typed)
        [old] = [panel for panel in panels(club, a) if panel.id == old.id]
        assert "old board" in whispered(await tap(club, a, old, "forward 0 key"))
        assert len(panels(club, a)) == left and len(await club.lines()) == lines


async def test_after_a_typed_move_the_channels_board_takes_the_next_tap(club):
    a, _ = await club.start("cartagena", variant="tortuga")
    await club.stage(staged([0] * 6, [0] * 6, "key key", "tortuga"))
    await club.slash(a, "move", move="0 key")
    await tap(club, a, await club.board(), "forward 0 key")
    assert len(await club.lines()) == 2


async def test_the_next_players_dm_says_at_once_that_it_is_their_turn(club):
    a, b, _ = await club.start("cartagena", people=3, moves_per_turn=1)
    await club.slash(a, "move", move=str((await club.next_action())[1]))
    assert "your turn" in club.dms(b)[-1].content
    assert "your turn" not in club.dms(a)[-1].content


async def test_out_of_turn_my_hand_is_only_the_hand(club):
    _, b = await club.start("cartagena")
    assert "Your hand: " in whispered(await club.press(b, "panel"))
    assert panels(club, b) == []


async def test_a_board_asked_for_as_text_stays_text_through_a_move(club):
    a, _ = await club.start("cartagena")
    await club.stage(staged([0] * 6, [0] * 6, "key key"))
    [menu] = answers(await club.press(a, "more"))
    await club.press(a, "text", menu)
    await club.press(a, "text", *panels(club, a))
    await tap(club, a, *panels(club, a), "forward 0 key")
    [panel] = panels(club, a)
    assert "Key spaces that are empty: 10" in panel.content and not panel.attachments
    assert "Key: 0 → 10" in buttons(panel)


@pytest.mark.parametrize("game", ["cartagena", "lashtan"])
async def test_a_board_says_whose_turn_it_is_and_at_first_what_the_aim_is(club, game):
    seated = await club.start(game)
    aim = club.services.words("en")(f"{game}-aim")
    assert aim in await club.text()
    await play(club, by_tapping, until=lambda table: all(p.own_turns for p in table.players))
    turn, details = re.search(r"(<@.*)\n(-# .*)", await club.text()).groups()
    assert turn == f"<@{seated[0].id}> (A), it's your turn." and "Time runs out" in details
    assert aim not in await club.text()


async def test_someone_alone_still_reads_that_their_time_ran_out(club):
    await solo(club, "lashtan", pace="live")
    await play(club, by_tapping, actions=1)
    await club.wait(125)
    await club.wait(125)
    assert any("the computer plays this turn" in message.content for message in club.public())


async def test_alone_a_seasons_account_stays_in_the_chat(club):
    await solo(club, "lashtan")
    chests = {"A": "ry" * 3, "B": "r" * 8 + "y" * 8 + "g" * 11 + "b" * 11}
    await club.stage(lashtan.staged(["rygb", "", "", "", "", ""], chests=chests))
    await play(club, by_tapping, actions=1)
    await play(club, by_typing, until=lambda table: not table.in_auction)
    await play(club, by_tapping, actions=1)
    assert any("Season 1 is over" in message.content for message in club.public()[:-1])


async def test_while_slow_computers_think_the_panel_says_so_and_offers_no_move(club):
    ada = await solo(club, "cartagena", moves_per_turn=1)
    await club.stage(staged([0] * 6, [0] * 6, "key key"))
    await club.press(ada, "panel")
    calls = len(club.env.http_requests)
    await tap(club, ada, *panels(club, ada), "forward 0 key")
    thinking = next(str(c.json) for c in club.env.http_requests[calls:] if "/callback" in c.path)
    assert "is thinking" in thinking and "act:" not in thinking
    [panel] = panels(club, ada)
    assert "it's your turn" in panel.content and offers(panel, "forward 1 key")
