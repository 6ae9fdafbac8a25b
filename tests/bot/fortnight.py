"""A club whose members each look in once or twice a day, and never at the same time.

They act only where they have been pinged, and by what is on the screen there. New tables are opened
for a fortnight, and then the games are played out.
"""

import asyncio
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import click
import discord
import pytest
import simcord

from portside.opponents.opponent import Level
from portside.tables.clocks import DAY
from portside.tables.news import Notice, NoticeKind
from portside.tables.table import Ending
from tests.bot.club import Club, answers, buttons, new_bot, settle_quickly
from tests.bot.playing import by_tapping, by_typing
from tests.bot.promises.watcher import Watcher
from tests.luck import fix_luck

MISSED = (NoticeKind.LATE, NoticeKind.SILENT, NoticeKind.AWAY)
TABLES_EACH = 2
LAST_DAY = 150


@dataclass
class Member:
    actor: simcord.MemberActor
    has_role: bool
    holiday_from: int | None  # They leave on this day.
    away_until: float = 0
    unread: set[int] = field(default_factory=set)  # They have been pinged in these channels.
    unread_role: set[int] = field(default_factory=set)
    pings: Counter = field(default_factory=Counter)  # This counts them by day.
    role_pings: int = 0


class Fortnight:
    def __init__(self, club, seed, people, days):
        self.club = club
        self.days = days  # New tables are opened for so long.
        self.dice = Random(seed)
        self.hall = club.channel
        self.role = club.guild.create_role("Players", mentionable=True)
        self.members = {}
        for number in range(people):
            has_role = number % 3 == 0
            actor = club.member(f"P{number + 1:02}", roles=[self.role] * has_role)
            holiday_from = self.dice.randrange(1, days) if number % 5 == 1 else None
            self.members[actor.id] = Member(actor, has_role, holiday_from)
        club.members = [member.actor for member in self.members.values()]
        twice = [member for member in self.members.values() if self.dice.random() < 0.5]
        self.rota = [*self.members.values(), *twice]
        self.dice.shuffle(self.rota)
        self.day = 0
        self.ended_on = {}  # This maps each finished table to its day.
        self.missed = 0
        self.holidays = 0
        self._steps_read = 0

    @property
    def tables(self):
        return list(self.club.promises.tables.values())

    async def run(self, last_day=LAST_DAY):
        manage = discord.Permissions(manage_guild=True)
        admin = self.club.member(
            "Admin", roles=[self.club.guild.create_role("A", permissions=manage)]
        )
        await self.club.slash(admin, "settings server", role=self.role)
        while self.day < last_day and (self.day < self.days or self._open()):
            for member in self.rota:
                await self.club.wait(DAY / len(self.rota))
                self._take_note()
                if member.away_until <= self.club.services.clock.now():
                    await self._look_in(member)
                    self._take_note()
                self._check_everyone_is_told()
            self.day += 1

    async def _look_in(self, member):
        while member.unread:
            await self._answer_ping(member, member.unread.pop())
            self._take_note()
        for channel in sorted(member.unread_role):
            if self._wants_a_game(member, eagerness=0.3):
                await self._join(member, channel)
        member.unread_role.clear()
        if member.holiday_from == self.day:
            await self._go_on_holiday(member)
        elif self._wants_a_game(member, eagerness=0.25):
            await self._find_a_game(member)

    async def _answer_ping(self, member, channel):
        self._go_to(channel)
        for message in self.club.public():
            if f"<@{member.actor.id}>" in message.content and "Not now" in buttons(message):
                label = "Accept" if self.dice.random() < 0.75 else "Not now"
                await member.actor.click(message, label=label)
        await self._play_where_seen(member)

    async def _join(self, member, channel):
        self._go_to(channel)
        if lobby := self.club.card("lobby-options"):
            await member.actor.click(lobby, label="Join")
            await self._play_where_seen(member)

    async def _find_a_game(self, member):
        actor = member.actor
        dice = self.dice
        self._go_to(self.hall.id)
        friend = dice.choice([each for each in self.club.members if each is not actor])
        if dice.random() < 0.2:
            [question] = answers(await actor.context_menu(self.hall, "Challenge", friend))
            await actor.click(question, label=dice.choice(list(buttons(question))))
            return
        options = dice.choice([{}, {}, {"players": 2}, {"players": 3}, {"invite": friend}])
        game = dice.choice(["cartagena", "lashtan"])
        for offer in answers(await self.club.slash(actor, f"play {game}", **options)):
            if buttons(offer):
                await actor.click(offer, label=next(iter(buttons(offer))))
        await self._play_where_seen(member)

    async def _go_on_holiday(self, member):
        days = self.dice.randint(2, 5)
        await self.club.slash(member.actor, "holiday", days=days)
        member.holiday_from = None
        member.away_until = self.club.services.clock.now() + days * DAY - 60
        self.holidays += 1

    async def _play_where_seen(self, member):
        """That is where they are looking, and wherever their own tap has just started a game."""
        step = self.club.promises.steps[-1]
        own = step.changed_tables() if step.person == member.actor.id else []
        for channel in {self.club.channel.id, *(table.channel for table in own)}:
            while table := self._awaiting(member, channel):
                self._go_to(channel)
                how = by_typing if table.in_auction else by_tapping
                await how(self.club, member.actor, self._choose(table, member))
                assert (await self.club.table()).played > table.played

    def _choose(self, table, member):
        kit = self.club.services.kits[table.setup.game]
        view = table.match.view(table.find(member.actor.id))
        if table.in_auction:
            return kit.bargainer(view, table.match.talk, None, Level.NORMAL, 0).action
        return kit.opponent(view, Level.NORMAL, 0)

    def _wants_a_game(self, member, eagerness):
        mine = [table for table in self._open() if table.find(member.actor.id) is not None]
        return self.day < self.days and len(mine) < TABLES_EACH and self.dice.random() < eagerness

    def _awaiting(self, member, channel):
        here = (table for table in self._open() if table.channel == channel)
        return next((t for t in here if t.find(member.actor.id) in t.awaited_people), None)

    def _open(self):
        return [table for table in self.tables if not table.ending]

    def _go_to(self, channel):
        self.club.channel = next(c for c in (self.hall, *self.hall.threads) if c.id == channel)

    def _take_note(self):
        steps = self.club.promises.steps
        for step in steps[self._steps_read :]:
            for message in (sent.message for sent in step.sent if sent.verb == "post"):
                self._notify(step, message)
            for change in step.changes:
                self._check_change(change.after)
        self._steps_read = len(steps)

    def _notify(self, step, message):
        if message.is_ephemeral or step.only_reader(message):
            return
        for member in self.members.values():
            if member.actor.id in message.ping_user_ids:
                member.unread.add(message.channel_id)
                member.pings[self.day] += 1
            if member.has_role and message.ping_role_ids:
                member.unread_role.add(int(message.content.split("<#")[1].split(">")[0]))
                member.role_pings += 1

    def _check_change(self, table):
        if table.ending:
            self.ended_on.setdefault(table.id, self.day)
            died = table.ending == Ending.EXPIRED and len(table.people) > 1
            assert not died, "a table with enough people has expired"
        for item in table.news:
            if isinstance(item, Notice) and item.version == table.version and item.kind in MISSED:
                member = self.members[table.people[item.seat].id]
                assert member.away_until < table.clock.now, "someone on holiday was timed out"
                self.missed += 1

    def _check_everyone_is_told(self):
        for table in self._open():
            guests = [guest.person for guest in table.guests if guest.status == "invited"]
            for person in [*guests, *(table.people[seat] for seat in table.awaited_people)]:
                told = table.channel in self.members[person.id].unread
                assert told, f"a table waits for {person.name}, who has no ping there to read"


