"""Haggling in chat: how soon a line is answered, what other talk costs, and a crowded auction."""

import asyncio
import time
from collections import Counter, deque
from itertools import cycle
from statistics import median

import psutil

from benchmarks.load import CHAT_RATE, arrivals, play_at
from benchmarks.rig import HOME_LINK, LASHTAN, NO_LINK, TORTUGA, rigged, set_link, spread, typed
from tests.loopback.accounts import MESSAGE_CONTENT_FLAG
from tests.loopback.hagglers import MOST_SHIPS, haggle_by_taps, stock_auction

ROUNDS = 20
SECONDS_A_TAP = 3
SMALL_TALK = (
    "is anyone up for a game tonight?",
    "haha yes, that was the best part of the film",
    "brb 5 min",
    "akşam maça geliyor musun kanka",
    "فردا ساعت ۸ میام دنبالت",
    "I finally finished that book, and the ending made no sense to me at all, so do not bother",
    "lol",
    "2 more episodes and then I'm in",
)


async def lines():
    """From a line of haggling to the bot's message in answer, beside a move to its picture."""
    async with rigged(keep=40) as rig:
        rig.discord.application.flags = MESSAGE_CONTENT_FLAG
        playing, haggling = rig.groups(2, [LASHTAN], players=2)
        await rig.stock([playing])
        await stock_auction(rig.bot.data, haggling, ["B3"])
        await rig.start()
        await rig.play_turn(playing, typed)
        bidder, owner = haggling.people
        for link in (NO_LINK, HOME_LINK):
            set_link(rig.discord, link)
            times = {"an offer": [], "a question": [], "a move": []}
            for number in range(ROUNDS // 2):
                for user, text in (
                    (bidder, f"I'll give you {20 + number}%, it leaks"),
                    (owner, f"I want {80 - number}%"),
                ):
                    times["an offer"].append(await _answer_ms(rig, haggling, user, text))
                times["a question"].append(await _answer_ms(rig, haggling, bidder, "45%?"))
                times["a move"].append(await rig.quiet_move_ms(playing))
            print(
                link.name, *(f"{kind} {median(ms):.0f} ms" for kind, ms in times.items()), sep="; "
            )


async def chatter():
    """Live moves beside 1,000 lines a second that the bot can read, half of them at an auction."""
    async with rigged(keep=3) as rig:
        rig.discord.application.flags = MESSAGE_CONTENT_FLAG
        haggling, *live = rig.groups(101, [TORTUGA, LASHTAN], players=3)
        await rig.stock(live := deque(live))
        await stock_auction(rig.bot.data, haggling, ["B3"])
        await rig.start()
        bot = psutil.Process(rig.bot.pid)
        await play_at(rig, live, 10, 10)
        print(f"alone: {spread(await play_at(rig, live, 10, 20))}")

        chatting = asyncio.create_task(_chat(rig.discord, haggling))
        bot.cpu_percent()
        times = await play_at(rig, live, 10, 20)
        chatting.cancel()
        print(f"beside the chat: {spread(times)}, {bot.cpu_percent():.0f}% of a core")
        print(f"actions that the chat made: {haggling.table.played}")


async def crowded():
    """Four people settle nine ships, each tapping every 3 seconds, within Discord's limits."""
    async with rigged(keep=500, paced=True) as rig:
        [group] = rig.groups(1, [LASHTAN], players=4)
        await stock_auction(rig.bot.data, group, MOST_SHIPS)
        await rig.start()
        began = time.monotonic()
        called = await haggle_by_taps(group, SECONDS_A_TAP)
        seconds = time.monotonic() - began
        await rig.discord.until(lambda: rig.saved.is_shown(group.table), 60)
        posts = [message for message in group.channel.messages if not message.viewer]
        pings = Counter(
            p for message in posts if "what do you say?" in message.content for p in message.pinged
        )
        print(
            f"{group.table.played} actions in {seconds:.0f} s, {len(posts)} messages, the last "
            f"{time.monotonic() - began - seconds:.1f} s later; {pings.total()} pings for "
            f"{called.total()} times that someone had to answer; "
            f"{rig.discord.counts['limited']} calls refused as too many"
        )


async def _answer_ms(rig, group, user, text):
    said = rig.discord.say(user, group.channel, text)
    await rig.discord.until(lambda: group.channel.messages[-1].id > said.id)
    first = next(message for message in group.channel.messages if message.id > said.id)
    await rig.quiet(group)
    return (first.posted_at - said.posted_at) * 1000


async def _chat(discord, group):
    channels = cycle([group.channel, discord.channel(group.channel.guild)])
    texts = cycle(text for text in SMALL_TALK for _ in range(2))
    async for _ in arrivals(CHAT_RATE / 10, 60):
        for _ in range(10):
            discord.say(group.people[0], next(channels), next(texts))
