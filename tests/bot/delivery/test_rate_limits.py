"""Whose message each board is, what a turn costs, and slow or limited calls."""

import asyncio

import pytest

from bot.delivery.http import CALLS_A_SECOND, KEPT_FOR_URGENT
from bot.delivery.uploads import FEWEST_AT_ONCE
from tests.loopback.faults import DELAY
from tests.loopback.group import is_board
from tests.loopback.harness import notes, say
from tests.loopback.interactions import UPDATE
from tests.loopback.rate_limits import Limit
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")

SLOW_LINK = 12_000  # bytes a second


async def test_every_public_message_is_the_bots_own(harness):
    group = harness.group()
    posted = set()
    harness.discord.watch(lambda message: message.channel is group.channel and posted.add(message))
    await group.start("cartagena", moves_per_turn=2)
    await group.play_until(lambda table: table.played >= 8)
    public = [message for message in posted if not message.viewer]
    assert sum(bool(message.pinged) for message in public) >= 5
    assert not any(message.interaction for message in public)
    assert all(call.body["enforce_nonce"] for call in harness.calls("POST /channels/.*/messages"))


@pytest.mark.parametrize("typed", [True, False])
@pytest.mark.parametrize(
    ("game", "variant", "allowed"),
    [("cartagena", "jamaica", 8), ("cartagena", "tortuga", 4), ("lashtan", "simple", 2)],
)
async def test_a_turn_costs_no_needless_global_call(harness, game, variant, allowed, typed):
    """A move may edit the board and its own hand. The last one posts, and tells the next hand."""
    group = await harness.game(game, people=3, variant=variant)
    turns = 0
    harness.discord.calls.clear()
    while turns < 4:
        played = group.table.played
        await (await group.next_move(typed))()
        await until(lambda played=played: group.table.played > played)
        if not (table := group.table).match.mid_turn:
            await until(lambda: group.shows(table) and len(group.boards) == 1)
            turns += 1
    await harness.ticks()
    calls = [call for call in harness.discord.calls if not call.exempt]
    assert turns <= len(calls) <= allowed * turns, calls


@pytest.mark.parametrize("typed", [True, False])
async def test_on_a_slow_link_no_first_answer_waits_for_a_picture(harness, typed):
    group = await harness.game("cartagena", variant="tortuga")
    harness.discord.link.upload_rate = SLOW_LINK  # Until now it has been fast.
    harness.discord.calls.clear()
    for _ in range(2):
        await group.move(typed)
        assert group.board.attachments
    answers = harness.calls("/callback")
    uploads = [call for call in answers if call.size > SLOW_LINK]
    assert len(uploads) <= 1, "one is tried, and given up"
    assert [call.status for call in answers if call not in uploads] == [200] * 2
    assert not any(call.status for call in uploads)


async def test_on_a_slow_link_pictures_take_turns(harness):
    """All at once, each would be cut off as hung, and no answer would get through in time."""
    first, *groups = [await harness.game("lashtan") for _ in range(FEWEST_AT_ONCE + 4)]
    harness.discord.link.upload_rate = SLOW_LINK
    await first.move(typed=True)
    with harness.switches.on("patient calls"):
        harness.discord.calls.clear()
        await asyncio.gather(*[(await group.next_move(typed=True))() for group in groups])
        await until(lambda: len(harness.calls("POST /channels/")) >= FEWEST_AT_ONCE)
        await harness.ticks()
        assert sum(not call.status for call in harness.calls("POST /channels/")) <= FEWEST_AT_ONCE
        harness.discord.link.upload_rate = None
        for group in groups:
            await group.settled(played=1)


async def test_on_a_fast_link_a_tap_is_answered_with_its_picture(harness):
    group = await harness.game("cartagena", variant="tortuga")
    for played in range(1, 20):  # A busy machine can make the link seem slow for a while.
        tap = await (await group.next_move())()
        await group.settled(played)
        if tap.answer == UPDATE and tap.source.attachments:
            return
    pytest.fail("every picture came after its answer")


@pytest.mark.parametrize("seconds", [9, 500])  # discord.py sleeps through one, and raises the other
async def test_play_goes_on_after_a_long_global_limit(harness, seconds):
    group = await harness.game("lashtan")
    limits = harness.discord.rate_limits
    limits.block(seconds)
    await (await group.next_move(typed=True))()
    await until(lambda: any(call.status == 429 for call in harness.discord.calls))
    if seconds > 30:
        await harness.ticks()
        await harness.pass_time(seconds)
    await group.settled(played=1)
    await group.move()


async def test_a_board_too_old_to_edit_is_posted_anew(harness, monkeypatch):
    group = await harness.game("cartagena", variant="tortuga")
    old = group.board
    monkeypatch.setattr(harness.discord.rate_limits, "old_edits", Limit(0, 500))
    harness.discord.age(2 * 60 * 60)
    await group.move(typed=True)
    assert any(call.code == 30046 for call in harness.discord.calls)
    assert old.deleted and group.boards == [group.board]


async def test_an_old_board_that_cannot_shrink_now_loses_its_buttons_later(harness, monkeypatch):
    group = await harness.game("lashtan", pace="untimed")
    await group.move()
    old = group.board
    move = await group.next_move(typed=True)
    harness.discord.age(2 * 60 * 60)
    with monkeypatch.context() as patch:
        patch.setattr(harness.discord.rate_limits, "old_edits", Limit(0, 500))
        await move()
        await until(lambda: any(call.code == 30046 for call in harness.discord.calls))
        await until(lambda: group.shows(group.table))
        await harness.ticks()
    await harness.pass_time(11 * 60)
    await until(lambda: not is_board(old))


async def test_pings_go_ahead_of_dms_that_have_used_up_their_share(harness):
    group = await harness.game("lashtan")
    share = CALLS_A_SECOND - KEPT_FOR_URGENT
    crowd = [harness.group(people=4) for _ in range(10)]
    await asyncio.gather(*(each.open("cartagena") for each in crowd))
    dms = "|".join(str(user.dm.id) for each in crowd for user in each.people)
    slow = harness.discord.faults.add(f"POST /channels/({dms})/", DELAY, seconds=3600, times=1e9)
    move = await group.next_move(typed=True)
    with harness.switches.on("patient calls"):
        for each in crowd:
            each.press(each.people[0], "start")
        await until(lambda: slow.hits == share and all(each.shows(each.table) for each in crowd))
        await move()
        await until(lambda: (table := group.table).played and group.shows(table))
    assert group.board.pinged and slow.hits == share
    await harness.bot.kill9()  # Its DMs would hang on into the next test.


@pytest.mark.parametrize("code", ["act:{id}", "act:{id}:x:0:end", "join:{id}:2", "retired:{id}"])
async def test_a_control_from_another_release_is_out_of_date(harness, code):
    group = await harness.game("lashtan")
    old = group.board.snapshot()
    code = code.format(id=group.table.id)
    old.components = [{"type": 1, "components": [{"type": 2, "style": 1, "custom_id": code}]}]
    assert await notes(harness.discord.click(group.people[0], old, code)) == [say("refused-stale")]
