"""The demo as its page meets it."""

import re
import signal
import subprocess
import sys
import time
from datetime import UTC, datetime
from urllib.error import HTTPError
from urllib.request import urlopen

import discord
import pytest


def test_the_command_serves_its_page_on_loopback_under_a_secret_path():
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", "--language", "TR"]

    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c
    ) as demo:
        try:
            address = demo.stdout.readline().split()[-1]
            root = re.fullmatch(r"(http://127\.0\.0\.1:\d+/)[\w-]{32}/", address)[1]
            assert b"page/main.js" in urlopen(address).read()
            assert urlopen(address + "page/main.js").read()
            for elsewhere in (root, root + "socket", root + "page/main.js", address + "files/1"):
                with pytest.raises(HTTPError, match="404"):
                    urlopen(elsewhere)
        finally:
            demo.send_signal(signal.SIGINT)
    assert demo.returncode == 0


async def test_a_move_typed_straight_through_is_played_and_not_posted(visitor):
    await visitor.press("Play")
    await visitor.press("Cartagena vs computer")
    before = visitor.last["files"]
    line = next(iter((await visitor.offers("/move ")).values()))
    assert await visitor.type(line.replace("move:", "")) is None
    await visitor.ask("skip", seconds=60)  # the board is in no hurry in the middle of a turn
    boards = [m["files"] for m in visitor.messages.values() if m["files"] and not m["private"]]
    assert boards[-1][0]["alt"] != before[0]["alt"]
    assert {message["author"] for message in visitor.messages.values()} == {"Portside"}


async def test_options_are_read_by_name_or_in_order(visitor):
    for line in ("/gift @Cem 12 wrap:true", " /GIFT  Wrap: TRUE coins:۱۲ to:cem\r\n"):
        assert await visitor.type(line) is None
        assert visitor.texts[-1] == "12 for Cem, True"
        assert visitor.last["used"] == {"author": "Anne", "command": "gift"}


async def test_a_faulty_line_is_refused_with_its_cause_and_nothing_is_posted(visitor):
    for line, cause in {
        "/mvoe 0 flag": "no such command",
        "/gift Cem": "Fill in the option coins",
        "/gift Cem many": "whole number",
        "/gift Zed 1": "@Anne, @Bahar",
        "/play lashtan computers:99": "at most",
        "/ponder this": "doesn't fit any",
        "x" * 2001: "2000",
    }.items():
        assert cause in await visitor.type(line)
    assert len(visitor.messages) == 1


async def test_the_box_offers_commands_options_values_and_people(visitor):
    assert (await visitor.offers("/lash"))["/play lashtan"] == "/play lashtan "
    assert await visitor.offers("/play lashtan pac") == {"pace": "/play lashtan pace:"}
    assert [*(await visitor.offers("/play lashtan pace:DAI")).values()] == [
        "/play lashtan pace:daily "
    ]
    assert await visitor.offers("/gift to:ce") == {"@Cem": "/gift to:@Cem coins:"}
    assert await visitor.offers("hello @po") == {"@Portside": "hello @Portside "}


@pytest.mark.parametrize(("language", "letter"), [("tr", "[ıüş]"), ("fa", "[ا-ی]")])
async def test_the_command_menu_is_in_the_demos_language(visitor, letter):
    [offer] = (await visitor.ask("suggest", text="/play lash"))["offers"]
    assert re.search(letter, offer["about"])


async def test_actions_wait_their_turn_behind_a_slow_one(demo, visitor):
    await visitor.post("send", text="/ponder")
    await visitor.until(lambda: visitor.last["thinking"])
    for number in range(10):
        await visitor.post("send", text=str(number))
    demo.chat.env.bot.enough.set()
    await visitor.type("end")
    assert visitor.texts[1:] == [*"0123456789", "end"]  # the placeholder was deleted


async def test_a_press_on_what_has_gone_is_told_so(demo, visitor):
    control = visitor.control("Play")
    await demo.channel.get_partial_message(int(control["message"])).edit(view=None)
    assert "no longer there" in (await visitor.ask("click", **control))["error"]


async def test_private_answers_and_dms_are_their_owners_alone(visitor):
    await visitor.type("/gift Cem 1")
    dm = visitor.place("dm")["id"]
    await visitor.ask("look", player="Bahar")
    assert len(visitor.messages) == 1
    assert "error" in await visitor.ask("look", channel=dm)


