"""The cards on which people agree to, or decline, an early end or a change of seat."""

from bot.messages.live import LiveMessage
from bot.messages.message import Button, Message, code
from bot.messages.table_view import TableView
from portside.tables import ending, seating
from portside.tables.proposals import EndProposal, SeatProposal


def cards(table_view: TableView) -> list[LiveMessage]:
    table = table_view.table
    found = []
    if table.end_proposal:
        found.append(_end(table_view, table.end_proposal))
    if table.seat_proposal:
        found.append(_seat(table_view, table.seat_proposal))
    return found


def _end(table_view: TableView, proposal: EndProposal) -> LiveMessage:
    table = table_view.table
    say = table_view.say
    asked = [table.people[seat].id for seat in ending.holdouts(table)]
    lines = [say("proposal-end", seats=sorted(proposal.agreed))]
    lines += [say("tournament-draw")] if table.setup.tournament else []
    agree = Button(say("button-agree-to-end"), code("agree-end", table.id, proposal.id), "danger")
    decline = Button(say("button-play-on"), code("decline-end", table.id, proposal.id))
    message = Message([*lines, _still_to_agree(table_view, asked)], [agree, decline], pings=asked)
    return LiveMessage("end", message, proposal.id)


def _seat(table_view: TableView, proposal: SeatProposal) -> LiveMessage:
    table = table_view.table
    say = table_view.say
    newcomer = proposal.newcomer
    asked = [table.people[seat].id for seat in seating.holdouts(table, proposal)]
    asked += [newcomer.id] if newcomer and not proposal.newcomer_agreed else []
    name = f"**{say.quote(newcomer.name)}**" if newcomer else say("a-computer")
    lines = [say("proposal-seat", seat=proposal.seat, newcomer=name)]
    pings = [*asked]
    if proposal.moderator:
        lines.append(say("proposal-by-moderator", moderator=say.quote(proposal.moderator.name)))
    if holder := table.people.get(proposal.seat):
        own = proposal.seat in proposal.agreed
        if own or table.players[proposal.seat].away:
            lines.append(say("proposal-seat-last", holder=table_view.mention(holder.id)))
            pings += [] if own else [holder.id]
    buttons = [
        Button(say("button-agree"), code("agree-seat", table.id, proposal.id), "success"),
        Button(say("button-decline"), code("decline-seat", table.id, proposal.id)),
    ]
    message = Message([*lines, _still_to_agree(table_view, asked)], buttons, pings=pings)
    return LiveMessage("seat", message, proposal.id)


def _still_to_agree(table_view: TableView, people: list[int]) -> str:
    return table_view.say("proposal-needs", people=[table_view.mention(each) for each in people])
