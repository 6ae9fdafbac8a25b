"""Every command and tap, and every message to the bot, gets an answer that its sender can see."""

from tests.bot.promises.step import Breach


def check(step):
    if step.troubled:
        return
    if step.interaction:
        yield from _interaction(step, step.interaction)
    elif step.chat and _is_for_the_bot(step, step.chat) and not _shows_something(step):
        in_server = step.discord.channels[step.channel].guild_id
        yield Breach("silence after chat in a channel" if in_server else "silence in a DM", "")


def _interaction(step, interaction):
    if not interaction.responded:
        yield Breach("not acknowledged", "Discord says that the application did not respond.")
    elif interaction.loading and interaction.message_id in step.discord.messages[step.channel]:
        yield Breach("left thinking", "")
    elif step.verb != "autocomplete" and not interaction.modal and not _shows_something(step):
        yield Breach("silence after a command or a tap", "")


def _is_for_the_bot(step, message):
    """Outside an auction, a reply that neither names the bot nor asks may be a remark."""
    bot = step.discord.bot_user.id
    in_dm = not step.discord.channels[message.channel_id].guild_id
    haggles = any(
        table.channel == message.channel_id and table.in_auction
        for table in step.tables.values()
        if table.started and not table.ending and table.find(step.person) is not None
    )
    asks = message.reply_author_id == bot and (haggles or "?" in message.content)
    return bool(message.content) and (in_dm or asks or f"<@{bot}>" in message.content)


def _shows_something(step):
    here = [sent for sent in step.sent if sent.message.channel_id == step.channel]
    return any(_is_answer(step, sent) for sent in here if step.can_see(step.person, sent.message))


def _is_answer(step, sent):
    """An edit counts only where they are looking: at what they tapped, or a live message."""
    tapped = step.interaction and sent.message.id == step.interaction.source_message_id
    match sent.verb:
        case "post":
            return step.exists(sent.message)
        case "edit" if tapped:
            return sent.is_news or not step.changes
        case "edit":
            return sent.is_news and _is_live(step, sent.message)
        case "delete":
            return tapped and not step.changes
        case "react":
            return step.chat and sent.message.id == step.chat.id


def _is_live(step, message):
    return step.exists(message) and bool(message.components)
