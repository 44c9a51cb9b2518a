-- An email is one that signs in with a password, or that the identity provider has verified.
CREATE TABLE users (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    email TEXT UNIQUE,
    display_name TEXT NOT NULL,
    password_hash TEXT,
    oidc_issuer TEXT,
    oidc_subject_hash TEXT,
    admin BOOLEAN NOT NULL,
    goal_loop BOOLEAN NOT NULL DEFAULT FALSE,
    deleted BOOLEAN NOT NULL DEFAULT FALSE,
    created_at TIMESTAMP NOT NULL,
    UNIQUE (oidc_issuer, oidc_subject_hash)
);

CREATE TABLE logins (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    token_hash TEXT NOT NULL UNIQUE,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    expires_at TIMESTAMP NOT NULL
);

CREATE TABLE login_attempts (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    account TEXT NOT NULL,
    address TEXT NOT NULL,
    made_at TIMESTAMP NOT NULL
);

CREATE TABLE api_tokens (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    read_only BOOLEAN NOT NULL,
    created_at TIMESTAMP NOT NULL,
    last_used_at TIMESTAMP
);

CREATE TABLE first_run_links (
    token_hash TEXT NOT NULL PRIMARY KEY
);

-- A built-in plant has a catalog_key, and a user's has an owner_id. A deleted plant keeps its
-- row, so that history still reads and reverts.
CREATE TABLE plants (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    catalog_key TEXT UNIQUE,
    owner_id BIGINT REFERENCES users (id),
    name TEXT NOT NULL,
    synonyms TEXT NOT NULL,
    category TEXT NOT NULL,
    spacing_cm DOUBLE NOT NULL,
    in_row_cm DOUBLE,
    row_spacing_cm DOUBLE,
    color TEXT NOT NULL,
    icon TEXT NOT NULL,
    life_cycle TEXT NOT NULL,
    days_to_maturity INTEGER,
    harvest_days INTEGER,
    latin_name TEXT,
    family TEXT,
    frost TEXT,
    sowing TEXT NOT NULL,
    height_cm DOUBLE,
    sun TEXT,
    seed_life_years INTEGER,
    based_on_id BIGINT REFERENCES plants (id),
    vendor TEXT,
    source_url TEXT,
    deleted BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX plants_by_owner ON plants (owner_id);

-- A deleted lot keeps its row too.
CREATE TABLE seed_lots (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    owner_id BIGINT NOT NULL REFERENCES users (id),
    plant_id BIGINT NOT NULL REFERENCES plants (id),
    vendor TEXT,
    source_url TEXT,
    packed_year INTEGER,
    quantity DOUBLE,
    unit TEXT NOT NULL,
    seeds_per_unit DOUBLE,
    cost DOUBLE,
    germination_percent DOUBLE,
    notes TEXT NOT NULL,
    deleted BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX seed_lots_by_owner ON seed_lots (owner_id);

-- plant_edits counts changes to the plants that a garden uses, which are outside its history.
-- plant_count is the sum of its plantings' counts, kept up with seq.
CREATE TABLE gardens (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    width_cm DOUBLE NOT NULL,
    height_cm DOUBLE NOT NULL,
    units TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    latitude DOUBLE,
    longitude DOUBLE,
    last_frost TEXT,
    first_frost TEXT,
    backdrop TEXT,
    seq BIGINT NOT NULL DEFAULT 0,
    plant_edits BIGINT NOT NULL DEFAULT 0,
    plant_count BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE members (
    garden_id BIGINT NOT NULL REFERENCES gardens (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id),
    role TEXT NOT NULL,
    PRIMARY KEY (garden_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE invitations (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    token_hash TEXT NOT NULL UNIQUE,
    garden_id BIGINT REFERENCES gardens (id) ON DELETE CASCADE,
    role TEXT,
    created_by BIGINT NOT NULL REFERENCES users (id),
    created_at TIMESTAMP NOT NULL,
    expires_at TIMESTAMP NOT NULL
);

CREATE TABLE public_links (
    garden_id BIGINT NOT NULL PRIMARY KEY REFERENCES gardens (id) ON DELETE CASCADE,
    token_hash TEXT NOT NULL UNIQUE,
    created_at TIMESTAMP NOT NULL
);

CREATE TABLE calendar_feeds (
    garden_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    created_at TIMESTAMP NOT NULL,
    PRIMARY KEY (garden_id, user_id),
    FOREIGN KEY (garden_id, user_id) REFERENCES members (garden_id, user_id) ON DELETE CASCADE
);

-- Once a row has named a photo, a revision does for good, so it is kept.
CREATE TABLE photos (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    garden_id BIGINT NOT NULL REFERENCES gardens (id) ON DELETE CASCADE,
    kept BOOLEAN NOT NULL DEFAULT FALSE,
    created_at TIMESTAMP NOT NULL,
    thumbnail BLOB NOT NULL,
    image BLOB NOT NULL
);
CREATE INDEX photos_by_garden ON photos (garden_id);
CREATE INDEX photos_unused ON photos (created_at) WHERE NOT kept;

CREATE TABLE objects (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    garden_id BIGINT NOT NULL REFERENCES gardens (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    shape TEXT NOT NULL,
    x_cm DOUBLE NOT NULL,
    y_cm DOUBLE NOT NULL,
    width_cm DOUBLE NOT NULL,
    height_cm DOUBLE NOT NULL,
    rotation_deg DOUBLE NOT NULL,
    elevation_cm DOUBLE NOT NULL,
    points TEXT,
    z_index INTEGER NOT NULL,
    color TEXT,
    notes TEXT NOT NULL,
    removed_on DATE,
    locked BOOLEAN NOT NULL,
    dismissed_checks TEXT NOT NULL
);
CREATE INDEX objects_by_garden ON objects (garden_id);

-- No cascade from objects: a planting's deletion has to be recorded.
CREATE TABLE plantings (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    garden_id BIGINT NOT NULL REFERENCES gardens (id),
    object_id BIGINT NOT NULL REFERENCES objects (id),
    plant_id BIGINT NOT NULL REFERENCES plants (id),
    x_cm DOUBLE NOT NULL,
    y_cm DOUBLE NOT NULL,
    plant_count INTEGER NOT NULL,
    spacing_cm DOUBLE NOT NULL,
    planted_on DATE NOT NULL,
    removed_on DATE,
    sown_on DATE,
    seed_lot_id BIGINT REFERENCES seed_lots (id),
    steps_done TEXT NOT NULL,
    dismissed_checks TEXT NOT NULL,
    notes TEXT NOT NULL,
    points TEXT NOT NULL
);
CREATE INDEX plantings_by_garden ON plantings (garden_id);
CREATE INDEX plantings_by_object ON plantings (object_id);
CREATE INDEX plantings_by_plant ON plantings (plant_id, garden_id);
CREATE INDEX plantings_by_seed_lot ON plantings (seed_lot_id) WHERE seed_lot_id IS NOT NULL;

-- words is the body without case, accents or plurals, so that a search is the same on both databases.
CREATE TABLE journal_entries (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    garden_id BIGINT NOT NULL REFERENCES gardens (id),
    object_id BIGINT REFERENCES objects (id),
    planting_id BIGINT REFERENCES plantings (id),
    observed_at DATE NOT NULL,
    photo_ids TEXT NOT NULL,
    body TEXT NOT NULL,
    words TEXT NOT NULL
);
CREATE INDEX journal_entries_by_garden ON journal_entries (garden_id, observed_at, id);
CREATE INDEX journal_entries_by_object ON journal_entries (object_id);
CREATE INDEX journal_entries_by_planting ON journal_entries (planting_id);

CREATE TABLE harvests (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    garden_id BIGINT NOT NULL REFERENCES gardens (id),
    object_id BIGINT REFERENCES objects (id),
    plant_id BIGINT NOT NULL REFERENCES plants (id),
    harvested_on DATE NOT NULL,
    grams DOUBLE,
    item_count BIGINT,
    notes TEXT NOT NULL
);
CREATE INDEX harvests_by_garden ON harvests (garden_id, harvested_on, id);
CREATE INDEX harvests_by_object ON harvests (object_id);
CREATE INDEX harvests_by_plant ON harvests (plant_id, garden_id);

-- The gardeners' own tasks. Those of plantings are derived.
CREATE TABLE tasks (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    garden_id BIGINT NOT NULL REFERENCES gardens (id),
    object_id BIGINT REFERENCES objects (id),
    title TEXT NOT NULL,
    due_on DATE NOT NULL,
    repeat_rule TEXT,
    done_days TEXT NOT NULL,
    notes TEXT NOT NULL
);
CREATE INDEX tasks_by_garden ON tasks (garden_id);
CREATE INDEX tasks_by_object ON tasks (object_id);

-- original_id and is_undo place a change set in a chain of undo and redo.
CREATE TABLE change_sets (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    garden_id BIGINT NOT NULL REFERENCES gardens (id) ON DELETE CASCADE,
    source TEXT NOT NULL,
    actor_id BIGINT NOT NULL REFERENCES users (id),
    summary TEXT NOT NULL,
    status TEXT NOT NULL,
    agent_run_id BIGINT,
    goal_loop_id BIGINT,
    reverts BIGINT,
    reverted_by BIGINT,
    original_id BIGINT,
    is_undo BOOLEAN NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX change_sets_by_garden ON change_sets (garden_id, id);
CREATE INDEX change_sets_by_actor ON change_sets (garden_id, actor_id, is_undo, id);
CREATE INDEX change_sets_by_goal_loop ON change_sets (goal_loop_id) WHERE goal_loop_id IS NOT NULL;
CREATE INDEX change_sets_by_original ON change_sets (original_id) WHERE original_id IS NOT NULL;
CREATE UNIQUE INDEX change_sets_by_run ON change_sets (agent_run_id) WHERE agent_run_id IS NOT NULL;

-- A turn that used the undo tool, or the revert of a goal loop, and each chain that it took back.
CREATE TABLE take_backs (
    taker_id BIGINT NOT NULL REFERENCES change_sets (id) ON DELETE CASCADE,
    original_id BIGINT NOT NULL,
    PRIMARY KEY (taker_id, original_id)
);
CREATE INDEX take_backs_by_original ON take_backs (original_id);

-- One row for each transaction, and so for each live event.
CREATE TABLE commits (
    garden_id BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    change_set_id BIGINT NOT NULL REFERENCES change_sets (id) ON DELETE CASCADE,
    changes TEXT NOT NULL,
    PRIMARY KEY (garden_id, seq)
);
CREATE INDEX commits_by_change_set ON commits (change_set_id);

CREATE TABLE revisions (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    change_set_id BIGINT NOT NULL REFERENCES change_sets (id) ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    entity TEXT NOT NULL,
    entity_id BIGINT NOT NULL,
    tied BOOLEAN NOT NULL,
    fields_before TEXT,
    fields_after TEXT
);
CREATE INDEX revisions_by_change_set ON revisions (change_set_id, seq);
CREATE INDEX revisions_by_entity ON revisions (entity, entity_id, id);

-- The tables that have been imported, by a hash of their cells. Seed lots have no change set.
CREATE TABLE imports (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    user_id BIGINT NOT NULL REFERENCES users (id),
    change_set_id BIGINT REFERENCES change_sets (id) ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX imports_by_fingerprint ON imports (fingerprint);
CREATE INDEX imports_by_change_set ON imports (change_set_id);

CREATE TABLE agent_conversations (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    garden_id BIGINT NOT NULL REFERENCES gardens (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id),
    UNIQUE (garden_id, user_id)
);

CREATE TABLE agent_runs (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    garden_id BIGINT NOT NULL REFERENCES gardens (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id),
    status TEXT NOT NULL,
    token_id BIGINT,
    message TEXT NOT NULL,
    goal_loop_id BIGINT,
    continuation INTEGER,
    progress TEXT NOT NULL,
    stop_reason TEXT,
    stop_requested BOOLEAN NOT NULL DEFAULT FALSE,
    forgotten BOOLEAN NOT NULL DEFAULT FALSE,
    lease_until TIMESTAMP NOT NULL,
    created_at TIMESTAMP NOT NULL,
    started_at TIMESTAMP,
    finished_at TIMESTAMP
);
CREATE INDEX agent_runs_by_conversation ON agent_runs (garden_id, user_id, id);
CREATE INDEX agent_runs_by_goal_loop ON agent_runs (goal_loop_id) WHERE goal_loop_id IS NOT NULL;
CREATE INDEX agent_runs_unfinished ON agent_runs (id) WHERE finished_at IS NULL;

CREATE TABLE agent_messages (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    conversation_id BIGINT NOT NULL REFERENCES agent_conversations (id) ON DELETE CASCADE,
    run_id BIGINT NOT NULL REFERENCES agent_runs (id) ON DELETE CASCADE,
    role TEXT NOT NULL,
    body TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX agent_messages_by_conversation ON agent_messages (conversation_id, id);
CREATE INDEX agent_messages_by_run ON agent_messages (run_id);

CREATE TABLE goal_loops (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    garden_id BIGINT NOT NULL REFERENCES gardens (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id),
    document TEXT NOT NULL,
    UNIQUE (user_id, garden_id)
);
