//! The tables, as the migrations of both databases leave them.

diesel::table! {
    secrets (name) {
        name -> Text,
        value -> Text,
    }
}

diesel::table! {
    players (id) {
        id -> BigInt,
        uid -> Text,
        version -> Integer,
        created_by -> Nullable<BigInt>,
        external_id -> Nullable<Text>,
        family_name -> Text,
        given_name -> Nullable<Text>,
        native_name -> Nullable<Text>,
        country -> Nullable<Text>,
        club -> Nullable<Text>,
        rating -> Nullable<Integer>,
        rank -> Nullable<Text>,
        gender -> Nullable<Text>,
        birth_date -> Nullable<Date>,
        birth_year -> Nullable<Integer>,
        email -> Nullable<Text>,
        phone -> Nullable<Text>,
        search_key -> Text,
        sort_key -> Text,
        name_key -> Text,
        native_key -> Nullable<Text>,
        member_number -> Nullable<Text>,
        renjunet_id -> Nullable<Text>,
        online_name -> Nullable<Text>,
        member_until -> Nullable<Date>,
    }
}

diesel::table! {
    distinct_players (older_id, newer_id) {
        older_id -> BigInt,
        newer_id -> BigInt,
    }
}

diesel::table! {
    player_changes (id) {
        id -> BigInt,
        player_id -> BigInt,
        merged_into -> Nullable<BigInt>,
        kind -> Text,
        changed_at -> Timestamp,
        user_id -> Nullable<BigInt>,
        username -> Nullable<Text>,
        old_details -> Text,
        new_details -> Text,
    }
}

diesel::table! {
    users (id) {
        id -> BigInt,
        version -> Integer,
        username -> Text,
        password_hash -> Text,
        role -> Text,
        player_id -> Nullable<BigInt>,
        disabled -> Bool,
        full_name -> Nullable<Text>,
    }
}

diesel::table! {
    sign_ins (secret_hash) {
        secret_hash -> Text,
        user_id -> BigInt,
        refresh_hash -> Text,
        expires_at -> Timestamp,
    }
}

diesel::table! {
    kept_answers (user_id, idempotency_key) {
        user_id -> BigInt,
        idempotency_key -> Text,
        request_hash -> Text,
        answer -> Text,
        expires_at -> Timestamp,
    }
}

diesel::table! {
    events (id) {
        id -> BigInt,
        uid -> Text,
        version -> Integer,
        revision -> BigInt,
        name -> Text,
        status -> Text,
        visibility -> Text,
        start_date -> Nullable<Date>,
        end_date -> Nullable<Date>,
        rated -> Bool,
        lots_drawn -> Bool,
        settings -> Text,
        search_key -> Text,
        series_id -> Nullable<BigInt>,
        playoff_for -> Nullable<BigInt>,
        is_mirror -> Bool,
        has_automatic_rounds -> Bool,
    }
}

diesel::table! {
    staff (event_id, user_id) {
        event_id -> BigInt,
        user_id -> BigInt,
        role -> Text,
    }
}

diesel::table! {
    entries (id) {
        id -> BigInt,
        event_id -> BigInt,
        version -> Integer,
        start_number -> Integer,
        status -> Text,
        disqualified -> Bool,
        first_round -> Integer,
        first_round_announced -> Bool,
        checked_in -> Bool,
        fixed_table -> Nullable<Integer>,
        labels -> Text,
        playoff_score -> Integer,
        team_name -> Nullable<Text>,
        captain_id -> Nullable<BigInt>,
        from_event_id -> Nullable<BigInt>,
        from_rank -> Nullable<Integer>,
        from_standings -> Nullable<Text>,
        group_place -> Text,
        tie_scores -> Text,
        amount_paid -> Nullable<BigInt>,
    }
}

diesel::table! {
    members (id) {
        id -> BigInt,
        event_id -> BigInt,
        entry_id -> BigInt,
        roster_place -> Integer,
        player_id -> BigInt,
        family_name -> Text,
        given_name -> Nullable<Text>,
        native_name -> Nullable<Text>,
        country -> Nullable<Text>,
        club -> Nullable<Text>,
        rating -> Nullable<Integer>,
        rank -> Nullable<Text>,
        gender -> Nullable<Text>,
        birth_year -> Nullable<Integer>,
        external_id -> Nullable<Text>,
    }
}

diesel::table! {
    byes (entry_id, round_number) {
        event_id -> BigInt,
        entry_id -> BigInt,
        round_number -> Integer,
        kind -> Text,
    }
}

diesel::table! {
    adjustments (id) {
        id -> BigInt,
        event_id -> BigInt,
        entry_id -> BigInt,
        round_number -> Integer,
        points -> Integer,
        by_ruling -> Bool,
        reason -> Text,
    }
}

diesel::table! {
    round_times (event_id, round_number) {
        event_id -> BigInt,
        round_number -> Integer,
        starts_at -> Nullable<Timestamp>,
        ends_at -> Nullable<Timestamp>,
    }
}

