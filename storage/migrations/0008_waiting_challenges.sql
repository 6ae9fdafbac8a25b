-- The order in which tables took their channel. It is null while a challenge holds none.
ALTER TABLE tables ADD COLUMN arrival INTEGER DEFAULT 0;

DROP INDEX one_open_table_in_a_channel;
CREATE UNIQUE INDEX one_open_table_in_a_channel
    ON tables (channel, CASE WHEN arrival IS NULL THEN id ELSE 0 END) WHERE open;
DROP INDEX tables_by_channel;
CREATE INDEX tables_by_channel ON tables (channel, arrival);

-- An earlier challenge has its channel already, so it goes on as a private lobby.
UPDATE tables SET body = json_set(body, '$.table.setup.challenge', json('false'))
WHERE open AND iif(json_valid(body), json_extract(body, '$.table.setup.challenge'), 0);
