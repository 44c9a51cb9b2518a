//! The tables, the same on SQLite and PostgreSQL. `migrations/` creates them.

diesel::table! {
    users (id) {
        id -> BigInt,
        email -> Nullable<Text>,
        display_name -> Text,
        password_hash -> Nullable<Text>,
        oidc_issuer -> Nullable<Text>,
        oidc_subject_hash -> Nullable<Text>,
        admin -> Bool,
        goal_loop -> Bool,
        deleted -> Bool,
        created_at -> Timestamp,
        oidc_label -> Nullable<Text>,
        own_email -> Bool,
        confirmed_email -> Nullable<Text>,
        ntfy_topic -> Nullable<Text>,
    }
}

diesel::table! {
    pending_identities (id) {
        id -> BigInt,
        token_hash -> Text,
        document -> Text,
        expires_at -> Timestamp,
    }
}

diesel::table! {
    logins (id) {
        id -> BigInt,
        token_hash -> Text,
        user_id -> BigInt,
        expires_at -> Timestamp,
    }
}

diesel::table! {
    login_attempts (id) {
        id -> BigInt,
        account -> Text,
        address -> Text,
        made_at -> Timestamp,
    }
}

diesel::table! {
    api_tokens (id) {
        id -> BigInt,
        user_id -> BigInt,
        name -> Text,
        token_hash -> Text,
        read_only -> Bool,
        created_at -> Timestamp,
        last_used_at -> Nullable<Timestamp>,
    }
}

diesel::table! {
    first_run_links (token_hash) {
        token_hash -> Text,
    }
}

diesel::table! {
    plants (id) {
        id -> BigInt,
        catalog_key -> Nullable<Text>,
        owner_id -> Nullable<BigInt>,
        name -> Text,
        synonyms -> Text,
        category -> Text,
        spacing_cm -> Double,
        in_row_cm -> Nullable<Double>,
        row_spacing_cm -> Nullable<Double>,
        color -> Text,
        icon -> Text,
        life_cycle -> Text,
        days_to_maturity -> Nullable<Integer>,
        harvest_days -> Nullable<Integer>,
        latin_name -> Nullable<Text>,
        family -> Nullable<Text>,
        frost -> Nullable<Text>,
        sowing -> Text,
        height_cm -> Nullable<Double>,
        sun -> Nullable<Text>,
        seed_life_years -> Nullable<Integer>,
        based_on_id -> Nullable<BigInt>,
        vendor -> Nullable<Text>,
        source_url -> Nullable<Text>,
        deleted -> Bool,
        climate_needs -> Nullable<Text>,
        uses_sowing_weeks -> Bool,
        growing -> Text,
        type_id -> Nullable<BigInt>,
    }
}

diesel::table! {
    seed_lots (id) {
        id -> BigInt,
        owner_id -> BigInt,
        plant_id -> BigInt,
        vendor -> Nullable<Text>,
        source_url -> Nullable<Text>,
        packed_year -> Nullable<Integer>,
        quantity -> Nullable<Double>,
        unit -> Text,
        seeds_per_unit -> Nullable<Double>,
        cost -> Nullable<Double>,
        germination_percent -> Nullable<Double>,
        notes -> Text,
        deleted -> Bool,
        garden_id -> Nullable<BigInt>,
        import_id -> Nullable<BigInt>,
        deleted_after_revision -> Nullable<BigInt>,
        edits -> BigInt,
    }
}

diesel::table! {
    gardens (id) {
        id -> BigInt,
        name -> Text,
        width_cm -> Double,
        height_cm -> Double,
        units -> Text,
        time_zone -> Text,
        latitude -> Nullable<Double>,
        longitude -> Nullable<Double>,
        last_frost -> Nullable<Text>,
        first_frost -> Nullable<Text>,
        backdrop -> Nullable<Text>,
        seq -> BigInt,
        plant_edits -> BigInt,
        plant_count -> BigInt,
        altitude_m -> Nullable<Double>,
        temperatures -> Nullable<Text>,
        wish_list -> Nullable<Text>,
        weather -> Bool,
        weather_spot -> Nullable<Text>,
    }
}

diesel::table! {
    members (garden_id, user_id) {
        garden_id -> BigInt,
        user_id -> BigInt,
        role -> Text,
        shares_seed -> Bool,
    }
}

diesel::table! {
    invitations (id) {
        id -> BigInt,
        token_hash -> Text,
        garden_id -> Nullable<BigInt>,
        role -> Nullable<Text>,
        created_by -> BigInt,
        created_at -> Timestamp,
        expires_at -> Timestamp,
    }
}

diesel::table! {
    barred_invitations (invitation_id, user_id) {
        invitation_id -> BigInt,
        user_id -> BigInt,
    }
}

