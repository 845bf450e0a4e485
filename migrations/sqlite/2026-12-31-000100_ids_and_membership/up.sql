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
DROP TRIGGER note_new_players;
CREATE TRIGGER note_new_players AFTER INSERT ON players WHEN new.id > 0
BEGIN
    INSERT INTO player_changes (player_id, kind, changed_at, user_id, username, old_details, new_details)
    SELECT
        new.id,
        'created',
        strftime('%Y-%m-%d %H:%M:%f', 'now'),
        new.created_by,
        (SELECT username FROM users WHERE users.id = new.created_by),
        'null',
        json_object(
            'family_name', new.family_name,
            'given_name', new.given_name,
            'native_name', new.native_name,
            'external_id', new.external_id,
            'country', new.country,
            'club', new.club,
            'rating', new.rating,
            'rank', new.rank,
            'gender', new.gender,
            'birth_date', new.birth_date,
            'birth_year', new.birth_year,
            'email', new.email,
            'phone', new.phone,
            'member_number', new.member_number,
            'renjunet_id', new.renjunet_id,
            'online_name', new.online_name,
            'member_until', new.member_until
        );
END;
