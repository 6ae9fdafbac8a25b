"""Talking: to the others, to the bot by name or by reply, and in its DM."""

from tests.bot.walk.words import WORDS


async def any_chat(world):
    await say(world, world.visit(), world.dice.choice(WORDS))


async def say(world, visit, text):
    public = [message for message in world.screen(visit) if not message.ephemeral]
    way = world.dice.choice(["plain", "mention", "reply"])
    target = None
    if way == "reply" and public:
        target = world.dice.choice(public if world.chance(0.2) else public[-3:])
    if not visit.place.guild:
        reference = target and {"channel_id": str(visit.place.id), "message_id": str(target.id)}
        await visit.actor.send_dm(text, reference=reference)
    else:
        mention = f"<@{world.discord.bot_user.id}> " if way == "mention" else ""
        await visit.member.send(visit.place, mention + text, reply_to=target)
