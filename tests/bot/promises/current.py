"""Within two seconds, the live board, an auction's terms and a hand's DM show a change."""

import re
from collections import Counter
from datetime import timedelta

from discord.utils import time_snowflake

from tests.bot.promises import cards
from tests.bot.promises.step import Breach, codes

LOBBY_CONTROLS = ("join", "start")
MOVE_CONTROL = "act"
TOKEN_LIFE = timedelta(minutes=14)


def check(step):
    for table in step.changed_tables():
        if not step.is_reachable(table):
            continue
        public = [message for message in step.messages(table.channel) if not message.is_ephemeral]
        live = [message for message in public if codes(message, table)]
        yield from _old_controls(table, live)
        if table.ending:
            continue
        if not table.started:
            yield from _lobby(table, live)
            continue
        current = [message for message in live if _is_for_decision(message, table)]
        yield from _board(table, current)
        if table.setup.game == "lashtan" and table.match.talk:
            yield from _terms(table, current)
        if table.server and cards.is_jamaica(table):
            yield from _panels(step, table)
            for seat, person in table.people.items():
                found = list(_hand(step, table, seat, person))
                if found and not step.has_turned_off(person.id, "dms"):
                    yield from found


def _is_for_decision(message, table):
    return any(str(table.decision) in parts for parts in codes(message, table))


def _old_controls(table, live):
    for message in live:
        for name, *parts in codes(message, table):
            old_lobby = name in LOBBY_CONTROLS and (table.started or table.ending)
            old_move = name == MOVE_CONTROL and str(table.decision) not in parts
            if old_lobby or old_move:
                yield Breach("an old control is left", f"{name} in: {message.content}")
                break


def _panels(step, table):
    """A secret hand is played from one. It can be edited only for a while, and until a restart."""
    oldest = time_snowflake(step.discord.clock.now() - TOKEN_LIFE)
    for message in step.messages(table.channel):
        if message.is_ephemeral and message.attachments and message.id > oldest:
            moves = [parts for parts in codes(message, table) if parts[0] == MOVE_CONTROL]
            behind = moves and not _is_for_decision(message, table)
            if behind and not _has_restarted_since(step, message):
                yield Breach("a private board is behind", message.content)


def _has_restarted_since(step, message):
    for earlier in (step, *reversed(step.earlier)):
        if any(sent.message.id == message.id for sent in earlier.sent):
            return False
        if earlier.verb == "restart_bot":
            return True
    return False


def _lobby(table, live):
    text = "\n".join(message.content for message in live)
    for person in table.people.values():
        if person.name.isalnum() and person.name not in text and str(person.id) not in text:
            yield Breach("the lobby is behind", f"{person.name} is not in: {text}")


def _board(table, current):
    text = "\n".join(message.content for message in current)
    awaited = [table.people[seat] for seat in table.awaited_people]
    if not current:
        yield Breach("the board is behind", "No message has the controls for the present move.")
    elif table.server and any(f"<@{person.id}>" not in text for person in awaited):
        yield Breach("the board is behind", f"It does not await {awaited}: {text}")


def _terms(table, current):
    """The latest figure that was named must be on show, while its subject is open."""
    action = table.match.talk[-1].action
    figure = re.search(r"\b\d+", str(action))
    if figure and table.match.game.subject(action) in table.match.questions:
        shown = [int(each) for m in current for each in re.findall(r"\b\d+", m.content)]
        if int(figure[0]) not in shown:
            yield Breach("an auction's terms are behind", f"No card shows: {action}")


def _hand(step, table, seat, person):
    before = step.changes_of(table)[0].before
    was_playing = before and before.started and before.find(person.id) == seat
    dm = step.messages(step.discord.dm_channels.get(person.id))
    messages = [message for message in dm if codes(message, table) and not message.is_ephemeral]
    if not messages:
        if not was_playing:
            yield Breach("a hand is not sent", person.name)
        return
    hand = Counter(table.match.state.hands[seat])
    lists = [listed for message in messages for listed in cards.lists(message.content)]
    if hand and hand not in lists:
        yield Breach("a hand's cards are behind", f"{person.name}: {messages[-1].content}")
    if was_playing and len(table.people) > 1:
        turned = (seat in before.waiting_for) != (seat in table.waiting_for)
        touched = {sent.message.id for sent in step.sent if sent.is_news}
        if turned and not touched & {message.id for message in messages}:
            yield Breach("a hand's turn is behind", f"{person.name}: {messages[-1].content}")
