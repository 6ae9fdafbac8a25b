"""Everything names the person who played, and whatever cannot be undone names its game first.

It works from the stored seats and news, and not from `who_played`, which it is there to check.
"""

import json
import re

from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.i18n.text import tidy
from portside.games.seats import SEATS
from portside.tables.news import Actor, Played
from tests.bot.promises.step import Breach, controls

SAYS = [Words(language(code)) for code in LANGUAGES]
COMPUTERS = {seat: [say(f"computer-name.{seat.name.lower()}") for say in SAYS] for seat in SEATS}
CONFIRMING = ("leave-now", "claim-now", "end-now", "replace-now", "void-now")


def check(step):
    for sent in step.sent:
        if sent.verb in ("post", "edit") and (tables := _tables_of(step, sent.message)):
            yield from _message(step, sent.message, tables)
    for before, after, staged in step.changes:
        typed = step.verb == "slash" and not staged
        if typed and before and len(after.past_holders) > len(before.past_holders):
            yield Breach("a seat was lost without a confirmation", "")


def _message(step, message, tables):
    text = _all_words(step, message)
    for seat, names in COMPUTERS.items():
        named = [name for name in names if name in text]
        if named and not any(_computer_began(table, seat) for table in tables):
            yield Breach("a computer is named for a person's seat", f"{named[0]} in {text!r}")
    codes = _codes(message)
    for table in tables:
        if table.ending and table.started:
            yield from _finished(step, message, table)
        confirming = any(code[0] in CONFIRMING and code[1] == str(table.id) for code in codes)
        if confirming and str(table.channel) not in message.content.splitlines()[0]:
            yield Breach("a confirmation does not name its game first", message.content)


def _finished(step, message, table):
    text = _all_words(step, message)
    for past in table.past_holders:
        if past.player.person and table.players[past.seat].level and not _moved_since(table, past):
            names = [_bare(say("stand-in", name=past.player.person.name)) for say in SAYS]
            if _is_summary(message, table) and any(name in text for name in names):
                yield Breach("a computer that never moved is named", repr(text))
    if _is_summary(message, table):
        leavers = [past.player.person for past in table.past_holders if past.left]
        for person in filter(None, [*table.people.values(), *leavers]):
            if _bare(person.name) not in text:
                yield Breach("someone who played is not named", f"{person.name} in {text!r}")
    for record in _records(step, message):
        for player, name in zip(table.first_players, record["players"], strict=True):
            if player.person and name != player.person.name:
                yield Breach("a record does not name those who began", repr(record["players"]))


def _is_summary(message, table):
    """The closing message, or the caption of a download."""
    downloads = [file for file in message.attachments if str(table.id) in file["filename"]]
    return bool(downloads) or ["rematch", str(table.id)] in _codes(message)


def _computer_began(table, seat):
    return seat in table.seats and table.first_players[seat].level is not None


def _moved_since(table, past):
    played = [item for item in table.news if isinstance(item, Played)]
    moves = [item for item in played if item.actor == Actor.COMPUTER and item.number > past.played]
    return any(table.match.step(item.number).seat == past.seat for item in moves)


def _tables_of(step, message):
    """Those that its controls or files name, or else those that it links to or stands beside."""
    # A move's code goes on with small numbers, which old tables have as their ids too.
    ids = {part for code in _codes(message) for part in (code[:2] if code[0] == "act" else code)}
    ids |= {part for file in message.attachments for part in re.split("[-.]", file["filename"])}
    tables = step.tables.values()
    by_id = [table for table in tables if str(table.id) in ids]
    linked = [table for table in tables if str(table.channel) in message.content]
    return by_id or linked or [table for table in tables if table.channel == message.channel_id]


def _codes(message):
    return [part["custom_id"].split(":") for part in controls(message) if "custom_id" in part]


def _records(step, message):
    files = [file for file in message.attachments if file["filename"].endswith(".json")]
    found = [json.loads(step.discord.cdn.get(file["url"])) for file in files]
    return [record for record in found if "seed" in record]


def _all_words(step, message):
    """Its text, its labels and choices, its alt texts and the names in its records."""
    parts = [each for part in controls(message) for each in (part, *part.get("options", ()))]
    words = [message.content, *(part.get("label") for part in parts)]
    words += [file["description"] for file in message.attachments]
    words += [name for record in _records(step, message) for name in record["players"]]
    return "\n".join(_bare(line) for text in filter(None, words) for line in text.splitlines())


def _bare(text):
    """Without the escapes and marks of direction that a name is shown with."""
    return tidy(text.replace("\\", ""))