async def simulate(seed, folder, people, days, last_day=LAST_DAY):
    with pytest.MonkeyPatch.context() as monkeypatch:
        fix_luck(monkeypatch, seed)
        settle_quickly(monkeypatch)
        async with simcord.run(new_bot(folder), settle_timeout=120) as env:
            club = Club(env, folder)
            await env.settle()
            club.promises = Watcher(env, monkeypatch)
            fortnight = Fortnight(club, seed, people, days)
            try:
                await fortnight.run(last_day)
            finally:
                await club.services.close()
    return fortnight


@click.command(context_settings={"show_default": True})
@click.option("--seed", default="1", help="Any word.")
@click.option("--people", type=click.IntRange(2), default=30)
@click.option("--days", type=click.IntRange(2), default=14, help="On which tables are opened.")
def main(seed, people, days):
    """Fail if a lobby dies, a table waits for someone who was not told, or a game never ends."""
    with tempfile.TemporaryDirectory() as folder:
        fortnight = asyncio.run(simulate(seed, Path(folder), people, days))
    _report(fortnight)
    played = {table.setup.game for table in fortnight.tables if table.ending == Ending.PLAYED}
    raise SystemExit(len(played) < 2 or not all(table.ending for table in fortnight.tables))


def _report(fortnight):
    outcomes = {}
    for table in fortnight.tables:
        kind = table.setup.game if table.started else "lobby or challenge"
        ending = table.ending.value if table.ending else "open"
        outcomes.setdefault(f"{kind}, {ending}", []).append(fortnight.ended_on.get(table.id, 0) + 1)
    for outcome, days in sorted(outcomes.items()):
        click.echo(f"{outcome}: {len(days)}, on days {min(days)} to {max(days)}")
    click.echo(f"{fortnight.holidays} holidays, {fortnight.missed} missed turns.")
    click.echo(
        f"Pings in the first {fortnight.days} days, on the busiest day, in all, by the role:"
    )
    for member in fortnight.members.values():
        pings = member.pings
        early = sum(count for day, count in pings.items() if day < fortnight.days)
        counts = early, max(pings.values(), default=0), pings.total(), member.role_pings
        click.echo(member.actor.name + "".join(f"{count:6}" for count in counts))


if __name__ == "__main__":
    main()
