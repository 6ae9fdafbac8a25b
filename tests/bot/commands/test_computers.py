"""Computer players, hints and undo."""

import re

import pytest

from tests.bot.auctions import open_ships
from tests.bot.club import answers, parts, plain, whispered
from tests.bot.playing import by_tapping, by_typing, play


async def solo(club, game, **options):
    """Ada sits in seat A, and has not missed a computer's opening."""
    ada, _ = await club.start_in_order(game, people=1, computers=1, **options)
    return ada


@pytest.mark.parametrize(("game", "computers"), [("cartagena", 4), ("lashtan", 3)])
async def test_one_command_starts_a_full_table_that_plays_to_the_end(club, game, computers):
    ada = club.members[0]
    await club.slash(ada, f"play {game}", computers=computers, level="easy")
    assert (await club.table()).started
    while not (await club.table()).ending:
        await play(club, by_tapping, until=lambda table: not table.awaited_people)
        await club.wait(15)
    assert "against easy computers: won" in whispered(await club.slash(ada, "stats"))
    assert "Ada" not in whispered(await club.slash(ada, "leaderboard"))
    await club.assert_record_replays()


async def test_several_computers_turns_are_one_message(club):
    await club.slash(club.members[0], "play cartagena", computers=4, moves_per_turn=1)
    await play(club, by_tapping, actions=1)
    before = len(club.public())
    await play(club, by_tapping, actions=1)
    assert len(club.public()) == before
    [menu] = answers(await club.press(club.members[0], "more"))
    text = whispered(await club.press(club.members[0], "text", menu))
    movers = re.findall(r"^\*\*(\w+) 🤖\*\* \(.\)(?::| can't move)", text, re.MULTILINE)
    assert len(set(movers)) == len(movers) == 4


async def test_a_computer_gives_people_time_before_it_closes_a_deal(club):
    seated = await club.start("lashtan", computers=1)
    ship = "ABC"[seated.index(None)] + "3"
    (first, second) = filter(None, seated)
    await open_ships(club, [ship])
    await club.slash(first, "lease offer", rent="80%")
    await club.slash(second, "lease offer", rent="85%")
    assert ship in map(str, (await club.table()).match.state.lots)

    await club.wait(600)
    await club.slash(first, "lease offer", rent="95%")
    await club.wait(600)
    assert (await club.table()).in_auction
    await club.slash(second, "pass")
    [lease] = (await club.table()).match.state.leases.values()
    assert (lease.tenant, str(lease.rent)) == (seated.index(first), "95%")


@pytest.mark.parametrize("game", ["cartagena", "lashtan"])
async def test_a_hint_is_private_can_be_played_and_is_owned_up_to(club, game):
    a, b = await club.start(game, rated=False)
    assert "isn't your turn" in whispered(await club.slash(b, "hint"))
    result = await club.slash(a, "hint")
    assert "💡 Hint: **" in whispered(result) and answers(result)[0].attachments
    assert f"**{a.name}** (A) used a hint" in plain(club.public()[-1].content)
    [marked] = [button for button in parts(answers(result)[0], 2) if button["style"] == 3]
    await a.click(answers(result)[0], custom_id=marked["custom_id"])
    assert len(await club.lines()) == 1


async def test_a_hint_alone_is_nobody_elses_business(club):
    ada = await solo(club, "lashtan")
    await club.slash(ada, "hint")
    assert not any("hint" in message.content for message in club.public())


async def test_a_slip_can_be_taken_back_until_someone_else_acts(club):
    a, b = await club.start("lashtan")
    start = (await club.table()).match.state
    assert "no move" in whispered(await club.slash(a, "undo"))
    await play(club, by_typing, actions=1)
    await club.press(a, "undo")
    assert ((await club.table()).match.state, await club.lines()) == (start, [])
    assert "took back: Ship A" in await club.text()

    await play(club, by_typing, actions=2)
    assert "someone else has played" in whispered(await club.slash(a, "undo"))
    await club.slash(b, "undo")
    assert len(await club.lines()) == 1
    await club.assert_record_replays()


async def test_alone_undo_takes_back_the_computers_reply_too(club):
    ada = await solo(club, "lashtan")
    await play(club, by_typing, actions=1)
    assert len(await club.lines()) == 2
    await club.slash(ada, "undo")
    assert await club.lines() == []


@pytest.mark.parametrize(("variant", "undone"), [("jamaica", False), ("tortuga", True)])
async def test_a_draw_can_be_undone_only_if_the_card_was_in_sight(club, variant, undone):
    a, _ = await club.start("cartagena", variant=variant)
    hand = (await club.table()).match.state.hands[0]
    await club.slash(a, "move", move=f"0 {hand[0]}, 0 {hand[1]}")
    await club.slash(a, "move", move=f"back {(await club.table()).match.state.pirates[0][-1]}")
    note = whispered(await club.slash(a, "undo"))
    assert ("a new card" not in note, len(await club.lines())) == (undone, 3 - undone)


async def test_alone_a_slip_is_taken_back_even_past_a_seen_card_and_then_does_not_count(club):
    ada = await solo(club, "cartagena", moves_per_turn=1)
    await play(club, by_typing, actions=1)
    await club.slash(ada, "undo")
    assert await club.lines() == []
    await play(club, by_typing)
    assert "doesn't count in your stats" in await club.text()
    assert "has no games that count" in whispered(await club.slash(ada, "stats"))


async def test_a_deal_is_not_undone(club):
    seated = await club.start("lashtan")
    while not (table := await club.table()).in_auction:
        await play(club, by_typing, actions=1)
    ship = next(iter(table.match.state.lots))
    owner = seated[ship.owner]
    other = seated[1 - ship.owner]
    await club.slash(owner, "lease ask", ship=ship.name, rent="1")
    await club.slash(other, "lease take", ship=ship.name, rent="1")
    assert "a deal is made" in whispered(await club.slash(other, "undo"))
