"""Two Jamaica games that differ only in B's hand and the deck look the same to everyone else."""

import re
from hashlib import sha256

from bot.games.cartagena.tutorial import staged
from portside.games.cartagena.cards import in_order
from tests.bot.club import answers, whispered
from tests.bot.playing import by_typing, play


async def seen(message):
    files = [
        (file.description, sha256(await file.read()).hexdigest()) for file in message.attachments
    ]
    components = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return message.content, components, files


async def everything_obtainable(club, state):
    a, b = await club.start_in_order("cartagena", pace="untimed", rated=False)
    await club.stage(state)
    first = (await club.board()).id
    found = []

    async def probe(member):
        for command in ("board", "hand", "hint", "table list", "rules"):
            found.extend([await seen(m) for m in answers(await club.slash(member, command))])
        for line in ("0 hat", "back 8, 0 hat", "back 8, 0 sword", "back 8, 7 key"):
            found.append(whispered(await club.slash(member, "move", move=line)))
        for typed in ("", "back 8, ", "hat"):
            found.append(await member.autocomplete(club.channel, "move", "move", typed))
        [menu] = answers(await club.press(member, "more"))
        found.append(await seen(answers(await club.press(member, "text", menu))[0]))

    await probe(a)
    await probe(club.bystander)
    await club.slash(a, "move", move="0 flag, end")
    await club.slash(b, "move", move="back 11, back 6, end")
    await probe(a)
    await probe(club.bystander)
    found += [await seen(m) for m in club.channel.history(viewer=a) if m.id >= first]
    found.append(await seen(club.dms(a)[-1]))
    # Ids differ from table to table. Nothing else may.
    table = await club.table()
    text = re.sub(rf"(?<=')[a-z]+:{table.id}(:\d{{4,}})?\b|#[0-9a-f]{{4}}\b", "", repr(found))
    await club.slash(a, "table end")
    await club.slash(b, "table end")
    return text


async def test_nothing_that_others_can_obtain_depends_on_a_hand_or_the_deck(club):
    one = staged([0, 0, 0, 0, 8, 14], [0, 0, 0, 6, 6, 11], "flag key")
    deck = (*one.hands[1], *one.deck)[::-1]
    other = one._replace(hands=(one.hands[0], in_order(deck[:6])), deck=deck[6:])
    assert one.hands[1] != other.hands[1] and one.deck[:2] != other.deck[:2]
    assert await everything_obtainable(club, one) == await everything_obtainable(club, other)


async def test_history_shows_a_draw_only_to_who_drew_and_keeps_the_record_back(club):
    a, b = await club.start("cartagena")
    await play(club, by_typing, actions=30)
    for member, seat in ((a, "(A)"), (b, "(B)"), (club.bystander, None)):
        [page] = answers(await club.slash(member, "history"))
        named = [line for line in page.content.splitlines() if re.search(r"drew [a-z]", line)]
        assert all(seat in line for line in named)
        assert bool(named) == bool(seat)
        assert "Record" not in str(page.components)
