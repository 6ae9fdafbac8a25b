import asyncio
import os
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from bot.config import ConfigError, load_config
from portside.tables.settings import ServerSettings, Settings
from storage.database import Database
from storage.folder import DATABASE
from tests.portside.tables.engine import Engine
from tests.storage.rows import zero_page

TOKEN = "MTIz.GaBc.dEf-g_h"


@pytest.mark.parametrize(
    "text",
    [
        f"DISCORD_TOKEN={TOKEN}",
        f'DISCORD_TOKEN = "{TOKEN}" \r\nPORTSIDE_LOG=Warning\r\n',
        f"\ufeffDISCORD_TOKEN='Bot {TOKEN}'\n",
        f"# a note\n  export discord_token=bot  {TOKEN}  # mine\nOTHER=1\nPORTSIDE_LOG=\n",
        f"DISCORD_TOKEN=“{TOKEN}”",
    ],
)
def test_env_files_as_people_save_them(run, text):
    Path(".env").write_bytes(text.encode())
    config = load_config()
    assert config.token() == TOKEN
    assert TOKEN not in repr(config)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (f"DISCORD_TOKEN={TOKEN}".encode("utf-16"), "not UTF-8"),
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}".encode(), "no spaces"),
        (b'PORTSIDE_DATA="C:\\temp\\new"', "backslashes"),
        (b"PORTSIDE_DATA=~nobody-here/games", "no known user"),
        (b"PORTSIDE_DATA=$NOT_SET/games", "not set"),
        (b"PORTSIDE_DATA=${NOT_SET}/games", "not set"),
        (b"PORTSIDE_DATA=%NOT_SET%\\games", "not set"),
        (b'PORTSIDE_DATA="games', "cannot be read"),
        (b"PORTSIDE_DATA: games", "cannot be read"),
        (b"set PORTSIDE_DATA=games", "cannot be read"),
        (f"DISCORD_TOKEN=\n{TOKEN}\nPORTSIDE_DATA".encode(), "cannot be read"),
        (b"PORTSIDE_DATA=games\nPORTSIDE_DATA=", "twice"),
        (b"PORTSIDE_LOG=loud", "PORTSIDE_LOG"),
    ],
)
def test_a_bad_env_file_is_explained_without_quoting_it(run, monkeypatch, data, cause):
    monkeypatch.delenv("PORTSIDE_DATA")
    Path(".env").write_bytes(data)
    with pytest.raises(ConfigError, match=cause) as error:
        load_config()
    assert TOKEN not in str(error.value)


@pytest.mark.parametrize("written", ["$HOME/games", "'${HOME}/games'", "~/games", "“~/games/” "])
def test_the_data_folder_is_where_a_shell_would_put_it(run, monkeypatch, tmp_path, written):
    monkeypatch.delenv("PORTSIDE_DATA")
    monkeypatch.setenv("HOME", str(tmp_path))
    Path(".env").write_text(f"PORTSIDE_DATA={written}", encoding="utf-8")
    assert load_config().portside_data == tmp_path / "games"


def test_games_in_a_folder_with_an_odd_name_are_still_found(run, monkeypatch):
    asyncio.run(language_of_server_1(Path("$HOME/games")))
    monkeypatch.setenv("PORTSIDE_DATA", "$HOME/games")
    assert load_config().portside_data == Path("$HOME/games")


def test_a_blank_data_folder_means_the_usual_one(run, monkeypatch):
    monkeypatch.setenv("PORTSIDE_DATA", " ")
    blank = load_config().portside_data
    monkeypatch.delenv("PORTSIDE_DATA")
    assert blank == load_config().portside_data


def test_the_example_explains_every_setting_and_loads(run):
    example = Path(__file__).parents[3] / ".env.example"
    shutil.copy(example, ".env")
    assert all(f"\n{name.upper()}=" in example.read_text() for name in load_config().model_dump())


def test_check_reports_on_each_part(run):
    missing = run("check")
    assert "PROBLEM  Token: DISCORD_TOKEN is not set" in missing.stdout
    assert missing.exit_code == 1

    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    asyncio.run(language_of_server_1(Path("data")))
    assert "Database: sound" in run("check", "--offline").stdout
    assert run("check", "--offline").exit_code == 0

    Path("data", DATABASE).write_bytes(b"not a database" * 100)
    assert "restore a backup" in run("check", "--offline").stdout


