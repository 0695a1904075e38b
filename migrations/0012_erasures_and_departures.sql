-- It also fired for cards that were posted under the group's new id.
DROP TRIGGER cards_stay_in_the_old_group;

-- What an erased account had used up, under the same keyed hash as spent_puzzles.
CREATE TABLE traces (
    fingerprint BLOB NOT NULL,
    what TEXT NOT NULL,
    subject INTEGER NOT NULL,  -- a challenge's, game's or community's id; for an attempt at a code, a random number
    expires_at REAL NOT NULL,
    PRIMARY KEY (fingerprint, what, subject)
) STRICT, WITHOUT ROWID;

-- When the holder was found to have erased their data.
ALTER TABLE role_holders ADD COLUMN erased_at REAL;

-- The bot's own account when it was last found there. Its absence proves nothing under another token.
ALTER TABLE communities ADD COLUMN bot_id TEXT;
ALTER TABLE communities ADD COLUMN bot_checked_at REAL NOT NULL DEFAULT 0;
ALTER TABLE communities ADD COLUMN bot_missing_since REAL;
