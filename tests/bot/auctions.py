"""Tables in the middle of an auction, and their calls."""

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


async def call(club, member):
    """Their live call, or None if they owe no answer."""
    seat = (await club.table()).find(member.id)
    sent = (await club.sent()).of(f"call {seat.name}").message
    return next((message for message in club.public() if message.id == sent), None)


async def call_text(club, member):
    return text(await call(club, member))


async def tap(club, member, label):
    return await member.click(await call(club, member), label=label)


async def reply(club, member, words):
    return await member.send(club.channel, words, reply_to=await call(club, member))


async def mention(club, member, words):
    return await member.send(club.channel, f"<@{club.env.bot.user.id}> {words}")


def acknowledged(club, message):
    path = f"/messages/{message.id}/reactions/"
    methods = [call.method for call in club.env.http_requests if path in call.path]
    return methods[-1:] == ["PUT"]


def pinged_since(club, calls):
    """Everyone who was pinged after so many calls to Discord, as often as they were."""
    posts = [call.json for call in club.env.http_requests[calls:] if call.method == "POST"]
    allowed = (post.get("data", post).get("allowed_mentions", {}) for post in posts if post)
    return [int(person) for each in allowed for person in each.get("users", ())]


def text(message):
    return plain(message.content).replace("**", "")


def chat(club):
    return "\n".join(map(text, club.public()))
