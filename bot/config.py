"""The host's settings, from the environment or a `.env` file in the current folder."""

import os
import re
import shutil
import sys
from pathlib import Path
from typing import Annotated, Literal

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from portside.games.record_words import AnyCase
from storage.folder import DATABASE

ENV_FILE = Path(".env")
PORTAL = "https://discord.com/developers/applications"
AROUND_A_TOKEN = "\"'`“”‘’<> \t\r\n\xa0"


class ConfigError(Exception):
    """The message names the cause, and never quotes a value."""


def typed(subcommand: str) -> str:
    """A command as the host can type it, where `portside` is not on their path."""
    program = Path(sys.argv[0])
    by_path = program.stem == "portside" and not shutil.which("portside")
    return f"{program if by_path else 'portside'} {subcommand}"


def get_a_token() -> str:
    return (
        f"Open your application at {PORTAL}, press Reset Token on its Bot page, and put "
        f"DISCORD_TOKEN=<the token> in a file named .env in this folder. At a terminal, "
        f"`{typed('setup')}` does this with you."
    )


def bare_token(pasted: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", pasted.strip().strip(AROUND_A_TOKEN)).strip(AROUND_A_TOKEN)
    if not re.fullmatch(r"[!-~]*", token):
        raise ValueError("a token has no spaces or special letters. Copy it again")
    return token


def _usual_folder() -> Path:
    return user_data_path("portside", appauthor=False)


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE, env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    portside_data: Path = Field(default_factory=_usual_folder)
    portside_log: Annotated[Literal["info", "warning", "error"], AnyCase] = "info"

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, pasted: str | None) -> str | None:
        return bare_token(pasted or "") or None

    @field_validator("portside_data", mode="before")
    @classmethod
    def _folder(cls, given: str | Path) -> Path:
        text = str(given).strip().strip("\"'“”‘’").strip()
        if re.search(r"[\x00-\x1f]", text):
            raise ValueError("write a path with backslashes in single quotes, or in none")
        if not text:
            return _usual_folder()
        if Path(text, DATABASE).exists():  # Games are there, however odd the name.
            return Path(text)
        expanded = os.path.expandvars(text)
        if re.search(r"(^|[/\\])(\$[{A-Za-z_]|%\w+%)", expanded):
            raise ValueError("it uses a variable that is not set here. Write the whole path")
        try:
            return Path(expanded).expanduser()
        except RuntimeError:
            raise ValueError(
                "it begins with ~ and no known user. For your own home folder, begin with ~/"
            ) from None

    def token(self) -> str:
        if self.discord_token is None:
            hidden = " (.env.txt is there: rename it to .env)" if Path(".env.txt").exists() else ""
            raise ConfigError(f"DISCORD_TOKEN is not set{hidden}. {get_a_token()}")
        return self.discord_token.get_secret_value()


def load_config() -> Config:
    try:
        _check_env_file(ENV_FILE)
        return Config()
    except UnicodeDecodeError:
        raise ConfigError(
            ".env is not UTF-8 text. Save it again with the UTF-8 encoding."
        ) from None
    except OSError as error:
        raise ConfigError(f".env cannot be read: {error.strerror}.") from None
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise ConfigError(f"{str(first['loc'][0]).upper()}: {cause}.") from None


def _check_env_file(file: Path) -> None:
    """Refuse a setting that would be passed over, since the bot could start on the wrong folder."""
    if not file.is_file():
        return
    with file.open(encoding="utf-8-sig") as stream:
        lines = list(parse_stream(stream))
    defined = {*os.environ, *(line.key for line in lines)}
    for name in map(str.upper, Config.model_fields):
        ours = [n for n in lines if re.match(rf"(?i)\s*(\w+\s+)?{name}\b", n.original.string)]
        if os.environ.get(name) or not ours:
            continue
        last = ours[-1]
        if last.value is None or (last.key or "").upper() != name:
            raise ConfigError(f"{name} cannot be read in .env. Write {name}=value on one line.")
        if not last.value and any(line.value for line in ours):
            raise ConfigError(f"{name} is in .env twice, and the second is empty. Delete one.")
        if not defined.issuperset(re.findall(r"\$\{(\w+)\}", last.value)):
            raise ConfigError(f"{name}: it uses a variable that is not set here.")
