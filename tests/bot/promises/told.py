"""Whoever must act, has been answered or has lost something is pinged once. Nobody else is."""

from collections import defaultdict

from tests.bot.promises.concerns import concerns
from tests.bot.promises.step import Breach, controls

WATCHING_SECONDS = 60


def check(step):
    pings = _pings(step)
    occasions = defaultdict(int)  # for each person, how many changes could ping them
    for table in step.changed_tables():
        owed = {}
        for change in step.changes_of(table):
            found = [each for each in concerns(change) if _may_ping(step, table, each)]
            for person in {each.person for each in found}:
                occasions[person] += 1
            owed |= {each.person: each for each in found if _must_ping(step, table, change, each)}
        for person, concern in owed.items():
            if not _was_told(step, table, person, pings) and not _has_pings_off(step, person):
                yield Breach(f"not pinged: {concern.reason}", step.name(person))
    for person, messages in pings.items():
        yield from _needless(step, person, messages, occasions[person])
    yield from _crowds(step)


def _crowds(step):
    """A server's role may be pinged once for a new public lobby, and never in a thread."""
    opened = [change.after for change in step.changes if change.before is None]
    allowed = [t.setup.role_ping.role for t in opened if t.setup.role_ping and not t.setup.private]
    for message in (sent.message for sent in step.sent if sent.verb == "post"):
        roles = list(message.ping_role_ids)
        channel = step.discord.channels.get(message.channel_id)  # A thread may be gone by now.
        if len(roles) == 1 and roles[0] in allowed and channel and not channel.is_thread:
            allowed.remove(roles[0])
        elif roles or message.mention_everyone:
            yield Breach("a crowd is pinged", message.content)


def _pings(step):
    """Only a new message notifies anyone."""
    found = defaultdict(list)
    for sent in step.sent:
        if sent.verb == "post" and not sent.message.is_ephemeral:
            for person in sent.message.ping_user_ids:
                found[person].append(sent.message)
    return found


def _needless(step, person, messages, occasions):
    detail = f"{step.name(person)}, by: {[message.content for message in messages]}"
    by_tables = [message for message in messages if not _is_from_tournament(step, person, message)]
    if _has_pings_off(step, person):
        yield Breach("pinged with pings off", detail)
    elif len(by_tables) > occasions and not _may_be_late(step):
        yield Breach("pinged twice" if occasions else "pinged for nothing", detail)


def _may_ping(step, table, concern):
    if concern.person == step.person and not _was_opened_by_tournament(step, table):
        return False
    if concern.reason != "awaited":
        return True
    return not _is_watching(step, table, concern.person) and not _was_called(step, table, concern)


def _must_ping(step, table, change, concern):
    if concern.optional or change.staged or not step.is_reachable(table):
        return False
    if concern.person == step.person or not step.can_read(concern.person, table.channel):
        return False
    return concern.reason != "awaited" or table.find(concern.person) in table.awaited_people


def _was_told(step, table, person, pings):
    """In a DM, every new message notifies."""
    dm = step.discord.dm_channels.get(person)
    if table.channel == dm:
        return any(sent.verb == "post" and sent.message.channel_id == dm for sent in step.sent)
    places = (table.channel, table.setup.parent, dm)
    return any(message.channel_id in places for message in pings.get(person, ()))


def _is_watching(step, table, person):
    """They acted within the last minute, and no other person has since."""
    for earlier in (step, *reversed(step.earlier)):
        if earlier.person and (changes := earlier.changes_of(table)):
            recent = table.clock.now - changes[0].after.clock.now < WATCHING_SECONDS
            return recent and earlier.person == person
    return False


def _was_called(step, table, concern):
    """In an auction, a person is pinged once until they act, or need no longer answer."""
    auction = table.match.auction
    for earlier in reversed(step.earlier) if auction else ():
        changes = earlier.changes_of(table)
        if changes and (
            not changes[-1].after.started or changes[-1].after.match.auction != auction
        ):
            return False
        if changes and earlier.person == concern.person:
            return False
        if changes and table.find(concern.person) not in changes[-1].after.awaited_people:
            return False
        if any(m.channel_id == table.channel for m in _pings(earlier).get(concern.person, ())):
            return True
    return False


def _may_be_late(step):
    """A ping can belong to what the test staged, or to a change that could not be shown then."""
    for each in (step, *step.earlier[-1:]):
        tables = [table for change in each.changes for table in change[:2] if table]
        staged = any(change.staged for change in each.changes)
        if each.troubled or staged or any(table.clock.suspended for table in tables):
            return True
    return False


def _was_opened_by_tournament(step, table):
    return table.setup.tournament and step.changes_of(table)[0].before is None


def _is_from_tournament(step, person, message):
    """A tournament's own calls are checked only against the settings of those whom they ping."""
    if not controls(message) and step.is_in_tournament(person, message.channel_id):
        return True
    tables = step.tables.values()
    hosts = any(t.setup.tournament and t.setup.parent == message.channel_id for t in tables)
    return hosts or any("tournament" in part.get("custom_id", "") for part in controls(message))


def _has_pings_off(step, person):
    return step.has_turned_off(person, "pings")