async def test_only_allowed_mentions_ping_and_looking_clears_the_mark(demo, visitor):
    bahar = demo.chat.players["Bahar"]
    cem = demo.chat.players["Cem"]
    allowed = discord.AllowedMentions(users=[discord.Object(cem.id)])
    call = await demo.channel.send(f"{bahar.mention} {cem.mention}", allowed_mentions=allowed)
    await visitor.type("Come, @dara")
    assert visitor.pings() == {"Anne": 0, "Bahar": 0, "Cem": 1, "Dara": 1, "Emre": 0}
    await visitor.ask("look", player="Cem")
    assert [message["pinged"] for message in visitor.messages.values()] == [False, True, False]
    assert visitor.pings()["Cem"] == 0
    await call.edit(content="Never mind")
    await visitor.ask("look")
    assert not any(message["pinged"] for message in visitor.messages.values())


@pytest.mark.parametrize("kind", ["text", "dm"])
async def test_a_reply_quotes_its_message(visitor, kind):
    await visitor.ask("look", channel=visitor.place(kind)["id"])
    await visitor.type("First")
    first = next(key for key, message in visitor.messages.items() if message["html"] == "First")
    await visitor.type("Second", message=first)
    second = next(message for message in visitor.messages.values() if message["html"] == "Second")
    assert second["reply"] == {"id": first, "author": "Anne", "html": "First"}


async def test_the_bot_and_the_moderator_have_only_their_own_rights(demo, visitor):
    rights = demo.channel.permissions_for(demo.channel.guild.me)
    assert (rights.attach_files, rights.add_reactions, rights.manage_messages) == (
        True,
        True,
        False,
    )
    answers = set()
    for player in ("Anne", "Emre"):
        await visitor.ask("look", player=player)
        answers.add(await visitor.type("/settings server language:tr") or visitor.texts[-1])
    assert len(answers) == 2


async def test_times_stay_true_over_a_skip_and_the_clock_runs_by_itself(demo, visitor):
    def deadline():
        stamp = re.findall(r'data-at="(\d+)"', visitor.last["html"])[-1]
        return int(stamp)

    before = time.time()
    await visitor.type("/play lashtan pace:daily computers:1")
    await visitor.press("Start")
    due = deadline()
    assert before - 2 < due - 86_400 < time.time() + 60
    await visitor.ask("skip", seconds=13 * 3600)
    assert "remind" in visitor.texts[-1].lower()
    assert deadline() == pytest.approx(due, abs=2)
    assert before < visitor.chat["now"] - 13 * 3600 < time.time() + 60
    shown = list(visitor.messages)
    left = deadline() - visitor.chat["now"]
    demo.chat.adapter.skip(left - 3)  # the last seconds must pass unaided
    await visitor.until(lambda: list(visitor.messages) != shown)


async def test_the_puzzle_is_todays_and_moves_on_when_a_day_is_skipped(visitor):
    async def puzzle_day():
        await visitor.type("/puzzle game:cartagena")
        [day] = re.findall(r"\d{4}-\d\d-\d\d", visitor.texts[-1])
        return datetime.fromisoformat(day).date()

    before = datetime.now(UTC).date()
    first = await puzzle_day()
    assert before <= first <= datetime.now(UTC).date()
    await visitor.ask("skip", seconds=86_400)
    assert first < await puzzle_day() == datetime.fromtimestamp(visitor.chat["now"], UTC).date()


async def test_a_word_that_only_one_choice_has_picks_it(visitor):
    assert "takes one of these" in await visitor.type("/play lashtan computers:1 level:level")
    assert await visitor.type("/play lashtan computers:1 level:8") is None
    assert "Computer (hard)" in visitor.texts[-1]


async def test_a_game_that_has_just_ended_is_dated_now(visitor):
    await visitor.press("Play")
    await visitor.press("Lashtan Castle vs computer")
    await visitor.type("/table end")
    await visitor.press("End this game")
    await visitor.type("/games")
    [stamp] = re.findall(r'data-at="(\d+)"', visitor.last["html"])
    assert int(stamp) == pytest.approx(visitor.chat["now"], abs=60)
