"""Records each step of a test in simcord, and checks the promises after it."""

from copy import copy
from functools import wraps

from simcord import MemberActor, UserHandle

from portside.tables.store import TableStore
from tests.bot.promises import answered, current, named, secret, told
from tests.bot.promises.step import Change, Sent, Step

# Each takes a `Step` and yields a `Breach` for whatever is wrong. It may be asked twice.
CHECKS = {
    "Answered": answered.check,
    "Told": told.check,
    "Current": current.check,
    "Named": named.check,
    "Secret": secret.check,
}
GRACE_SECONDS = 2
TAPS = ("slash", "autocomplete", "click", "select", "submit_modal")
VERBS = {MemberActor: (*TAPS, "context_menu", "send"), UserHandle: (*TAPS, "send_dm")}


class BrokenPromise(AssertionError):
    pass


class Watcher:
    def __init__(self, env, monkeypatch):
        self.env = env
        self.allowed = set()  # A test that breaks something on purpose adds to these.
        self.seen = set()  # the allowed kinds that have happened
        self.tables = {}
        self.steps = []
        self._step = Step(env.backend, env.bot.services.database.file, self.tables, self.steps)
        self._watch_people(monkeypatch)
        self._watch_time(monkeypatch)
        self._watch_discord(monkeypatch)
        self._watch_store(monkeypatch)

    async def _take(self, verb, words, person, action):
        """What happened since the last step, by the test's own doing, counts towards this one."""
        step = self._step
        step.verb = verb
        step.words = words
        step.person = person
        step.troubled = any(fault["times"] != 0 for fault in self.env.backend.faults)
        try:
            result = await action
            if self._unexpected(step):
                await self._advance_time(GRACE_SECONDS)
                if breaches := self._unexpected(step):
                    raise BrokenPromise("\n".join([f"After: {step}", *breaches]))
            return result
        finally:
            self.steps.append(step)
            self._step = Step(step.discord, step.database, self.tables, self.steps)

    def _unexpected(self, step):
        found = [(name, breach) for name, check in CHECKS.items() for breach in check(step)]
        self.seen |= {breach.kind for _, breach in found} & self.allowed
        return [
            f"{name}: {breach.kind}. {breach.detail}"
            for name, breach in found
            if breach.kind not in self.allowed
        ]

    def _watch_people(self, monkeypatch):
        def watched(method):
            @wraps(method)
            async def act(actor, /, *args, **options):
                words = [each for each in args if isinstance(each, str | list | dict)]
                words = " ".join(map(str, [*words, *filter(None, [options])]))
                action = method(actor, *args, **options)
                return await self._take(method.__name__, words, actor.id, action)

            return act

        for kind, verbs in VERBS.items():
            for verb in verbs:
                monkeypatch.setattr(kind, verb, watched(getattr(kind, verb)))

    def _watch_time(self, monkeypatch):
        self._advance_time = self.env.advance_time
        restart_bot = self.env.restart_bot

        async def wait(seconds):
            uptime = self.env.bot.services.clock.now() + seconds
            await self._take(
                "advance_time", f"to {uptime:.0f} s", None, self._advance_time(seconds)
            )

        async def restart(bot):
            await self._take("restart_bot", "", None, restart_bot(bot))

        monkeypatch.setattr(self.env, "advance_time", wait)
        monkeypatch.setattr(self.env, "restart_bot", restart)

    def _watch_discord(self, monkeypatch):
        discord = self.env.backend
        real = type(discord)

        def commit_message(message, **more):
            if message.author_id == discord.bot_user.id:
                self._step.sent.append(Sent("post", copy(message)))
            else:
                self._step.chat = message
            return real.commit_message(discord, message, **more)

        def edit_message(channel, message, fields):
            previous = copy(discord.get_message(channel, message))
            edited = real.edit_message(discord, channel, message, fields)
            self._step.sent.append(Sent("edit", copy(edited), previous))
            return edited

        def delete_message(channel, message):
            self._step.sent.append(Sent("delete", discord.get_message(channel, message)))
            real.delete_message(discord, channel, message)

        def set_reaction(channel, message, *more):
            self._step.sent.append(Sent("react", discord.get_message(channel, message)))
            real.set_reaction(discord, channel, message, *more)

        def new_interaction(*args):
            self._step.interaction = real.new_interaction(discord, *args)
            return self._step.interaction

        for spy in (commit_message, edit_message, delete_message, set_reaction, new_interaction):
            monkeypatch.setattr(discord, spy.__name__, spy)

    def _watch_store(self, monkeypatch):
        real_save = TableStore.save
        real_evict = TableStore.evict

        async def save(store, before, table, *more):
            await real_save(store, before, table, *more)
            self._step.changes.append(Change(before, table, staged=not self._step.verb))
            self.tables[table.id] = table

        def evict(store, erased):
            real_evict(store, erased)
            for table in list(filter(erased, self.tables.values())):
                del self.tables[table.id]

        monkeypatch.setattr(TableStore, "save", save)
        monkeypatch.setattr(TableStore, "evict", evict)
