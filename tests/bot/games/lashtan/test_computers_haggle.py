"""Against two computers a person has a say from the start, and an answer to each offer."""

import re

import pytest

from bot.games.lashtan.auctions.remarks import spoken
from bot.games.lashtan.tutorial import staged
from bot.i18n.catalogue import LANGUAGES, Words, language
from portside.games.auction_log import Remark, Said
from portside.games.lashtan import answers_owed
from portside.games.lashtan.actions import PassCastle
from portside.games.seats import Seat
from portside.opponents.lashtan.answers import WORDINGS, Mood, Reason
from portside.opponents.lashtan.characters import Character
from portside.tables.phases import auctions
from tests.bot.auctions import call, chat, open_ships, settle


async def against_two_computers(club, **options):
    """The person, and the letters of their seat and of the two computers'."""
    seated = await club.start("lashtan", people=1, computers=2, level="normal", **options)
    [me] = [member for member in seated if member]
    mine = "ABC"[seated.index(me)]
    return me, mine, *"ABC".replace(mine, "")


async def says(club, member, command, **options):
    """The computers' answers, as the record spells them."""
    before = len(await club.lines())
    await club.slash(member, command, **options)
    return (await club.lines())[before + 1 :]


async def test_a_person_bids_first_and_each_offer_gets_a_counter(club):
    me, mine, owner, rival = await against_two_computers(club)
    ship = f"{owner}3"
    await open_ships(club, [ship])
    assert (await club.table()).match.talk == ()

    asks = []
    for rent in ("20%", "46%"):
        outbid, counter = await says(club, me, "lease offer", rent=rent)
        assert outbid.startswith(f"{rival} offer {ship}")
        assert counter.startswith(f"{owner} ask {ship}")
        asks.append(counter.split()[-1])
        raw = (await call(club, me)).content
        remarks = auctions.talk(await club.table())[-2:]
        assert all(spoken(said, Words(language("en"))) in raw for said in remarks)
    assert int(asks[1][:-1]) < int(asks[0][:-1])

    await club.slash(me, "lease take", ship=ship, rent=asks[-1])
    assert f"{mine} take {ship} {asks[-1]}" in await club.lines()


async def test_no_two_tables_haggle_quite_alike(club):
    heard = []
    for _ in range(5):
        me, _, owner, _ = await against_two_computers(club)
        await open_ships(club, [f"{owner}3"])
        await club.slash(me, "lease offer", rent="20%")
        heard.append(auctions.talk(await club.table())[-1])
        await club.confirm(me, "resign")
    assert len({said.action.rent for said in heard}) > 1
    assert len({said.remark for said in heard}) > 2


async def test_an_owner_says_why_it_keeps_its_ship(club):
    seated = await club.start("lashtan", people=1, computers=1, level="normal")
    await open_ships(club, ["AB"[seated.index(None)] + "3"])
    for _ in range(3):
        await club.slash(club.members[0], "lease offer", rent="20%")
    assert "Those offers are too low. I'll keep my ship empty." in chat(club)


async def stage_castle(club, chests):
    chests = {seat: "rygb" * (goods // 4) for seat, goods in chests.items()}
    await club.stage(staged([""] * 9, 4, "castle", castle_took=24, chests=chests))
    await settle(club)


async def test_a_price_for_the_castle_can_be_paid_and_outlives_a_restart(club):
    me, mine, first, second = await against_two_computers(club, variant="advanced")
    await stage_castle(club, {mine: 64, first: 4, second: 4})
    assert (await club.table()).match.talk == ()
    await club.slash(me, "bid", amount="3", seasons="1")
    named = re.findall(r"I'd agree to a bid of (\d+) goods for 1 season", chat(club))
    await club.restart()
    table = await club.table()
    price = answers_owed.price_to_meet(table.match.state, auctions.talk(table))
    assert price.amount == max(map(int, named))
    await club.slash(me, "bid", amount=str(price.amount), seasons="1")
    assert (await club.table()).match.state.castle_lease == (Seat[mine], 1)


async def test_someone_who_cannot_afford_the_castle_is_told_so_and_given_no_price(club):
    me, mine, first, second = await against_two_computers(club, variant="advanced")
    await stage_castle(club, {mine: 4, first: 44, second: 24})
    await club.slash(me, "bid", amount="3", seasons="1")
    assert "Even your highest bid" in chat(club)
    assert "I'd agree to" not in chat(club)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_remark_has_words_of_its_own(code):
    def words(**remark):
        return spoken(Said(Seat.A, PassCastle(), Remark(**remark)), Words(language(code)))

    lines = [
        words(character=character, mood=mood, wording=wording)
        for character in Character
        for mood in Mood
        for wording in range(1, WORDINGS + 1)
    ]
    lines += [
        words(character="gruff", mood="no", wording=1, reason=reason, price="bid 24 2")
        for reason in Reason
    ]
    assert len(set(lines)) == len(lines)
