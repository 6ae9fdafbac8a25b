"""The posts and edits that bring a channel up with one version of its table."""

from collections.abc import Sequence

from bot.delivery.display import Display, SentCard
from bot.delivery.errors import BLOCKED_SECONDS, UNDELIVERED, passes, refused
from bot.delivery.payload import Payload
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender, is_as_sent
from bot.i18n.text import digest, pages
from bot.messages import board, news
from bot.messages.cards import cards
from bot.messages.message import MAX_TEXT, Card, Message
from bot.messages.pings import pinged
from bot.messages.table_view import TableView
from bot.services import Services
from portside.tables.settings import PersonSettings
from portside.workers.tasks import Retry

MAX_NEWS_PAGES = 3


class ChannelSync:
    """Progress is noted in the display, so that another try goes on from where this one failed."""

    def __init__(
        self, services: Services, sender: Sender, table_view: TableView, display: Display
    ) -> None:
        self._services, self._sender, self._table_view = services, sender, table_view
        self._table, self._display = table_view.table, display
        self._cards = {card.key: card for card in cards(table_view)}

    def retire_old(self) -> None:
        """Decide which messages give way to new ones. This makes no call."""
        display = self._display
        if display.posted_version < self._table.board_version:
            display.replace_board()
        for key, sent in list(display.cards.items()):
            if key not in self._cards or self._cards[key].edition != sent.edition:
                display.drop_card(key)

    def outdated(self) -> list[int]:
        """The messages that need an edit, or are to be deleted."""
        display = self._display
        found = [*display.old_boards, *display.old_cards]
        if display.board is not None and display.drawn_version < self._table.version:
            found.append(display.board)
        for key, sent in display.cards.items():
            if key in self._cards and sent.digest != _digest(self._cards[key]):
                found.append(sent.message)
        return found

    async def post_new(self) -> None:
        """In the order in which things happened."""
        if self._display.board is None:
            await self._post_lines(until=self._table.board_version)
        while self._display.board is None:
            await self._post_board()
        await self._post_lines(until=self._table.version)
        for card in self._cards.values():
            if card.key not in {*self._display.cards, *self._display.unwelcome_cards}:
                await self._post_card(card)

    async def edit(self, message: int, click: Reply | None) -> bool:
        """Returns False if the message cannot be edited, and a new one is wanted in its place."""
        try:
            if message in self.outdated():
                await self._edit(message, click)
        except UNDELIVERED as error:
            if not refused(error):
                raise
            if passes(error) and message in {*self._display.old_boards, *self._display.old_cards}:
                raise Retry(BLOCKED_SECONDS) from None  # Its buttons must go in the end.
            return self._give_up(message)
        return True

    async def _edit(self, message: int, click: Reply | None) -> None:
        table, display, edit = self._table, self._display, self._sender.edit
        if span := display.old_boards.get(message):
            lines = board.shrunk(self._table_view, *span)
            await edit(table.channel, message, lines and await self._payload(lines), click)
            del display.old_boards[message]
        elif message in display.old_cards:
            await edit(display.old_cards[message], message, None, click)
            del display.old_cards[message]
        elif message == display.board:
            await edit(table.channel, message, await self._payload(self._board()), click)
            if message == display.board:
                display.drawn_version = table.version
        else:
            [(key, sent)] = [each for each in display.cards.items() if each[1].message == message]
            card, sent.digest = self._cards[key], ""  # An edit that seems to fail may arrive.
            await edit(sent.channel, message, await self._payload(card.message), click)
            sent.digest = _digest(card)

    def _give_up(self, message: int) -> bool:
        """It is deleted, too old, or in an archived thread. A new message gets round each."""
        display = self._display
        live = [key for key, sent in display.cards.items() if sent.message == message]
        if message == display.board:
            display.drop_board()
        elif live:
            display.drop_card(*live)
        else:
            display.old_boards.pop(message, None)
            display.old_cards.pop(message, None)
            return True
        return False

    async def _post_lines(self, until: int) -> None:
        display = self._display
        if until > display.chat_version:
            await self._post_all(news.in_chat(self._table_view, display.chat_version, until))
            display.chat_version = until

    async def _post_board(self) -> None:
        table, display = self._table, self._display
        called = display.posted_version < table.board_version
        people = await self._wanting_pings(pinged(table, display.posted_version)) if called else []
        message = self._board(people)
        told = news.with_board(self._table_view, display.news_after)
        if told and told[0] not in message.lines:
            await self._post_all(
                [Message(page) for page in pages(told, MAX_TEXT)[-MAX_NEWS_PAGES:]]
            )
            display.news_after = table.version
            message = self._board(people)
        payload = await self._payload(message)
        sent = await self._sender.post(table.channel, payload, (table.id, display.posts))
        display.posts, display.board = display.posts + 1, sent.id
        if not is_as_sent(sent, payload) and not set(people) <= set(sent.raw_mentions):
            display.drop_board()  # It was posted before a failure, and pinged other people.
            return
        display.drawn_version = table.version if is_as_sent(sent, payload) else 0
        display.posted_version = table.version if called else display.posted_version

    async def _post_card(self, card: Card) -> None:
        display, channel = self._display, card.channel or self._table.channel
        people = await self._wanting_pings(card.message.pings)
        payload = await self._payload(card.message._replace(pings=people))
        key = self._table.id, card.key, card.edition, display.posts
        try:
            sent = await self._sender.post(channel, payload, key)
        except UNDELIVERED as error:
            if card.channel is None or not refused(error):
                raise
            display.unwelcome_cards.add(card.key)  # The game needs only its own channel.
            return
        shown = _digest(card) if is_as_sent(sent, payload) else ""
        display.posts += 1
        display.cards[card.key] = SentCard(
            channel=channel, message=sent.id, edition=card.edition, digest=shown
        )

    async def _post_all(self, messages: list[Message]) -> None:
        table, display = self._table, self._display
        for number, message in enumerate(messages):
            key, payload = (table.id, display.chat_version, number), await self._payload(message)
            sent = await self._sender.post(table.channel, payload, (key, message.lines[0]))
            if not is_as_sent(sent, payload):
                await self._sender.edit(table.channel, sent.id, payload)

    def _board(self, people: Sequence[int] = ()) -> Message:
        """Whoever is pinged has to be mentioned in it."""
        table_view, after = self._table_view, self._display.news_after
        message = board.board(table_view, after)
        text = "".join(message.lines)
        if others := [table_view.mention(each) for each in people if f"<@{each}>" not in text]:
            message = board.board(table_view, after, also=[" ".join(others)])
        return message._replace(pings=people)

    async def _wanting_pings(self, people: Sequence[int]) -> list[int]:
        settings = self._services.settings
        return [each for each in people if (await settings.of(PersonSettings, each)).pings]

    async def _payload(self, message: Message) -> Payload:
        return await Payload.of(message, self._table_view.say, self._services.render_pool)


def _digest(card: Card) -> str:
    return digest(card.message.lines, card.message.controls)
