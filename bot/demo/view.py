"""What one player sees of the chat, as plain values for the page."""

from io import BytesIO

import discord
from PIL import Image
from simcord import ChannelHandle, MemberActor

from bot.demo.chat import MODERATOR, Chat
from bot.demo.commands import Payload
from bot.demo.markdown import to_html


class View:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self.files: dict[str, discord.Attachment] = {}  # Some page has been shown these files.
        self._described: dict[int, Payload] = {}

    def setting(self) -> Payload:
        """The parts that never change."""
        chat = self._chat
        return {
            "language": chat.adapter.language,
            "words": chat.adapter.page_words(),
            "names": {str(person): name for person, name in chat.names.items()},
            "bot": chat.names[chat.bot_id],
            "moderator": MODERATOR,
            "personCommands": {c.path: c.about for c in chat.commands if c.on_person},
        }

    def places(self, player: MemberActor, looking_at: ChannelHandle) -> Payload:
        """Channels and players, with their marks. What is being looked at counts as read."""
        chat = self._chat
        if history := chat.history(player, looking_at):
            chat.last_read[player.id, looking_at.id] = history[-1].id
        shared = [c for c in chat.channels(player).values() if c.guild]

        def pings(other: MemberActor) -> int:
            marks = [self._marks(other, c, chat.history(player, c)) for c in shared]
            dm = other.user.dm_channel
            return sum(
                m["pings"] for m in [*marks, self._marks(other, dm, chat.history(other, dm))]
            )

        return {
            "players": [{"name": name, "pings": pings(p)} for name, p in chat.players.items()],
            "channels": [
                {
                    "id": str(channel.id),
                    "name": channel.name or chat.names[chat.bot_id],
                    "kind": "thread" if channel.is_thread else "text" if channel.guild else "dm",
                    **self._marks(player, channel, chat.history(player, channel)),
                }
                for channel in chat.channels(player).values()
            ],
        }

    async def messages(self, player: MemberActor, channel: ChannelHandle) -> dict[str, Payload]:
        history = self._chat.history(player, channel)
        threads = [thread.id for thread in channel.threads]
        return {str(m.id): await self._message(player, m, threads) for m in history}

    def _marks(
        self, player: MemberActor, channel: ChannelHandle, history: list[discord.Message]
    ) -> Payload:
        read = self._chat.last_read.get((player.id, channel.id), 0)
        new = [m for m in history if m.id > read and not m.flags.ephemeral]
        pings = [m for m in new if not channel.guild or player.id in self._chat.call_log.pinged(m)]
        return {"unread": bool(new), "pings": len(pings)}

    async def _message(
        self, player: MemberActor, message: discord.Message, threads: list[int]
    ) -> Payload:
        chat = self._chat
        created = message.created_at.timestamp()
        shown: Payload = {
            "author": chat.names[message.author.id],
            "at": created + chat.clock.shift(created),
            "html": to_html(message.content),
            "private": message.flags.ephemeral,
            "thinking": message.flags.loading,
            "pinged": player.id in chat.call_log.pinged(message) & {u.id for u in message.mentions},
            "files": [await self._file(attachment) for attachment in message.attachments],
            "rows": [row.to_dict() for row in message.components],
            "reactions": [{"html": to_html(str(r)), "count": r.count} for r in message.reactions],
        }
        reference = message.reference
        cause = message.interaction_metadata
        if message.type is discord.MessageType.thread_created:
            # simcord does not name the thread, which is the last one made before this notice.
            made = max((thread for thread in threads if thread < message.id), default=0)
            shown["thread"] = str(reference.message_id if reference else made)
        elif reference and isinstance(quoted := reference.resolved, discord.Message):
            first_line = to_html(quoted.content.partition("\n")[0])
            author = chat.names[quoted.author.id]
            shown["reply"] = {"id": str(quoted.id), "author": author, "html": first_line}
        elif cause and cause.type is discord.InteractionType.application_command:
            command = chat.answers.get(message.id, chat.running)
            shown["used"] = command and {"author": chat.names[cause.user.id], "command": command}
        return shown

    async def _file(self, file: discord.Attachment) -> Payload:
        if file.id not in self._described:
            self.files[str(file.id)] = file
            about: Payload = {"id": str(file.id), "name": file.filename, "bytes": file.size}
            if (file.content_type or "").startswith("image/"):
                # Its size is sent ahead, so that the chat does not jump when it loads.
                width, height = Image.open(BytesIO(await file.read())).size
                about |= {"width": width, "height": height, "alt": file.description or ""}
            self._described[file.id] = about
        return self._described[file.id]
