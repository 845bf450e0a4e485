ALTER TABLE players ADD COLUMN member_number TEXT;
ALTER TABLE players ADD COLUMN renjunet_id TEXT;
ALTER TABLE players ADD COLUMN online_name TEXT;
ALTER TABLE players ADD COLUMN member_until DATE;
CREATE UNIQUE INDEX players_by_member_number ON players (member_number) WHERE member_number IS NOT NULL;
CREATE UNIQUE INDEX players_by_renjunet_id ON players (renjunet_id) WHERE renjunet_id IS NOT NULL;
CREATE UNIQUE INDEX players_by_online_name ON players (online_name) WHERE online_name IS NOT NULL;

-- Namesakes whom an admin has found to be two people.
CREATE TABLE distinct_players (
    older_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    newer_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (older_id, newer_id)
);
CREATE INDEX distinct_players_by_newer ON distinct_players (newer_id);

-- The history of a new player gets the new details too.
CREATE OR REPLACE FUNCTION note_new_players() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO player_changes (player_id, kind, changed_at, user_id, username, old_details, new_details)
    SELECT
        added.id,
        'created',
        date_trunc('milliseconds', statement_timestamp() AT TIME ZONE 'UTC'),
        added.created_by,
        (SELECT username FROM users WHERE users.id = added.created_by),
        'null',
        json_build_object(
            'family_name', added.family_name,
            'given_name', added.given_name,
            'native_name', added.native_name,
            'external_id', added.external_id,
            'country', added.country,
            'club', added.club,
            'rating', added.rating,
            'rank', added.rank,
            'gender', added.gender,
            'birth_date', added.birth_date,
            'birth_year', added.birth_year,
            'email', added.email,
            'phone', added.phone,
            'member_number', added.member_number,
            'renjunet_id', added.renjunet_id,
            'online_name', added.online_name,
            'member_until', added.member_until
        )::text
    FROM added
    WHERE added.id > 0
    ORDER BY added.id;
    RETURN NULL;
END
$$;
