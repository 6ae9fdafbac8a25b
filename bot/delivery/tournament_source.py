"""A tournament's one message.

Its tables' lines bury it, so it is posted anew at a delay, once they are open, and at the end.
"""

from dataclasses import dataclass
from typing import Self

from bot.delivery.sent_messages import SentMessages
from bot.delivery.source import Source, SourceId
from bot.messages.live import DuePing, LiveMessage, Wanted
from bot.messages.tournaments import standings
from bot.services import Services
from portside.tournaments.tournament import Tournament

STANDINGS = "standings"


@dataclass(frozen=True, kw_only=True)
class TournamentSource(Source):
    services: Services
    tournament: Tournament

    @classmethod
    async def load(cls, services: Services, tournament_id: int) -> Self:
        tournament = await services.tournaments.get(tournament_id)
        return cls(
            id=SourceId("tournament", tournament.id),
            server=tournament.server,
            channel=tournament.channel,
            version=tournament.version,
            over=tournament.over,
            services=services,
            tournament=tournament,
        )

    async def wanted(self, sent: SentMessages, as_text: bool) -> Wanted:
        view = await self.services.tournament_view(self.tournament, as_text)
        edition = max(_edition(self.tournament), sent.of(STANDINGS).edition or 0)
        message = standings.public(view)
        people = () if _is_opening(self.tournament) else message.pings
        pings = dict.fromkeys(people, DuePing(_stage(self.tournament)))
        return Wanted((), [LiveMessage(STANDINGS, message, edition)], pings, view.say)


def _edition(tournament: Tournament) -> int:
    return _stage(tournament) + tournament.delays


def _stage(tournament: Tournament) -> int:
    """It counts the rounds whose tables have opened, and then the end."""
    ended = tournament.over and bool(tournament.rounds)
    return len(tournament.rounds) - _is_opening(tournament) + ended


def _is_opening(tournament: Tournament) -> bool:
    return any(fixture.table is None and fixture.leg == 1 for fixture in tournament.current)
