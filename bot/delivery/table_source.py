"""All that a table shows: lines in the chat, its board, the messages beside it, and the hands."""

from dataclasses import dataclass
from typing import Self

from bot.delivery.audience import Audience
from bot.delivery.payload import Payload
from bot.delivery.sent_messages import Retired, SentMessages
from bot.delivery.source import Source, SourceId
from bot.i18n.text import pages
from bot.messages import absence, board, news
from bot.messages.cards import cards
from bot.messages.hand import hand_message
from bot.messages.live import Announcement, DuePing, LiveMessage, Wanted
from bot.messages.message import MAX_TEXT, Message
from bot.messages.table_view import TableView
from bot.services import Services
from portside.tables import concerns
from portside.tables.pings import Ping, Reason
from portside.tables.settings import PersonSettings
from portside.tables.table import Ending, Table

BOARD = "board"
CHAT = "chat"
OVERFLOW = "overflow"  # This key is for news for which a new board has no room.
MAX_OVERFLOW_PAGES = 3


@dataclass(frozen=True, kw_only=True)
class TableSource(Source):
    services: Services
    table: Table

    @classmethod
    async def load(cls, services: Services, table_id: int) -> Self:
        table = await services.tables.get(table_id)
        return cls(
            id=SourceId("table", table.id),
            server=table.server,
            channel=table.channel,
            version=table.version,
            over=table.ending is not None,
            channel_deleted=table.ending == Ending.GONE,
            suspended=table.clock.suspended,
            services=services,
            table=table,
        )

    async def wanted(self, sent: SentMessages, as_text: bool) -> Wanted:
        table_view = await self.services.public_view(self.table, as_text)
        dms = await self._dms()
        chat = news.in_chat(table_view, sent.announced.get(CHAT, 0), self.version)
        pings = {ping.person.id: await self._due_ping(ping) for ping in concerns.due(self.table)}
        audience = Audience(self.services, table_view)
        beside = await self._beside_board(table_view, audience)
        # The board pings whomever no other new message addresses, so no ping can be lost.
        new = [*chat, *(live.message for live in beside if sent.lacks(live))]
        left = {
            person: ping
            for person, ping in pings.items()
            if sent.is_due(person, ping)
            if not any(person in message.pings for message in new)
        }
        movers = await audience.of_board()
        overflow, live_board = _board(movers, sent, left, await self._for_readers(movers))
        announcements = [Announcement(CHAT, chat), Announcement(OVERFLOW, overflow)]
        return Wanted(announcements, [live_board, *beside, *dms], pings, table_view.say)

    async def remains(self, retired: Retired) -> Payload | None:
        message = None
        if retired.key == BOARD:
            table_view = await self.services.public_view(self.table, as_text=False)
            message = board.shrunk(table_view, retired.news_after, retired.news_until)
        elif self.over and retired.person and (seat := self.table.find(retired.person)) is not None:
            table_view = await self.services.private_view(self.table, seat)
            message = hand_message(table_view)
        return Payload(message, table_view.say) if message else None

    async def _beside_board(self, table_view: TableView, audience: Audience) -> list[LiveMessage]:
        """One that is for a reader of another language is composed again in theirs."""
        found = []
        for live in cards(table_view, self.services.reads_chat):
            theirs = await audience.of(live)
            if theirs is not table_view:
                again = {each.key: each for each in cards(theirs, self.services.reads_chat)}
                live = again[live.key]._replace(say=theirs.say)
            found.append(live)
        return found

    async def _due_ping(self, ping: Ping) -> DuePing:
        say = await self.services.words_for(ping.person, self.table)
        lobby_closed = ping.reason == Reason.ENDED and not self.table.started
        return DuePing(
            ping.version, say("ping-lobby-closed" if lobby_closed else f"ping.{ping.reason}")
        )

    async def _for_readers(self, table_view: TableView) -> list[str]:
        """Until their first turn is over, those who want the board as text are told where it is."""
        table = self.table
        if table_view.as_text or self.over:
            return []
        readers = [
            seat
            for seat, person in table.people.items()
            if not table.players[seat].own_turns
            if (await self.services.settings.of(PersonSettings, person.id)).text_board
        ]
        say = table_view.say
        command = say.latin("`/board`")
        return [say("board-in-words", seats=readers, command=command)] if readers else []

    async def _dms(self) -> list[LiveMessage]:
        """Hands and warnings. A game in a DM needs none, since its board is there already."""
        table = self.table
        if self.over or not (table.started and table.server):
            return []
        dms = []
        for seat, person in table.people.items():
            if (await self.services.settings.of(PersonSettings, person.id)).dms:
                table_view = await self.services.private_view(table, seat)
                if message := hand_message(table_view):
                    key = f"hand {seat.name}"
                    dms.append(LiveMessage(key, message, person=person.id, say=table_view.say))
                if absence.is_at_risk(table, seat):
                    warning = absence.warning(table_view, seat)
                    key = f"warning {seat.name}"
                    dms.append(
                        LiveMessage(key, warning, person=person.id, say=table_view.say, stays=True)
                    )
        return dms


def _board(
    table_view: TableView, sent: SentMessages, pings: dict[int, DuePing], also: list[str]
) -> tuple[list[Message], LiveMessage]:
    """A new board tells what no earlier one has. If that is too much, it goes in pages above."""
    table = table_view.table
    last = sent.of(BOARD)
    edition = max(table.board_version, last.edition or 0, *(p.version for p in pings.values()))
    after = max(last.untold_after(edition), sent.announced.get(OVERFLOW, 0))
    message = board.board(table_view, after, also)
    overflow = []
    if last.message is None or edition != last.edition:
        told = news.with_board(table_view, after)
        if told and told[0] not in message.lines:
            overflow = [Message(page) for page in pages(told, MAX_TEXT)[-MAX_OVERFLOW_PAGES:]]
            after = table.version
            message = board.board(table_view, after, also)
    message = message._replace(pings=list(pings))
    return overflow, LiveMessage(BOARD, message, edition, say=table_view.say, news_after=after)
