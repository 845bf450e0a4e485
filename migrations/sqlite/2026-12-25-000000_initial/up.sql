CREATE TABLE secrets (
    name TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    -- Not a foreign key: the register outlives accounts, and no id is used twice.
    created_by BIGINT,
    external_id TEXT UNIQUE,
    family_name TEXT NOT NULL,
    given_name TEXT,
    native_name TEXT,
    country TEXT,
    club TEXT,
    rating INTEGER,
    rank TEXT,
    gender TEXT,
    birth_date DATE,
    birth_year INTEGER,
    email TEXT,
    phone TEXT,
    search_key TEXT NOT NULL
);
CREATE INDEX players_by_name ON players (search_key, id);

CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    version INTEGER NOT NULL,
    username TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    role TEXT NOT NULL,
    player_id BIGINT UNIQUE REFERENCES players (id),
    disabled BOOLEAN NOT NULL
);

CREATE TABLE sign_ins (
    secret_hash TEXT NOT NULL PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    refresh_hash TEXT NOT NULL,
    expires_at TIMESTAMP NOT NULL
);
CREATE INDEX sign_ins_by_user ON sign_ins (user_id);

CREATE TABLE kept_answers (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    idempotency_key TEXT NOT NULL,
    request_hash TEXT NOT NULL,
    answer TEXT NOT NULL,
    expires_at TIMESTAMP NOT NULL,
    PRIMARY KEY (user_id, idempotency_key)
);
CREATE INDEX kept_answers_by_expiry ON kept_answers (expires_at);

CREATE TABLE series (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    version INTEGER NOT NULL,
    name TEXT NOT NULL,
    description TEXT
);

CREATE TABLE series_staff (
    series_id BIGINT NOT NULL REFERENCES series (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    role TEXT NOT NULL,
    PRIMARY KEY (series_id, user_id)
);

CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    revision BIGINT NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    visibility TEXT NOT NULL,
    start_date DATE,
    end_date DATE,
    rated BOOLEAN NOT NULL,
    lots_drawn BOOLEAN NOT NULL,
    settings TEXT NOT NULL,
    search_key TEXT NOT NULL,
    series_id BIGINT REFERENCES series (id),
    playoff_for BIGINT
);

CREATE TABLE staff (
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id),
    role TEXT NOT NULL,
    PRIMARY KEY (event_id, user_id)
);
CREATE INDEX staff_by_user ON staff (user_id);

CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    start_number INTEGER NOT NULL,
    status TEXT NOT NULL,
    disqualified BOOLEAN NOT NULL,
    first_round INTEGER NOT NULL,
    first_round_announced BOOLEAN NOT NULL,
    checked_in BOOLEAN NOT NULL,
    paid INTEGER,
    fixed_table INTEGER,
    labels TEXT NOT NULL,
    playoff_score INTEGER NOT NULL,
    team_name TEXT,
    captain_id BIGINT,
    from_event_id BIGINT,
    from_rank INTEGER
);
CREATE INDEX entries_by_event ON entries (event_id, start_number);

CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    entry_id BIGINT NOT NULL REFERENCES entries (id) ON DELETE CASCADE,
    roster_place INTEGER NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    family_name TEXT NOT NULL,
    given_name TEXT,
    native_name TEXT,
    country TEXT,
    club TEXT,
    rating INTEGER,
    rank TEXT,
    gender TEXT,
    birth_year INTEGER,
    external_id TEXT,
    UNIQUE (entry_id, roster_place)
);
CREATE INDEX members_by_event ON members (event_id);
CREATE INDEX members_by_player ON members (player_id, event_id);

CREATE TABLE byes (
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    entry_id BIGINT NOT NULL REFERENCES entries (id) ON DELETE CASCADE,
    round_number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (entry_id, round_number)
);
CREATE INDEX byes_by_event ON byes (event_id);

CREATE TABLE adjustments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    entry_id BIGINT NOT NULL REFERENCES entries (id) ON DELETE CASCADE,
    round_number INTEGER NOT NULL,
    points INTEGER NOT NULL,
    by_ruling BOOLEAN NOT NULL,
    reason TEXT NOT NULL
);
CREATE INDEX adjustments_by_event ON adjustments (event_id);
CREATE INDEX adjustments_by_entry ON adjustments (entry_id);

-- Apart from rounds, so that a time can be announced before its round is paired.
CREATE TABLE round_times (
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    round_number INTEGER NOT NULL,
    starts_at TIMESTAMP,
    ends_at TIMESTAMP,
    PRIMARY KEY (event_id, round_number)
);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    number INTEGER NOT NULL,
    status TEXT NOT NULL,
    locked BOOLEAN NOT NULL,
    inputs_hash TEXT NOT NULL,
    results_hash TEXT NOT NULL,
    results_changed BOOLEAN NOT NULL,
    bye_reasons TEXT NOT NULL,
    baku_groups TEXT NOT NULL,
    lineups_until TIMESTAMP
);
CREATE INDEX rounds_by_event ON rounds (event_id);
CREATE UNIQUE INDEX rounds_by_number ON rounds (event_id, number) WHERE status <> 'void';

