"""Secret hands by direct message: one message for each player, kept up to date."""

from contextlib import suppress

import discord

from bot.delivery.payload import Payload
from bot.delivery.reply import Reply
from bot.delivery.wire import in_time
from bot.house import House
from bot.i18n.text import digest
from bot.logs import cause, log, refused
from bot.messages import board
from portside.games.seats import Seat
from portside.tables.display import SentHand
from portside.tables.settings import PersonSettings
from portside.tables.table import Table

OPENING_TOO_FAST = 40003


class Hands:
    def __init__(self, client: discord.Client, house: House) -> None:
        self._client, self._house = client, house

    async def update(self, table: Table, reply: Reply | None, mid_turn_too: bool) -> bool:
        """Returns whether all are up to date. One in mid-turn may wait, to save calls."""
        if not table.started:
            return True
        sent, holders = table.display.hands, await self._holders(table)
        for seat in [seat for seat, hand in sent.items() if hand.holder != holders.get(seat)]:
            await in_time(self._withdraw(sent[seat]))
            del sent[seat]
        settled = mid_turn_too or bool(table.ending) or not table.game.mid_turn(table.state)
        done = True
        for seat, holder in holders.items():
            if seat in sent or not table.ending:
                done &= await self._update(table, seat, holder, reply, settled)
        if reply:
            await _point_to_my_hand(table, reply)
        if table.ending:
            sent.clear()
        return done

    async def _update(
        self, table: Table, seat: Seat, holder: int, reply: Reply | None, settled: bool
    ) -> bool:
        hand = table.display.hands.get(seat) or SentHand(holder=holder)
        # The answer to their click may have rewritten it.
        shown = reply.shown if reply and reply.clicked == hand.message else ()
        may_wait = not settled and hand.message is not None
        if may_wait and not shown:
            return False
        scene = await self._house.private_scene(table, seat)
        if (message := board.hand(scene)) is None:
            return True
        table.display.hands[seat], newest = hand, digest(message.lines, message.attachment is None)
        if shown:  # perhaps as a panel, which has no heading
            hand.digest = newest if {*message.lines[1:]} <= {*shown} else ""
        if hand.closed or hand.digest == newest:
            return True
        if may_wait:
            return False
        hand.digest = ""  # an edit that seems to fail may have arrived
        payload = await Payload.of(message, scene.say, self._house.easel)
        await in_time(self._send(table, hand, payload))
        hand.digest = newest
        return True

    async def _holders(self, table: Table) -> dict[Seat, int]:
        settings, people = self._house.settings, table.people.items()
        return {s: p.id for s, p in people if (await settings.of(PersonSettings, p.id)).dms}

    async def _send(self, table: Table, hand: SentHand, payload: Payload) -> None:
        try:
            if hand.channel is None:
                hand.channel = (await self._client.create_dm(discord.Object(hand.holder))).id
            channel = self._client.get_partial_messageable(hand.channel)
            if hand.message is None or not await _rewrite(channel, hand.message, payload):
                nonce = digest(table.channel, table.id, table.version, hand.holder, hand.message)
                hand.message = (await channel.send(**payload.sending(), nonce=nonce)).id
        except discord.HTTPException as error:
            if not refused(error) or error.code == OPENING_TOO_FAST:
                raise
            log.info("Table %d: a player takes no DMs (%s)", table.id, cause(error))
            hand.closed = True

    async def _withdraw(self, hand: SentHand) -> None:
        if hand.channel is not None and hand.message is not None and not hand.closed:
            channel = self._client.get_partial_messageable(hand.channel)
            with suppress(discord.NotFound, discord.Forbidden):
                await channel.get_partial_message(hand.message).delete()


async def _rewrite(channel: discord.PartialMessageable, message: int, payload: Payload) -> bool:
    """False if it is deleted, or too old to edit."""
    try:
        await channel.get_partial_message(message).edit(**payload.editing())
    except discord.HTTPException as error:
        if not refused(error):
            raise
        return False
    return True


async def _point_to_my_hand(table: Table, reply: Reply) -> None:
    for hand in table.display.hands.values():
        if hand.closed and not hand.told_closed and hand.holder == reply.interaction.user.id:
            hand.told_closed = True
            await reply.note(reply.say("dms-closed"))
