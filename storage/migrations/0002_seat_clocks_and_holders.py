"""Give each seat its own clock, fix whether a table is rated, and keep who held a seat when.

This works on plain JSON, so that it stays the same however the classes change later.
"""

import json
import sqlite3
from collections import Counter
from itertools import groupby
from typing import Any

Json = dict[str, Any]

TURN_SECONDS = {"live": 240, "daily": 86_400}
DISPLAY_NAMES = {
    "since": "news_after",
    "posted": "posted_version",
    "drawn": "drawn_version",
    "said": "chat_version",
}


def upgrade(connection: sqlite3.Connection) -> None:
    connection.execute("ALTER TABLE tables ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0")
    connection.execute("CREATE INDEX tables_set_aside ON tables (id) WHERE set_aside")
    connection.execute("""
        UPDATE settings SET body = json_object(
            'uptime', json_extract(body, '$.alive_at') - json_extract(body, '$.downtime')
        ) WHERE scope = 'host' AND json_valid(body)
    """)
    for (table_id,) in connection.execute("SELECT id FROM tables").fetchall():
        try:
            _upgrade_table(connection, table_id)
        except (ValueError, LookupError, TypeError, AttributeError):
            # It was damaged before, and is kept exactly as it is.
            sql = "UPDATE tables SET set_aside = 1, due = NULL WHERE id = ?"
            connection.execute(sql, [table_id])


def _upgrade_table(connection: sqlite3.Connection, table_id: int) -> None:
    sql = "SELECT server, channel, version, open, body, display FROM tables WHERE id = ?"
    server, channel, version, is_open, body, display = connection.execute(
        sql, [table_id]
    ).fetchone()
    old = json.loads(body)
    lines = [item["line"] for item in old["news"] if "line" in item]
    table = {"id": table_id, "server": server, "channel": channel, "version": version}
    table |= _table(old)
    table["news"] = _news(connection, table_id, old, first=old["played"] - len(lines) + 1)
    if not old["ending"]:
        turns = _own_turns(connection, table_id)
        for letter, player in zip("ABCDE", table["players"], strict=False):
            player["own_turns"] = turns[letter]
    table["past_holders"] = _past_holders(connection, table_id, old)
    match = {key: old[key] for key in ("seed", "position", "played")} | {"lines": lines}
    body = _compact({"table": table, "match": match if old["position"] else None})
    display = _compact({DISPLAY_NAMES.get(k, k): v for k, v in json.loads(display).items()})
    # A table that was closed with no ending had been set aside. Open ones are shown afresh.
    connection.execute(
        """UPDATE tables SET body = ?, display = ?, set_aside = ?, shown = iif(open, -1, shown)
           WHERE id = ?""",
        [body, display, not is_open and not old["ending"], table_id],
    )
    if not is_open and not old["ending"]:
        seated = [(table_id, player["person"][0]) for player in old["players"] if player["person"]]
        connection.executemany(
            "UPDATE people SET seated = 1 WHERE (table_id, person) = (?, ?)", seated
        )


def _table(old: Json) -> Json:
    setup = {key: old[key] for key in ("options", "pace", "level", "locale", "rematch_of")}
    casual = old["hinted"] or old["computers_at_start"]
    agreed = [seat for seat, player in enumerate(old["players"]) if player["wants_end"]]
    running = not old["ending"]
    return {
        "setup": setup | {"game": old["game_name"], "rated": not casual},
        "players": [_player(old, seat) for seat in range(len(old["players"]))],
        "end_proposal": {"id": 0, "agreed": agreed} if agreed and running else None,
        "seat_proposal": _seat_proposal(old),
        "ending": old["ending"],
        "decision": old["decision"],
        "board_version": old["call"],
        "clock": {"now": old["active_at"], "active_at": old["active_at"]},
        # The name is unknown here, and the next auction's is sure to differ from this one.
        "auction": {"name": "", "ends": old["auction_ends"], "actions": old["haggles"]},
    }


def _player(old: Json, seat: int) -> Json:
    player, deadline = old["players"][seat], old["deadline"]
    allowed = TURN_SECONDS.get(old["pace"])
    began = deadline - allowed if deadline and allowed else old["active_at"]
    formers = [former for former in old["formers"] if former["seat"] == seat]
    new = {key: player[key] for key in ("person", "level", "misses", "late")}
    new |= {"pinged_version": player["called"], "substitute": bool(formers)}
    new["turn"] = {"began": began, "played": 0, "reminded": old["reminded"]}
    if old["ending"]:  # Its places stay as they were announced and counted.
        return new | {"misses": 0}
    return new | {"forfeited": bool(player["level"] and formers and formers[-1]["resigned"])}


def _own_turns(connection: sqlite3.Connection, table_id: int) -> Counter[str]:
    """By seat, so that a turn missed after the upgrade is not taken for most of the game."""
    sql = "SELECT substr(line, 1, 1), actor FROM actions WHERE table_id = ? ORDER BY number"
    runs = groupby(connection.execute(sql, [table_id]))
    return Counter(seat for (seat, actor), _ in runs if actor == "person")


def _seat_proposal(old: Json) -> Json | None:
    """One that would take a seat from someone who is present, against their will, is dropped."""
    if (swap := old["swap"]) is None:
        return None
    holder = old["players"][swap["seat"]]
    if holder["person"] and holder["misses"] < 3 and swap["seat"] not in swap["ayes"]:
        return None
    return {
        "id": swap["asked"],
        "seat": swap["seat"],
        "newcomer": swap["newcomer"],
        "agreed": swap["ayes"],
        "newcomer_agreed": swap["willing"],
    }


def _news(connection: sqlite3.Connection, table_id: int, old: Json, first: int) -> list[Json]:
    sql = "SELECT number, actor FROM actions WHERE table_id = ? AND number >= ? ORDER BY number"
    actions, news = connection.execute(sql, [table_id, first]).fetchall(), []
    for item in old["news"]:
        if "line" in item:
            number, actor = actions.pop(0)
            news.append({"version": item["version"], "number": number, "actor": actor})
        elif not item["what"].endswith("-asked"):
            news.append({"version": item["version"], "kind": item["what"], "seat": item["seat"]})
    return news


def _past_holders(connection: sqlite3.Connection, table_id: int, old: Json) -> list[Json]:
    """When a seat changed hands was not stored. If a computer has it, the actions show when."""
    sql = """SELECT coalesce(max(number), 0) FROM actions
             WHERE table_id = ? AND line LIKE ? AND actor != 'computer'"""
    holders = []
    for former in old["formers"]:
        seat, played = former["seat"], 0
        if old["players"][seat]["level"]:
            [played] = connection.execute(sql, [table_id, f"{'ABCDE'[seat]} %"]).fetchone()
        changes = [n for n in old["news"] if n.get("what") in ("left", "replaced")]
        version = max((n["version"] for n in changes if n["seat"] == seat), default=1)
        when = {"seat": seat, "version": version, "played": played}
        holders.append({"player": {"person": former["person"]}, "left": former["resigned"], **when})
    return holders


def _compact(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
