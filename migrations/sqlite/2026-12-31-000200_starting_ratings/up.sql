CREATE TABLE starting_ratings (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    rating INTEGER NOT NULL,
    as_of DATE NOT NULL,
    given_at TIMESTAMP NOT NULL
);
CREATE INDEX starting_ratings_by_time ON starting_ratings (given_at);

CREATE TABLE rating_lists (
    list_date DATE NOT NULL PRIMARY KEY,
    kept_at TIMESTAMP NOT NULL,
    player_count INTEGER NOT NULL
);

CREATE TABLE kept_ratings (
    list_date DATE NOT NULL REFERENCES rating_lists (list_date) ON DELETE CASCADE,
    place INTEGER NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    rank INTEGER,
    rating DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    provisional BOOLEAN NOT NULL,
    inactive BOOLEAN NOT NULL,
    last_played DATE NOT NULL,
    PRIMARY KEY (list_date, place)
);
CREATE INDEX kept_ratings_by_player ON kept_ratings (player_id);

-- Ratings count a game's result, nothing, or another result.
ALTER TABLE games ADD COLUMN for_rating TEXT NOT NULL DEFAULT '"its_result"';
UPDATE games SET for_rating = '"nothing"' WHERE unrated;
ALTER TABLE games DROP COLUMN unrated;
