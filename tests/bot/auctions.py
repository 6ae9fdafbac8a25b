"""Tables in the middle of an auction, and their cards."""

from bot.delivery.source import SourceId
from bot.games.lashtan.tutorial import FULL, staged
from tests.bot.club import plain


async def auction(club, empty=("A3", "B3", "C3"), players=3, **options):
    seated = await club.start("lashtan", people=players, **options)
    await open_ships(club, empty)
    return seated


async def open_ships(club, empty):
    names = [f"{seat.name}{number}" for seat in (await club.table()).seats for number in "123"]
    await club.stage(staged(["" if name in empty else FULL for name in names], 2, "lease"))
    await settle(club)


async def castle(club, players=3, **options):
    seated = await club.start("lashtan", people=players, variant="advanced", **options)
    await club.stage(staged([""] * 3 * len(seated), 4, "castle", castle_took=18))
    await settle(club)
    return seated


async def settle(club):
    """The simulator does not wait for work that the test itself has set off."""
    await club.services.scheduler.tasks.wait()
    await club.env.bot.publisher.settle(SourceId("table", (await club.table()).id))


async def card(club, subject):
    """The live one, for a ship or for "castle"."""
    sent = (await club.sent()).live[f"auction {subject}"].message
    return next(message for message in club.public() if message.id == sent)


async def card_text(club, subject):
    return text(await card(club, subject))


def text(message):
    return plain(message.content).replace("**", "")


def chat(club):
    return "\n".join(map(text, club.public()))
