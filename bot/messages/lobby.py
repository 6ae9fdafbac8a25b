"""The message on which people sit down, its options, and the cards that call people to it."""

from collections.abc import Sequence
from itertools import groupby

from bot.messages.challenges import accept_or_decline, challenge_line
from bot.messages.live import LiveMessage
from bot.messages.message import Button, Choice, Control, Message, PeoplePicker, Select, code
from bot.messages.table_view import TableView
from portside.games.seats import Seat
from portside.tables import challenges, clocks, guests, lobby, starting
from portside.tables.table import Ending


def lobby_message(table_view: TableView) -> Message:
    table = table_view.table
    say = table_view.say
    setup = table.setup
    if table.ending:
        return Message([_why_closed(table_view)])
    if not challenges.holds_channel(table):
        return challenge_line(table_view)
    lines = [
        f"**{table_view.title}** · {_terms(table_view)}",
        "-# " + say(f"{setup.game}-pitch", **setup.options),
        *_people(table_view),
        _when_it_starts(table_view),
    ]
    if _has_secret_hands(table_view):
        lines.append("-# " + say("lobby-dms"))
    return Message(lines, _buttons(table_view))


def options_message(table_view: TableView) -> Message:
    """What only those at the table need. Each of them opens it privately."""
    table = table_view.table
    say = table_view.say
    controls = list[Control]()
    if free := lobby.free_seats(table, table_view.presenter.game):
        picker = PeoplePicker(say("lobby-invite"), code("invite", table.id, table.version), free)
        controls += [picker, _computer_button(table_view, "button-add-computer", step=1)]
    people = guests.removable(table)
    if people and table_view.seat == min(table.people):
        choices = [Choice(say.plain.quote(p.name).strip() or "?", str(p.id)) for p in people]
        controls.append(
            Select(say("lobby-remove"), code("remove", table.id, table.version), choices)
        )
    if lobby.computers(table):
        controls.append(_computer_button(table_view, "button-remove-computer", step=-1))
    else:
        other_way = say("button-make-casual" if table.rated else "button-make-rated")
        controls.append(Button(other_way, code("rated", table.id, int(not table.rated))))
    lines = [*_people(table_view), say("lobby-rated" if table.rated else "lobby-casual")]
    return Message(lines, controls)


def offer(lobbies: Sequence[TableView], own_table: str) -> Message:
    """The lobbies that someone could join, in place of opening one more."""
    say = lobbies[0].say
    lines = [say("offer-heading")]
    buttons = []
    for number, table_view in enumerate(lobbies, start=1):
        table = table_view.table
        lines.append(
            say(
                "offer-lobby",
                number=number,
                names=[say.quote(name) for name in table_view.say.names],
                title=table_view.title,
                terms=_terms(table_view),
                link=f"<#{table.channel}>",
            )
        )
        name = say.plain.quote(guests.opener(table).name)
        label = say.plain("button-join-offered", number=number, name=name)
        buttons.append(Button(label, code("join-offered", table.id), "primary"))
    return Message(lines, [*buttons, Button(say("button-own-table"), own_table, row=1)])


def cards(table_view: TableView) -> list[LiveMessage]:
    table = table_view.table
    if table.started or table.ending or not challenges.holds_channel(table):
        return []
    return [*_players_wanted(table_view), *_invitations(table_view), *_still_there(table_view)]


def _invitations(table_view: TableView) -> list[LiveMessage]:
    """One card for those who were asked together, so that each person is pinged only once."""
    table = table_view.table
    say = table_view.say
    found = []
    for version, group in groupby(lobby.invited(table), key=lambda guest: guest.version):
        people = [guest.person.id for guest in group]
        text = say(
            "invitation-rematch" if table.setup.rematch_of else "invitation",
            people=[table_view.mention(person) for person in people],
            name=say.quote(guests.opener(table).name),
            title=table_view.title,
        )
        message = Message([text], accept_or_decline(table_view), pings=people)
        found.append(LiveMessage(f"invitation-{version}", message))
    return found


