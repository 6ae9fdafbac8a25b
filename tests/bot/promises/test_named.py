import pytest

from bot.commands import seats
from bot.messages import confirmations
from bot.messages.table_view import TableView
from portside.tables import who_played
from portside.tables.players import Player
from portside.tables.service import TableService
from tests.bot.club import answers
from tests.bot.promises.watcher import BrokenPromise


async def test_a_stand_in_with_a_name_of_its_own_is_noticed(club, monkeypatch):
    a, *_ = await club.start("lashtan", people=3)
    monkeypatch.setattr(Player, "stands_in", False)
    with pytest.raises(BrokenPromise, match="Named: a computer is named for a person's seat"):
        await club.confirm(a, "resign")


async def test_a_place_for_a_computer_that_never_moved_is_noticed(club, monkeypatch):
    a, _ = await club.start("lashtan")
    monkeypatch.setattr(who_played, "lineup", lambda table: list(table.players))
    with pytest.raises(BrokenPromise, match="Named: a computer that never moved is named"):
        await club.confirm(a, "resign")


async def test_a_caption_that_leaves_someone_out_is_noticed(club, monkeypatch):
    a, b = await club.start("lashtan")
    await club.confirm(a, "resign")
    monkeypatch.setattr(TableView, "all_who_played", lambda _: b.name)
    [history] = answers(await club.slash(b, "history"))
    with pytest.raises(BrokenPromise, match="Named: someone who played is not named"):
        await club.press(b, "chart", history)


async def test_a_record_with_other_names_is_noticed(club, monkeypatch):
    a, b = await club.start("lashtan")
    await club.confirm(a, "resign")
    record = TableService.record
    monkeypatch.setattr(TableService, "record", lambda *args: record(*args[:2], args[2][::-1]))
    [history] = answers(await club.slash(b, "history"))
    with pytest.raises(BrokenPromise, match="Named: a record does not name those who began"):
        await club.press(b, "record", history)


async def test_a_confirmation_that_names_no_game_is_noticed(club, monkeypatch):
    a, _ = await club.start("lashtan")
    monkeypatch.setattr(confirmations, "which_game", lambda _: "Careful!")
    with pytest.raises(BrokenPromise, match="Named: a confirmation does not name its game first"):
        await club.slash(a, "resign")


async def test_resigning_without_being_asked_is_noticed(club, monkeypatch):
    a, _ = await club.start("lashtan")
    monkeypatch.setattr(seats, "_ask_to_resign", lambda c, table: seats.resign_now(c, table.id))
    with pytest.raises(BrokenPromise, match="Named: a seat was lost without a confirmation"):
        await club.slash(a, "resign")
