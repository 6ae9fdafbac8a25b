"""Restored backups and damaged data, as players meet them."""

from storage.backups import back_up
from storage.folder import DATABASE
from tests.bot.club import answers, buttons, new_bot, whispered
from tests.bot.commands.test_seats import moderator
from tests.bot.playing import by_typing, play


async def restore(club, backup):
    await club.services.close()
    club.folder = club.folder / "restored"
    club.folder.mkdir()
    backup.replace(club.folder / DATABASE)
    await club.env.restart_bot(new_bot(club.folder))
    await club.wait(1)


async def test_after_a_restore_old_buttons_reach_no_other_table(club):
    back_up(club.folder / DATABASE, backup := club.folder / "backup")
    await club.slash(club.members[0], "play cartagena")
    lobby = await club.board()
    mod = moderator(club)
    await restore(club, backup)

    club.channel = club.guild.create_text_channel("other")
    await club.slash(club.members[1], "play cartagena")
    before = await club.table()
    for code in buttons(lobby).values():
        if not code.startswith("rules"):
            assert "old board" in whispered(await mod.click(lobby, custom_id=code))
    assert await club.table() == before


async def test_after_a_restore_the_board_and_the_hands_are_as_the_backup_has_them(club):
    a, _ = await club.start("cartagena")
    hand = club.dms(a)[-1].content
    back_up(club.folder / DATABASE, backup := club.folder / "backup")
    await play(club, by_typing, actions=7)
    later = await club.board()
    assert club.dms(a)[-1].content != hand
    await restore(club, backup)

    await club.wait(21)  # An edit to the hand of whoever is on turn may be put off.
    assert club.dms(a)[-1].content == hand
    assert (await club.board()).id == club.public()[-1].id != later.id
    assert "old board" in whispered(await club.press(a, "undo", later))
    await play(club, by_typing, actions=1)
    assert len(await club.lines()) == 1


async def test_a_spoilt_table_is_explained_and_blocks_nothing(club):
    a, _ = await club.start("lashtan")
    await club.services.database.commit([("UPDATE tables SET body = substr(body, 2)", ())])
    await club.restart()
    club.errors_expected = 1
    assert "can't load" in whispered(await club.slash(a, "board"))
    [question] = answers(await club.slash(a, "forget-me"))
    await club.press(a, "forget", question)
    [(body,)] = await club.services.database.read("SELECT body FROM tables")
    assert a.name not in body and str(a.id) not in body
    await club.start("cartagena")
    assert (await club.table()).started
