-- Each puzzle that someone has tried gets a row, and a streak is counted from those rows.
CREATE TABLE puzzle_progress (
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    number INTEGER NOT NULL, -- the day's ordinal in UTC, or below zero for an extra puzzle
    tries INTEGER NOT NULL,
    status TEXT NOT NULL,    -- open, solved, late or revealed
    shared INTEGER NOT NULL,
    PRIMARY KEY (person, game, number)
) STRICT, WITHOUT ROWID;

-- The latest daily puzzle that they tried.
INSERT INTO puzzle_progress
SELECT person, game, day, misses + (day = solved_day),
    CASE WHEN day = solved_day THEN 'solved' WHEN gave_up THEN 'revealed' ELSE 'open' END,
    day = shared_day
FROM solvers WHERE day > 0;

-- The other days of their streak. The tries are not known, so these cannot be shared.
WITH RECURSIVE solved(person, game, day, days_left) AS (
    SELECT person, game, solved_day, streak FROM solvers WHERE streak > 0
    UNION ALL
    SELECT person, game, day - 1, days_left - 1 FROM solved WHERE days_left > 1
)
INSERT OR IGNORE INTO puzzle_progress SELECT person, game, day, 1, 'solved', 1 FROM solved;

-- The last extra puzzle that they were given.
INSERT INTO puzzle_progress
SELECT person, game, -extras, 0, 'open', 0 FROM solvers WHERE extras > 0;

DROP TABLE solvers;
