-- No foreign keys: the history outlives players and accounts, and no id is used twice.
CREATE TABLE player_changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id BIGINT NOT NULL,
    merged_into BIGINT,
    kind TEXT NOT NULL,
    changed_at TIMESTAMP NOT NULL,
    user_id BIGINT,
    username TEXT,
    old_details TEXT NOT NULL,
    new_details TEXT NOT NULL
);
CREATE INDEX player_changes_by_player ON player_changes (player_id);
CREATE INDEX player_changes_by_merge ON player_changes (merged_into);

-- The database notes each new player itself, so no way of adding players can leave that out.
-- A row with an id below 1 is no player, but the stand-in of an import.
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
            'phone', new.phone
        );
END;