CREATE TABLE pairings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    round_id BIGINT NOT NULL REFERENCES rounds (id) ON DELETE CASCADE,
    table_number INTEGER NOT NULL,
    first_entry_id BIGINT REFERENCES entries (id) DEFERRABLE INITIALLY DEFERRED,
    second_entry_id BIGINT REFERENCES entries (id) DEFERRABLE INITIALLY DEFERRED,
    is_void BOOLEAN NOT NULL,
    reasons TEXT NOT NULL,
    bracket_place INTEGER
);
CREATE INDEX pairings_by_event ON pairings (event_id);
CREATE INDEX pairings_by_round ON pairings (round_id);
CREATE INDEX pairings_by_first ON pairings (first_entry_id);
CREATE INDEX pairings_by_second ON pairings (second_entry_id);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    pairing_id BIGINT NOT NULL REFERENCES pairings (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    board INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    status TEXT NOT NULL,
    first_member_id BIGINT REFERENCES members (id) DEFERRABLE INITIALLY DEFERRED,
    second_member_id BIGINT REFERENCES members (id) DEFERRABLE INITIALLY DEFERRED,
    -- The record. Until there is one, the event's rule and way of winning apply.
    opening_rule TEXT,
    wins TEXT,
    record_kind TEXT,
    actions TEXT NOT NULL,
    irregularity TEXT,
    held_back TEXT NOT NULL,
    -- What the record showed when it was last written.
    black_seat TEXT,
    opening TEXT,
    outcome_winner TEXT,
    outcome_reason TEXT,
    outcome_kinds TEXT,
    -- What counts.
    first_result TEXT,
    second_result TEXT,
    result_source TEXT,
    disputed BOOLEAN NOT NULL,
    draw_offered_by TEXT,
    first_seconds_left INTEGER,
    second_seconds_left INTEGER
);
CREATE INDEX games_by_event ON games (event_id);
CREATE INDEX games_by_pairing ON games (pairing_id);
CREATE INDEX games_by_first ON games (first_member_id);
CREATE INDEX games_by_second ON games (second_member_id);

CREATE TABLE event_log (
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    logged_at TIMESTAMP NOT NULL,
    user_id BIGINT REFERENCES users (id),
    label TEXT,
    kind TEXT NOT NULL,
    round_number INTEGER,
    game_id BIGINT,
    entry_id BIGINT,
    old_value TEXT NOT NULL,
    new_value TEXT NOT NULL,
    reason TEXT,
    PRIMARY KEY (event_id, revision)
);
CREATE INDEX event_log_by_user ON event_log (user_id);

CREATE TABLE disputes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    status TEXT NOT NULL,
    round_number INTEGER,
    pairing_id BIGINT REFERENCES pairings (id) DEFERRABLE INITIALLY DEFERRED,
    game_id BIGINT REFERENCES games (id) DEFERRABLE INITIALLY DEFERRED,
    parties TEXT NOT NULL,
    summary TEXT NOT NULL,
    opened TEXT NOT NULL,
    evidence TEXT NOT NULL,
    statements TEXT NOT NULL,
    appeal_until TIMESTAMP
);
CREATE INDEX disputes_by_event ON disputes (event_id);
CREATE INDEX disputes_by_pairing ON disputes (pairing_id);
CREATE INDEX disputes_by_game ON disputes (game_id);

CREATE TABLE rulings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    dispute_id BIGINT NOT NULL REFERENCES disputes (id) ON DELETE CASCADE,
    level TEXT NOT NULL,
    given TEXT NOT NULL,
    decision TEXT,
    reason TEXT NOT NULL,
    articles TEXT NOT NULL,
    remedies TEXT NOT NULL,
    votes TEXT NOT NULL,
    appeal TEXT NOT NULL,
    overturned BOOLEAN NOT NULL
);
CREATE INDEX rulings_by_event ON rulings (event_id);
CREATE INDEX rulings_by_dispute ON rulings (dispute_id);

CREATE TABLE attachments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    dispute_id BIGINT NOT NULL REFERENCES disputes (id) ON DELETE CASCADE,
    added TEXT NOT NULL,
    caption TEXT,
    media_type TEXT NOT NULL,
    size INTEGER NOT NULL,
    content BLOB NOT NULL
);
CREATE INDEX attachments_by_event ON attachments (event_id);
CREATE INDEX attachments_by_dispute ON attachments (dispute_id);

CREATE TABLE api_tokens (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    secret_hash TEXT NOT NULL UNIQUE,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX api_tokens_by_event ON api_tokens (event_id);

CREATE TABLE registrations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    -- Not a foreign key: a request must not keep a player from being deleted.
    player_id BIGINT,
    details TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX registrations_by_event ON registrations (event_id);

CREATE TABLE player_aliases (
    uid TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (uid)
);
CREATE INDEX player_aliases_by_player ON player_aliases (player_id);

CREATE TABLE lineups (
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    entry_id BIGINT NOT NULL REFERENCES entries (id) ON DELETE CASCADE,
    round_number INTEGER NOT NULL,
    member_ids TEXT NOT NULL,
    PRIMARY KEY (entry_id, round_number)
);
CREATE INDEX lineups_by_event ON lineups (event_id);

CREATE TABLE positions (
    position_key BIGINT NOT NULL,
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    PRIMARY KEY (position_key, game_id)
);
CREATE INDEX positions_by_game ON positions (game_id);

CREATE TABLE ratings (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    place INTEGER NOT NULL,
    rank INTEGER,
    rating DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    provisional BOOLEAN NOT NULL,
    inactive BOOLEAN NOT NULL,
    history TEXT NOT NULL,
    PRIMARY KEY (player_id)
);
CREATE INDEX ratings_by_place ON ratings (place);

CREATE TABLE derived (
    name TEXT NOT NULL,
    basis TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (name)
);

CREATE INDEX events_by_series ON events (series_id);
CREATE INDEX rounds_awaiting_lineups ON rounds (lineups_until) WHERE lineups_until IS NOT NULL;
CREATE INDEX games_by_opening ON games (opening, id) WHERE first_result IS NOT NULL;
CREATE INDEX games_by_rule ON games (opening_rule, id) WHERE first_result IS NOT NULL;
CREATE INDEX games_by_ending ON games (outcome_reason, id) WHERE first_result IS NOT NULL;
