import asyncio
import os
import shutil
import stat
from pathlib import Path

import pytest

from bot.config import ConfigError, load_config
from portside.tables.settings import ServerSettings, Settings
from storage.database import Database
from storage.folder import DATABASE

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
        (b"PORTSIDE_LOG=loud", "PORTSIDE_LOG"),
    ],
)
def test_a_bad_env_file_is_explained_without_quoting_it(run, monkeypatch, data, cause):
    monkeypatch.delenv("PORTSIDE_DATA")
    Path(".env").write_bytes(data)
    with pytest.raises(ConfigError, match=cause) as error:
        load_config()
    assert TOKEN not in str(error.value)


def test_the_example_explains_every_setting_and_loads(run):
    example = Path(__file__).parents[2] / ".env.example"
    shutil.copy(example, ".env")
    assert all(f"\n{name.upper()}=" in example.read_text() for name in load_config().model_dump())


def test_check_reports_on_each_part(run):
    missing = run("check")
    assert "PROBLEM  Token: DISCORD_TOKEN is not set" in missing.stdout
    assert missing.exit_code == 1

    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    asyncio.run(language_of_server_1(Path("data")))
    assert "Database: sound" in run("check").stdout
    assert run("check").exit_code == 0

    Path("data", DATABASE).write_bytes(b"not a database" * 100)
    assert "Restore a backup" in run("check").stdout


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
    Path("data").mkdir(mode=0o755)
    asyncio.run(language_of_server_1(Path("data")))
    run("backup", "copy.sqlite3")
    for path in ("data", f"data/{DATABASE}", "copy.sqlite3"):
        assert stat.S_IMODE(Path(path).stat().st_mode) & 0o077 == 0
