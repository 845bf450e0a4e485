-- Set where a change was made with an entry's link. The log outlives entries, so it is no foreign key.
ALTER TABLE event_log ADD COLUMN author_entry_id BIGINT;

CREATE TABLE entry_links (
    entry_id BIGINT NOT NULL PRIMARY KEY REFERENCES entries (id) ON DELETE CASCADE,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    issued_by BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    secret_hash TEXT NOT NULL UNIQUE,
    issued_at TIMESTAMP NOT NULL
);
CREATE INDEX entry_links_by_event ON entry_links (event_id);

CREATE TABLE requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    entry_id BIGINT NOT NULL REFERENCES entries (id) ON DELETE CASCADE,
    asked TEXT NOT NULL,
    reason TEXT,
    status TEXT NOT NULL,
    answer TEXT,
    made_at TIMESTAMP NOT NULL
);
CREATE INDEX requests_by_event ON requests (event_id);
CREATE INDEX requests_by_entry ON requests (entry_id);

CREATE TABLE password_links (
    user_id BIGINT NOT NULL PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    secret_hash TEXT NOT NULL UNIQUE,
    expires_at TIMESTAMP NOT NULL
);
