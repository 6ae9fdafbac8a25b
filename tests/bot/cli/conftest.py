import pytest
from click.testing import CliRunner

from bot.cli import portside


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command line, in an empty folder and with none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "PORTSIDE_LOG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PORTSIDE_DATA", str(tmp_path / "data"))

    def invoke(*arguments, stdin=None):
        return CliRunner().invoke(portside, arguments, input=stdin, catch_exceptions=False)

    return invoke
