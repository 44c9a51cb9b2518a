ALTER TABLE gardens ADD COLUMN weather BOOLEAN NOT NULL DEFAULT FALSE;
-- Its rounded position while `weather` is on. The gardens at one spot share a forecast.
ALTER TABLE gardens ADD COLUMN weather_spot TEXT;
CREATE INDEX gardens_by_weather_spot ON gardens (weather_spot);

-- The address that was last confirmed. It counts only while it is also `email`.
ALTER TABLE users ADD COLUMN confirmed_email TEXT;
ALTER TABLE users ADD COLUMN ntfy_topic TEXT;

CREATE TABLE jobs (
    -- The job as JSON, so the same job is never queued twice.
    job TEXT NOT NULL PRIMARY KEY,
    lane TEXT NOT NULL,
    run_at TIMESTAMP NOT NULL,
    attempts INTEGER NOT NULL,
    -- How often it has been asked for. If that goes up while it runs, it runs again.
    requests BIGINT NOT NULL,
    leased_until TIMESTAMP
);
CREATE INDEX jobs_by_time ON jobs (lane, run_at);

-- How often something that is rate-limited has been done.
CREATE TABLE rate_counts (
    key TEXT NOT NULL PRIMARY KEY,
    uses INTEGER NOT NULL,
    expires_at TIMESTAMP NOT NULL
);

CREATE TABLE forecasts (
    spot TEXT NOT NULL PRIMARY KEY,
    -- JSON. NULL until a fetch has succeeded.
    document TEXT,
    -- Why the last fetch failed, if it did.
    problem TEXT
);

CREATE TABLE reminders (
    garden_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    weekly BOOLEAN NOT NULL,
    weekday TEXT NOT NULL,
    hour INTEGER NOT NULL,
    alerts BOOLEAN NOT NULL,
    email BOOLEAN NOT NULL,
    ntfy BOOLEAN NOT NULL,
    PRIMARY KEY (garden_id, user_id),
    FOREIGN KEY (garden_id, user_id) REFERENCES members (garden_id, user_id) ON DELETE CASCADE
);

CREATE TABLE told_alerts (
    garden_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    channel TEXT NOT NULL,
    -- JSON.
    document TEXT NOT NULL,
    PRIMARY KEY (garden_id, user_id, channel),
    FOREIGN KEY (garden_id, user_id) REFERENCES members (garden_id, user_id) ON DELETE CASCADE
);

-- The secret links that have been sent by email.
CREATE TABLE mailed_links (
    token_hash TEXT NOT NULL PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id),
    -- JSON.
    purpose TEXT NOT NULL,
    expires_at TIMESTAMP NOT NULL
);
CREATE INDEX mailed_links_by_user ON mailed_links (user_id);
