"""What must hold after a soak. Each check yields a sentence for each fault that it finds."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from bot.games.registry import PRESENTERS
from bot.i18n.catalogue import HOME, Words, language
from portside.games.lashtan.terms import Rent
from portside.tables.news import Actor
from portside.tables.table import Ending
from tests.loopback.group import is_board, stamp
from tests.loopback.patches import REFUSAL_MARK

SAY = Words(language("en", (HOME,)))
HAND = SAY("cartagena-hand", cards="")
FORWARD = re.compile(r"\bforward\b")


class Onlooker:
    """Notes every hand that any message shows, and who can see it."""

    def __init__(self, discord):
        self.hands = defaultdict(set)  # by user, or by channel for those shown to all
        self.card_menus = set()  # channels in which all could see someone's playable cards
        self.stamps = defaultdict(set)  # the positions that each channel's boards have shown
        discord.watch(self._look)

    def _look(self, message):
        reader = message.viewer or message.channel.recipient or message.channel
        texts = [*message.content.split("\n"), *(file.alt or "" for file in message.attachments)]
        self.hands[reader].update(text for text in texts if text.startswith(HAND))
        if any(FORWARD.search(meaning) for meaning in _meanings(message)):
            self.card_menus.add(reader)
        if shown := stamp(message):
            self.stamps[reader].add(shown)


def _meanings(message):
    yield from (button.get("custom_id", "") for button in message.buttons)
    yield from (option["value"] for select in message.selects for option in select["options"])


def confirmed(interaction):
    """Whether it was answered with something, and not with a refusal."""
    refusals = REFUSAL_MARK, SAY("refused-stale"), SAY("refused-game-over"), SAY("panel-renewed")
    texts = interaction.texts
    return bool(texts) and not any(each in text for text in texts for each in refusals)


def audit(group, onlooker):
    table = group.table
    yield from _actions(group, table)
    if group.stuck:
        yield "stuck", "the table made no progress"
        return
    yield from _boards(group, table, onlooker)
    yield from _hands(group, table, onlooker)
    if group.saved.states(table)[-1] != table.match.state:
        yield "replay", "the stored state is not where its record leads"
    if not group.up_to_date(table):
        yield "board", "the last board in the channel is not the newest"
    if table.computers_to_act or table.ending not in (None, Ending.PLAYED):
        yield "stuck", "it waits for a computer, or ended without being played out"
    if any(group.saved.results(user) != bool(table.ending) for user in group.people):
        yield "result", "the result did not count exactly once"


def _actions(group, table):
    """Each line is in the record at least as often as confirmed, and at most as often as sent."""
    recorded = Counter(group.saved.actions(table, Actor.PERSON) if table else ())
    sent = Counter(attempt.line for attempt in group.attempts)
    told = Counter(a.line for a in group.attempts if any(map(confirmed, a.interactions)))
    for line in (recorded - sent).elements():
        if offer := _offer_recorded_as(line, [*told - recorded, *sent - recorded]):
            recorded.update({line: -1, offer: 1})
    for line in (told - recorded).elements():
        tries = [each for a in group.attempts if a.line == line for each in a.interactions]
        answers = {each: each.texts[:1] for each in tries}
        yield "lost", f"{line!r} was confirmed, but is not in the record: {answers}"
    for line in (recorded - sent).elements():
        yield "doubled", f"{line!r} is in the record more often than it was played"


def _offer_recorded_as(line, unrecorded):
    """If the ask is lowered while an offer is on its way, the offer takes the ship at the ask."""
    for offer in unrecorded:
        match line.split(), offer.split():
            case [seat, "take", ship, asked], [bidder, "offer" | "take", wanted, offered]:
                ask, rent = Rent.read(asked), Rent.read(offered)
                is_enough = rent.percent == ask.percent and rent.amount >= ask.amount
                if (bidder, wanted) == (seat, ship) and is_enough:
                    return offer
    return None


def _boards(group, table, onlooker):
    """Nobody undoes a move here, so each count of actions has one position."""
    counts = [played for _, played in onlooker.stamps[group.channel]]
    if len(set(counts)) < len(counts) or max(counts, default=0) > table.played:
        yield "lost", "a board showed a position that the record does not reach"
    if sum(map(is_board, group.channel.messages)) > 1:
        yield "repeated", "an earlier board still has its buttons"


def _hands(group, table, onlooker):
    if table.setup.options["variant"] != "jamaica":
        return
    if onlooker.hands[group.channel] or group.channel in onlooker.card_menus:
        yield "hand", "a hand was shown in the channel"
    states = group.saved.states(table)
    presenter = PRESENTERS[table.setup.game]
    # Words stand in for the emoji until these have been uploaded.
    emoji = {each["name"]: key for key, each in group.discord.application.emoji.items()}
    spellings = SAY, replace(SAY, emoji=emoji)
    for seat in table.people:
        views = [table.match.game.view(state, seat) for state in states]
        held = {presenter.hand(view, say).lines[0] for view in views for say in spellings}
        shown = onlooker.hands[group.holder(table, seat)]
        if not shown or shown - held:
            yield "hand", f"seat {seat.name} was shown no hand, or one that it never held"