diesel::table! {
    public_links (garden_id) {
        garden_id -> BigInt,
        token_hash -> Text,
        created_at -> Timestamp,
    }
}

diesel::table! {
    calendar_feeds (garden_id, user_id) {
        garden_id -> BigInt,
        user_id -> BigInt,
        token_hash -> Text,
        created_at -> Timestamp,
    }
}

diesel::table! {
    photos (id) {
        id -> BigInt,
        garden_id -> BigInt,
        kept -> Bool,
        created_at -> Timestamp,
        thumbnail -> Binary,
        image -> Binary,
    }
}

diesel::table! {
    objects (id) {
        id -> BigInt,
        garden_id -> BigInt,
        name -> Text,
        kind -> Text,
        shape -> Text,
        x_cm -> Double,
        y_cm -> Double,
        width_cm -> Double,
        height_cm -> Double,
        rotation_deg -> Double,
        elevation_cm -> Double,
        points -> Nullable<Text>,
        z_index -> Integer,
        color -> Nullable<Text>,
        notes -> Text,
        removed_on -> Nullable<Date>,
        locked -> Bool,
        dismissed_checks -> Text,
        cover -> Nullable<Text>,
        heated_to_c -> Nullable<Double>,
        cover_dates -> Nullable<Text>,
    }
}

diesel::table! {
    plantings (id) {
        id -> BigInt,
        garden_id -> BigInt,
        object_id -> BigInt,
        plant_id -> BigInt,
        x_cm -> Double,
        y_cm -> Double,
        plant_count -> Integer,
        spacing_cm -> Double,
        planted_on -> Date,
        removed_on -> Nullable<Date>,
        sown_on -> Nullable<Date>,
        seed_lot_id -> Nullable<BigInt>,
        steps_done -> Text,
        dismissed_checks -> Text,
        notes -> Text,
        points -> Text,
        split_from_id -> Nullable<BigInt>,
        start -> Nullable<Text>,
        yearly_steps_done -> Text,
    }
}

diesel::table! {
    journal_entries (id) {
        id -> BigInt,
        garden_id -> BigInt,
        object_id -> Nullable<BigInt>,
        planting_id -> Nullable<BigInt>,
        observed_at -> Date,
        photo_ids -> Text,
        body -> Text,
        words -> Text,
    }
}

diesel::table! {
    harvests (id) {
        id -> BigInt,
        garden_id -> BigInt,
        object_id -> Nullable<BigInt>,
        plant_id -> BigInt,
        harvested_on -> Date,
        grams -> Nullable<Double>,
        item_count -> Nullable<BigInt>,
        notes -> Text,
    }
}

diesel::table! {
    tasks (id) {
        id -> BigInt,
        garden_id -> BigInt,
        object_id -> Nullable<BigInt>,
        title -> Text,
        due_on -> Date,
        repeat_rule -> Nullable<Text>,
        notes -> Text,
    }
}

diesel::table! {
    ticks (id) {
        id -> BigInt,
        garden_id -> BigInt,
        task_id -> BigInt,
        due_on -> Date,
    }
}

diesel::table! {
    change_sets (id) {
        id -> BigInt,
        garden_id -> BigInt,
        source -> Text,
        actor_id -> BigInt,
        summary -> Text,
        status -> Text,
        agent_run_id -> Nullable<BigInt>,
        goal_loop_id -> Nullable<BigInt>,
        reverts -> Nullable<BigInt>,
        reverted_by -> Nullable<BigInt>,
        original_id -> Nullable<BigInt>,
        is_undo -> Bool,
        created_at -> Timestamp,
        stack_step -> Text,
        stepped_past -> Bool,
        summary_details -> Nullable<Text>,
    }
}

diesel::table! {
    left_outs (id) {
        id -> BigInt,
        change_set_id -> BigInt,
        entity -> Nullable<Text>,
        entity_id -> Nullable<BigInt>,
        message -> Text,
        details -> Nullable<Text>,
    }
}

diesel::table! {
    take_backs (taken_back_by, original_id) {
        #[sql_name = "taker_id"]
        taken_back_by -> BigInt,
        original_id -> BigInt,
        brought_back -> Bool,
    }
}

diesel::table! {
    commits (garden_id, seq) {
        garden_id -> BigInt,
        seq -> BigInt,
        change_set_id -> BigInt,
        changes -> Text,
    }
}

diesel::table! {
    revisions (id) {
        id -> BigInt,
        change_set_id -> BigInt,
        seq -> BigInt,
        entity -> Text,
        entity_id -> BigInt,
        tied -> Bool,
        fields_before -> Nullable<Text>,
        fields_after -> Nullable<Text>,
        version -> Integer,
    }
}

