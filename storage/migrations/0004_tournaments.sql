CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    open INTEGER NOT NULL DEFAULT 1,
    version INTEGER NOT NULL DEFAULT 0,  -- counts changes
    shown INTEGER NOT NULL DEFAULT 0,    -- the version that the channel last saw
    display TEXT NOT NULL DEFAULT '{}',  -- JSON: which message shows it
    body TEXT NOT NULL DEFAULT '{}'      -- JSON: entrants, rounds and results
) STRICT;
CREATE UNIQUE INDEX one_open_tournament_in_a_channel ON tournaments (channel) WHERE open;
CREATE INDEX tournaments_by_channel ON tournaments (channel);
CREATE INDEX tournaments_by_server ON tournaments (server);

-- Everyone whom a tournament's body names, so that they can be found and forgotten.
CREATE TABLE tournament_people (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    person INTEGER NOT NULL,
    PRIMARY KEY (tournament, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_people_by_person ON tournament_people (person);
