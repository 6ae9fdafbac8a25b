"""Which language each of a table's public messages is in."""

from bot.i18n.catalogue import Words
from bot.messages.live import LiveMessage
from bot.messages.table_view import TableView
from bot.services import Services
from portside.tables.players import Person


class Audience:
    """Each method gives the table's public view, in the language of whomever it is for."""

    def __init__(self, services: Services, table_view: TableView) -> None:
        self._services = services
        self._table_view = table_view
        self._table = table_view.table

    async def of_board(self) -> TableView:
        """A board that calls one person is in their language, with its news and its buttons."""
        awaited = self._table.awaited_people
        if len(awaited) != 1 or self._table_view.auction:
            return self._table_view
        return await self._of_person(self._table.people[awaited[0]].id)

    async def of(self, live: LiveMessage) -> TableView:
        if live.channel:
            return self._speaking(await self._services.server_words(self._table))
        if len(live.message.pings) == 1:
            return await self._of_person(live.message.pings[0])
        return self._table_view

    async def _of_person(self, person: int) -> TableView:
        table = self._table
        if not table.server:
            return self._table_view
        seat = table.find(person)
        known = Person(person, "") if seat is None else table.people[seat]
        return self._speaking(await self._services.words_in_public(known, table))

    def _speaking(self, say: Words) -> TableView:
        view = self._table_view
        if say.language is view.say.language:
            return view
        return self._services.table_view(self._table, view.seat, say, view.as_text)
