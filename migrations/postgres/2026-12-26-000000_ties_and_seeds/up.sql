ALTER TABLE entries ADD COLUMN from_standings TEXT;
ALTER TABLE entries ADD COLUMN group_place TEXT NOT NULL DEFAULT 'null';
ALTER TABLE entries ADD COLUMN tie_scores TEXT NOT NULL DEFAULT '[]';

-- A score from a play-off belongs to the tie of everyone in the entry's first play-off.
UPDATE entries
SET tie_scores = json_build_array(json_build_object(
    'tie', (
        SELECT json_agg(tied.entry_id) FROM (
            SELECT DISTINCT there.entry_id FROM members playing
            JOIN members there ON there.player_id = playing.player_id
            WHERE playing.event_id = first_playoff.event_id AND there.event_id = entries.event_id
        ) tied
    ),
    'score', entries.playoff_score / 100.0
))
FROM (
    SELECT own.entry_id, MIN(playoff.id) AS event_id FROM members own
    JOIN events playoff ON playoff.playoff_for = own.event_id
    JOIN members playing ON playing.event_id = playoff.id AND playing.player_id = own.player_id
    GROUP BY own.entry_id
) first_playoff
WHERE first_playoff.entry_id = entries.id AND entries.playoff_score <> 0;

ALTER TABLE games ADD COLUMN leavers_game TEXT;

-- Where nothing was played at a table, the forfeit of someone who has left is taken to follow from that.
UPDATE games SET leavers_game = 'forfeited'
WHERE result_source = 'entered' AND actions = ''
    AND EXISTS (
        SELECT 1 FROM members JOIN entries ON entries.id = members.entry_id
        WHERE entries.status = 'withdrawn' AND (
            (members.id = games.first_member_id AND games.first_result = 'forfeit_loss')
            OR (members.id = games.second_member_id AND games.second_result = 'forfeit_loss')
        )
    )
    AND NOT EXISTS (
        SELECT 1 FROM games played
        WHERE played.pairing_id = games.pairing_id AND played.first_result IN ('win', 'draw', 'loss')
    );
