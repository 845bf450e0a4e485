-- It is `null` unless the service runs the game's clock.
ALTER TABLE games ADD COLUMN clock TEXT NOT NULL DEFAULT 'null';

-- A copy of the setting.
ALTER TABLE events ADD COLUMN has_automatic_rounds BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX events_with_automatic_rounds ON events (has_automatic_rounds, status);

-- One for each clock that runs. It follows from the clock, and is here to be found quickly.
CREATE TABLE deadlines (
    game_id BIGINT NOT NULL PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    event_id BIGINT NOT NULL,
    due_ms BIGINT NOT NULL,
    is_live BOOLEAN NOT NULL
);
CREATE INDEX deadlines_by_time ON deadlines (is_live, due_ms);

-- One row: when any instance last showed that it was alive, while clocks ran.
CREATE TABLE heartbeat (
    name TEXT NOT NULL PRIMARY KEY,
    alive_ms BIGINT NOT NULL
);

-- The entries whose streams are open at one instance.
CREATE TABLE presences (
    event_id BIGINT NOT NULL,
    instance TEXT NOT NULL,
    entry_ids TEXT NOT NULL,
    noted_at TIMESTAMP NOT NULL,
    PRIMARY KEY (event_id, instance)
);

-- Email that has not been sent yet.
CREATE TABLE mails (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    member_id BIGINT REFERENCES members (id) ON DELETE CASCADE,
    user_id BIGINT REFERENCES users (id) ON DELETE CASCADE,
    game_id BIGINT REFERENCES games (id) ON DELETE CASCADE,
    secret TEXT,
    due_at TIMESTAMP NOT NULL,
    attempts INTEGER NOT NULL
);
CREATE INDEX mails_by_time ON mails (due_at);
CREATE INDEX mails_by_member ON mails (member_id);
CREATE INDEX mails_by_user ON mails (user_id);
CREATE INDEX mails_by_game ON mails (game_id);

CREATE TABLE mail_choices (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    page_key TEXT NOT NULL UNIQUE,
    language TEXT NOT NULL,
    is_stopped BOOLEAN NOT NULL
);

CREATE TABLE recovery_addresses (
    user_id BIGINT NOT NULL PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    address TEXT NOT NULL,
    language TEXT NOT NULL,
    asked_at TIMESTAMP
);
