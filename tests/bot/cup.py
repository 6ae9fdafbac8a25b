"""A tournament in the club's channel."""

from functools import partial

import discord

from portside.opponents.opponent import Level
from portside.tables import play
from tests.bot.club import answers, buttons, parts, plain


class Cup:
    def __init__(self, club):
        self.club = club

    async def create(self, people, **options):
        options = {"game": "cartagena", "format": "swiss", "pace": "live"} | options
        await self.club.slash(self.club.members[0], "tournament create", **options)
        for member in self.club.members[:people]:
            await self.press(member, "join")

    async def start(self, people, **options):
        await self.create(people, **options)
        await self.press(self.club.members[0], "start")
        await self.rest()

    async def rest(self):
        """For the tables that open in turn, and for the message that follows them."""
        for _ in range(2):
            await self.club.env.bot.director.tasks.wait()
            await self.club.wait(6)

    async def stored(self):
        return await self.club.services.tournaments.in_channel(self.club.channel.id)

    async def tables(self):
        current = (await self.stored()).current
        return [await self.club.services.tables.get(fixture.table) for fixture in current]

    async def message(self):
        def is_its_own(message):
            return any("tournament-" in part.get("custom_id", "") for part in parts(message, 2))

        return next(filter(is_its_own, reversed(self.club.public())))

    async def text(self):
        return plain((await self.message()).content)

    async def press(self, member, name):
        return await self.club.press(member, f"tournament-{name}", await self.message())

    def pinged_by(self, text):
        """For each message posted with this text, whom it was allowed to notify."""
        posts = [call.json for call in self.club.env.http_requests if call.method == "POST"]
        bodies = [post.get("data", post) for post in posts if post]
        found = [body for body in bodies if text in body.get("content", "")]
        return [set(map(int, body["allowed_mentions"].get("users", ()))) for body in found]

    def member(self, person):
        return next(member for member in self.club.members if member.id == person.id)

    def thread(self, table):
        return next(thread for thread in self.club.channel.threads if thread.id == table.channel)

    async def resign(self, table, seat):
        member = self.member(table.people[seat])
        [question] = answers(await member.slash(self.thread(table), "table leave"))
        await member.click(question, custom_id=next(iter(buttons(question).values())))
        await self.rest()

    async def take_turns(self, table, *people):
        """These people act for as long as the game waits for one of them."""
        services = self.club.services
        kit = services.kits[table.setup.game]

        def choose(draft, view):
            if draft.in_auction:
                return [kit.bargainer(view, draft.match.talk, None, Level.NORMAL, 0).action]
            return [kit.opponent(view, Level.NORMAL, 0)]

        def act(draft):
            for seat in draft.awaited_people:
                if (person := draft.people[seat]) in people:
                    play.by_person(draft, person.id, partial(choose, draft))
                    return

        while (before := await services.tables.get(table.id)).waiting_for:
            if await services.tables.change(table.id, act) is before:
                break
        # simcord does not wait for work that the test itself began.
        bot = self.club.env.bot
        for part in (bot.publisher, bot._channels, bot.director):
            await part.tasks.wait()

    async def play_out(self, table):
        await self.take_turns(table, *table.people.values())

    async def allow(self, **permissions):
        channel = self.club.env.bot.get_channel(self.club.channel.id)
        overwrite = discord.PermissionOverwrite(**permissions)
        await channel.set_permissions(channel.guild.me, overwrite=overwrite)
        await self.club.wait(1)
