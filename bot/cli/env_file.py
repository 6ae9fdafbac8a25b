"""Writing the token into `.env`."""

from codecs import BOM_UTF8
from io import StringIO

from dotenv.parser import parse_stream

from bot.config import ENV_FILE, ConfigError
from storage.backups import whole_file

NAME = "DISCORD_TOKEN"


def save_token(token: str) -> None:
    """All else stays byte for byte, which dotenv's `set_key` does not promise.

    The file is replaced whole, by one that only its owner can read.
    """
    file = ENV_FILE.resolve()
    try:
        before = file.read_bytes() if file.exists() else b""
        mark = BOM_UTF8 if before.startswith(BOM_UTF8) else b""
        with whole_file(file) as draft:
            draft.write_bytes(mark + _with_token(before.decode("utf-8-sig"), token).encode())
    except OSError as error:
        raise ConfigError(
            f"The token could not be saved in {file}: {error.strerror}. "
            "Start Portside from a folder that you can write to."
        ) from None


def _with_token(text: str, token: str) -> str:
    end = "\r\n" if "\r\n" in text else "\n"
    line = f"{NAME}={token}{end}"
    parts = []
    for binding in parse_stream(StringIO(text)):
        written = binding.original.string
        if (binding.key or "").upper() == NAME:
            parts += [written.removesuffix(written.lstrip()), line]  # Blank lines above it stay.
        else:
            parts.append(written)
    if line not in parts:
        parts += [line] if not text or text.endswith("\n") else [end, line]
    return "".join(parts)
