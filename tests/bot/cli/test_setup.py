"""From no token to a running bot, by answering the terminal's questions."""

import os
from pathlib import Path
from random import Random

import pytest

from bot.cli.env_file import save_token
from bot.cli.errors import NEEDS_THE_HOST
from bot.client import PERMISSIONS
from bot.config import load_config
from tests.bot.cli.terminal import CTRL_C, Terminal
from tests.loopback.accounts import MESSAGE_CONTENT_FLAG
from tests.loopback.faults import RESET
from tests.loopback.gateway import MESSAGE_CONTENT
from tests.loopback.harness import Players
from tests.loopback.saved import SavedData

ENV = Path(".env")
COMMANDS_ONLY = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}


def saved():
    return ENV.read_text() if ENV.exists() else None


@pytest.fixture
def application(discord):
    """As the portal makes a new one."""
    discord.application.public = True
    installs = {"0": COMMANDS_ONLY, "1": COMMANDS_ONLY}
    discord.application.details["integration_types_config"] = installs
    return discord.application


@pytest.fixture
def set_up(online, monkeypatch):
    monkeypatch.setattr("bot.cli.setup.at_terminal", lambda: True)

    async def answer(*lines):
        result = await online("setup", stdin="".join(f"{line}\n" for line in lines))
        return result.exit_code, " ".join(result.output.split())

    return answer


async def test_from_no_token_to_a_finished_move(discord, application, tmp_path):
    async with Terminal(discord, tmp_path) as terminal:
        await terminal.shows("https://discord.com/developers/applications")
        await terminal.answer("Token:", "a.wrong.one\r")
        await terminal.shows("Discord refused that token")
        await terminal.answer("Token:", f'"Bot {discord.token}" \r')
        await terminal.answer("May the bot read chat? [y/N]:", "y\r")
        await terminal.shows("portside setup")
        await terminal.shows("turn off Public Bot")
        await terminal.shows("Privacy Policy URL")
        await terminal.shows(f"https://discord.com/oauth2/authorize?client_id={application.id}")
        await terminal.shows("Ready as")

        group = Players(discord, SavedData(terminal.data), discord.channel(discord.guild()), 2)
        await group.start("lashtan")
        assert (await group.move()).played == 1
        await terminal.answer("", CTRL_C)
        assert await terminal.exited() == 0
        assert discord.token not in terminal.log
        assert "Traceback" not in terminal.log

    assert (tmp_path / ENV).read_text() == f"DISCORD_TOKEN={discord.token}\n"
    private = [tmp_path / ENV, *terminal.data.iterdir()]
    assert {file.stat().st_mode & 0o777 for file in private} == {0o600}
    assert discord.gateway.sessions[0].intents & MESSAGE_CONTENT
    assert application.details["icon"] and application.bot.avatar
    assert "/play" in application.details["description"]
    link = {"scopes": ["applications.commands", "bot"], "permissions": PERMISSIONS.value}
    assert application.details["integration_types_config"] == {"0": {"oauth2_install_params": link}}
    assert not discord.violations


@pytest.mark.parametrize("prompt", ["Token:", "read chat? [y/N]:"])
async def test_ctrl_c_changes_nothing(discord, tmp_path, prompt):
    (tmp_path / ENV).write_bytes(before := b"OTHER=1\r\nDISCORD_TOKEN=\r\n")
    async with Terminal(discord, tmp_path) as terminal:
        if prompt != "Token:":
            await terminal.answer("Token:", f"{discord.token}\r")
        await terminal.answer(prompt, CTRL_C)
        assert await terminal.exited() == 1
        await terminal.shows("Set-up was stopped, and .env is as it was")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]
    assert not [call for call in discord.calls if call.line.startswith("PATCH")]


@pytest.mark.parametrize(
    "pasted", ["Bot {}", "bot '{}'", " “{}” ", "`{}`", "DISCORD_TOKEN={}", 'discord_token = "{}"']
)
async def test_a_token_as_people_paste_it(discord, set_up, pasted):
    assert (await set_up(pasted.format(discord.token), ""))[0] == 0
    assert load_config().token() == discord.token


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [("0" * 32, "client secret"), ("a.b.ca.b.c", "Copy it once"), ("a.b .c", "no spaces")],
)
async def test_what_is_not_a_token_is_named_and_never_sent(discord, set_up, pasted, cause):
    status, shown = await set_up(pasted)
    assert (status, cause in shown, saved(), list(discord.calls)) == (1, True, None, [])


