"""Ending a game early: by resigning, by taking the win, by agreement, or on a moderator's word."""

from dataclasses import replace

from portside.games.seats import Seat
from portside.tables import clocks
from portside.tables.news import NoticeKind
from portside.tables.proposals import EndProposal
from portside.tables.refusals import AlreadySo, Stale
from portside.tables.requests import Answer, Request, Topic
from portside.tables.table import Ending, Table, new_id


def claimant(table: Table) -> Seat | None:
    """The last person present may take the win from those who have left or are away."""
    if len(table.present) != 1:
        return None
    [seat] = table.present
    return seat if has_outlasted(table, seat) or any(p.away for p in table.players) else None


def has_outlasted(table: Table, seat: Seat) -> bool:
    """Whether others have left, and no computer that began the game is still to be beaten.

    Nobody wins by the leaving of the person whose seat they took.
    """
    others_left = any(past.left and past.seat != seat for past in table.past_holders)
    return others_left and not any(player.level for player in table.first_players)


def remaining(table: Table, seat: Seat) -> list[Seat]:
    """Who could still win if this seat resigned."""
    return [s for s in table.seats if s != seat and not table.players[s].stands_in]


def on_resigning(table: Table, seat: Seat) -> Ending | None:
    """How the game ends if this seat resigns, or None if it goes on."""
    rivals = [table.players[other] for other in remaining(table, seat)]
    if len(rivals) > 1 and any(rival.person for rival in rivals):
        return None
    never_came = all(rival.away and not rival.own_turns for rival in rivals)
    return Ending.DESERTED if never_came else Ending.RESIGNED


def award(table: Table, ending: Ending) -> None:
    """The game goes to whoever is left, who need not have played on alone."""
    for seat in table.people:
        table.update_player(seat, misses=0)
    table.end(ending)


def cut_short(table: Table, ending: Ending) -> None:
    """An end that the players did not ask for costs nobody a win that was theirs to take."""
    table.end(ending if claimant(table) is None else Ending.CLAIMED)


def claim(table: Table, person: int) -> None:
    table.check_playing()
    if table.seat_of(person) != claimant(table):
        raise Stale
    table.end(Ending.CLAIMED)


def close_gone(table: Table) -> None:
    """Discord has said that the channel is deleted. A tournament finds its game another."""
    if table.setup.tournament:
        clocks.suspend(table, announce=True)
    elif not table.ending:
        cut_short(table, Ending.GONE)


def may_moderate(table: Table, person: int, moderator: bool) -> bool:
    """A moderator who plays here, or has played here, is one more player."""
    sat = table.find(person) is not None or any(past.may_be(person) for past in table.past_holders)
    return moderator and not sat


def ends_at_once(table: Table, person: int, moderator: bool) -> bool:
    """Whether this person's word is all that is still needed."""
    table.check_open()
    if may_moderate(table, person, moderator):
        return True
    seat = table.seat_of(person)
    return not table.started or holdouts(table) in ([], [seat])


def propose(table: Table, person: int, moderator: bool) -> None:
    table.check_open()
    if may_moderate(table, person, moderator):
        cut_short(table, Ending.MODERATOR)
    elif not table.started:
        table.seat_of(person)
        table.end(Ending.AGREED)
    else:
        proposal = table.end_proposal or _ask_to_end(table, person)
        agree(table, person, proposal.id)


def _ask_to_end(table: Table, person: int) -> EndProposal:
    table.end_proposal = EndProposal(id=new_id(), agreed=frozenset())
    others = [table.people[seat] for seat in table.present if table.people[seat].id != person]
    table.note(*(Request(person, other, Topic.END) for other in others))
    return table.end_proposal


def agree(table: Table, person: int, proposal_id: int) -> None:
    seat, proposal = _standing(table, person, proposal_id)
    if seat in proposal.agreed:
        raise AlreadySo
    table.end_proposal = replace(proposal, agreed=proposal.agreed | {seat})
    table.note(Answer(person, Topic.END, yes=True))
    if not holdouts(table) and table.present:
        table.end(Ending.AGREED)


def decline(table: Table, person: int, proposal_id: int) -> None:
    seat, _ = _standing(table, person, proposal_id)
    table.end_proposal = None
    table.note(Answer(person, Topic.END, yes=False))
    table.notice(NoticeKind.END_DECLINED, seat)


def withdraw(table: Table, seat: Seat) -> None:
    """Playing on, or going, takes back a vote."""
    if (proposal := table.end_proposal) and seat in proposal.agreed:
        table.end_proposal = replace(proposal, agreed=proposal.agreed - {seat})
        if not table.end_proposal.agreed:
            _lapse(table, seat)


def settle(table: Table) -> None:
    """End the game if all who remain have agreed to, unless one of them would give up a win."""
    if table.end_proposal and table.present and not holdouts(table):
        if (seat := claimant(table)) is None:
            table.end(Ending.AGREED)
        else:
            _lapse(table, seat)


def holdouts(table: Table) -> list[Seat]:
    agreed = table.end_proposal.agreed if table.end_proposal else frozenset()
    return [seat for seat in table.present if seat not in agreed]


def _standing(table: Table, person: int, proposal_id: int) -> tuple[Seat, EndProposal]:
    table.check_playing()
    if table.end_proposal is None or table.end_proposal.id != proposal_id:
        raise Stale
    return table.seat_of(person), table.end_proposal


def _lapse(table: Table, seat: Seat) -> None:
    table.end_proposal = None
    table.notice(NoticeKind.END_LAPSED, seat)
