-- The channel whose readers may see the game: its own, or the one that its thread was opened from.
ALTER TABLE results ADD COLUMN channel INTEGER NOT NULL DEFAULT 0;
UPDATE results SET channel = (
    SELECT coalesce(iif(json_valid(body), json_extract(body, '$.table.setup.parent'), NULL), channel)
    FROM tables WHERE id = table_id
);
CREATE INDEX results_by_channel ON results (person, server, channel, ended_at);

-- What a game added to the totals, so that voiding it takes back just that.
ALTER TABLE results ADD COLUMN against TEXT; -- the standing, empty for none, null in earlier rows
ALTER TABLE results ADD COLUMN rank INTEGER; -- among everyone who sat there, for head-to-heads
ALTER TABLE results ADD COLUMN mu_change REAL NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN sigma_change REAL NOT NULL DEFAULT 0;

-- Invitations and proposals of the last day that were declined, or have had no answer.
CREATE TABLE requests (
    asker INTEGER NOT NULL,
    asked INTEGER NOT NULL,
    topic TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    at REAL NOT NULL, -- the bot's uptime when it was made, or declined
    declined INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX requests_by_asker ON requests (asker);
CREATE INDEX requests_by_asked ON requests (asked);
