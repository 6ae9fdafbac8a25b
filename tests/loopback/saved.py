"""What a bot process has committed, read from outside it."""

from bot.games.registry import SHELF
from portside.games.record import replay
from portside.tables.snapshot import table_of
from storage.folder import DATABASE, read_only
from storage.table_rows import SELECT, TableRow

PRESENTERS = {presenter.game.name: presenter for presenter in SHELF}
GAMES = {name: presenter.game for name, presenter in PRESENTERS.items()}


class SavedData:
    def __init__(self, folder):
        self.file = folder / DATABASE

    def rows(self, sql, *values):
        with read_only(self.file) as connection:
            return connection.execute(sql, values).fetchall()

    def table(self, channel):
        """The channel's latest, or None."""
        rows = self.rows(f"{SELECT} WHERE channel = ? ORDER BY id", channel.id)
        return table_of(TableRow(*rows[-1]), GAMES) if rows else None

    def actions(self, table, actor="%"):
        sql = "SELECT line FROM actions WHERE table_id = ? AND actor LIKE ? ORDER BY number"
        return [line for (line,) in self.rows(sql, table.id, actor)]

    def replayed(self, table):
        """The state that the table's record leads to."""
        lines = self.actions(table)[: table.played]
        return replay(table.record(["?"] * len(table.players), lines), GAMES)[1]

    def results(self, user):
        """How many games count in their standings."""
        return int(self.rows("SELECT total(played) FROM standings WHERE person = ?", user.id)[0][0])

    def behind(self):
        return [table for (table,) in self.rows("SELECT id FROM tables WHERE shown < version")]
