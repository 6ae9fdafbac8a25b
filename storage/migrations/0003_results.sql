-- One row for each person in each finished game. `ended_at` is Unix time.
CREATE TABLE results (
    person INTEGER NOT NULL,
    server INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    game TEXT NOT NULL,
    ended_at REAL NOT NULL,
    place INTEGER,         -- none if the game had no result for them
    players INTEGER NOT NULL,
    rating_change INTEGER, -- none if it was casual, or older than this table
    PRIMARY KEY (table_id, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_person ON results (person, server, ended_at);

-- These two are running totals, so that reading them stays cheap however many games there are.
CREATE TABLE head_to_heads (
    person INTEGER NOT NULL,
    server INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    rival_name TEXT NOT NULL,
    ahead INTEGER NOT NULL,
    level INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    PRIMARY KEY (person, server, rival)
) STRICT, WITHOUT ROWID;

CREATE TABLE months (
    server INTEGER NOT NULL,
    month TEXT NOT NULL, -- such as 2027-01, in UTC
    game TEXT NOT NULL,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    played INTEGER NOT NULL, -- rated games
    won INTEGER NOT NULL,
    PRIMARY KEY (server, month, game, person)
) STRICT, WITHOUT ROWID;

-- Placing players takes the rules, so the bot works through the earlier games while it runs.
CREATE TABLE results_to_fill (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE
) STRICT;
INSERT INTO results_to_fill SELECT id FROM tables WHERE NOT open AND NOT set_aside;
