"""Boards, cards, hands and a tournament's message are all noted in one form, by key."""

import json
import sqlite3
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]


def upgrade(connection: sqlite3.Connection) -> None:
    for table, convert in (("tables", _of_table), ("tournaments", _of_tournament)):
        connection.create_function("converted", 2, _converting(convert))
        connection.execute(f"UPDATE {table} SET display = converted(display, channel)")


def _converting(convert: Callable[[Json, int], Json]) -> Callable[[str, int], str]:
    def converted(display: str, channel: int) -> str:
        try:
            return json.dumps(convert(json.loads(display), channel), separators=(",", ":"))
        except (ValueError, KeyError, TypeError, AttributeError):
            return "{}"  # It is damaged, so new messages take the place of the old.

    return converted


def _of_table(old: Json, channel: int) -> Json:
    posted = old.get("posted_version", 0)
    live = {
        "board": {
            "channel": channel,
            "message": old.get("board"),
            "edition": posted,
            "news_after": old.get("news_after", 0),
            "posted_version": posted,
        }
    }
    for key, card in old.get("cards", {}).items():
        live[key] = {name: card.get(name) for name in ("message", "edition")}
        live[key]["channel"] = card.get("channel", channel)
    for key in old.get("unwelcome_cards", ()):
        live[key] = {"refused": True}
    for seat, hand in old.get("hands", {}).items():
        live[f"hand {'ABCDE'[int(seat)]}"] = {
            "person": hand["holder"],
            "channel": hand.get("channel"),
            "message": hand.get("message"),
            "edition": 0,
            "refused": hand.get("closed", False),
            "refusal_explained": hand.get("told_closed", False),
            "no_shared_server": hand.get("no_shared_server", False),
        }
    retired = {
        message: {"key": "board", "channel": channel, "news_after": after, "news_until": until}
        for message, (after, until) in old.get("old_boards", {}).items()
    }
    retired |= {message: {"channel": where} for message, where in old.get("old_cards", {}).items()}
    return {"live": live, "retired": retired, "announced": {"chat": old.get("chat_version", 0)}}


def _of_tournament(old: Json, channel: int) -> Json:
    sent = {"channel": channel, "message": old.get("message"), "edition": old.get("edition", 0)}
    retired = {message: {"channel": channel} for message in old.get("old", ())}
    return {"live": {"standings": sent}, "retired": retired, "pinged_up_to": sent["edition"]}
