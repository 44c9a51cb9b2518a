-- stack_step says how a change set came about: as an action of the user's, or by stepping through the undo stack.
-- stepped_past marks a revert that undo or redo has dealt with, so that it is not offered a second time.
ALTER TABLE change_sets ADD COLUMN stack_step TEXT NOT NULL DEFAULT 'action';
ALTER TABLE change_sets ADD COLUMN stepped_past BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE change_sets SET stack_step = CASE WHEN is_undo THEN 'undo' ELSE 'redo' END WHERE original_id IS NOT NULL;
DROP INDEX change_sets_by_actor;
CREATE INDEX change_sets_by_actor ON change_sets (garden_id, actor_id, id);

-- What a revert left as it was, because of a conflict. With no entity, the row is not known.
-- details is the JSON that the message was made from. Earlier reverts have none.
CREATE TABLE left_outs (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    change_set_id BIGINT NOT NULL REFERENCES change_sets (id) ON DELETE CASCADE,
    entity TEXT,
    entity_id BIGINT,
    message TEXT NOT NULL,
    details TEXT
);
CREATE INDEX left_outs_by_change_set ON left_outs (change_set_id);

-- Earlier reverts kept that only among their notes.
INSERT INTO left_outs (change_set_id, message)
SELECT commits.change_set_id, note.value ->> 'text'
FROM commits, json_each(commits.changes) AS note
WHERE commits.change_set_id IN (SELECT reverted_by FROM change_sets)
    AND note.value ->> 'text' LIKE '% It was left as it is.'
    AND note.value ->> 'text' NOT LIKE '__did: %';
-- Such a note is marked, so that nothing has to know it by its words again.
UPDATE commits
SET changes = replace(changes, ' It was left as it is.","objectId"', ' It was left as it is.","leftOut":true,"objectId"')
WHERE changes LIKE '% It was left as it is.","objectId"%';

-- The JSON that a summary was made from. It is null where the summary is plain text.
ALTER TABLE change_sets ADD COLUMN summary_details TEXT;

-- The garden in whose history a lot was added, or the import that made it. A lot outlives either.
ALTER TABLE seed_lots ADD COLUMN garden_id BIGINT;
ALTER TABLE seed_lots ADD COLUMN import_id BIGINT;
CREATE INDEX seed_lots_by_import ON seed_lots (import_id) WHERE import_id IS NOT NULL;

-- The newest revision when a lot was deleted, so that a revert can tell whether it went before a planting did, or since.
ALTER TABLE seed_lots ADD COLUMN deleted_after_revision BIGINT;

-- How often a lot has been edited, so that undoing its making can tell that it has been.
ALTER TABLE seed_lots ADD COLUMN edits BIGINT NOT NULL DEFAULT 0;

-- A turn's undo may take back a revert, and so bring the chain back.
ALTER TABLE take_backs ADD COLUMN brought_back BOOLEAN NOT NULL DEFAULT FALSE;

-- The planting that began the patch which this one was pulled or cleared from. That one may have been deleted since.
ALTER TABLE plantings ADD COLUMN split_from_id BIGINT;
-- A split is in history as a new planting whose revision is tied to the one before it, which is the patch's.
UPDATE plantings SET split_from_id = (
    SELECT patch.entity_id FROM revisions AS piece
    JOIN revisions AS patch ON patch.change_set_id = piece.change_set_id AND patch.seq = piece.seq AND patch.id < piece.id
    WHERE piece.entity = 'planting' AND piece.entity_id = plantings.id AND piece.tied AND piece.fields_before IS NULL
    ORDER BY piece.id, patch.id DESC LIMIT 1
)
WHERE id IN (SELECT entity_id FROM revisions WHERE entity = 'planting' AND tied AND fields_before IS NULL);
-- A piece of a piece names the patch too.
UPDATE plantings SET split_from_id = (SELECT piece.split_from_id FROM plantings AS piece WHERE piece.id = plantings.split_from_id)
WHERE split_from_id IN (SELECT id FROM plantings WHERE split_from_id IS NOT NULL);
