CREATE TABLE webhooks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    url TEXT NOT NULL,
    secret TEXT NOT NULL,
    touching TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL,
    -- How far in the event's log deliveries have been made of the changes, and of the delayed moves.
    queued_revision BIGINT NOT NULL,
    released_revision BIGINT NOT NULL,
    failures INTEGER NOT NULL,
    -- NULL once its receiver has been given up.
    due_at TIMESTAMP,
    -- The instance that is sending holds it until then.
    leased_until TIMESTAMP NOT NULL
);
CREATE INDEX webhooks_by_event ON webhooks (event_id);

CREATE TABLE deliveries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    webhook_id BIGINT NOT NULL REFERENCES webhooks (id) ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    kind TEXT NOT NULL,
    is_delivered BOOLEAN NOT NULL,
    attempts INTEGER NOT NULL,
    tried_at TIMESTAMP,
    failure TEXT NOT NULL
);
CREATE INDEX deliveries_by_webhook ON deliveries (webhook_id, is_delivered, id);

-- Set while the event is the copy of one that another installation runs.
ALTER TABLE events ADD COLUMN is_mirror BOOLEAN NOT NULL DEFAULT FALSE;

-- In the hall: where an event is sent.
CREATE TABLE mirror_targets (
    event_id BIGINT NOT NULL PRIMARY KEY REFERENCES events (id) ON DELETE CASCADE,
    url TEXT NOT NULL,
    token TEXT NOT NULL,
    may_replace BOOLEAN NOT NULL,
    remote_event_id BIGINT NOT NULL,
    sent_revision BIGINT NOT NULL,
    heard_at TIMESTAMP NOT NULL,
    clock_lead_seconds INTEGER NOT NULL,
    failure TEXT NOT NULL
);

-- On the server: how far a copy has followed the hall's log.
CREATE TABLE mirror_copies (
    event_id BIGINT NOT NULL PRIMARY KEY REFERENCES events (id) ON DELETE CASCADE,
    hall_revision BIGINT NOT NULL,
    hall_changed_at TIMESTAMP NOT NULL,
    heard_at TIMESTAMP NOT NULL
);

-- On the server: the hall's records as it sent them, with the hall's own ids.
CREATE TABLE mirrored_records (
    event_id BIGINT NOT NULL REFERENCES mirror_copies (event_id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (event_id, name)
);
