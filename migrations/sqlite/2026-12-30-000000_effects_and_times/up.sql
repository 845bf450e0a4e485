-- What a change did to all that is published. It is `null` where the entry's kind alone tells that.
ALTER TABLE event_log ADD COLUMN effects TEXT NOT NULL DEFAULT 'null';

-- When a game's actions and its result were entered. That is not known of earlier ones.
ALTER TABLE games ADD COLUMN times TEXT NOT NULL DEFAULT '{}';
