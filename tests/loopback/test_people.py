"""Chat, menus, suggestions, emoji and a silent gateway, as a real discord.py client meets them."""

import pytest
from discord import ui

from tests.loopback.permissions import ADD_REACTIONS
from tests.loopback.test_loopback import broken_rules, refusal, view

PNG = b"\x89PNG\r\n\x1a\n"
CHATTY = pytest.mark.parametrize("intents", [{"messages": True, "reactions": True}])


@CHATTY
async def test_only_chat_meant_for_the_bot_can_be_read(mock, toy, here, ada, channel):
    await here.send("own")
    answer = await mock.slash(ada, channel, "play race", variant="jamaica").reply()
    own = channel.messages[0]
    mention = f"<@{mock.bot.id}> hello"
    mock.say(ada, channel, "plain")
    mock.say(ada, channel, mention)
    mock.say(ada, channel, "reply", reply_to=own)
    mock.say(ada, channel, "quiet reply", reply_to=own, ping=False)
    mock.say(ada, channel, "reply to an answer", reply_to=answer)
    mock.say(ada, ada.dm, "direct")
    await mock.until(lambda: len(toy.chat) == 8)
    read = [message.content for message in toy.chat]
    assert read == ["own", answer.content, "", mention, "reply", "", "", "direct"]
    assert toy.chat[4].reference.resolved.author == toy.user
    assert toy.chat[1].interaction_metadata.user.id == ada.id


@pytest.mark.parametrize("intents", [{"dm_messages": True}])
async def test_chat_comes_only_by_intent(mock, toy, ada, channel):
    mock.react(ada, mock.say(ada, channel, f"<@{mock.bot.id}>"), "👍")
    mock.say(ada, ada.dm, "direct")
    await mock.until(lambda: toy.chat)
    assert ([message.content for message in toy.chat], toy.reactions) == (["direct"], [])


@CHATTY
async def test_the_bot_reacts_and_replies(mock, toy, ada, channel):
    said = mock.say(ada, channel, "hello")
    [heard] = await mock.until(lambda: toy.chat)
    await heard.add_reaction("✅")
    mock.react(ada, said, "👍")
    await mock.until(lambda: toy.reactions == [(mock.bot.id, "✅"), (ada.id, "👍")])
    await heard.reply("hello to you")
    assert (channel.messages[-1].reply_to, channel.messages[-1].pinged) == (said, {ada.id})
    assert await refusal(heard.add_reaction("tick")) == 10014
    assert await refusal(heard.delete()) == 50013
    mock.deny(channel, ADD_REACTIONS)
    assert await refusal(heard.add_reaction("❌")) == 50013


async def test_a_command_on_a_user(mock, toy, ada, channel):
    bo = mock.member(channel.guild, "Bo")
    assert (await mock.user_command(ada, channel, "Play with", bo).reply()).content == "Bo"


async def test_users_are_picked(mock, toy, here, ada, channel):
    await here.send(view=view(ui.UserSelect(custom_id="who")))
    mock.select_users(ada, channel.messages[0], ada)
    data = (await toy.next()).data
    assert data["values"] == [*data["resolved"]["members"]] == [str(ada.id)]
    with pytest.raises(ValueError, match="no select takes"):
        mock.select_users(ada, channel.messages[0], ada, mock.bot)


async def test_a_suggestion_is_sometimes_sent_as_its_label(mock, toy, ada, channel):
    typing = await mock.autocomplete(ada, channel, "move", move="9")
    sent = set()
    for _ in range(10):
        mock.accept(typing, typing.choices[0])
        sent.add((await toy.next()).namespace.move)
    assert sent == {"flag", "9 flag"}


async def test_a_public_follow_up_to_a_private_answer_is_a_violation(mock, toy, ada, channel):
    asked = mock.slash(ada, channel, "move")
    heard = await toy.next()
    await heard.response.send_message("Hand", ephemeral=True)
    await heard.followup.send("Note", ephemeral=True)
    assert not mock.violations
    await heard.followup.send("Board")
    assert broken_rules(mock) == ["public follow-up to private answer"]
    assert channel.messages[0].interaction is asked


async def test_application_emoji(toy, here):
    key = await toy.create_application_emoji(name="key", image=PNG)
    assert await toy.fetch_application_emojis() == [key]
    assert await refusal(toy.create_application_emoji(name="key", image=PNG)) == 50035
    assert await refusal(toy.create_application_emoji(name="a key", image=PNG)) == 50035
    await here.send(view=view(ui.Button(emoji=key)))
    await key.delete()
    assert await refusal(here.send(view=view(ui.Button(emoji=key)))) == 50035


@pytest.mark.parametrize("mock", [{"heartbeat": 0.05}], indirect=True)
async def test_a_silent_gateway_delivers_late(mock, toy, ada, channel):
    mock.deadline = 0
    with mock.gateway.silent():
        assert not await mock.slash(ada, channel, "move").answered()
        beats = mock.gateway.heartbeats
        await mock.until(lambda: mock.gateway.heartbeats > beats + 2)
        assert toy.heard.empty() and mock.gateway.connected
    assert await refusal((await toy.next()).response.defer()) == 10062
    assert not mock.violations


async def test_a_resumed_session_replays_what_has_failed_already(mock, toy, ada, channel):
    with mock.gateway.down():
        mock.slash(ada, channel, "move").miss()
    assert await refusal((await toy.next()).response.defer()) == 10062
