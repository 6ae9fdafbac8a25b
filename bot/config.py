"""The host's settings, from the environment or a `.env` file in the current folder."""

import re
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from portside.games.spelling import AnyCase

GET_A_TOKEN = (
    "Open your application at https://discord.com/developers/applications, press Reset Token on "
    "its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env in this folder."
)


class ConfigError(Exception):
    """The message names the cause, and never quotes a value."""


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    portside_data: Path = Field(default_factory=lambda: user_data_path("portside", appauthor=False))
    portside_log: Annotated[Literal["info", "warning", "error"], AnyCase] = "info"

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, pasted: str | None) -> str | None:
        token = re.sub(r"(?i)^bot\s+", "", (pasted or "").strip().strip("\"'“”‘’<>").strip())
        if not re.fullmatch(r"[!-~]*", token):
            raise ValueError("a token has no spaces or special letters. Copy it again")
        return token or None

    @field_validator("portside_data", mode="before")
    @classmethod
    def _folder(cls, given: str | Path) -> Path:
        text = str(given).strip().strip("\"'")
        if re.search(r"[\x00-\x1f]", text):
            raise ValueError("write a path with backslashes in single quotes, or in none")
        return Path(text).expanduser()

    def token(self) -> str:
        if self.discord_token is None:
            hidden = " (.env.txt is there: rename it to .env)" if Path(".env.txt").exists() else ""
            raise ConfigError(f"DISCORD_TOKEN is not set{hidden}. {GET_A_TOKEN}")
        return self.discord_token.get_secret_value()


def load_config() -> Config:
    try:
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
