"""Secret hands by direct message: one message for each player, kept up to date."""

from contextlib import suppress

import discord

from bot.delivery.display import Display, SentHand
from bot.delivery.errors import NO_SHARED_SERVER, UNDELIVERED, refused
from bot.delivery.payload import Payload
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender, is_as_sent
from bot.i18n.text import digest
from bot.logs import cause, log
from bot.messages import board
from bot.messages.hand import hand_message
from bot.messages.message import Message
from bot.services import Services
from portside.games.seats import Seat
from portside.tables.settings import PersonSettings
from portside.tables.table import Table


class Hands:
    def __init__(self, services: Services, sender: Sender) -> None:
        self._services, self._sender = services, sender

    async def outdated(self, table: Table, display: Display) -> list[Seat]:
        found = []
        for seat in table.seats if table.started and table.server else ():
            sent, wanted = display.hands.get(seat), await self._wanted(table, seat)
            if sent is None:
                found += [seat] if wanted and not table.ending else []
            elif (
                table.ending
                or not wanted
                or sent.holder != table.people[seat].id
                or (not sent.closed and sent.digest != digest(wanted.lines))
            ):
                found.append(seat)
        return found

    async def update(self, table: Table, display: Display, seat: Seat, click: Reply | None) -> None:
        """A DM that is being played from stays a panel until the turn is over."""
        wanted, sent = await self._wanted(table, seat), display.hands.get(seat)
        if sent and (not wanted or sent.holder != table.people[seat].id):
            await self._withdraw(sent)
            del display.hands[seat]
        if not wanted or (table.ending and seat not in display.hands):
            return
        sent = display.hands.setdefault(seat, SentHand(holder=table.people[seat].id))
        if not sent.closed and (click or sent.digest != digest(wanted.lines)):
            table_view = await self._services.private_view(table, seat)
            playing = click and seat in table.waiting_for
            message = board.panel(table_view, in_dm=True) if playing else wanted
            payload = await Payload.of(message, table_view.say, self._services.render_pool)
            sent.digest = ""  # An edit that seems to fail may have arrived.
            await self._send(table, sent, payload, click)
            sent.digest = digest(wanted.lines)
        if table.ending:
            del display.hands[seat]

    async def _wanted(self, table: Table, seat: Seat) -> Message | None:
        person = table.people.get(seat)
        if person is None or not (await self._services.settings.of(PersonSettings, person.id)).dms:
            return None
        return hand_message(await self._services.private_view(table, seat))

    async def _send(
        self, table: Table, hand: SentHand, payload: Payload, click: Reply | None
    ) -> None:
        try:
            hand.channel = channel = hand.channel or await self._sender.open_dm(hand.holder)
            if hand.message is None or not await self._edit(channel, hand.message, payload, click):
                sent = await self._sender.post(channel, payload, (table.id, table.version))
                hand.message = sent.id
                if not is_as_sent(sent, payload):
                    await self._sender.edit(channel, sent.id, payload)
        except discord.HTTPException as error:
            if not refused(error):
                raise
            log.info("Table %d: a player takes no DMs (%s)", table.id, cause(error))
            hand.closed, hand.no_shared_server = True, error.code == NO_SHARED_SERVER

    async def _edit(
        self, channel: int, message: int, payload: Payload, click: Reply | None
    ) -> bool:
        """False if it is deleted, or too old to edit."""
        try:
            await self._sender.edit(channel, message, payload, click)
        except UNDELIVERED as error:
            if not refused(error):
                raise
            return False
        return True

    async def _withdraw(self, hand: SentHand) -> None:
        if hand.channel is not None and hand.message is not None:
            with suppress(discord.NotFound, discord.Forbidden):
                await self._sender.edit(hand.channel, hand.message, None)


def needs_telling(display: Display, person: int) -> bool:
    """Whether this person has yet to hear that their hand cannot come by DM."""
    hands = [hand for hand in display.hands.values() if not hand.no_shared_server]
    return any(hand.holder == person and hand.closed and not hand.told_closed for hand in hands)
