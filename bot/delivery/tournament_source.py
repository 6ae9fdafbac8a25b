"""A tournament's one message, and its notices.

Its tables' lines bury the message, so it is posted anew at a delay, once they are open, and at the
end.
"""

from dataclasses import dataclass
from typing import Self

from bot.delivery.sent_messages import SentMessages
from bot.delivery.source import Source, SourceId
from bot.messages.live import Announcement, DuePing, LiveMessage, Wanted
from bot.messages.tournaments import notices, standings
from bot.services import Services
from portside.tournaments.tournament import Tournament

STANDINGS = "standings"
CANCEL_VOTE = "cancel vote"
NOTICES = "notices"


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
        view = await self.services.tournament_view(self.tournament)
        tournament = self.tournament
        edition = max(_edition(tournament), sent.of(STANDINGS).edition or 0)
        live = [LiveMessage(STANDINGS, standings.public(view), edition)]
        if vote := notices.cancel_vote(view):
            live.append(LiveMessage(CANCEL_VOTE, vote))
        untold = [n for n in tournament.notices if n.version > sent.announced.get(NOTICES, 0)]
        messages = [message for notice in untold for message in notices.messages(view, notice)]
        pings = {
            person: DuePing(notice.version)
            for notice in tournament.notices
            for person in filter(None, notice.people)
        }
        return Wanted([Announcement(NOTICES, messages)], live, pings, view.say)


def _edition(tournament: Tournament) -> int:
    ended = tournament.over and bool(tournament.rounds)
    return tournament.reposts + tournament.rounds_opened + tournament.delays + ended
