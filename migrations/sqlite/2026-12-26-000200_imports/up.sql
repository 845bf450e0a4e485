-- The events whose rows an import is still writing.
CREATE TABLE arrivals (
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    last_written_at TIMESTAMP NOT NULL,
    PRIMARY KEY (event_id)
);

ALTER TABLE games ADD COLUMN unrated BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE games ADD COLUMN noted_black_seat TEXT;
