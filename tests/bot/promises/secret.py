"""Nobody learns a hidden card, or of a game in a channel that they cannot read.

Pictures are not read here. `tests/bot/games/cartagena/test_secrets.py` compares those.
"""

import json
import re
from collections import Counter

from portside.games.cartagena.cards import Symbol
from portside.games.cartagena.events import Retreated, Stranded
from tests.bot.promises import cards
from tests.bot.promises.step import Breach, codes


def check(step):
    shown = [sent.message for sent in step.sent if sent.verb in ("post", "edit")]
    running = [table for table in step.tables.values() if table.started and not table.ending]
    for message in shown:
        yield from _unreadable_channels(step, message)
        for table in running:
            if table.setup.game == "cartagena" and _holds(step, message, table.match.seed):
                yield Breach("the seed is shown", message.content)
            if cards.is_jamaica(table) and _is_about(step, message, table):
                yield from _hidden_cards(step, message, table)
    if step.verb == "autocomplete":
        choices = _as_text(step.interaction.autocomplete_choices)
        for table in filter(cards.is_jamaica, running):
            if table.channel == step.channel:
                # A DM's suggestions come from all of the person's games.
                games = [t for t in running if t.setup.game == table.setup.game]
                yield from _offers(step, choices, [table] if table.server else games, step.person)


def _unreadable_channels(step, message):
    text = message.content + _as_text(message.components)
    for table in step.tables.values():
        elsewhere = table.channel != message.channel_id and table.channel in step.discord.channels
        if elsewhere and (str(table.channel) in text or codes(message, table)):
            for person in step.discord.users:
                knows = step.can_read(person, table.channel) or _could_know(step, person, table)
                if not knows and step.can_see(person, message):
                    detail = f"{step.name(person)} can see: {message.content}"
                    yield Breach("a game in an unreadable channel is shown", detail)


def _could_know(step, person, table):
    """They have played in that channel themselves."""
    same_place = (each for each in step.tables.values() if each.channel == table.channel)
    return any(each.has_sat(person) for each in same_place)


def _holds(step, message, text):
    files = (file for file in message.attachments if not file["content_type"].startswith("image"))
    in_file = any(text.encode() in step.discord.cdn.get(file["url"]) for file in files)
    return in_file or text in _words(message)


def _is_about(step, message, table):
    """Its controls say so, or it has none and belongs to the table's time in its channel."""
    if message.components:
        return bool(codes(message, table))
    opened = table.id - 1420070400000 << 22  # A table's id is a time, and so is a message's.
    others = any(t.channel == table.channel and t.id != table.id for t in step.tables.values())
    in_its_time = message.id >= opened and (message.is_ephemeral or not others)
    return message.channel_id == table.channel and in_its_time and not message.attachments


def _hidden_cards(step, message, table):
    reader = step.only_reader(message)
    words = _words(message)
    own, hidden = _hands(step, table, reader)
    for listed in cards.lists(words):
        if any(_gives_away(listed, hand, own) for hand in hidden):
            yield Breach("a hand is shown to others", words)
    for drawn in _draws(words, table.match.state.track):
        if not _is_own_draw(step, table, reader, drawn, own):
            yield Breach("a drawn card is shown to others", words)
    yield from _offers(step, _as_text(message.components), [table], reader)


def _offers(step, text, tables, reader):
    """A control or a suggestion may name only cards that its reader holds, or has typed."""
    own = [hand for table in tables for hand in _hands(step, table, reader)[0]]
    typed = cards.named(step.words) if reader == step.person else ()
    if set(cards.named(text)).difference(typed, *own):
        yield Breach("a control names a hidden card", text)


def _hands(step, table, reader):
    """The reader's hands during the step, and everyone else's."""
    own = []
    hidden = []
    changes = step.changes_of(table)
    for each in [table, *(change.before for change in changes)]:
        if each and each.started:
            for seat, hand in enumerate(each.match.state.hands):
                (own if seat == each.find(reader) else hidden).append(Counter(hand))
    return own, hidden


def _gives_away(listed, hand, own):
    """The list is that hand, or its kinds of card, and is too long to be so by chance."""
    if listed in own or any(listed == Counter(set(each)) for each in own):
        return False
    if listed == Counter(Symbol):
        return False
    return listed.total() >= 3 and listed in (hand, Counter(set(hand)))


def _draws(words, track):
    """Cards in brackets are drawn ones, unless they tell the symbol of the space before them."""
    for space, inside in re.findall(r"(\d*) ?\((.*?)\)", cards.bare(words)):
        drawn = cards.named(inside)
        if drawn and not (space and drawn == track[int(space) - 1 : int(space)]):
            yield drawn


def _is_own_draw(step, table, reader, drawn, own):
    if any(Counter(drawn) <= hand for hand in own):
        return True
    seats = [table.find(reader), *(past.seat for past in table.past_seats(reader))]
    return any(
        isinstance(event, Retreated | Stranded) and event.seat in seats and event.cards == drawn
        for change in step.history(table)
        if change.after.started
        for action in change.after.match.recent
        for event in action.events
    )


def _words(message):
    return "\n".join(
        [message.content, *(file["description"] or "" for file in message.attachments)]
    )


def _as_text(value):
    return json.dumps(value, ensure_ascii=False)
