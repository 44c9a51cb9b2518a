-- The version of its kind of record that a revision's fields are written in.
ALTER TABLE revisions ADD COLUMN version INTEGER NOT NULL DEFAULT 1;

-- A gardener's own task was done for one of its due days.
CREATE TABLE ticks (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    garden_id BIGINT NOT NULL REFERENCES gardens (id),
    task_id BIGINT NOT NULL REFERENCES tasks (id),
    due_on DATE NOT NULL,
    UNIQUE (task_id, due_on)
);
CREATE INDEX ticks_by_garden ON ticks (garden_id);

-- The rest of this migration is in backend/store/src/database/migrations/ticks, and runs in the same transaction. It
-- moves the ticks out of tasks.done_days and out of the tasks' revisions, and then drops that column.
