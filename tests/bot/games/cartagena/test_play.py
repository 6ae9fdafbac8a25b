import pytest

from bot.games.cartagena.tutorial import staged
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.playing import by_tapping, by_typing, play, tap


@pytest.mark.parametrize("how", [by_typing, by_tapping])
@pytest.mark.parametrize("variant", ["jamaica", "tortuga"])
async def test_a_whole_game_with_a_restart(club, variant, how):
    seated = await club.start("cartagena", variant=variant)
    await play(club, how, actions=20)
    await club.restart()
    await play(club, how)

    winner = seated[(await club.table()).match.state.turn]
    assert f"🏆 **{winner.name}**" in await club.text()
    assert "Place 2" in await club.text()
    assert [m.id for m in club.public() if m.attachments or m.components] == [
        (await club.board()).id
    ]
    await club.assert_record_replays()


async def test_a_whole_game_with_closed_dms(club):
    ada = club.members[0]
    path = f"/channels/{ada.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=None)
    await club.start("cartagena", people=3)
    await play(club, by_tapping)

    assert "wins!" in await club.text()
    assert sum(call.path == path for call in club.env.http_requests) == 1
    told = [m for m in club.channel.history(viewer=ada) if "can't send you direct" in m.content]
    assert len(told) == 1
    assert told[0].flags.ephemeral


async def test_the_hand_comes_by_dm_is_kept_up_to_date_and_can_be_played(club):
    a, b = await club.start("cartagena")
    await club.stage(staged([0, 0, 0, 0, 0, 9], [0, 0, 0, 0, 12, 17], "flag key"))
    await club.wait(21)
    [dm] = club.dms(a)
    assert "flag ×1, key ×1" in dm.content
    assert f"against **{b.name}** (B)" in plain(dm.content) and "It's your turn" in dm.content
    assert f"/channels/{club.guild.id}/{club.channel.id}" in dm.content

    [panel] = answers(await club.press(a.user, "panel", dm))
    panel = (await tap(club, a.user, panel, "forward 9 flag")).response
    assert "in the tunnel on 23" in (await club.board()).attachments[0].description
    await club.press(a.user, "end", panel)

    [dm] = [each for each in club.dms(a) if not each.flags.ephemeral]
    assert dm.content.endswith("Your hand: key ×1")
    assert f"Waiting for **{b.name}** (B) to play" in plain(dm.content)
    assert list(buttons(dm)) == ["Play from here"]


async def test_the_dm_catches_up_with_a_turn_left_half_done(club):
    a, _ = await club.start("cartagena")
    await club.stage(staged([0] * 6, [0] * 6, "flag key"))
    await club.slash(a, "move", move="0 flag")
    await club.wait(21)
    assert club.dms(a)[0].content.endswith("Your hand: key ×1")


async def test_a_new_board_pings_only_who_is_next_and_the_old_one_shrinks(club):
    a, b = await club.start("cartagena")
    await club.stage(staged([0] * 6, [0] * 6, "flag key"))
    await club.slash(a, "move", move="0 flag, 0 key, end")
    assert club.pinged() == [b.id]
    await play(club, by_typing, until=lambda table: table.waiting_for == (0,))

    shrunk = club.public()[-2]
    assert plain(shrunk.content) == f"**{a.name}** (A): flag 0 → 2, key 0 → 1"
    assert not shrunk.attachments and not shrunk.components


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("7 flag", "You have no pirate there (7). Yours are here: 0, 8, 14."),
        ("0 hat", "You have no hat card. You can play: flag or key."),
        ("back 0", "can't go back"),
        ("end", "at least one move"),
        ("dance @everyone", "I don't understand “dance \\@everyone”"),
        ("0 flag, 0 key, 9 key", "no pirate there (9)"),
        ("0 flag, end, 0 key", "turn ends after move 1"),
        ("back 8, 0 hat", "Go back and draw first"),
        ("9" * 201, "200 characters at most"),
    ],
)
async def test_a_bad_line_is_refused_privately_and_whole(club, line, refusal):
    a, _ = await club.start("cartagena")
    await club.stage(staged([0, 0, 0, 0, 8, 14], [0, 0, 0, 6, 6, 11], "flag key"))
    before = (await club.table()).match.state, len(club.public())
    assert refusal in whispered(await club.slash(a, "move", move=line))
    assert ((await club.table()).match.state, len(club.public())) == before


async def test_only_the_player_on_turn_may_move_or_gets_suggestions(club):
    a, b = await club.start("cartagena")
    assert f"waiting for **{a.name}** (A)" in whispered(await club.slash(b, "move", move="0 key"))
    assert "aren't playing" in whispered(await club.press(club.bystander, "panel"))
    for member, expected in ((a, True), (b, False), (club.bystander, False)):
        assert bool(await member.autocomplete(club.channel, "move", "move", "")) == expected


async def test_suggestions_show_outcomes_and_go_on_after_a_comma(club):
    a, _ = await club.start("cartagena")
    await club.stage(staged([0, 0, 0, 0, 8, 9], [0, 6, 6, 12, 17, 37], "flag"))

    async def offered(text):
        found = await a.autocomplete(club.channel, "move", "move", text)
        return {choice["name"]: choice["value"] for choice in found}

    assert await offered("9 FL") == {"Flag: 9 → 23": "forward 9 flag"}
    assert await offered("back 8") == {"8 back to 6 (draw 2)": "back 8"}
    assert list((await offered("back 8, 9")).values()) == ["back 8, forward 9 flag"]
    await club.slash(a, "move", move="Flag: 9 → 23")
    assert 23 in (await club.table()).match.state.pirates[0]


async def test_cards_drawn_by_a_typed_turn_are_told_to_its_player_alone(club):
    a, _ = await club.start("cartagena")
    state = staged([0, 0, 0, 0, 8, 14], [0, 0, 0, 6, 6, 11], "")
    await club.stage(state)
    result = await club.slash(a, "move", move="back 8, end")
    assert f"drew {state.deck[0]}, {state.deck[1]}" in whispered(result)
    assert f"**{a.name}** (A) 2 cards" in await club.text()
    [menu] = answers(await club.press(club.bystander, "more"))
    assert "(drew 2 cards)" in whispered(await club.press(club.bystander, "text", menu))


async def test_a_stale_control_changes_nothing(club):
    a, _ = await club.start("cartagena")
    await club.stage(staged([0] * 6, [0] * 6, "key key key"))
    [old] = answers(await club.press(a, "panel"))
    await club.restart()
    await club.slash(a, "move", move="0 key")
    assert "old board" in whispered(await tap(club, a, old, "forward 0 key"))
    assert (await club.table()).match.state.moves_made == 1
