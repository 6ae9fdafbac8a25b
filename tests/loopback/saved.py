"""What a bot process has committed, read from outside it."""

from bot.delivery.sent_messages import SentMessages
from portside.games.record import steps
from portside.registry import GAMES
from portside.tables import lobby, snapshot
from storage.folder import DATABASE, read_only


class SavedData:
    def __init__(self, folder):
        self.file = folder / DATABASE
        self._parsed = {}  # by channel, since tests poll and parsing replays the recent actions

    def rows(self, sql, *values):
        with read_only(self.file) as connection:
            return connection.execute(sql, values).fetchall()

    def table(self, channel):
        """The channel's latest, or None."""
        for (body,) in self.rows(
            "SELECT body FROM tables WHERE channel = ? ORDER BY id DESC LIMIT 1", channel.id
        ):
            if self._parsed.get(channel, [None])[0] != body:
                if len(self._parsed) > 500:
                    self._parsed.clear()
                self._parsed[channel] = body, snapshot.from_json(body, GAMES)
            return self._parsed[channel][1]
        return None

    def sent(self, table):
        [(display,)] = self.rows("SELECT display FROM tables WHERE id = ?", table.id)
        return SentMessages.model_validate_json(display)

    def is_shown(self, table):
        """Whether the bot has nothing left to send for this version."""
        return bool(
            self.rows("SELECT 1 FROM tables WHERE id = ? AND shown = ?", table.id, table.version)
        )

    def actions(self, table, actor="%"):
        sql = "SELECT line FROM actions WHERE table_id = ? AND actor LIKE ? ORDER BY number"
        return [line for (line,) in self.rows(sql, table.id, actor)]

    def states(self, table):
        """Every state that the table's record goes through."""
        game = table.match.game
        lines = self.actions(table)[: table.played]
        first = lobby.first_state(table, game, table.match.seed)
        return [first, *(step.state for step in steps(game, first, len(table.players), lines))]

    def results(self, user):
        """How many games count in their standings."""
        return int(self.rows("SELECT total(played) FROM standings WHERE person = ?", user.id)[0][0])