async def test_the_answer_about_chat_can_be_changed_and_other_intents_stay(discord, set_up):
    discord.application.flags = others = 1 << 15 | 1 << 23
    await set_up(discord.token, "y")
    assert discord.application.flags == others | MESSAGE_CONTENT_FLAG
    await set_up("")
    assert discord.application.flags == others | MESSAGE_CONTENT_FLAG
    await set_up("No")
    assert discord.application.flags == others


async def test_an_application_that_is_not_bare_is_left_alone(discord, set_up):
    chosen = {"icon": "mine", "description": "Ours", "privacy_policy_url": "https://example.org"}
    discord.application.details |= chosen
    status, shown = await set_up(discord.token, "n")
    assert (status, "the rest" in shown) == (0, False)
    assert not [call for call in discord.calls if call.line.startswith("PATCH")]


async def test_what_discord_will_not_set_is_named_and_the_token_is_kept(discord, set_up):
    discord.faults.add("PATCH /applications", 400, code=50035, times=9)
    status, shown = await set_up(discord.token, "y")
    assert "Could not set the icon" in shown
    assert "Turn Message Content Intent on at https://" in shown
    assert (status, load_config().token()) == (0, discord.token)


async def test_with_no_network_the_token_need_not_be_pasted_again(discord, set_up):
    discord.faults.add("GET /users/@me", RESET, times=2)
    status, shown = await set_up(discord.token, "y", "y", "n")
    assert "could not be reached" in shown
    assert (status, load_config().token()) == (0, discord.token)


async def test_a_reset_token_is_replaced_unless_the_environment_gives_it(
    discord, set_up, monkeypatch
):
    save_token("an.old.one")
    assert "may have been reset" in (await set_up(discord.token, ""))[1]
    assert saved() == f"DISCORD_TOKEN={discord.token}\n"

    monkeypatch.setenv("DISCORD_TOKEN", "an.old.one")
    status, shown = await set_up(discord.token, "")
    assert (status, "overrides .env" in shown) == (NEEDS_THE_HOST, True)


def test_without_a_terminal_nothing_is_asked(run, monkeypatch):
    monkeypatch.setattr(os, "isatty", lambda _: False)
    assert "at a terminal" in run("setup").stderr
    assert "DISCORD_TOKEN is not set" in run("run").stderr
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("seed", range(40))
def test_saving_the_token_changes_no_other_byte(run, seed):
    dice = Random(seed)
    end = dice.choice(["\n", "\r\n"])
    mark = dice.choice(["", "\ufeff"])
    others = ["", "# DISCORD_TOKEN=çay", "PORTSIDE_LOG = Error ", f"NOTE='a{end}b'", "junk here"]
    lines = dice.sample(others, 4)
    old = dice.choice([None, "DISCORD_TOKEN=", "export discord_token = ''", "DISCORD_TOKEN=x.y.z"])
    at = dice.randrange(5) if old else 4
    before = [*lines[:at], *filter(None, [old]), *lines[at:]]
    last = dice.choice(["", end]) if at == 4 and before[-1] else end
    ENV.write_bytes(f"{mark}{end.join(before)}{last}".encode())
    ENV.chmod(0o644)

    save_token("a.b.c")
    after = [*lines[:at], "DISCORD_TOKEN=a.b.c", *lines[at:], ""]
    assert ENV.read_bytes().decode() == mark + end.join(after)
    assert (load_config().token(), ENV.stat().st_mode & 0o777) == ("a.b.c", 0o600)


def test_a_linked_env_file_stays_linked(run):
    Path("shared.env").write_text("OTHER=1\n")
    ENV.symlink_to("shared.env")
    save_token("a.b.c")
    assert Path("shared.env").read_text() == "OTHER=1\nDISCORD_TOKEN=a.b.c\n"
