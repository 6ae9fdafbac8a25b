"""What an organiser or a moderator may do. Once it has started, an entrant is only a player."""

from portside.tournaments import entries, refusals
from portside.tournaments.tournament import Stage, Tournament


def check_in_charge(tournament: Tournament, person: int, moderator: bool) -> None:
    entries.check_open(tournament)
    if person != tournament.organiser and not moderator:
        raise refusals.OrganiserOnly


def has_stake(tournament: Tournament, person: int) -> bool:
    """Someone who is out of it still has a place to gain, or a rival to spite."""
    return tournament.stage == Stage.PLAYING and tournament.find(person) is not None


def referee(tournament: Tournament, person: int) -> None:
    """Whoever decides other people's games must not have entered, and cannot enter afterwards."""
    if has_stake(tournament, person):
        raise refusals.EnteredInTournament
    if tournament.stage == Stage.PLAYING and person not in tournament.referees:
        tournament.referees.append(person)


def cancel(tournament: Tournament, person: int, moderator: bool) -> None:
    """An official's word is enough, unless they have entered. Then all who are still in agree."""
    entries.check_open(tournament)
    playing = has_stake(tournament, person)
    if not (playing and tournament.cancel_votes is not None):
        check_in_charge(tournament, person, moderator)
    if not playing:
        entries.cancel(tournament)
        return
    voters = {*(tournament.cancel_votes or ()), tournament.find(person)}
    tournament.cancel_votes = [n for n in range(len(tournament.entrants)) if n in voters]
    if not holdouts(tournament):
        entries.cancel(tournament)


def holdouts(tournament: Tournament) -> list[int]:
    """The entrants whose word is still needed to cancel it."""
    return [n for n in tournament.remaining if n not in (tournament.cancel_votes or ())]


def remove(tournament: Tournament, person: int, moderator: bool, player: int) -> None:
    """The player forfeits any running game, and cannot join again."""
    check_in_charge(tournament, person, moderator)
    referee(tournament, person)
    number = tournament.find(player)
    if number is None or player in tournament.removed:
        raise refusals.PlayerNotEntered
    entries.take_out(tournament, number)
    tournament.removed.append(player)
