-- oidc_label says who the linked identity is, for its user to read. own_email marks an address that the
-- user chose, which the identity provider's must not replace.
ALTER TABLE users ADD COLUMN oidc_label TEXT;
ALTER TABLE users ADD COLUMN own_email BOOLEAN NOT NULL DEFAULT FALSE;

-- Someone whom the identity provider has vouched for, until they say which account is theirs.
CREATE TABLE pending_identities (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    token_hash TEXT NOT NULL UNIQUE,
    document TEXT NOT NULL,
    expires_at TIMESTAMP NOT NULL
);

-- A user can't use an invitation that was made before they left its garden or their role there was lowered.
CREATE TABLE barred_invitations (
    invitation_id BIGINT NOT NULL REFERENCES invitations (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id),
    PRIMARY KEY (invitation_id, user_id)
);

-- Removals were not recorded. Whoever has edited a garden or chatted about it, and is no member now, was removed
-- or has left.
INSERT INTO barred_invitations (invitation_id, user_id)
SELECT invitations.id, visitors.user_id
FROM invitations
JOIN (
    SELECT garden_id, actor_id AS user_id FROM change_sets
    UNION
    SELECT garden_id, user_id FROM agent_conversations
) AS visitors ON visitors.garden_id = invitations.garden_id
WHERE NOT EXISTS (
    SELECT 1 FROM members WHERE members.garden_id = visitors.garden_id AND members.user_id = visitors.user_id
);
