"""Whom a change to a tournament concerns. As at a table, this is worked out from the change."""

from collections.abc import Iterable, Iterator

from portside.tournaments import officials
from portside.tournaments.standings import champions, standings
from portside.tournaments.tournament import Notice, Reason, Stage, Tournament

KEPT_NOTICES = 20
# These send people to the sign-up's buttons, so it is posted again below them.
_WITH_SIGN_UP = (Reason.REMINDER, Reason.CHECK_IN, Reason.POSTPONED, Reason.TOO_FEW_HERE)

Concerns = Iterator[tuple[Reason, list[int]]]


def snapshot(tournament: Tournament) -> Tournament:
    """A copy to compare a draft with. Earlier rounds never change, so they are shared."""
    copy = tournament.model_copy(update={"rounds": tournament.rounds[-1:]}).model_copy(deep=True)
    copy.rounds[:0] = tournament.rounds[:-1]
    return copy


def note(before: Tournament, draft: Tournament, by: int | None) -> None:
    """Record in the draft who is to be told what."""
    found = (*_of_sign_up(before, draft), *_of_officials(before, draft), *_of_play(before, draft))
    for reason, people in found:
        draft.reposts += reason in _WITH_SIGN_UP
        if others := [person for person in people if person != by]:
            notice = Notice(reason=reason, version=draft.version, people=[*others], by=by)
            draft.notices = [*draft.notices, notice][-KEPT_NOTICES:]


def _of_sign_up(before: Tournament, draft: Tournament) -> Concerns:
    if before.stage != Stage.SIGN_UP:
        return
    everyone = _people(draft, draft.remaining)
    if draft.stage == Stage.PLAYING:
        yield Reason.LEFT_OUT, [p for p in _people(before, before.remaining) if p not in everyone]
    elif draft.stage == Stage.TOO_FEW:
        yield Reason.TOO_FEW, everyone
    elif draft.postponements > before.postponements:
        yield Reason.POSTPONED, list(dict.fromkeys(filter(None, [*everyone, draft.organiser])))
    elif draft.check_in and not before.check_in:
        awaited = (n for n, entrant in enumerate(draft.entrants) if not entrant.here)
        yield Reason.CHECK_IN, _people(draft, awaited)
    elif before.check_in and not draft.check_in:
        came = (n for n, entrant in enumerate(before.entrants) if entrant.here)
        yield Reason.TOO_FEW_HERE, _people(before, came)
    elif draft.reminded and not before.reminded:
        yield Reason.REMINDER, everyone


def _of_officials(before: Tournament, draft: Tournament) -> Concerns:
    yield Reason.REMOVED, [p for p in draft.removed if p and p not in before.removed]
    if draft.stage == Stage.CANCELLED and not before.over:
        yield Reason.CANCELLED, _people(draft, draft.remaining)
    elif draft.cancel_votes is not None and before.cancel_votes is None:
        yield Reason.ASKED_TO_CANCEL, _people(draft, officials.holdouts(draft))


def _of_play(before: Tournament, draft: Tournament) -> Concerns:
    """Whoever has a game is pinged by its table."""
    if draft.stage == Stage.FINISHED and not before.over:
        yield Reason.CHAMPION, _people(draft, champions(draft, standings(draft)))
    if draft.over or not draft.rounds:
        return
    round_ = draft.rounds[-1]
    if draft.rounds_opened > before.rounds_opened:
        yield Reason.BYE, _people(draft, round_.byes)
    waiting = {fixture.key for fixture in before.current if fixture.table is None}
    walkovers = (f for f in round_.fixtures if f.key in waiting and f.places and not f.table)
    winners = (n for fixture in walkovers for n, points in fixture.points.items() if points)
    yield Reason.WALKOVER, _people(draft, winners)


def _people(tournament: Tournament, entrants: Iterable[int]) -> list[int]:
    return [person.id for n in entrants if (person := tournament.entrants[n].person)]