async def language_of_server_1(folder, change_to=None, meanwhile=lambda: None):
    database = Database(folder)
    await database.open()
    settings = Settings(database)
    if change_to:
        await settings.change(ServerSettings, 1, language=change_to)
    meanwhile()
    language = (await settings.of(ServerSettings, 1)).language
    await database.close()
    return language


def test_a_backup_made_while_running_can_be_restored(run):
    data = Path("data")
    assert "no database" in run("backup").stderr
    asyncio.run(language_of_server_1(data, "tr", lambda: run("backup", "copy.sqlite3")))
    asyncio.run(language_of_server_1(data, "fa"))
    assert "File exists" in run("backup", "copy.sqlite3").stderr

    data.rename("data-before")
    data.mkdir()
    shutil.copy("copy.sqlite3", data / DATABASE)
    assert asyncio.run(language_of_server_1(data)) == "tr"


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
def test_the_data_and_its_backups_are_private(run):
    asyncio.run(language_of_server_1(Path("data")))
    run("backup", "copy.sqlite3")
    for path in ("data", f"data/{DATABASE}", "copy.sqlite3"):
        assert stat.S_IMODE(Path(path).stat().st_mode) & 0o077 == 0


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
def test_a_shared_folder_keeps_its_mode_and_the_games_in_it_are_private(run):
    asyncio.run(language_of_server_1(Path("data")))
    Path("data").chmod(0o775)
    Path("data", DATABASE).chmod(0o644)  # as a restored copy may be
    modes = {}

    def look():
        modes.update({path.name: path.stat().st_mode & 0o777 for path in Path("data").iterdir()})

    asyncio.run(language_of_server_1(Path("data"), "tr", look))
    assert Path("data").stat().st_mode & 0o777 == 0o775
    assert f"{DATABASE}-wal" in modes and set(modes.values()) == {0o600}


def test_a_backup_to_a_new_folder_makes_the_folder(run):
    asyncio.run(language_of_server_1(Path("data")))
    assert run("backup", "backups/").exit_code == 0
    assert [file.suffix for file in Path("backups").iterdir()] == [".sqlite3"]


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        (f"data/{DATABASE}", "File exists"),
        (f"data/{DATABASE}-journal", "for itself"),
        ("no/such/folder.sqlite3", "No such file"),
        ("x" * 300, "too long"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_changes_nothing(run, target, cause):
    asyncio.run(language_of_server_1(Path("data"), "tr"))
    result = run("backup", target)
    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert asyncio.run(language_of_server_1(Path("data"))) == "tr"


def test_an_emptied_database_is_neither_passed_nor_backed_up(run):
    asyncio.run(language_of_server_1(Path("data")))
    Path("data", DATABASE).write_bytes(b"")
    assert "is damaged (it is empty)" in run("check").stdout
    assert "is damaged (it is empty)" in run("backup").stderr
    assert not list(Path().glob("*.sqlite3"))


def test_a_zeroed_page_is_found_by_check_and_spoils_no_backup(run):
    asyncio.run(language_of_server_1(Path("data"), "tr"))
    zero_page(Path("data", DATABASE), "settings")
    assert f"{DATABASE} is damaged" in run("check").stdout
    assert f"{DATABASE} is damaged" in run("backup", "copy.sqlite3").stderr
    assert list(Path().iterdir()) == [Path("data")]


def test_a_file_given_as_the_data_folder_is_named(run):
    Path("data").touch()
    assert "should name a folder" in run("check").stdout


@pytest.mark.parametrize(
    ("harm", "named"),
    [
        ("UPDATE tables SET body = replace(body, 'lashtan', 'chess')", "table "),
        ("UPDATE tables SET body = CAST(x'ff' AS TEXT)", "table "),
        ("DELETE FROM actions", "table "),
        ("INSERT INTO tournaments (id, server, channel) VALUES (5, 1, 1)", "tournament 5"),
        ("""INSERT INTO settings VALUES ('server', 7, '{"pace": 1}')""", "settings of server 7"),
    ],
)
def test_check_finds_a_row_that_cannot_be_read(run, harm, named):
    async def play_a_move():
        async with Database(Path("data")) as database:
            engine = Engine(database)
            await (await engine.game("lashtan")).move()
            await engine.close()

    asyncio.run(play_a_move())
    assert "sound" in run("check").stdout
    with closing(sqlite3.connect(Path("data", DATABASE))) as connection, connection:
        connection.execute(harm)
    [verdict] = [line for line in run("check").stdout.splitlines() if "Database:" in line]
    assert verdict.startswith("PROBLEM") and named in verdict and "backup" not in verdict
