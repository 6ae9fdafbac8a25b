"""What must hold after a soak. Each check yields a sentence for each fault that it finds."""

from collections import Counter, defaultdict

from bot.i18n.catalogue import HOME, Words, language
from portside.tables.table import Actor, Ending
from tests.loopback.group import stamp
from tests.loopback.saved import PRESENTERS

SAY = Words(language("en", (HOME,)))
HAND = SAY("cartagena-hand", cards="")


class Onlooker:
    """Notes every hand that any message shows, and who can see it."""

    def __init__(self, discord):
        self.hands = defaultdict(set)  # by user, or by channel for those shown to all
        self.card_menus = set()  # channels in which all could see someone's playable cards
        discord.watch(self._look)

    def _look(self, message):
        reader = message.viewer or message.channel.recipient or message.channel
        texts = [*message.content.split("\n"), *(file.alt or "" for file in message.attachments)]
        self.hands[reader].update(text for text in texts if text.startswith(HAND))
        if any(select["custom_id"].endswith(":forward") for select in message.selects):
            self.card_menus.add(reader)


def confirmed(interaction):
    """Whether its answer was anything but a private refusal or a bare acknowledgement."""
    return any(not m.viewer or stamp(m) or m.content == SAY("done") for m in interaction.messages)


def audit(group, onlooker):
    table = group.table
    yield from _actions(group, table)
    if group.stuck:
        yield "stuck", "the table made no progress"
        return
    yield from _hands(group, table, onlooker)
    if group.saved.replayed(table) != table.state:
        yield "replay", "the stored state is not where its record leads"
    if not group.up_to_date(table):
        yield "board", "the last board in the channel is not the newest"
    if table.awaited_computers or table.ending not in (None, Ending.PLAYED):
        yield "stuck", "it waits for a computer, or ended without being played out"
    if any(group.saved.results(user) != bool(table.ending) for user in group.people):
        yield "result", "the result did not count exactly once"


def _actions(group, table):
    """Each line is in the record at least as often as confirmed, and at most as often as sent."""
    recorded = Counter(group.saved.actions(table, Actor.PERSON) if table else ())
    sent = Counter(attempt.line for attempt in group.attempts)
    told = Counter(a.line for a in group.attempts for each in a.interactions if confirmed(each))
    for line in (told - recorded).elements():
        yield "lost", f"{line!r} was confirmed, but is not in the record"
    for line in (recorded - sent).elements():
        yield "doubled", f"{line!r} is in the record more often than it was played"


def _hands(group, table, onlooker):
    if table.options["variant"] != "jamaica":
        return
    if onlooker.hands[group.channel] or group.channel in onlooker.card_menus:
        yield "hand", "a hand was shown in the channel"
    steps = table.replayed(group.saved.actions(table))
    states = [table.first_state(), *(step.state for step in steps)]
    presenter = PRESENTERS[table.game_name]
    for seat in table.people:
        held = {presenter.hand(table.game.view(state, seat), SAY).lines[0] for state in states}
        shown = onlooker.hands[group.holder(table, seat)]
        if not shown or shown - held:
            yield "hand", f"seat {seat.name} was shown no hand, or one that it never held"
