"""The `portside` command. Each subcommand imports what it needs, so that none waits for Discord."""

from pathlib import Path
from typing import BinaryIO

import click

from portside.opponents.opponent import Level

OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)
LEVEL = click.Choice(
    sorted({name for level in Level for name in (str(level.number), level.value)}),
    case_sensitive=False,
)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="portside")
def portside() -> None:
    """Cartagena and Lashtan Castle, played in Discord."""


@portside.command()
@click.option("--new-application", is_flag=True, help="Move the games to this token's application.")
def run(new_application: bool) -> None:
    """Run the bot. With no DISCORD_TOKEN in the environment or in .env, it asks for one."""
    from bot.cli import hosting

    hosting.run(new_application)


@portside.command("setup")
def setup_command() -> None:
    """Give the bot a token, and choose whether it may read chat."""
    from bot.cli import setup

    setup.setup()


@portside.command()
@click.option("--port", type=click.IntRange(1, 65535), help="A port to serve on; any by default.")
@click.option("--language", default="en", help="en, tr or fa.")
@click.option("--browser/--no-browser", default=True, help="Whether to open the page.")
def demo(port: int | None, language: str, browser: bool) -> None:
    """Play in your browser, with no token or account."""
    try:
        from bot.demo import launch
    except ModuleNotFoundError as error:
        raise click.ClickException(
            f'The demo needs {error.name}. Install Portside with its "demo" extra, '
            'as in: pip install ".[demo]"'
        ) from None
    launch.run(port, language, browser)


@portside.command("check")
@click.option("--offline", is_flag=True, help="Ask Discord nothing.")
def check_command(offline: bool) -> None:
    """Say whether the bot is running, its token works and its data is sound, and what is stuck."""
    from bot.cli import check

    check.check(offline)


@portside.command("backup")
@click.argument("target", type=click.Path(), default=".")
def backup_command(target: str) -> None:
    """Copy the database to TARGET, a new file or a folder. The bot may be running."""
    from bot.cli import backup

    backup.backup(target)


@portside.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print the position as JSON.")
@click.option("--picture", type=OUTPUT, help="Write the last position to this PNG file.")
@click.option("--animation", type=OUTPUT, help="Write the whole game to this GIF file.")
@click.option("--chart", type=OUTPUT, help="Write the game's chart to this PNG file.")
def replay(file: BinaryIO, as_json: bool, **pictures: Path | None) -> None:
    """Show how a record ends. With - for FILE, read one record a line from standard input."""
    from bot.cli import records

    records.replay(file, as_json, {kind: path for kind, path in pictures.items() if path})


@portside.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--level", type=LEVEL, default=Level.NORMAL.value, help="1 is easy, 4 normal, 8 hard."
)
def suggest(file: BinaryIO, level: str) -> None:
    """Print a computer player's next action for a record. FILE is read as by replay."""
    from bot.cli import records

    records.suggest(file, Level(level))


@portside.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print every turn's verdict as JSON.")
def review(file: BinaryIO, as_json: bool) -> None:
    """Give each player's accuracy and costliest turns. FILE is read as by replay."""
    from bot.cli import reviewing

    reviewing.review(file, as_json)