diesel::table! {
    imports (id) {
        id -> BigInt,
        user_id -> BigInt,
        change_set_id -> Nullable<BigInt>,
        fingerprint -> Text,
        created_at -> Timestamp,
    }
}

diesel::table! {
    agent_conversations (id) {
        id -> BigInt,
        garden_id -> BigInt,
        user_id -> BigInt,
    }
}

diesel::table! {
    agent_runs (id) {
        id -> BigInt,
        garden_id -> BigInt,
        user_id -> BigInt,
        status -> Text,
        token_id -> Nullable<BigInt>,
        message -> Text,
        goal_loop_id -> Nullable<BigInt>,
        continuation -> Nullable<Integer>,
        progress -> Text,
        stop_reason -> Nullable<Text>,
        stop_requested -> Bool,
        forgotten -> Bool,
        lease_until -> Timestamp,
        created_at -> Timestamp,
        started_at -> Nullable<Timestamp>,
        finished_at -> Nullable<Timestamp>,
    }
}

diesel::table! {
    agent_messages (id) {
        id -> BigInt,
        conversation_id -> BigInt,
        run_id -> BigInt,
        role -> Text,
        body -> Text,
        created_at -> Timestamp,
    }
}

diesel::table! {
    goal_loops (id) {
        id -> BigInt,
        garden_id -> BigInt,
        user_id -> BigInt,
        document -> Text,
    }
}

diesel::table! {
    idempotency_keys (id) {
        id -> BigInt,
        user_id -> BigInt,
        key -> Text,
        request_hash -> Text,
        created_at -> Timestamp,
        garden_id -> Nullable<BigInt>,
        status -> Integer,
        headers -> Text,
        body -> Nullable<Text>,
    }
}

diesel::table! {
    jobs (job) {
        job -> Text,
        lane -> Text,
        run_at -> Timestamp,
        attempts -> Integer,
        requests -> BigInt,
        leased_until -> Nullable<Timestamp>,
    }
}

diesel::table! {
    rate_counts (key) {
        key -> Text,
        uses -> Integer,
        expires_at -> Timestamp,
    }
}

diesel::table! {
    forecasts (spot) {
        spot -> Text,
        document -> Nullable<Text>,
        problem -> Nullable<Text>,
    }
}

diesel::table! {
    reminders (garden_id, user_id) {
        garden_id -> BigInt,
        user_id -> BigInt,
        weekly -> Bool,
        weekday -> Text,
        hour -> Integer,
        alerts -> Bool,
        email -> Bool,
        ntfy -> Bool,
    }
}

diesel::table! {
    told_alerts (garden_id, user_id, channel) {
        garden_id -> BigInt,
        user_id -> BigInt,
        channel -> Text,
        document -> Text,
    }
}

diesel::table! {
    mailed_links (token_hash) {
        token_hash -> Text,
        user_id -> BigInt,
        purpose -> Text,
        expires_at -> Timestamp,
    }
}

diesel::joinable!(revisions -> change_sets (change_set_id));
diesel::joinable!(members -> users (user_id));
diesel::joinable!(members -> gardens (garden_id));
diesel::joinable!(change_sets -> users (actor_id));
diesel::joinable!(imports -> change_sets (change_set_id));
diesel::joinable!(ticks -> tasks (task_id));

diesel::allow_tables_to_appear_in_same_query!(users, members, gardens, change_sets, revisions, agent_runs, imports);
diesel::allow_tables_to_appear_in_same_query!(commits, change_sets);
diesel::allow_tables_to_appear_in_same_query!(harvests, plants);
diesel::allow_tables_to_appear_in_same_query!(left_outs, revisions);
diesel::allow_tables_to_appear_in_same_query!(tasks, ticks);
diesel::allow_tables_to_appear_in_same_query!(members, seed_lots, plants);
diesel::allow_tables_to_appear_in_same_query!(gardens, reminders);
diesel::allow_tables_to_appear_in_same_query!(gardens, objects);
diesel::allow_tables_to_appear_in_same_query!(gardens, plantings);
diesel::allow_tables_to_appear_in_same_query!(gardens, journal_entries);
diesel::allow_tables_to_appear_in_same_query!(gardens, harvests);
diesel::allow_tables_to_appear_in_same_query!(gardens, tasks);
diesel::allow_tables_to_appear_in_same_query!(gardens, ticks);
diesel::allow_tables_to_appear_in_same_query!(logins, gardens, api_tokens);
diesel::allow_tables_to_appear_in_same_query!(logins, members);
diesel::allow_tables_to_appear_in_same_query!(api_tokens, members);