def _still_there(table_view: TableView) -> list[LiveMessage]:
    table = table_view.table
    say = table_view.say
    people = [table.people[seat].id for seat in starting.unconfirmed(table)]
    if not (people and table.roll_call):
        return []
    text = say(
        "still-there",
        people=[table_view.mention(person) for person in people],
        when=table_view.when(clocks.closes_at(table)),
    )
    buttons = [
        Button(say("button-still-here"), code("still-here", table.id), "success"),
        Button(say("button-leave"), code("stand-up", table.id)),
    ]
    message = Message([text], buttons, pings=people)
    return [LiveMessage("still-there", message, edition=table.roll_call.version)]


def _players_wanted(table_view: TableView) -> list[LiveMessage]:
    """It stays when the game starts, so that whoever was pinged can see what for."""
    table = table_view.table
    say = table_view.say
    if (ping := table.setup.role_ping) is None:
        return []
    text = say(
        "players-wanted",
        role=say.latin(f"<@&{ping.role}>"),
        title=table_view.title,
        link=f"<#{table.channel}>",
    )
    channel = None if ping.channel == table.channel else ping.channel
    message = Message([text], role=ping.role)
    return [LiveMessage("role", message, channel=channel, stays=True)]


def _terms(table_view: TableView) -> str:
    table = table_view.table
    say = table_view.say
    setup = table.setup
    alone = setup.untimed_alone and table.solo and lobby.computers(table) and not setup.players
    terms = [
        say("turn-time.untimed" if alone else f"turn-time.{setup.pace}"),
        say("lobby-terms.rated" if table.rated else "lobby-terms.casual"),
        *([say("lobby-terms.private")] if setup.private else ()),
    ]
    return " · ".join(terms)


def _people(table_view: TableView) -> list[str]:
    say = table_view.say
    lines = [say("lobby-seated", names=[say.quote(name) for name in say.names])]
    for status in ("invited", "declined"):
        if names := _guests(table_view, status):
            lines.append(say(f"lobby-{status}", names=names))
    return lines


def _guests(table_view: TableView, status: str) -> list[str]:
    names = [g.person.name for g in table_view.table.guests if g.status == status]
    return [table_view.say.quote(name) for name in names[-table_view.presenter.game.players[-1] :]]


def _when_it_starts(table_view: TableView) -> str:
    table = table_view.table
    say = table_view.say
    if table.roll_call:
        return say("lobby-starts.roll-call")
    seats = lobby.seats(table, table_view.presenter.game)
    one_more_fills_it = len(table.people) == 1 and len(table.players) + 1 == seats
    if one_more_fills_it or not starting.starts_when_time_is_up(table):
        otherwise = "closes"
    else:
        otherwise = "starts" if len(table.people) > 1 else "starts-with-two"
    first = say(f"lobby-starts.{starting.trigger(table)}", seats=seats)
    second = say(f"lobby-otherwise.{otherwise}", when=table_view.when(clocks.closes_at(table)))
    return f"{first} {second}"


def _why_closed(table_view: TableView) -> str:
    table = table_view.table
    say = table_view.say
    declined = _guests(table_view, "declined")
    if table.ending == Ending.DESERTED and table.people and declined:
        return say("lobby-turned-down", names=declined, title=table_view.title)
    expired = table.ending == Ending.EXPIRED
    return say("lobby-expired" if expired else "lobby-closed", title=table_view.title)


def _buttons(table_view: TableView) -> list[Button]:
    """Someone who is alone cannot start, but can play a computer."""
    table = table_view.table
    say = table_view.say
    game = table_view.presenter.game
    alone = len(table.players) < game.players[0] and lobby.free_seats(table, game)
    return [
        Button(say("button-join"), code("join", table.id), "primary"),
        _computer_button(table_view, "button-add-computer", step=1)
        if alone
        else Button(say("button-start"), code("start", table.id), "success"),
        Button(say("button-leave"), code("stand-up", table.id)),
        Button(say("button-lobby-options"), code("lobby-options", table.id), row=1),
        Button(say("button-learn"), code("rules", table.setup.game, 0), row=1),
    ]


def _computer_button(table_view: TableView, label: str, step: int) -> Button:
    table = table_view.table
    computers = lobby.computers(table)
    return Button(table_view.say(label), code("computers", table.id, computers, computers + step))


def _has_secret_hands(table_view: TableView) -> bool:
    presenter = table_view.presenter
    game = table_view.presenter.game
    options = game.options.model_validate(table_view.table.setup.options)
    sample = game.set_up(options, game.players[0], seed="")
    return presenter.hand(game.view(sample, Seat.A), table_view.say) is not None
