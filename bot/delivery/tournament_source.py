"""A tournament's one message. When a round's tables are open, and at the end, it is posted anew."""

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
        pings = dict.fromkeys(message.pings, DuePing(edition))
        return Wanted((), [LiveMessage(STANDINGS, message, edition)], pings, view.say)


def _edition(tournament: Tournament) -> int:
    opening = any(match.table is None and match.leg == 1 for match in tournament.current)
    return len(tournament.rounds) - opening + (tournament.over and bool(tournament.rounds))
