-- A review names seats and no people, and goes when its table does.
CREATE TABLE reviews (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    body TEXT NOT NULL -- JSON: chances and verdicts, turn by turn
) STRICT;

-- Days are counted as Python's date.toordinal does, in UTC.
CREATE TABLE solvers (
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,        -- of the latest daily puzzle that they tried
    misses INTEGER NOT NULL,     -- their wrong answers to it
    gave_up INTEGER NOT NULL,    -- whether they looked at its answer
    solved_day INTEGER NOT NULL, -- of the latest that they solved
    streak INTEGER NOT NULL,     -- as of that day
    shared_day INTEGER NOT NULL,
    extras INTEGER NOT NULL,     -- how many other puzzles they have asked for
    PRIMARY KEY (person, game)
) STRICT, WITHOUT ROWID;
