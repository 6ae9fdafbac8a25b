-- Times in `tables` and `departures` are the table clock's, which stands still while the bot is down.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    open INTEGER NOT NULL DEFAULT 1,
    due REAL,                            -- when the clock or a computer next has work here
    version INTEGER NOT NULL DEFAULT 0,  -- counts changes
    shown INTEGER NOT NULL DEFAULT 0,    -- the version that the channel last saw
    display TEXT NOT NULL DEFAULT '{}',  -- JSON: which messages show it
    body TEXT NOT NULL DEFAULT '{}'      -- JSON: seats, options, position, clocks
) STRICT;
CREATE UNIQUE INDEX one_open_table_in_a_channel ON tables (channel) WHERE open;
CREATE INDEX tables_by_channel ON tables (channel);
CREATE INDEX tables_by_server ON tables (server, open);
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_behind ON tables (id) WHERE shown < version;

CREATE TABLE actions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,  -- as in a record
    actor TEXT NOT NULL, -- person, computer or clock
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;

-- Everyone whom a table's body names, so that they can be found and forgotten.
CREATE TABLE people (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    seated INTEGER NOT NULL, -- at a table that is still open
    PRIMARY KEY (table_id, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX people_by_person ON people (person, seated);

CREATE TABLE standings (
    server INTEGER NOT NULL,
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    against TEXT NOT NULL, -- rated, friendly, or a computer level
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    PRIMARY KEY (person, server, game, against)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_rating ON standings (server, game, against, mu - 3 * sigma DESC);

CREATE TABLE settings (
    scope TEXT NOT NULL, -- person, server or host
    owner INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (scope, owner)
) STRICT, WITHOUT ROWID;

CREATE TABLE departures (
    server INTEGER PRIMARY KEY,
    at REAL NOT NULL
) STRICT;
