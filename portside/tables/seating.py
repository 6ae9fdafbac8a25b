"""Resigning a game, coming back to it, and handing a seat on."""

from dataclasses import replace

from portside.games.seats import Seat
from portside.games.tuples import put
from portside.tables import clocks, ending, lobby
from portside.tables.news import NoticeKind
from portside.tables.phases.current import phase_of
from portside.tables.players import MISSES_UNTIL_AWAY, PastHolder, Person, Player
from portside.tables.proposals import SeatProposal
from portside.tables.refusals import (
    AlreadySo,
    NewcomerSeated,
    NotSeated,
    SatElsewhere,
    SeatIsHeld,
    Stale,
    TournamentSeat,
)
from portside.tables.requests import Answer, Request, Topic
from portside.tables.table import Ending, Table, new_id


def leave(table: Table, person: int) -> None:
    """To leave a started game is to resign, unless the win is theirs to take."""
    table.check_open()
    if not table.started:
        lobby.leave(table, person)
    elif table.seat_of(person) == ending.claimant(table):
        ending.claim(table, person)
    else:
        _resign(table, table.seat_of(person))


def come_back(table: Table, person: int) -> None:
    table.check_playing()
    seat = table.seat_of(person)
    if not table.players[seat].away:
        raise AlreadySo
    mark_present(table, seat)


def mark_present(table: Table, seat: Seat) -> None:
    """Only a move clears missed turns, so someone who just looks in is soon away again."""
    clocks.note_activity(table)
    if not table.players[seat].away:
        return
    paused = not table.present
    table.update_player(seat, misses=MISSES_UNTIL_AWAY - 1, late=False)
    table.notice(NoticeKind.BACK, seat)
    if (proposal := table.seat_proposal) and proposal.seat == seat and not _is_settled(proposal):
        _drop_proposal(table, NoticeKind.SEAT_LAPSED)
    if paused:
        phase_of(table).begin(table, afresh=True)
    if seat in table.waiting_for and paused:
        clocks.start_turn(table, [seat])
    elif seat in table.waiting_for:
        table.update_player(seat, late=True)  # The computer finishes the turn that it has begun.


def play_on(table: Table, seat: Seat) -> None:
    """A move takes back its player's vote to end the game, and the offer of their seat."""
    ending.withdraw(table, seat)
    if (proposal := table.seat_proposal) and proposal.seat == seat and seat in proposal.agreed:
        _drop_proposal(table, NoticeKind.SEAT_LAPSED)


def mark_gone(table: Table, person: int) -> None:
    """The person is no longer in the server."""
    if (seat := table.find(person)) is not None:
        table.update_player(seat, misses=MISSES_UNTIL_AWAY)


def propose(
    table: Table, person: int, moderator: bool, seat: Seat, newcomer: Person | None, name: str = ""
) -> None:
    """The table keeps a moderator's name, so that it can say who did it."""
    table.check_playing()
    if table.setup.tournament:
        raise TournamentSeat
    by_moderator = as_moderator(table, person, moderator, newcomer)
    proposer = None if by_moderator else table.seat_of(person)
    if table.players[seat].present and proposer not in (None, seat):
        raise SeatIsHeld(seat)
    if newcomer:
        _check_newcomer(table, seat, newcomer)
    elif seat not in table.people:
        raise AlreadySo
    elif proposer == seat:
        leave(table, person)
        return
    _drop_proposal(table, NoticeKind.SEAT_LAPSED)
    table.seat_proposal = SeatProposal(
        id=new_id(),
        seat=seat,
        newcomer=newcomer,
        agreed=frozenset(() if proposer is None else [proposer]),
        newcomer_agreed=newcomer is None,
        by_moderator=by_moderator,
        moderator=Person(person, name) if by_moderator else None,
    )
    settle_proposals(table)
    if table.seat_proposal:
        _ask(table, person, table.seat_proposal)


def as_moderator(table: Table, person: int, moderator: bool, newcomer: Person | None) -> bool:
    """A moderator cannot give a seat to themselves."""
    for_self = newcomer is not None and newcomer.id == person
    return ending.may_moderate(table, person, moderator) and not for_self


def agree(table: Table, person: int, proposal_id: int) -> None:
    proposal = _standing(table, person, proposal_id)
    if (seat := table.find(person)) is None:
        table.seat_proposal = replace(proposal, newcomer_agreed=True)
    elif not _is_settled(proposal):
        table.seat_proposal = replace(proposal, agreed=proposal.agreed | {seat})
    if table.seat_proposal == proposal:
        raise AlreadySo
    table.note(Answer(person, Topic.PLAY if seat is None else Topic.SEAT, yes=True))
    settle_proposals(table)


