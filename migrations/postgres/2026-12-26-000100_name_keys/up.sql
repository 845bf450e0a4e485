-- The program fills these in when it opens the database.
ALTER TABLE players ADD COLUMN sort_key TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN name_key TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN native_key TEXT COLLATE "C";

DROP INDEX players_by_name;
CREATE INDEX players_by_name ON players (sort_key, id);
CREATE INDEX players_by_name_key ON players (name_key);
CREATE INDEX players_by_native_key ON players (native_key) WHERE native_key IS NOT NULL;
