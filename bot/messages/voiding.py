"""Telling a game's players that a moderator has voided it."""

from bot.i18n.catalogue import Words
from bot.messages.live import LiveMessage
from bot.messages.message import Message
from bot.messages.table_view import TableView, name_of
from portside.tables import voiding, who_played
from portside.tables.table import Voiding

MAX_TOLD = 20  # However often seats changed hands, the mentions fit in one message.


def cards(table_view: TableView) -> list[LiveMessage]:
    """The game's last board may be far up the channel, so this names the game."""
    table = table_view.table
    if not table.voided:
        return []
    say = table_view.say
    people = [person.id for person in voiding.concerned(table)][:MAX_TOLD]
    game = game_named(table_view, table.voided.ended_at)
    lines = [say("void-told", moderator=moderator(table.voided, say), game=game)]
    lines += [say("void-tournament")] if table.setup.tournament else []
    lines += [" ".join(map(table_view.mention, people))] if people else []
    return [LiveMessage("void", Message(lines, pings=people))]


def game_named(table_view: TableView, ended_at: float) -> str:
    say = table_view.say
    names = [say.quote(name_of(player, say)) for player in who_played.lineup(table_view.table)]
    when = say.latin(f"<t:{round(ended_at)}:f>")
    return say("void-game", title=table_view.title, names=names, when=when)


def moderator(voided: Voiding, say: Words) -> str:
    return say.quote(voided.by.name) if voided.by else say("void-former-moderator")