def decline(table: Table, person: int, proposal_id: int) -> None:
    proposal = _standing(table, person, proposal_id)
    seat = table.find(person)
    if _is_settled(proposal) and seat not in (None, proposal.seat):
        raise SeatIsHeld(proposal.seat)
    table.note(Answer(person, Topic.PLAY if seat is None else Topic.SEAT, yes=False))
    _drop_proposal(table, NoticeKind.SEAT_DECLINED)
    if seat is not None:
        mark_present(table, seat)


def holdouts(table: Table, proposal: SeatProposal) -> list[Seat]:
    """The players whose word is still needed."""
    return [] if _is_settled(proposal) else [s for s in table.present if s not in proposal.agreed]


def settle_proposals(table: Table) -> None:
    """Carry out whatever everyone who is still present has agreed to."""
    proposal = table.seat_proposal
    if proposal and proposal.newcomer_agreed and not holdouts(table, proposal):
        table.seat_proposal = None
        _carry_out(table, proposal)
    ending.settle(table)


def asked(table: Table, proposal: SeatProposal) -> list[Seat]:
    """A holder who is away is asked too, so that they can come back and keep their seat."""
    seats = holdouts(table, proposal)
    if table.players[proposal.seat].away and proposal.seat not in proposal.agreed:
        seats.append(proposal.seat)
    return seats


def _ask(table: Table, person: int, proposal: SeatProposal) -> None:
    seats = asked(table, proposal)
    table.note(*(Request(person, table.people[seat], Topic.SEAT) for seat in seats))
    if proposal.newcomer:
        table.note(Request(person, proposal.newcomer, Topic.PLAY))


def _is_settled(proposal: SeatProposal) -> bool:
    """Whether the holder or a moderator wants it, so that the other players are not asked."""
    return proposal.by_moderator or proposal.seat in proposal.agreed


def _standing(table: Table, person: int, proposal_id: int) -> SeatProposal:
    table.check_playing()
    proposal = table.seat_proposal
    if proposal is None or proposal.id != proposal_id:
        raise Stale
    if table.find(person) is None and not (proposal.newcomer and proposal.newcomer.id == person):
        raise NotSeated
    return proposal


def _drop_proposal(table: Table, why: NoticeKind) -> None:
    if table.seat_proposal:
        table.notice(why, table.seat_proposal.seat)
        table.seat_proposal = None


def _check_newcomer(table: Table, seat: Seat, newcomer: Person) -> None:
    if table.find(newcomer.id) is not None:
        raise NewcomerSeated
    for past in table.past_holders:
        if past.may_be(newcomer.id) and past.seat != seat:
            raise SatElsewhere(past.seat)  # They have seen that seat's hand.


def _carry_out(table: Table, proposal: SeatProposal) -> None:
    seat = proposal.seat
    by_holder = seat in proposal.agreed
    if by_holder and not proposal.newcomer:
        _resign(table, seat)
        return
    paused = not table.present
    _hand_over(table, seat, proposal.newcomer, by_holder, proposal.moderator)
    table.notice(NoticeKind.REPLACED, seat)
    if table.people:
        _go_on(table, seat, paused)
    else:
        table.end(Ending.DESERTED)


def _resign(table: Table, seat: Seat) -> None:
    outcome = ending.on_resigning(table, seat)
    paused = not table.present
    if outcome:
        # The proposals go without a notice, since that would be no news.
        table.end_proposal = table.seat_proposal = None
    _hand_over(table, seat, None, by_holder=True)
    if outcome is None:
        table.notice(NoticeKind.LEFT, seat)
        _go_on(table, seat, paused)
    elif outcome.has_result:
        ending.award(table, outcome)
    else:
        table.end(outcome)


def _hand_over(
    table: Table,
    seat: Seat,
    newcomer: Person | None,
    by_holder: bool,
    moderator: Person | None = None,
) -> None:
    holder = table.players[seat]
    left = holder.person is not None and (by_holder or holder.away)
    ending.withdraw(table, seat)
    _drop_proposal(table, NoticeKind.SEAT_LAPSED)
    past = PastHolder(
        player=holder,
        seat=seat,
        version=table.version,
        played=table.played,
        left=left,
        replaced=not by_holder,
        moderator=moderator,
    )
    table.past_holders += (past,)
    if newcomer:
        left_before = any(each.left and each.may_be(newcomer.id) for each in table.past_holders)
        player = Player(person=newcomer, substitute=True, forfeited=left_before)
    else:
        player = Player(level=table.setup.level, substitute=True, forfeited=left)
    table.players = put(table.players, seat, player)


def _go_on(table: Table, seat: Seat, paused: bool) -> None:
    """The game continues, with this seat in new hands."""
    clocks.note_activity(table)
    if paused:
        phase_of(table).begin(table, afresh=True)
    if seat in table.awaited_people:
        clocks.start_turn(table, [seat])
    ending.settle(table)
