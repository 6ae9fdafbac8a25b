"""The message on which people sit down and start, and the invitations to it."""

from itertools import groupby

from bot.messages.live import LiveMessage
from bot.messages.message import Button, Choice, Control, Message, PeoplePicker, Select, code
from bot.messages.table_view import TableView
from portside.games.seats import Seat
from portside.tables import clocks, guests, lobby


def lobby_message(table_view: TableView) -> Message:
    table = table_view.table
    say = table_view.say
    setup = table_view.table.setup
    if table.ending:
        return Message([say("lobby-closed", title=table_view.title, expired=table.ending.value)])
    players = table_view.presenter.game.players
    alone = setup.untimed_alone and table.solo and lobby.computers(table)
    terms = [
        say("lobby-seats", least=players[0], most=players[-1]),
        *([say("lobby-private")] if setup.private else ()),
        say("lobby-rated" if table.rated else "lobby-casual"),
        say("lobby-pace-alone" if alone else f"lobby-pace-{setup.pace}"),
        *([say("lobby-dms")] if _has_secret_hands(table_view) else ()),
        say("lobby-closes", when=table_view.when(clocks.closes_at(table))),
    ]
    lines = [f"**{table_view.title}**", say(f"{setup.game}-pitch", **setup.options)]
    lines.append(say("lobby-seated", names=[say.quote(name) for name in say.names]))
    for status in ("invited", "declined"):
        if names := [say.quote(g.person.name) for g in table.guests if g.status == status]:
            lines.append(say(f"lobby-{status}", names=names[-players[-1] :]))
    lines += [f"-# {term}" for term in terms]
    return Message(lines, [*_selects(table_view), *_buttons(table_view)])


def invitations(table_view: TableView) -> list[LiveMessage]:
    """One card for those who were asked together, so that each person is pinged only once."""
    table = table_view.table
    say = table_view.say
    cards = []
    waiting = [] if table.ending else lobby.invited(table)
    for version, group in groupby(waiting, key=lambda guest: guest.version):
        people = [guest.person.id for guest in group]
        text = say(
            "invitation-rematch" if table.setup.rematch_of else "invitation",
            people=[table_view.mention(person) for person in people],
            name=say.quote(guests.opener(table).name),
            title=table_view.title,
        )
        accept = Button(say("button-accept"), code("join", table.id), "success")
        decline = Button(say("button-not-now"), code("decline-invitation", table.id))
        cards.append(
            LiveMessage(f"invitation-{version}", Message([text], [accept, decline], pings=people))
        )
    return cards


def _selects(table_view: TableView) -> list[Control]:
    table = table_view.table
    say = table_view.say
    selects = list[Control]()
    if free := lobby.free_seats(table, table_view.presenter.game):
        selects.append(
            PeoplePicker(say("lobby-invite"), code("invite", table.id, table.version), free)
        )
    if people := guests.removable(table):
        choices = [
            Choice(say.plain.quote(each.name).strip() or "?", str(each.id)) for each in people
        ]
        selects.append(
            Select(say("lobby-remove"), code("remove", table.id, table.version), choices)
        )
    return selects


def _buttons(table_view: TableView) -> list[Button]:
    table = table_view.table
    say = table_view.say
    computers = lobby.computers(table_view.table)
    more, fewer = (code("computers", table.id, computers, computers + step) for step in (1, -1))
    other_way = say("button-make-casual" if table.rated else "button-make-rated")
    return [
        Button(say("button-join"), code("join", table.id), "primary"),
        Button(say("button-start"), code("start", table.id), "success"),
        Button(say("button-leave"), code("stand-up", table.id)),
        Button(say("button-add-computer"), more, row=1),
        Button(say("button-remove-computer"), fewer, row=1)
        if computers
        else Button(other_way, code("rated", table.id, int(not table.rated)), row=1),
        Button(say("button-learn"), code("rules", table.setup.game, 0), row=1),
    ]


def _has_secret_hands(table_view: TableView) -> bool:
    presenter = table_view.presenter
    game = table_view.presenter.game
    options = game.options.model_validate(table_view.table.setup.options)
    sample = game.set_up(options, game.players[0], seed="")
    return presenter.hand(game.view(sample, Seat.A), table_view.say) is not None