diesel::table! {
    rounds (id) {
        id -> BigInt,
        event_id -> BigInt,
        version -> Integer,
        number -> Integer,
        status -> Text,
        locked -> Bool,
        inputs_hash -> Text,
        results_hash -> Text,
        results_changed -> Bool,
        bye_reasons -> Text,
        baku_groups -> Text,
        lineups_until -> Nullable<Timestamp>,
    }
}

diesel::table! {
    pairings (id) {
        id -> BigInt,
        event_id -> BigInt,
        round_id -> BigInt,
        table_number -> Integer,
        first_entry_id -> Nullable<BigInt>,
        second_entry_id -> Nullable<BigInt>,
        is_void -> Bool,
        reasons -> Text,
        bracket_place -> Nullable<Integer>,
    }
}

diesel::table! {
    games (id) {
        id -> BigInt,
        event_id -> BigInt,
        pairing_id -> BigInt,
        version -> Integer,
        board -> Integer,
        sequence -> Integer,
        status -> Text,
        first_member_id -> Nullable<BigInt>,
        second_member_id -> Nullable<BigInt>,
        opening_rule -> Nullable<Text>,
        wins -> Nullable<Text>,
        record_kind -> Nullable<Text>,
        actions -> Text,
        irregularity -> Nullable<Text>,
        held_back -> Text,
        black_seat -> Nullable<Text>,
        opening -> Nullable<Text>,
        outcome_winner -> Nullable<Text>,
        outcome_reason -> Nullable<Text>,
        outcome_kinds -> Nullable<Text>,
        first_result -> Nullable<Text>,
        second_result -> Nullable<Text>,
        result_source -> Nullable<Text>,
        disputed -> Bool,
        draw_offered_by -> Nullable<Text>,
        first_seconds_left -> Nullable<Integer>,
        second_seconds_left -> Nullable<Integer>,
        leavers_game -> Nullable<Text>,
        noted_black_seat -> Nullable<Text>,
        times -> Text,
        clock -> Text,
        for_rating -> Text,
    }
}

diesel::table! {
    event_log (event_id, revision) {
        event_id -> BigInt,
        revision -> BigInt,
        logged_at -> Timestamp,
        user_id -> Nullable<BigInt>,
        label -> Nullable<Text>,
        kind -> Text,
        round_number -> Nullable<Integer>,
        game_id -> Nullable<BigInt>,
        entry_id -> Nullable<BigInt>,
        old_value -> Text,
        new_value -> Text,
        reason -> Nullable<Text>,
        author_entry_id -> Nullable<BigInt>,
        effects -> Text,
    }
}

diesel::table! {
    disputes (id) {
        id -> BigInt,
        event_id -> BigInt,
        version -> Integer,
        status -> Text,
        round_number -> Nullable<Integer>,
        pairing_id -> Nullable<BigInt>,
        game_id -> Nullable<BigInt>,
        parties -> Text,
        summary -> Text,
        opened -> Text,
        evidence -> Text,
        statements -> Text,
        appeal_until -> Nullable<Timestamp>,
    }
}

diesel::table! {
    rulings (id) {
        id -> BigInt,
        event_id -> BigInt,
        dispute_id -> BigInt,
        level -> Text,
        given -> Text,
        decision -> Nullable<Text>,
        reason -> Text,
        articles -> Text,
        remedies -> Text,
        votes -> Text,
        appeal -> Text,
        overturned -> Bool,
    }
}

diesel::table! {
    attachments (id) {
        id -> BigInt,
        event_id -> BigInt,
        dispute_id -> BigInt,
        added -> Text,
        caption -> Nullable<Text>,
        media_type -> Text,
        size -> Integer,
        content -> Binary,
    }
}

diesel::table! {
    api_tokens (id) {
        id -> BigInt,
        event_id -> BigInt,
        user_id -> BigInt,
        name -> Text,
        role -> Text,
        secret_hash -> Text,
        created_at -> Timestamp,
    }
}

diesel::table! {
    registrations (id) {
        id -> BigInt,
        event_id -> BigInt,
        player_id -> Nullable<BigInt>,
        details -> Text,
        created_at -> Timestamp,
    }
}

diesel::table! {
    player_aliases (uid) {
        uid -> Text,
        player_id -> BigInt,
    }
}

diesel::table! {
    series (id) {
        id -> BigInt,
        version -> Integer,
        name -> Text,
        description -> Nullable<Text>,
    }
}

diesel::table! {
    series_staff (series_id, user_id) {
        series_id -> BigInt,
        user_id -> BigInt,
        role -> Text,
    }
}

diesel::table! {
    lineups (entry_id, round_number) {
        event_id -> BigInt,
        entry_id -> BigInt,
        round_number -> Integer,
        member_ids -> Text,
    }
}

diesel::table! {
    positions (position_key, game_id) {
        position_key -> BigInt,
        game_id -> BigInt,
    }
}

diesel::table! {
    ratings (player_id) {
        player_id -> BigInt,
        place -> Integer,
        rank -> Nullable<Integer>,
        rating -> Double,
        games -> Integer,
        provisional -> Bool,
        inactive -> Bool,
        history -> Text,
    }
}

