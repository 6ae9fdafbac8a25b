"""What people do. Each command or control is sent at once, and gives an Interaction to await."""

import asyncio
from collections import OrderedDict
from random import Random

from tests.loopback import commands, controls
from tests.loopback.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, SUBMIT, Interaction
from tests.loopback.world import World

LABEL_SHARE = 0.3


class People(World):
    def __init__(self, deadline, *world):
        super().__init__(*world)
        self.deadline = deadline
        self.violations = []  # (rule, detail), for each of the bot's own mistakes
        self.interactions = OrderedDict()
        self._dice = Random(0)

    def slash(self, user, channel, path, /, **options):
        data = commands.invocation(self.application.commands, user, channel, path, options)
        return self._interact(COMMAND, user, channel, f"/{path} {options}", data)

    def user_command(self, user, channel, name, target):
        """From the menu that opens on a member."""
        data = commands.on_user(self.application.commands, user, channel, name, target)
        return self._interact(COMMAND, user, channel, f"{name} on {target.name}", data)

    def autocomplete(self, user, channel, path, /, **options):
        """The last option is the one being typed."""
        known = self.application.commands
        focused = [*options][-1]
        data = commands.invocation(known, user, channel, path, options, focused)
        typing = self._interact(AUTOCOMPLETE, user, channel, f"typing /{path} {options}", data)
        typing.typed = path, options
        return typing

    def accept(self, typing, choice, as_label=None, **more):
        """Send a suggestion. As Discord's apps do, it sometimes sends the label for the value."""
        path, options = typing.typed
        if as_label is None:
            as_label = self._dice.random() < LABEL_SHARE
        sent = choice["name" if as_label and isinstance(choice["value"], str) else "value"]
        return self.slash(
            typing.user, typing.channel, path, **options | {[*options][-1]: sent} | more
        )

    def click(self, user, message, button):
        return self._use(user, message, controls.press(message, button))

    def select(self, user, message, *options, custom_id=None):
        return self._use(user, message, controls.pick(message, options, custom_id))

    def select_users(self, user, message, *users, custom_id=None):
        return self._use(user, message, controls.pick_users(message, users, custom_id))

    def submit(self, opener, *answers):
        """Fill in the form that the interaction `opener` was answered with."""
        data = controls.fill(opener.modal, answers)
        source = opener.source
        return self._interact(SUBMIT, opener.user, opener.channel, f"form {answers}", data, source)

    def say(self, user, channel, text, reply_to=None, ping=True):
        """A line of chat. `ping` is the switch that a reply has."""
        allowed = {"parse": ["users"], "replied_user": ping}
        body = {"content": text, "allowed_mentions": allowed}
        return self.store.post(channel, user, body, {}, reply_to=reply_to)

    def react(self, user, message, emoji):
        """`emoji` is a character, or "name:id"."""
        message.reactions |= {(user, emoji)}
        channel = message.channel
        (name, _, number) = emoji.partition(":")
        data = {
            "user_id": str(user.id),
            "channel_id": str(channel.id),
            "message_id": str(message.id),
            "emoji": {"name": name, "id": number or None},
            "burst": False,
            "type": 0,
            **({"member": user.member_payload(channel.guild)} if channel.guild else {}),
        }
        self._emit_in(channel, "MESSAGE_REACTION_ADD", data)

    def _use(self, user, message, data):
        if not message.visible_to(user):
            raise ValueError(f"{user.name} cannot see {message}")
        if message.author is not self.bot:
            raise ValueError(f"{message} is another application's")
        return self._interact(COMPONENT, user, message.channel, data["custom_id"], data, message)

    def _interact(self, kind, user, channel, label, data, shown=None):
        if channel.archived and not channel.locked:
            self.edit_thread(channel, archived=False)
        if channel.parent:
            self.add_to_thread(channel, user)
        source = shown and self.store.find(channel, shown.id)
        interaction = Interaction(self, kind, user, channel, label, source)
        while self.interactions and next(iter(self.interactions.values())).expired:
            self.interactions.popitem(last=False)
        self.interactions[interaction.token] = interaction
        self.gateway.emit(channel.guild, "INTERACTION_CREATE", interaction.payload(data, shown))
        socket = self.gateway.socket_for(channel.guild)
        asyncio.get_running_loop().call_later(self.deadline, self._time_up, interaction, socket)
        return interaction

    def _time_up(self, interaction, socket):
        if interaction.answer or interaction.missed:
            return
        interaction.miss()
        heard = socket and socket is self.gateway.socket_for(interaction.channel.guild)
        if heard and not interaction.excused:
            self.violations.append(("deadline", f"{interaction} had no answer in time"))