diesel::table! {
    starting_ratings (player_id) {
        player_id -> BigInt,
        rating -> Integer,
        as_of -> Date,
        given_at -> Timestamp,
    }
}

diesel::table! {
    rating_lists (list_date) {
        list_date -> Date,
        kept_at -> Timestamp,
        player_count -> Integer,
    }
}

diesel::table! {
    kept_ratings (list_date, place) {
        list_date -> Date,
        place -> Integer,
        player_id -> BigInt,
        rank -> Nullable<Integer>,
        rating -> Double,
        games -> Integer,
        provisional -> Bool,
        inactive -> Bool,
        last_played -> Date,
    }
}

diesel::table! {
    arrivals (event_id) {
        event_id -> BigInt,
        last_written_at -> Timestamp,
    }
}

diesel::table! {
    derived (name) {
        name -> Text,
        basis -> Text,
        value -> Text,
    }
}

diesel::table! {
    entry_links (entry_id) {
        entry_id -> BigInt,
        event_id -> BigInt,
        issued_by -> BigInt,
        secret_hash -> Text,
        issued_at -> Timestamp,
    }
}

diesel::table! {
    requests (id) {
        id -> BigInt,
        event_id -> BigInt,
        entry_id -> BigInt,
        asked -> Text,
        reason -> Nullable<Text>,
        status -> Text,
        answer -> Nullable<Text>,
        made_at -> Timestamp,
    }
}

diesel::table! {
    password_links (user_id) {
        user_id -> BigInt,
        secret_hash -> Text,
        expires_at -> Timestamp,
    }
}

diesel::table! {
    webhooks (id) {
        id -> BigInt,
        event_id -> BigInt,
        url -> Text,
        secret -> Text,
        touching -> Text,
        created_at -> Timestamp,
        queued_revision -> BigInt,
        released_revision -> BigInt,
        failures -> Integer,
        due_at -> Nullable<Timestamp>,
        leased_until -> Timestamp,
    }
}

diesel::table! {
    deliveries (id) {
        id -> BigInt,
        webhook_id -> BigInt,
        revision -> BigInt,
        kind -> Text,
        is_delivered -> Bool,
        attempts -> Integer,
        tried_at -> Nullable<Timestamp>,
        failure -> Text,
    }
}

diesel::table! {
    mirror_targets (event_id) {
        event_id -> BigInt,
        url -> Text,
        token -> Text,
        may_replace -> Bool,
        remote_event_id -> BigInt,
        sent_revision -> BigInt,
        heard_at -> Timestamp,
        clock_lead_seconds -> Integer,
        failure -> Text,
    }
}

diesel::table! {
    mirror_copies (event_id) {
        event_id -> BigInt,
        hall_revision -> BigInt,
        hall_changed_at -> Timestamp,
        heard_at -> Timestamp,
    }
}

diesel::table! {
    mirrored_records (event_id, name) {
        event_id -> BigInt,
        name -> Text,
        content -> Text,
    }
}

diesel::table! {
    deadlines (game_id) {
        game_id -> BigInt,
        event_id -> BigInt,
        due_ms -> BigInt,
        is_live -> Bool,
    }
}

diesel::table! {
    heartbeat (name) {
        name -> Text,
        alive_ms -> BigInt,
    }
}

diesel::table! {
    presences (event_id, instance) {
        event_id -> BigInt,
        instance -> Text,
        entry_ids -> Text,
        noted_at -> Timestamp,
    }
}

diesel::table! {
    mails (id) {
        id -> BigInt,
        kind -> Text,
        member_id -> Nullable<BigInt>,
        user_id -> Nullable<BigInt>,
        game_id -> Nullable<BigInt>,
        secret -> Nullable<Text>,
        due_at -> Timestamp,
        attempts -> Integer,
    }
}

diesel::table! {
    mail_choices (player_id) {
        player_id -> BigInt,
        page_key -> Text,
        language -> Text,
        is_stopped -> Bool,
    }
}

diesel::table! {
    recovery_addresses (user_id) {
        user_id -> BigInt,
        address -> Text,
        language -> Text,
        asked_at -> Nullable<Timestamp>,
    }
}

diesel::joinable!(webhooks -> events (event_id));
diesel::joinable!(entry_links -> entries (entry_id));
diesel::joinable!(sign_ins -> users (user_id));
diesel::joinable!(staff -> users (user_id));
diesel::joinable!(series_staff -> users (user_id));
diesel::joinable!(games -> events (event_id));
diesel::joinable!(positions -> games (game_id));
diesel::joinable!(ratings -> players (player_id));
diesel::joinable!(kept_ratings -> players (player_id));
diesel::joinable!(members -> entries (entry_id));
diesel::joinable!(pairings -> rounds (round_id));
diesel::joinable!(games -> pairings (pairing_id));
diesel::allow_tables_to_appear_in_same_query!(
    users,
    sign_ins,
    staff,
    events,
    entries,
    entry_links,
    members,
    rounds,
    pairings,
    games,
    series_staff,
    positions,
    ratings,
    kept_ratings,
    players,
    webhooks,
    deliveries
);
